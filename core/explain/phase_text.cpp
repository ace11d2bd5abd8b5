#include "core/explain/phase_text.h"

#include "core/explain/estimates.h"
#include "core/explain/formula_lines.h"
#include "core/explain/network_lines.h"
#include "core/explain/phase_sentences.h"
#include "core/explain/quantities.h"
#include "core/explain/symbols.h"
#include "core/explain/update_lines.h"
#include "core/notation/markup.h"
#include "core/support/noise.h"

#include <QCoreApplication>

#include <numeric>

namespace downhill {
namespace {

struct PhaseTitle {
    Q_DECLARE_TR_FUNCTIONS(PhaseTitle)
};

/// Gathers a phase's lines, those of the focus first, and stops at its limit.
class LineGatherer {
public:
    LineGatherer(const Frame& frame, const PhaseFocus& focus, PhaseText& text)
        : frame_(frame), focus_(focus), text_(text) {}

    using Lines = std::function<std::vector<Line>(int)>;

    void forNeurons(int layer, const Lines& linesOf) const {
        std::vector<int> neurons(frame_.problem().network().width(layer));
        std::iota(neurons.begin(), neurons.end(), 0);
        if (std::ssize(neurons) > mostItems())
            std::ranges::stable_partition(neurons,
                                          [&](int neuron) { return !isBlankPixel(frame_, layer, neuron); });
        gather(
            neurons, [&](int neuron) { return Part::ofNeuron(layer, neuron) == neuronOf(focus_.first); },
            linesOf);
    }

    void forParameters(const std::function<bool(int)>& wanted, const Lines& linesOf) const {
        std::vector<int> indices;
        for (int index = 0; index < frame_.problem().parameterCount(); ++index)
            if (wanted(index))
                indices.push_back(index);
        if (std::ssize(indices) > mostItems() && isOfPictures())
            std::ranges::stable_partition(indices,
                                          [&](int index) { return !weighsBlankPixel(frame_, index); });
        std::ranges::stable_partition(indices, [&](int index) { return index == focus_.first.parameter; });
        gather(
            indices, [&](int index) { return neuronOf(Part::ofParameter(index)) == neuronOf(focus_.first); },
            linesOf);
    }

private:
    bool isOfPictures() const { return frame_.problem().hasPictures(); }
    int mostItems() const { return isOfPictures() ? std::min(focus_.mostItems, 200) : focus_.mostItems; }

    Part neuronOf(const Part& part) const {
        if (!part.isParameter() || !frame_.problem().hasNetwork())
            return part;
        const Place place = frame_.problem().network().placeOf(part.parameter);
        return Part::ofNeuron(place.layer, place.neuron);
    }

    void gather(std::vector<int> items, const std::function<bool(int)>& comesFirst,
                const Lines& linesOf) const {
        std::ranges::stable_partition(items, comesFirst);
        const int kept = std::min(static_cast<int>(items.size()), mostItems());
        text_.omitted = static_cast<int>(items.size()) - kept;
        for (const int item : std::span(items).first(kept))
            std::ranges::move(linesOf(item), std::back_inserter(text_.lines));
    }

    const Frame& frame_;
    const PhaseFocus& focus_;
    PhaseText& text_;
};

/// An input as the network gets it, worked out from the table's value where the data is scaled.
Line inputLine(const Frame& frame, int input) {
    const Dataset& data = *frame.problem().data();
    const Quantity x = Quantities(frame).a(0, input);
    if (input >= data.ownInputCount()) {
        const auto& [kind, first, second] = data.preparation().derived[input - data.ownInputCount()];
        const Expression factor = Quantities(frame).a(0, first);
        return {x, kind == Derived::Sine ? sin(factor) : factor * Quantities(frame).a(0, second)};
    }
    if (data.scaling() == Scaling::None)
        return {x, x};
    const bool standard = data.scaling() == Scaling::Standard;
    const Expression raw = Quantity{Symbol::words(PhaseTitle::tr("value")),
                                    data.examples().inputs(input, frame.next->followedExample),
                                    Role::Plain,
                                    {},
                                    {Handle::Input, input}};
    return {x, (raw - Quantity{Symbol::words(standard ? PhaseTitle::tr("mean") : PhaseTitle::tr("least")),
                               data.scale(input).centre}) /
                   Quantity{Symbol::words(standard ? PhaseTitle::tr("spread") : PhaseTitle::tr("range")),
                            data.scale(input).spread}};
}

std::vector<Line> stopLines(const Frame& frame) {
    const Watch& watch = frame.next->after.watch;
    if (!watch.measured() || !stopsOnSmallChange(frame.training.rule))
        return {};
    const Quantities q(frame);
    const double before = frame.next->epochLossBefore;
    const double after = lossAfterEpoch(frame);
    const Expression change =
        Expression(q.own(Symbol::tagged(Symbol::Error, PhaseTitle::tr("after")), after)) -
        q.own(Symbol::tagged(Symbol::Error, PhaseTitle::tr("before")), before);
    std::vector<Line> lines{
        {{changeSymbol(frame.problem(), Symbol::Error), unlessNoise(std::abs(after - before), before)},
         abs(change)}};
    if (frame.stop.weightChange > 0) {
        const Expression squares = foldedSum(frame.problem().parameterCount(), [&](int index) {
            const double old = frame.state.watch.parameters()[index];
            const double moved = unlessNoise(watch.parameters()[index] - old, old);
            return Expression::squared(
                Quantity{Symbol::composed(Symbol::Change, {parameterSymbol(frame.problem(), index)}), moved,
                         Role::Plain, Part::ofParameter(index)});
        });
        lines.push_back({{changeSymbol(frame.problem(), Symbol::Parameters),
                          squares.exactly() == 0 ? 0 : watch.weightChange()},
                         sqrt(squares)});
    }
    return lines;
}

void addNetworkLines(const Frame& frame, const Phase& phase, const LineGatherer& add, PhaseText& text) {
    using Lines = std::vector<Line>;
    const Network& network = frame.problem().network();
    const Quantities q(frame);
    const int l = phase.layer;
    switch (phase.kind) {
    case Phase::TakeRows:
        add.forNeurons(0, [&](int k) { return Lines{inputLine(frame, k)}; });
        for (int j = 0; j < network.width(network.depth()); ++j)
            text.lines.push_back({q.y(j), q.y(j)});
        return;
    case Phase::Forward:
        if (network.layer(l).activation != Activation::Softmax)
            return add.forNeurons(l, [&](int j) {
                return Lines{sumLine(frame, l, j), activationLine(frame, l, j)};
            });
        add.forNeurons(l,
                       [&](int j) { return Lines{sumLine(frame, l, j)}; }); // each output needs all the sums
        [[fallthrough]];
    case Phase::Prediction:
        return add.forNeurons(l, [&](int j) { return Lines{activationLine(frame, l, j)}; });
    case Phase::Sum: return add.forNeurons(l, [&](int j) { return Lines{sumLine(frame, l, j)}; });
    case Phase::Error: text.lines = errorLines(frame); return;
    case Phase::Compare: return add.forNeurons(1, [&](int j) { return Lines{comparisonLine(frame, j)}; });
    case Phase::OutputDelta:
    case Phase::HiddenDelta: return add.forNeurons(l, [&](int j) { return Lines{deltaLine(frame, l, j)}; });
    default:
        add.forParameters(
            [&](int index) { return network.placeOf(index).isBias() == (phase.kind == Phase::BiasGradient); },
            [&](int index) { return gradientLines(frame, index); });
    }
}

} // namespace

PhaseText describePhase(const Frame& frame, const Phase& phase, const PhaseFocus& focus) {
    const Problem& problem = frame.problem();
    PhaseText text{headingOf(phase, problem, frame.next->batchSize),
                   formulaOf(phase, frame),
                   {},
                   0,
                   phaseSentence(frame, phase, focus.first, focus.decimals)};
    const LineGatherer add(frame, focus, text);
    if (phase.kind == Phase::Update)
        add.forParameters([&](int index) { return !frame.training.isFrozen(index); },
                          [&](int index) { return updateLines(frame, index); });
    else if (phase.kind == Phase::StopTest)
        text.lines = stopLines(frame);
    else if (!problem.hasNetwork())
        text.lines = phase.kind == Phase::Error ? std::vector{valueLine(frame)} : derivativesAt(frame).lines;
    else
        addNetworkLines(frame, phase, add, text);
    if (phase.kind == Phase::StopTest && frame.stop.lossChange == 0 &&
        stopsOnSmallChange(frame.training.rule))
        text.formula = frame.stop.weightChange > 0
                           ? stopQuestion(problem, Symbol::Parameters)
                           : math::words(frame.stop.lossBelow != 0 ? PhaseTitle::tr("error below the target?")
                                                                   : PhaseTitle::tr("step limit reached?"));
    return text;
}

Text headingOf(const Phase& phase, const Problem& problem, int batchSize) {
    const int depth = problem.network().depth();
    const Symbol error = ownSymbol(problem, {Symbol::Error});
    const Symbol delta{Symbol::Delta};
    const Math layer = math::words(QString::number(currentLettering().layerNumber(phase.layer)));
    switch (phase.kind) {
    case Phase::TakeRows:
        return Text(batchSize == 1 ? PhaseTitle::tr("Take a row") : PhaseTitle::tr("Take a batch"));
    case Phase::Forward:
        return worded(depth == 1 ? PhaseTitle::tr("Forward") : PhaseTitle::tr("Forward %1"), {layer});
    case Phase::Sum: return Text(PhaseTitle::tr("The sum"));
    case Phase::Prediction: return Text(PhaseTitle::tr("The prediction"));
    case Phase::Error: return worded(PhaseTitle::tr("Error %1"), {error});
    case Phase::Compare:
        return isThreshold(problem.network().layer(1).activation)
                   ? Text(PhaseTitle::tr("Right or wrong?"))
                   : worded(PhaseTitle::tr("The miss %1"), {Symbol{Symbol::Miss}});
    case Phase::OutputDelta: return worded("① " + PhaseTitle::tr("Output %1"), {delta});
    case Phase::HiddenDelta:
        return worded("② " + (depth == 2 ? PhaseTitle::tr("Hidden %1") : PhaseTitle::tr("Layer %2 %1")),
                      {delta, layer});
    case Phase::BiasGradient:
        return worded("③ %1", {Symbol::derivative(error, {biasKind(problem.conventions())})});
    case Phase::WeightGradient:
        return problem.formula() ? Text(PhaseTitle::tr("Gradient"))
                                 : worded("④ %1", {Symbol::derivative(error, {Symbol::Weight})});
    case Phase::Update: return Text(PhaseTitle::tr("Update"));
    case Phase::StopTest: break;
    }
    return Text(PhaseTitle::tr("Stop?"));
}

QString titleOf(const Phase& phase, const Problem& problem, int batchSize) {
    return plainText(headingOf(phase, problem, batchSize));
}

} // namespace downhill
