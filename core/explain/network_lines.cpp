#include "core/explain/network_lines.h"

#include "core/explain/quantities.h"
#include "core/explain/symbols.h"
#include "core/support/noise.h"

#include <QCoreApplication>

#include <cmath>

namespace downhill {
namespace {

struct LineText {
    Q_DECLARE_TR_FUNCTIONS(LineText)
};

Expression sigmoidOf(const Expression& z) {
    return Expression(1) / (Expression(1) + exp(-z));
}

Expression greatestSum(double value) {
    return Quantity{Symbol::tagged(Symbol::Sum, "max"), value};
}

/// exp(z) for each output. Where that would overflow, all sums are first lowered by the greatest, which
/// changes no ratio.
std::function<Expression(int)> exponentials(const Frame& frame, double& lowered) {
    const Signal& z = frame.next->pass.z.back();
    const double greatest = z(classOf(z, 0), 0);
    lowered = std::abs(greatest) > 20 ? greatest : 0;
    return [&frame, lowered](int j) {
        const Expression sum = Quantities(frame).z(frame.problem().network.depth(), j);
        return exp(lowered == 0 ? sum : sum - greatestSum(lowered));
    };
}

Expression softmaxOf(const Frame& frame, int neuron) {
    double lowered = 0;
    const auto exponential = exponentials(frame, lowered);
    return exponential(neuron) / foldedSum(frame.next->pass.y.rows(), exponential);
}

/// In terms of ŷ, unless it is so near 0 or 1 that only z still tells how near.
Expression crossEntropyOfRow(const Frame& frame) {
    using E = Expression;
    const Quantities q(frame);
    const int last = frame.problem().network.depth();
    const int outputs = frame.next->pass.y.rows();
    const bool softmax = frame.problem().network.layer(last).activation == Activation::Softmax;
    std::vector<int> counted;
    for (int j = 0; j < outputs; ++j)
        if (!softmax || q.y(j).value != 0)
            counted.push_back(j);
    if (counted.empty())
        return 0.0;
    return foldedSum(static_cast<int>(counted.size()), [&](int term) {
        const int j = counted[term];
        const E y = q.y(j);
        const E a = q.a(last, j);
        const double z = q.z(last, j).value;
        if (softmax && q.a(last, j).value > 1e-9)
            return -(y * log(a));
        if (softmax) {
            double lowered = 0;
            const E logSum = log(foldedSum(outputs, exponentials(frame, lowered)));
            return y * (greatestSum(lowered) + logSum - q.z(last, j));
        }
        if (std::abs(z) < 14)
            return -(y * log(a) + (E(1) - y) * log(E(1) - a));
        const E sum = q.z(last, j);
        return (z > 0 ? (E(1) - y) * sum : -(y * sum)) + log(E(1) + exp(z > 0 ? -sum : sum));
    });
}

Expression amendedDelta(const Frame& frame, int neuron) {
    const Quantities q(frame);
    const int last = frame.problem().network.depth();
    const int outputs = frame.next->pass.y.rows();
    const auto miss = [&](int j) { return Expression(q.a(last, j)) - q.y(j); };
    if (frame.problem().loss == Loss::Quadratic)
        return q.a(last, neuron) *
               (miss(neuron) - foldedSum(outputs, [&](int j) { return q.a(last, j) * miss(j); }));
    const double targets = foldedSum(outputs, [&](int j) { return Expression(q.y(j)); }).exactly();
    const bool addUpToOne = frame.problem().network.layer(last).activation != Activation::Softmax ||
                            std::abs(targets - 1) < 1e-12;
    return addUpToOne ? miss(neuron)
                      : Expression(q.a(last, neuron)) *
                                Quantity{Symbol::composed(Symbol::Total, {{Symbol::Target}}), targets} -
                            q.y(neuron);
}

/// The mean over the batch of something that each row has; `symbol` puts a row's own J into its name.
Expression batchMean(const Frame& frame, double mean, Role role, const std::function<Symbol(Symbol)>& symbol,
                     const std::function<double(const Signals&)>& ofRow) {
    const StepRecord& next = *frame.next;
    const auto term = [&](int row, const Signals& pass) {
        return Quantity{symbol({.kind = Symbol::Error, .row = row + 1}), ofRow(pass), role};
    };
    std::vector<Expression> terms;
    for (std::size_t i = 0; i < next.listed.size(); ++i)
        terms.emplace_back(term(frame.problem().data->exampleOf(next.rows[i]), next.listed[i]));
    if (terms.empty())
        terms = {term(next.followedExample, next.pass),
                 Quantity{Symbol::words(LineText::tr("the other rows")),
                          unlessNoise(mean * next.batchSize - ofRow(next.pass), ofRow(next.pass)), role}};
    return next.batchSize == 1 ? terms.front()
                               : Expression::sum(terms) / Quantity{{Symbol::RowCount}, 1.0 * next.batchSize};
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

Line sumLine(const Frame& frame, int layer, int neuron) {
    const Quantities q(frame);
    const Network& network = frame.problem().network;
    const Expression products = foldedSum(network.width(layer - 1), [&](int k) {
        return Expression(q.parameter({layer, neuron, k})) * q.a(layer - 1, k);
    });
    return {q.z(layer, neuron),
            network.layer(layer).hasBias ? products + q.parameter({layer, neuron, Place::bias}) : products};
}

Line activationLine(const Frame& frame, int layer, int neuron) {
    using E = Expression;
    const Quantities q(frame);
    const E z = q.z(layer, neuron);
    const Quantity a = q.a(layer, neuron);
    const bool positive = q.z(layer, neuron).value > 0;
    switch (frame.problem().network.layer(layer).activation) {
    case Activation::Linear: break;
    case Activation::Softmax: return {a, softmaxOf(frame, neuron)};
    case Activation::Step:
        return {a, E::call("step", {z}, [](auto x) { return x[0] > tieWidth ? 1.0 : 0.0; })};
    case Activation::Hardlim:
        return {a, E::call("hardlim", {z}, [](auto x) { return x[0] < -tieWidth ? 0.0 : 1.0; })};
    case Activation::Sigmoid: return {a, sigmoidOf(z)};
    case Activation::Tanh: return {a, tanh(z)};
    case Activation::Relu: return {a, max(z, 0.0)};
    case Activation::LeakyRelu: return {a, positive ? z : E(0.01) * z};
    case Activation::Softplus: // far out, exp(z) overflows and the function is z itself
        return {a, q.z(layer, neuron).value > 700 ? z : log(E(1) + exp(z))};
    }
    return {a, z};
}

std::vector<Line> errorLines(const Frame& frame) {
    const Quantities q(frame);
    const Problem& problem = frame.problem();
    const int last = problem.network.depth();
    const Expression squares = foldedSum(problem.network.width(last), [&](int j) {
        return Expression::squared(Expression(q.a(last, j)) - q.y(j));
    });
    const auto ofRow = [&problem](const Signals& pass) { return errorOfRow(problem, pass); };
    std::vector<Line> lines{
        {{q.rowErrorSymbol(), ofRow(frame.next->pass)},
         problem.loss == Loss::Quadratic ? Expression(0.5) * squares : crossEntropyOfRow(frame)}};
    if (q.rowHasWholeError())
        return lines;

    double penalty = 0;
    for (int index = 0; problem.penalty.any() && index < problem.parameterCount(); ++index)
        penalty +=
            problem.network.placeOf(index).isBias() ? 0 : problem.penalty.of(frame.parameters()[index]);
    const Expression mean = batchMean(
        frame, frame.next->batchLoss - penalty, Role::Plain, [](const Symbol& j) { return j; }, ofRow);
    lines.push_back(
        {{{Symbol::Error}, frame.next->batchLoss},
         problem.penalty.any() ? mean + Quantity{Symbol::words(LineText::tr("penalty")), penalty} : mean});
    return lines;
}

Expression slopeExpression(const Frame& frame, int layer, int neuron) {
    const Quantities q(frame);
    const Expression a = q.a(layer, neuron);
    switch (frame.problem().network.layer(layer).activation) {
    case Activation::Sigmoid: return a * (Expression(1) - a);
    case Activation::Tanh: return Expression(1) - Expression::squared(a);
    case Activation::Softplus: return sigmoidOf(q.z(layer, neuron));
    default: return q.slope(layer, neuron);
    }
}

Line deltaLine(const Frame& frame, int layer, int neuron) {
    const Quantities q(frame);
    const Network& network = frame.problem().network;
    if (layer == network.depth() && !frame.problem().hasPlainOutput())
        return {q.delta(layer, neuron), amendedDelta(frame, neuron)};
    const Expression blame =
        layer == network.depth()
            ? Expression(q.a(layer, neuron)) - q.y(neuron)
            : foldedSum(network.width(layer + 1), [&](int j) {
                  return Expression(q.parameter({layer + 1, j, neuron})) * q.delta(layer + 1, j);
              });
    return {q.delta(layer, neuron), blame * slopeExpression(frame, layer, neuron)};
}

std::vector<Line> gradientLines(const Frame& frame, int index) {
    const Quantities q(frame);
    const Problem& problem = frame.problem();
    const Place place = problem.network.placeOf(index);
    const Expression delta = q.delta(place.layer, place.neuron);
    std::vector<Line> lines{
        {q.rowGradient(index), place.isBias() ? delta : delta * q.a(place.layer - 1, place.input)}};
    if (q.rowHasWholeError())
        return lines;

    const Quantity w = q.parameter(index);
    const Penalty penalty = place.isBias() ? Penalty{} : problem.penalty;
    Expression mean = batchMean(
        frame, frame.next->gradient[index] - penalty.slopeAt(w.value), Role::Gradient,
        [&](const Symbol& j) { return Symbol::derivative(j, w.symbol); },
        [&](const Signals& pass) { return gradientOfRow(pass, place); });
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
