#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "widgets/drawing.h"
#include "widgets/geometry.h"
#include "widgets/theme.h"
#include "widgets/views/network/diagram_painter.h"
#include "widgets/views/network/diagram_words.h"

#include <QCoreApplication>
#include <QtMath>

namespace downhill {
namespace {

constexpr double leastForNumber = 13; ///< of a circle's radius

/// Short enough for a small circle.
QString roughText(double value, int decimals) {
    const double size = std::abs(value);
    if (!std::isfinite(value) || size >= 1e6)
        return shortText(value, 2);
    if (value * 10 == std::round(value * 10) && size < 100)
        return numberText(value);
    const int places = std::max(0, decimals - (size < 10 ? 0 : (size < 100 ? 1 : 2)));
    return QString::number(size < 0.5 * std::pow(10, -decimals) ? 0 : value, 'f', places).replace('-', u'−');
}

} // namespace

bool DiagramPainter::isActive(const Node& node) const {
    const auto phase = known_.phase();
    if (!phase || !next_ || phase->kind >= Phase::BiasGradient)
        return false;
    const int layer =
        phase->kind == Phase::Error || phase->kind == Phase::Compare ? network_.depth() : phase->layer;
    return node.layer == layer && (focus_.layer != layer || focus_.neuron == node.neuron);
}

/// A lone neuron keeps its δ for the phases, which need it.
bool DiagramPainter::showsDeltas() const {
    return next_ && showsGradients(moment_) && !isNudged() && (known_.phase() || !layout_.isTakenApart());
}

bool DiagramPainter::showsDeltaInside(int layer) const {
    return layout_.detail() == DiagramLayout::Activations && layer > 0 && showsDeltas() && known_.phase() &&
           !isWithheld(next_->pass.delta[layer](0, 0));
}

double DiagramPainter::changeIn(const std::vector<Signal> Signals::*values, const Node& node) const {
    return isNudged() ? (nudge_->changes.*values)[node.layer](node.neuron, 0) : 0;
}

void DiagramPainter::drawCircle(const QPointF& centre, double radius, const QColor& fill, const Part& part,
                                bool active, double change) {
    const bool marked =
        (part.isNeuron() && part == moment_.attention.selected) || (change != 0 && !std::isnan(change));
    const double width = radius < leastForNumber ? 0.6 : 1;
    painter_.setPen(QPen(marked ? theme().accent : (active ? theme().ink : theme().faint),
                         width * (marked || active ? 2.4 : 1.3)));
    painter_.setBrush(part.isNeuron() && part == moment_.attention.hovered ? theme().highlight() : fill);
    painter_.drawEllipse(centre, radius, radius);
}

void DiagramPainter::drawNode(const Node& node) {
    const auto [l, j, centre, radius] = node;
    if (layout_.isTakenApart() && l == 1)
        return drawLoneNeuron(node);
    const double a = pass_ && !isWithheld(pass_->a[l](j, 0)) ? pass_->a[l](j, 0) : 0;
    const bool isDot = layout_.detail() == DiagramLayout::Dots || radius < leastForNumber;
    const double strength =
        isDot ? 0.9 : (layout_.detail() == DiagramLayout::Activations && !layout_.isTakenApart() ? 0.22 : 0);
    if (layout_.detail() != DiagramLayout::Everything)
        drawDelta(node);
    drawCircle(centre, radius,
               signColour(a, strength * (showsDeltaInside(l) ? 0 : std::min(1.0, std::abs(a)))),
               Part::ofNeuron(l, j), isActive(node), changeIn(&Signals::a, node));
    if (maps_)
        drawMap(node);
    else if (pass_ && !isDot)
        drawNodeText(node);
    if (layout_.detail() == DiagramLayout::Everything)
        drawDelta(node);
    if (l > 0 && network_.layer(l).hasBias)
        drawBias(node);
}

void DiagramPainter::drawMap(const Node& node) {
    const double r = layout_.radius() - 1;
    const QBrush picture(
        maps_->of(node.layer, node.neuron)
            .scaled(qCeil(2 * r) + 2, qCeil(2 * r) + 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter_.setBrushOrigin((node.centre - QPointF(r + 1, r + 1)).toPoint());
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(picture);
    painter_.drawEllipse(node.centre, r, r);
    // A small input has its symbol outside.
    if (node.layer == 0 && node.neuron < moment_.problem().data()->ownInputCount() &&
        layout_.hasRoomForAll(node.radius)) {
        const QRectF box = rectAround(node.centre, 30, 20);
        drawChip(box, {});
        pen_.write(box, outputSymbol(network_, 0, node.neuron), 15, theme().ink);
    }
}

void DiagramPainter::drawNodeText(const Node& node) {
    const auto [l, j, centre, radius] = node;
    const Math name = outputSymbol(network_, l, j);
    const double change = changeIn(&Signals::a, node);
    if (l == 0)
        return inscribe(centre, radius, {name, pass_->a[0](j, 0), {}, change});
    if (showsDeltaInside(l))
        return inscribe(centre, radius, {{}, next_->pass.delta[l](j, 0), {}, 0, theme().gradient});
    const Math sum = math::words(lettered(radius > 36 ? "z = " : "z=") + number(pass_->z[l](j, 0)));
    inscribe(centre, radius, {sum, pass_->a[l](j, 0), name, layout_.hasRoomForAll(radius) ? 0 : change});
}

/// A small circle has room for one number, and a nudge's change comes first.
void DiagramPainter::inscribe(const QPointF& centre, double radius, const Inscription& words) {
    const auto band = [&](double offset, double halfWidth) {
        return rectAround(centre + QPointF(0, offset), 2 * halfWidth - 3, 16);
    };
    const QColor ink = words.colour.isValid() ? words.colour : theme().ink;
    const bool isChanged = words.change != 0 && !isWithheld(words.change);
    if (!layout_.hasRoomForAll(radius)) {
        if (isChanged)
            pen_.write(band(0, radius),
                       (words.change > 0 ? "+" : "") + shortText(words.change, radius < 23 ? 1 : 2), 12,
                       theme().accent);
        else if (radius >= leastForNumber)
            for (const int decimals : {2, 1}) // a minus may take the room of a digit
                if (!pen_.write(band(0, radius), roughText(words.value, decimals),
                                radius < 19 ? 11 : (radius < 23 ? 12 : 13), ink, layout_.isTakenApart())
                         .isNull())
                    break;
        return;
    }
    const auto writeName = [&](const QRectF& box, const Math& name) {
        if (name.kind == Math::Words)
            pen_.writeNumber(box, name.text, 12, theme().muted);
        else
            pen_.write(box, name, radius > 33 ? 15 : 13, theme().muted);
    };
    const double apart = std::min(19.0, 0.56 * radius);
    writeName(band(-apart, 0.85 * radius), words.above);
    pen_.writeNumber(band(0, radius - 2), number(words.value), radius > 38 ? 17 : (radius > 32 ? 15 : 14),
                     ink, true);
    if (isChanged)
        pen_.write(band(apart, 0.86 * radius), changeText(words.change, moment_.display().decimals), 12,
                   theme().accent);
    else
        writeName(band(apart + 1, 0.7 * radius), words.below);
}

/// In full detail a number; otherwise a bead on the neuron's rim, coloured like a weight.
void DiagramPainter::drawBias(const Node& node) {
    const int index = network_.indexOf({node.layer, node.neuron, Place::bias});
    const QRectF box = layout_.biasLabel(node);
    const Part part = Part::ofParameter(index);
    if (layout_.detail() != DiagramLayout::Everything) {
        const double bias = writtenSign(moment_.problem(), index) * moment_.frame->parameters()[index];
        const bool marked = part == moment_.attention.hovered || part == moment_.attention.selected;
        const bool hasLetter = box.width() >= 11;
        const double size = std::min(1.0, std::abs(bias) / largestWeight_);
        QColor fill =
            bias == 0 ? theme().line : signColour(bias, hasLetter ? 0.18 + 0.4 * size : 0.35 + 0.65 * size);
        if (const auto emphasis = emphasisOf(index))
            fill = mixed(theme().line, emphasis->second, (hasLetter ? 0.6 : 1) * std::sqrt(emphasis->first));
        drawDot(painter_, box.center(), box.width() / 2, fill, marked ? theme().accent : theme().card,
                marked ? 1.6 : 1);
        if (hasLetter)
            pen_.write(box.translated(0, 0.5), Math(Symbol{biasKind(moment_.problem().conventions())}), 11,
                       theme().ink);
        return;
    }
    drawChip(box, part);
    const QRectF room = box.adjusted(2, 0, -2, 0);
    const auto [news, colour] = newsAbout(index);
    const bool replaces =
        !news.isEmpty() && !layout_.hasRoomAboveBias() && !moment_.frame->training.isFrozen(index);
    pen_.writeNumber(room, replaces ? news : parameterText(moment_, index), 12,
                     replaces ? colour : theme().ink);
    if (layout_.hasRoomAboveBias())
        pen_.writeNumber(room.translated(0, 1 - box.height()), news, 12, colour);
}

/// In full detail a number, whose place a nudge's change takes; otherwise a violet ring that is wider for a
/// larger δ.
void DiagramPainter::drawDelta(const Node& node) {
    const auto [l, j, centre, radius] = node;
    const bool isWritten = layout_.detail() == DiagramLayout::Everything;
    const QRectF box = layout_.deltaLabel(node);
    if (l > 0 && isWritten && changeIn(&Signals::a, node) != 0 && !layout_.isTakenApart()) {
        drawChip(box, {});
        pen_.write(box.adjusted(2, 0, -2, 0),
                   "Δ " + changeText(changeIn(&Signals::a, node), moment_.display().decimals), 12,
                   theme().accent, true);
    }
    if (l == 0 || !showsDeltas())
        return;
    const Signal& deltas = next_->pass.delta[l];
    const bool isKnown = !isWithheld(deltas(j, 0));
    if (isWritten && (isKnown || moment_.offers("deltas") || moment_.isAsking())) {
        drawChip(box, {});
        pen_.writeNumber(box.adjusted(2, 0, -2, 0), lettered("δ = ") + number(deltas(j, 0)), 12,
                         isKnown ? theme().gradient : theme().faint, isKnown);
    }
    double largest = 1e-300;
    for (int other = 0; other < deltas.rows(); ++other)
        largest = std::max(largest, std::abs(deltas(other, 0)));
    if (const double share = std::abs(deltas(j, 0)) / largest;
        !isWritten && known_.phase() && std::isfinite(share))
        drawDisc(painter_, centre, radius * (1.06 + 0.18 * share), theme().gradient);
}

/// The constant input, the sum, the activation as a small graph, and the prediction.
void DiagramPainter::drawLoneNeuron(const Node& node) {
    const double r = node.radius;
    const bool isRoomy = layout_.hasRoomForAll(r);
    const Part part = Part::ofNeuron(1, 0);
    const auto caption = [&](const QPointF& centre, const Math& name) {
        pen_.write(rectAround(centre - QPointF(0, r + 12), 2 * r, 16), isRoomy ? Math() : name, 15,
                   theme().muted);
    };
    if (network_.layer(1).hasBias) {
        const double small = layout_.nodes().front().radius;
        drawCircle(layout_.constantInput(), small, theme().wash, {}, false);
        inscribe(layout_.constantInput(), small,
                 {math::words(QCoreApplication::translate("DiagramText", "always")),
                  moment_.problem().conventions().threshold ? -1.0 : 1.0,
                  {},
                  0,
                  theme().muted});
    }
    if (!isRoomy)
        drawDelta(node);
    drawCircle(node.centre, r, theme().card, part, isActive(node), changeIn(&Signals::z, node));
    caption(node.centre, showsDeltaInside(1) ? Symbol{Symbol::Delta} : Symbol{Symbol::Sum});
    if (showsDeltaInside(1))
        inscribe(node.centre, r, {{}, next_->pass.delta[1](0, 0), {}, 0, theme().gradient});
    else if (pass_)
        inscribe(node.centre, r,
                 {math::sign("Σ"), pass_->z[1](0, 0), showsDeltas() && r < 36 ? Math() : Symbol{Symbol::Sum},
                  changeIn(&Signals::z, node)});
    if (isRoomy)
        drawDelta(node);
    if (!moment_.offers("output"))
        return;

    const QRectF box = rectAround(layout_.activationCentre(), 1.44 * r, 1.44 * r);
    const QPointF output = layout_.outputCentre(node);
    drawArrow(painter_, node.centre + QPointF(r, 0), {box.left(), output.y()}, theme().faint, 1.4);
    drawArrow(painter_, {box.right(), output.y()}, output - QPointF(r, 0), theme().faint, 1.4);
    drawActivation(box);
    pen_.write(rectAround({box.center().x(), box.top() - 10}, output.x() - node.centre.x() - 1.3 * r, 14),
               wordsFor(network_.layer(1).activation).title, 12, theme().muted);
    drawCircle(output, r, theme().card, part, isActive(node) && pass_ && !isWithheld(pass_->a[1](0, 0)),
               changeIn(&Signals::a, node));
    caption(output, Symbol{Symbol::Prediction});
    if (pass_)
        inscribe(output, r, {Symbol{Symbol::Prediction}, pass_->a[1](0, 0), {}, changeIn(&Signals::a, node)});
}

void DiagramPainter::drawActivation(const QRectF& box) {
    constexpr int samples = 60;
    constexpr double reach = 4;
    drawChip(box, {});
    std::vector<double> z;
    for (int i = 0; i <= samples; ++i)
        z.push_back(reach * (2.0 * i / samples - 1));
    const bool marked = pass_ && !isWithheld(pass_->a[1](0, 0));
    z.push_back(marked ? std::clamp(pass_->z[1](0, 0), -reach, reach) : 0);
    const std::vector<double> a = sampleActivation(network_.layer(1).activation, z).values;
    const QRectF graph = rectAround(box.center(), 0.72 * box.width(), 0.62 * box.height());
    QPolygonF curve;
    for (std::size_t i = 0; i < z.size(); ++i)
        curve << QPointF(graph.center().x() + graph.width() * z[i] / (2 * reach),
                         graph.bottom() - graph.height() * Interval{a.front(), a[samples]}.shareOf(a[i]));
    drawCurve(painter_, curve.first(samples + 1), theme().ink, 1.6);
    if (marked)
        drawDot(painter_, curve.back(), 3, theme().accent, theme().card, 1);
}

} // namespace downhill
