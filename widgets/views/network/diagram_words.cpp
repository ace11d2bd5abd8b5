#include "widgets/views/network/diagram_words.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "widgets/theme.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct DiagramText {
    Q_DECLARE_TR_FUNCTIONS(DiagramText)
};

} // namespace

bool showsGradients(const Moment& moment) {
    return moment.frame->next && !goesRowByRow(moment.frame->training.rule) &&
           (moment.known().phase() || moment.offers("deltas"));
}

QString parameterText(const Moment& moment, int index, bool alone) {
    const Problem& problem = moment.problem();
    QString number = numberText(writtenSign(problem, index) * moment.frame->parameters()[index],
                                moment.display().decimals);
    if (alone)
        return number;
    return plainText(problem.isBias(index) ? Symbol{biasKind(problem.conventions())}
                                           : parameterSymbol(problem, index)) +
           " = " + number;
}

std::pair<QString, QColor> newsOf(const Moment& moment, int index) {
    const auto phase = moment.known().phase();
    const auto& next = moment.frame->next;
    if (moment.frame->training.isFrozen(index))
        return {moment.offers("frozen") ? DiagramText::tr("frozen") : QString(), theme().muted};
    if (!phase || !next)
        return {};
    const double sign = writtenSign(moment.problem(), index);
    const bool isAsked = moment.asked == Part::ofParameter(index); // and so gets a question mark
    if (!isWithheld(next->after.parameters[index]) || (isAsked && phase->kind == Phase::Update))
        return {"→ " + numberText(sign * next->after.parameters[index], moment.display().decimals),
                theme().accent};
    if (showsGradients(moment) && (!isWithheld(next->gradient[index]) || isAsked))
        return {numberText(sign * next->gradient[index], moment.display().decimals), theme().gradient};
    return {};
}

QString diagramLegend(const Moment& moment, const DiagramLayout& layout) {
    const auto phase = moment.known().phase();
    if (!phase || !showsGradients(moment))
        return {};
    if (phase->kind == Phase::BiasGradient || phase->kind == Phase::WeightGradient)
        return moment.frame->next->batchSize == 1   ? DiagramText::tr("violet: the gradient")
               : moment.problem().conventions().sum ? DiagramText::tr("violet: the batch's summed gradient")
                                                    : DiagramText::tr("violet: the batch's mean gradient");
    if (phase->kind == Phase::Update && !moment.known().isPending())
        return std::ranges::any_of(layout.edges(), [](const auto& edge) { return edge.label.has_value(); })
                   ? DiagramText::tr("pink numbers: the new values")
                   : DiagramText::tr("pink: the change");
    const bool backward =
        phase->kind >= Phase::OutputDelta && !isWithheld(moment.frame->next->pass.delta.back()(0, 0));
    return backward && layout.detail() != DiagramLayout::Everything ? lettered(DiagramText::tr("violet: δ"))
                                                                    : QString();
}

QString describePart(const Moment& moment, const Part& part) {
    const Frame& frame = *moment.frame;
    const Network& network = frame.problem().network();
    QStringList lines;
    const auto add = [&](const Symbol& symbol, double value) {
        lines << plainText(symbol) + " = " + numberText(value, moment.display().decimals);
    };
    const auto addParameter = [&](int index) {
        WrittenParameter written = writtenParameter(frame.problem(), index);
        add(written.symbol, written.sign * frame.parameters()[index]);
        return written;
    };
    if (part.isParameter()) {
        const WrittenParameter written = addParameter(part.parameter);
        if (showsGradients(moment))
            add(written.gradient, written.sign * frame.next->gradient[part.parameter]);
        if (frame.training.isFrozen(part.parameter) || (moment.known().phase() && moment.showsNextStep()))
            lines << newsOf(moment, part.parameter).first;
    } else if (part.isNeuron() && frame.next) {
        const auto [parameter, l, j] = part;
        const Signals& pass = frame.next->pass;
        if (l == 0)
            lines << inputLabel(frame.problem(), j).simplified().left(40);
        if (l == network.depth() && !frame.problem().data()->examples().targetNames.isEmpty())
            lines << targetLabel(frame.problem(), j).simplified().left(40);
        if (const Place bias{l, j, Place::bias}; network.has(bias))
            addParameter(network.indexOf(bias));
        if (l > 0)
            add(neuronSymbol(network, Symbol::Sum, l, j), pass.z[l](j, 0));
        add(outputSymbol(network, l, j), pass.a[l](j, 0));
        if (l > 0 && showsGradients(moment))
            add(neuronSymbol(network, Symbol::Delta, l, j), pass.delta[l](j, 0));
    }
    lines.removeAll({});
    return lines.join('\n');
}

} // namespace downhill
