#include "core/explain/network_lines.h"

#include "core/explain/quantities.h"
#include "core/explain/term_expressions.h"
#include "core/support/noise.h"

#include <QCoreApplication>

#include <cmath>
#include <numeric>

namespace downhill {
namespace {

struct LineText {
    Q_DECLARE_TR_FUNCTIONS(LineText)
};

/// What the letters of a definition stand for at one neuron.
class NeuronLetters {
public:
    NeuronLetters(const Frame& frame, int layer, int neuron)
        : frame_(frame), layer_(layer), neuron_(neuron) {}

    Expression operator()(Letter letter) const {
        const Quantities q(frame_);
        const int width = frame_.problem().network().width(layer_);
        if (letter == Letter::SumOfExp)
            return foldedSum(width, [this](int j) { return exp(sum(j)); });
        if (letter == Letter::SumOfY)
            return Quantity{symbolOf(letter), frame_.next->pass.y.sum()};
        if (letter == Letter::Z)
            return sum(neuron_);
        return letter == Letter::A ? q.a(layer_, neuron_) : q.y(neuron_);
    }

private:
    /// Where exp(z) would overflow in a softmax, all sums are lowered by the greatest, which changes no
    /// ratio.
    Expression sum(int neuron) const {
        Expression z = Quantities(frame_).z(layer_, neuron);
        if (frame_.problem().network().layer(layer_).activation != Activation::Softmax)
            return z;
        const double greatest = frame_.next->pass.z[layer_].maxCoeff();
        return std::abs(greatest) > 20 ? z - Quantity{Symbol::tagged(Symbol::Sum, "max"), greatest} : z;
    }

    const Frame& frame_;
    int layer_;
    int neuron_;
};

/// In terms of ŷ, unless it is so near 0 or 1 that only z still tells how near.
Expression matchedError(const Frame& frame) {
    const Quantities q(frame);
    const Network& network = frame.problem().network();
    const int last = network.depth();
    const MatchedLoss& loss = definitionOf(frame.problem().loss()).with(network.output());
    const bool softmax = network.output() == Activation::Softmax;
    const auto errorOf = [&](int j) {
        const bool isTelling = softmax ? q.a(last, j).value > 1e-9 : std::abs(q.z(last, j).value) < 14;
        return worked(isTelling ? loss.error : loss.computed, NeuronLetters(frame, last, j));
    };
    std::vector<int> counted;
    for (int j = 0; j < network.width(last); ++j)
        if (!softmax || q.y(j).value != 0)
            counted.push_back(j);
    if (counted.empty())
        return 0.0;
    return foldedSum(static_cast<int>(counted.size()), [&](int term) { return errorOf(counted[term]); });
}

Expression rowError(const Frame& frame) {
    const Network& network = frame.problem().network();
    const LossDefinition& loss = definitionOf(frame.problem().loss());
    if (loss.isMatched())
        return matchedError(frame);
    const std::pair<double, Term> parts =
        factorised(frame.problem().conventions().errorOf(frame.problem().loss(), network.output()));
    const Expression sum = foldedSum(network.width(network.depth()), [&](int j) {
        return worked(parts.second, NeuronLetters(frame, network.depth(), j));
    });
    return parts.first == 1 ? sum : parts.first * sum;
}

Expression outputPull(const Frame& frame, int neuron) {
    return worked(pullOf(frame.problem()), NeuronLetters(frame, frame.problem().network().depth(), neuron));
}

Expression amendedDelta(const Frame& frame, int neuron) {
    const Quantities q(frame);
    const Network& network = frame.problem().network();
    const int last = network.depth();
    if (!definitionOf(frame.problem().loss()).isMatched())
        return q.a(last, neuron) * (outputPull(frame, neuron) - foldedSum(network.width(last), [&](int j) {
                                        return q.a(last, j) * outputPull(frame, j);
                                    }));
    const bool addUpToOne = std::abs(frame.next->pass.y.sum() - 1) < 1e-12;
    return worked(matchedDeltaOf(frame.problem(), addUpToOne), NeuronLetters(frame, last, neuron));
}

/// The mean or the sum over the batch of something that each row has; `symbol` puts a row's own J into its
/// name.
Expression overBatch(const Frame& frame, double whole, Role role, const std::function<Symbol(Symbol)>& symbol,
                     const std::function<double(const Signals&)>& ofRow) {
    const StepRecord& next = *frame.next;
    const int divisor = frame.problem().conventions().divisor(next.batchSize);
    const auto term = [&](int row, const Signals& pass) {
        return Quantity{symbol({.kind = Symbol::Error, .row = row + 1}), ofRow(pass), role};
    };
    std::vector<Expression> terms;
    for (std::size_t i = 0; i < next.listed.size(); ++i)
        terms.emplace_back(term(frame.problem().data()->exampleOf(next.rows[i]), next.listed[i]));
    if (terms.empty())
        terms = {term(next.followedExample, next.pass),
                 Quantity{Symbol::words(LineText::tr("the other rows")),
                          unlessNoise(whole * divisor - ofRow(next.pass), ofRow(next.pass)), role}};
    return divisor == 1 ? Expression::sum(terms)
                        : Expression::sum(terms) / Quantity{{Symbol::RowCount}, 1.0 * divisor};
}

} // namespace

Expression foldedSum(int count, const std::function<Expression(int)>& term) {
    constexpr int mostTerms = 12;
    constexpr int keptTerms = 4;
    std::vector<Expression> terms;
    double rest = 0;
    for (int i = 0; i < count; ++i)
        if (count <= mostTerms || i < keptTerms)
            terms.push_back(term(i));
        else
            rest = unlessNoise(rest + term(i).exactly(), rest);
    if (count > mostTerms)
        terms.emplace_back(Quantity{Symbol::words(LineText::tr("the other terms")), rest});
    return Expression::sum(terms);
}

bool isBlankPixel(const Frame& frame, int layer, int neuron) {
    return layer == 0 && frame.problem().hasPictures() && frame.next->pass.a[0](neuron, 0) == 0;
}

bool weighsBlankPixel(const Frame& frame, int index) {
    const std::optional<Place> place = frame.problem().placeOf(index);
    return place && !place->isBias() && isBlankPixel(frame, place->layer - 1, place->input);
}

Line sumLine(const Frame& frame, int layer, int neuron) {
    const Quantities q(frame);
    const Network& network = frame.problem().network();
    std::vector<int> inputs(network.width(layer - 1));
    std::iota(inputs.begin(), inputs.end(), 0);
    std::ranges::stable_partition(inputs, [&](int k) { return !isBlankPixel(frame, layer - 1, k); });
    const Expression products = foldedSum(network.width(layer - 1), [&](int term) {
        const int k = inputs[term];
        return Expression(q.parameter({layer, neuron, k})) * q.a(layer - 1, k);
    });
    if (!network.layer(layer).hasBias)
        return {q.z(layer, neuron), products};
    const Quantity bias = q.parameter({layer, neuron, Place::bias});
    return {q.z(layer, neuron), frame.problem().conventions().threshold ? products - bias : products + bias};
}

Line activationLine(const Frame& frame, int layer, int neuron) {
    const Quantities q(frame);
    const Activation f = frame.problem().network().layer(layer).activation;
    if (isThreshold(f))
        return {q.a(layer, neuron),
                Expression::call(nameOf(f), {q.z(layer, neuron)},
                                 [f](std::span<const double> z) { return activationAt(f, z[0]); })};
    return {q.a(layer, neuron), worked(definitionOf(f).value, NeuronLetters(frame, layer, neuron))};
}

std::vector<Line> errorLines(const Frame& frame) {
    const Quantities q(frame);
    const Problem& problem = frame.problem();
    const auto ofRow = [&problem](const Signals& pass) { return errorOfRow(problem, pass); };
    std::vector<Line> lines{{{q.rowErrorSymbol(), ofRow(frame.next->pass)}, rowError(frame)}};
    if (q.rowHasWholeError())
        return lines;

    double penalty = 0;
    for (int index = 0; problem.penalty().any() && index < problem.parameterCount(); ++index)
        penalty +=
            problem.network().placeOf(index).isBias() ? 0 : problem.penalty().of(frame.parameters()[index]);
    const Expression mean = overBatch(
        frame, frame.next->batchLoss - penalty, Role::Plain, [](const Symbol& j) { return j; }, ofRow);
    lines.push_back(
        {{{Symbol::Error}, frame.next->batchLoss},
         problem.penalty().any() ? mean + Quantity{Symbol::words(LineText::tr("penalty")), penalty} : mean});
    return lines;
}

Expression outputBlame(const Frame& frame, int neuron) {
    return worked(frame.problem().conventions().slopeOf(frame.problem().loss()),
                  NeuronLetters(frame, frame.problem().network().depth(), neuron));
}

Expression slopeExpression(const Frame& frame, int layer, int neuron) {
    const Term& slope = definitionOf(frame.problem().network().layer(layer).activation).slope;
    const Expression working = worked(slope, NeuronLetters(frame, layer, neuron));
    // A bare number would not say what it is.
    return working.quantities().empty() ? Quantities(frame).slope(layer, neuron) : working;
}

Line deltaLine(const Frame& frame, int layer, int neuron) {
    const Quantities q(frame);
    const Network& network = frame.problem().network();
    if (layer == network.depth() && !frame.problem().hasPlainOutput())
        return {q.delta(layer, neuron), amendedDelta(frame, neuron)};
    const Expression blame =
        layer == network.depth()
            ? outputPull(frame, neuron)
            : foldedSum(network.width(layer + 1), [&](int j) {
                  return Expression(q.parameter({layer + 1, j, neuron})) * q.delta(layer + 1, j);
              });
    return {q.delta(layer, neuron), blame * slopeExpression(frame, layer, neuron)};
}

std::vector<Line> gradientLines(const Frame& frame, int index) {
    const Quantities q(frame);
    const Problem& problem = frame.problem();
    const Place place = problem.network().placeOf(index);
    const Expression own = q.delta(place.layer, place.neuron);
    const Expression delta = signOfShare(problem, index) < 0 ? -own : own;
    std::vector<Line> lines{
        {q.rowGradient(index), place.isBias() ? delta : delta * q.a(place.layer - 1, place.input)}};
    if (q.rowHasWholeError())
        return lines;

    const Quantity w = q.parameter(index);
    const Penalty penalty = place.isBias() ? Penalty{} : problem.penalty();
    Expression mean = overBatch(
        frame, q.gradient(index).value - penalty.slopeAt(w.value), Role::Gradient,
        [&](const Symbol& j) { return Symbol::derivative(j, w.symbol); },
        [&](const Signals& pass) { return gradientOfRow(problem, pass, index); });
    if (penalty.l1 != 0)
        mean =
            mean + Expression(Quantity{Symbol::tagged(Symbol::Penalty, "1"), penalty.l1}) *
                       Quantity{Symbol::composed(Symbol::SignOf, {w.symbol}), Penalty{1, 0}.slopeAt(w.value)};
    if (penalty.l2 != 0)
        mean = mean + Expression(Quantity{Symbol::tagged(Symbol::Penalty, "2"), penalty.l2}) * w;
    lines.push_back({q.gradient(index), mean});
    return lines;
}

} // namespace downhill
