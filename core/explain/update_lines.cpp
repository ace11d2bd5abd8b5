#include "core/explain/update_lines.h"

#include "core/explain/markup.h"
#include "core/explain/numbers.h"
#include "core/explain/quantities.h"
#include "core/explain/symbols.h"

#include <QCoreApplication>

#include <cmath>

namespace downhill {
namespace {

struct StepText {
    Q_DECLARE_TR_FUNCTIONS(StepText)
};

std::vector<Line> linesWithMemory(const Frame& frame, int index) {
    const Quantities q(frame);
    const Rule rule = frame.training.rule;
    const Tuning& tuning = frame.training.tuning;
    const RuleMemory& before = frame.state.memory;
    const RuleMemory& after = frame.next->after.memory;
    const auto kept = [&](const QString& letter, const Vector& values) {
        return q.memory(letter, index, values.size() == 0 ? 0 : values[index]);
    };
    const bool twoMeans = rule == Rule::Adam || rule == Rule::QhAdam;
    const Quantity beta1 = q.constant("β", twoMeans ? "1" : "", tuning.beta1);
    const Quantity beta2 = q.constant("β", twoMeans ? "2" : "", tuning.beta2);
    const Quantity nu1 = q.constant("ν", twoMeans ? "1" : "", tuning.nu1);
    const Quantity nu2 = q.constant("ν", "2", tuning.nu2);
    const Quantity m = kept("m", after.momentum);
    const Quantity v = kept("v", after.squares);
    const Expression oldM = kept("m", before.momentum);
    const Expression oldV = kept("v", before.squares);
    const Expression g = q.gradient(index);
    const Expression gSquared = Expression::squared(g);
    const Expression one = 1.0;

    const auto moveBy = [&](const Expression& direction) {
        return Line{q.updated(index), Expression(q.parameter(index)) - q.rate() * direction, true};
    };
    const auto root = [&](const Expression& squares) {
        return sqrt(squares) + q.constant("ε", {}, tuning.epsilon);
    };
    const Line sumOfGradients{m, beta1 * oldM + g, true};
    const Line meanGradient{m, beta1 * oldM + (one - beta1) * g, true};
    const Line meanSquare{v, beta2 * oldV + (one - beta2) * gSquared, true};
    switch (rule) {
    case Rule::Momentum: return {sumOfGradients, moveBy(m)};
    case Rule::Nesterov: return {sumOfGradients, moveBy(g + Expression(beta1) * m)};
    case Rule::Qhm: return {meanGradient, moveBy((one - nu1) * g + Expression(nu1) * m)};
    case Rule::AdaGrad: return {{v, oldV + gSquared, true}, moveBy(g / root(v))};
    case Rule::RmsProp: return {meanSquare, moveBy(g / root(v))};
    default: break;
    }
    const auto raised = [&](Quantity constant) {
        constant.symbol.power = after.updatesOf(index);
        constant.value = std::pow(constant.value, static_cast<double>(constant.symbol.power));
        return constant;
    };
    const Quantity power1 = raised(beta1);
    const Quantity power2 = raised(beta2);
    const Quantity fullM = q.memory("m", index, m.value / (1 - power1.value), true);
    const Quantity fullV = q.memory("v", index, v.value / (1 - power2.value), true);
    const Expression direction = rule == Rule::Adam
                                     ? fullM / root(fullV)
                                     : ((one - nu1) * g + Expression(nu1) * fullM) /
                                           root((one - nu2) * gSquared + Expression(nu2) * fullV);
    return {meanGradient,
            meanSquare,
            {fullM, m / (one - power1)},
            {fullV, v / (one - power2)},
            moveBy(direction)};
}

Text directionSentence(const Frame& frame, int index) {
    const StepRecord& next = *frame.next;
    const std::vector<Math> name{parameterSymbol(frame.problem(), index)};
    const double slope = next.gradient[index];
    const double change = next.update.change[index];
    if (next.rate == 0)
        return worded(StepText::tr("The schedule has brought the rate down to 0, so %1 stays as it is."),
                      name);
    if (change == 0)
        return worded(StepText::tr("The gradient is 0 along %1, so the step leaves it alone."), name);
    if (slope * change >= 0)
        return worded(StepText::tr("The momentum from earlier steps carries %1 on, against the slope."),
                      name);
    if (next.batchSize <
        frame.problem().rows()) // a batch has a surface of its own, which is not the one drawn
        return worded(
            slope < 0 ? StepText::tr("This batch's error falls as %1 grows, so the step makes %1 larger.")
                      : StepText::tr("This batch's error rises as %1 grows, so the step makes %1 smaller."),
            name);
    if (slope < 0)
        return worded(StepText::tr("The ground falls as %1 grows, so the step makes %1 larger."), name);
    return worded(StepText::tr("The ground rises as %1 grows, so the step makes %1 smaller."), name);
}

/// What a rule's memory is for. Its places are for m, v, m′, v′ and √v.
QString memorySentence(Rule rule) {
    switch (rule) {
    case Rule::Momentum:
        return StepText::tr("Each parameter's momentum %1 adds up its gradients, so steady slopes build up "
                            "speed and bounces cancel.");
    case Rule::Nesterov:
        return StepText::tr(
            "Each parameter's momentum %1 adds up its gradients, and the step looks one such move ahead.");
    case Rule::AdaGrad:
        return StepText::tr("Each parameter's %2 adds up its squared gradients, so those that have had steep "
                            "slopes slow down.");
    case Rule::RmsProp:
        return StepText::tr("Each parameter's %2 is a running mean of its squared gradients; dividing by %5 "
                            "evens out steep and gentle slopes.");
    case Rule::Qhm:
        return StepText::tr("Each parameter's %1 is a running mean of its gradients, and the step mixes it "
                            "with the newest one.");
    default:
        return StepText::tr("Each parameter keeps running means %1 of its gradients and %2 of their squares; "
                            "%3 and %4 make up for their start at 0.");
    }
}

QString correctionSentence(const Frame& frame) {
    const Signals& pass = frame.next->pass;
    const QString row = countText(frame.next->followedExample + 1);
    int neuron = 0;
    while (neuron + 1 < pass.y.rows() && pass.y(neuron, 0) == pass.a.back()(neuron, 0))
        ++neuron;
    const double miss = pass.y(neuron, 0) - pass.a.back()(neuron, 0);
    if (miss == 0)
        return StepText::tr("Row %1 is already right, so nothing changes.").arg(row);
    if (frame.training.rule == Rule::SlopeCorrection)
        return (miss > 0 ? StepText::tr("The line passes below row %1, so it turns towards it.")
                         : StepText::tr("The line passes above row %1, so it turns towards it."))
            .arg(row);
    return (miss > 0 ? StepText::tr("It said 0 for row %1, which is a 1, so the row is added to the weights.")
                     : StepText::tr(
                           "It said 1 for row %1, which is a 0, so the row is subtracted from the weights."))
        .arg(row);
}

Text lossSentence(const Frame& frame, int decimals) {
    const double before = frame.loss;
    const double after = frame.next->lossAfter;
    while (decimals < 10 && before != after && numberText(before, decimals) == numberText(after, decimals))
        ++decimals;
    const std::vector<Math> both{math::strong(printNumber(before, decimals).math()),
                                 math::strong(printNumber(after, decimals).math())};
    if (both[0] == both[1])
        return worded(StepText::tr("The error will stay at %1."), both);
    if (after < before && frame.problem().parameterCount() - std::ssize(frame.training.frozen) > 3)
        return worded(
            StepText::tr("With all the other parameters moving too, the error will fall from %1 to %2."),
            both);
    if (after < before)
        return worded(StepText::tr("The error will fall from %1 to %2."), both);
    if (frame.next->batchSize < frame.problem().rows())
        return worded(
            StepText::tr("The error on all rows will rise from %1 to %2: the step saw only some of them."),
            both);
    if (hasMemory(frame.training.rule))
        return worded(StepText::tr("The error will rise from %1 to %2."), both);
    return worded(StepText::tr("But it overshoots: the error will rise from %1 to %2."), both);
}

} // namespace

std::vector<Line> updateLines(const Frame& frame, int index) {
    const Quantities q(frame);
    const Rule rule = frame.training.rule;
    if (hasMemory(rule))
        return linesWithMemory(frame, index);
    const Expression old = q.parameter(index);
    const Expression rate = q.rate();
    if (rule == Rule::GradientDescent)
        return {{q.updated(index), old - rate * q.gradient(index), true}};

    const Place place = frame.problem().network.placeOf(index);
    if (rule == Rule::SlopeCorrection)
        return {{q.updated(index),
                 old + rate * Quantity{{Symbol::Miss}, q.y(0).value - q.a(1, 0).value} / q.a(0, 0), true}};
    const Expression push = rate * (Expression(q.y(place.neuron)) - q.a(1, place.neuron));
    if (place.isBias())
        return {{q.updated(index), old + push, true}};
    return {{q.updated(index), old + push * q.a(0, place.input), true}};
}

Math updateFormula(const Problem& problem, Rule rule) {
    using E = Expression;
    const auto own = [&problem](const Symbol& symbol) { return ownSymbol(problem, symbol); };
    const auto constant = [&own](const char* letter, const char* tag = "") {
        return E(own({.kind = Symbol::Constant, .name = letter, .tag = tag}));
    };
    const Symbol w = own({Symbol::Weight});
    const E rate = own({Symbol::Rate});
    const E x = Symbol{Symbol::Input};
    const E g = Symbol::derivative(own({Symbol::Error}), w);
    const bool primed = rule == Rule::Adam || rule == Rule::QhAdam;
    const E m = own({.kind = Symbol::Memory, .name = "m", .primed = primed});
    const E v = own({.kind = Symbol::Memory, .name = "v", .primed = primed});
    const auto mixed = [](const E& share, const E& newest, const E& mean) {
        return (1 - share) * newest + share * mean;
    };
    const auto moveBy = [&](const E& direction) { return Line{{w}, w - rate * direction, true}.formula(); };
    switch (rule) {
    case Rule::GradientDescent: return moveBy(g);
    case Rule::Perceptron:
        return Line{{w}, w + rate * (E(Symbol{Symbol::Target}) - Symbol{Symbol::Prediction}) * x, true}
            .formula();
    case Rule::SlopeCorrection:
        return Line{{Symbol::composed(Symbol::Change, {w})}, rate * Symbol{Symbol::Miss} / x}.formula();
    case Rule::Momentum: return moveBy(m);
    case Rule::Nesterov: return moveBy(g + constant("β") * m);
    case Rule::AdaGrad:
    case Rule::RmsProp: return moveBy(g / (sqrt(v) + constant("ε")));
    case Rule::Adam: return moveBy(m / (sqrt(v) + constant("ε")));
    case Rule::Qhm: return moveBy(mixed(constant("ν"), g, m));
    case Rule::QhAdam: break;
    }
    return moveBy(mixed(constant("ν", "1"), g, m) /
                  (sqrt(mixed(constant("ν", "2"), E::squared(g), v)) + constant("ε")));
}

Text moveSentence(const Frame& frame, int index) {
    const Rule rule = frame.training.rule;
    if (goesRowByRow(rule))
        return Text(correctionSentence(frame));
    if (!hasMemory(rule))
        return directionSentence(frame, index);
    const Quantities q(frame);
    return worded(memorySentence(rule),
                  {q.memory("m", index, 0).symbol, q.memory("v", index, 0).symbol,
                   q.memory("m", index, 0, true).symbol, q.memory("v", index, 0, true).symbol,
                   math::root(q.memory("v", index, 0).symbol)}) +
           directionSentence(frame, index);
}

Text stepSentence(const Frame& frame, int index, int decimals) {
    const Text move = moveSentence(frame, index);
    return goesRowByRow(frame.training.rule) ? move : move + lossSentence(frame, decimals);
}

} // namespace downhill
