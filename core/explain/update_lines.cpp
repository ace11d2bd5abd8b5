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
    const Part part = Part::ofParameter(index);
    const auto kept = [&](const QString& letter, const Vector& values) {
        const bool isTaken = frame.problem().formula && frame.problem().parameterNamed(letter);
        return Quantity{isTaken ? letter.toUpper() : letter, values.size() == 0 ? 0 : values[index],
                        Role::Plain, part};
    };
    const bool twoMeans = rule == Rule::Adam || rule == Rule::QhAdam;
    const Quantity beta1{twoMeans ? "β_{1}" : "β", tuning.beta1};
    const Quantity beta2{twoMeans ? "β_{2}" : "β", tuning.beta2};
    const Quantity nu1{twoMeans ? "ν_{1}" : "ν", tuning.nu1};
    const Quantity nu2{"ν_{2}", tuning.nu2};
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
        return Expression::call(Expression::Sqrt, squares) + Quantity{"ε", tuning.epsilon};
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
    const auto updates = static_cast<double>(after.updatesOf(index));
    const QString power = "^{" + QString::number(after.updatesOf(index)) + '}';
    const Quantity power1{beta1.symbol + power, std::pow(tuning.beta1, updates)};
    const Quantity power2{beta2.symbol + power, std::pow(tuning.beta2, updates)};
    const Quantity fullM{m.symbol + "′", m.value / (1 - power1.value), Role::Plain, part};
    const Quantity fullV{v.symbol + "′", v.value / (1 - power2.value), Role::Plain, part};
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

QString directionSentence(const Frame& frame, int index) {
    const StepRecord& next = *frame.next;
    const QString name = plainText(parameterSymbol(frame.problem(), index));
    const double slope = next.gradient[index];
    const double change = next.update.change[index];
    if (next.rate == 0)
        return StepText::tr("The schedule has brought the rate down to 0, so %1 stays as it is.").arg(name);
    if (change == 0)
        return StepText::tr("The gradient is 0 along %1, so the step leaves it alone.").arg(name);
    if (slope * change >= 0)
        return StepText::tr("The momentum from earlier steps carries %1 on, against the slope.").arg(name);
    if (next.batchSize <
        frame.problem().rows()) // a batch has a surface of its own, which is not the one drawn
        return (slope < 0
                    ? StepText::tr("This batch's error falls as %1 grows, so the step makes %1 larger.")
                    : StepText::tr("This batch's error rises as %1 grows, so the step makes %1 smaller."))
            .arg(name);
    if (slope < 0)
        return StepText::tr("The ground falls as %1 grows, so the step makes %1 larger.").arg(name);
    return StepText::tr("The ground rises as %1 grows, so the step makes %1 smaller.").arg(name);
}

/// What a rule's memory is for. Each parameter has an m and a v of its own.
QString memorySentence(Rule rule) {
    switch (rule) {
    case Rule::Momentum:
        return StepText::tr("Each parameter's momentum m adds up its gradients, so steady slopes build up "
                            "speed and bounces cancel.");
    case Rule::Nesterov:
        return StepText::tr(
            "Each parameter's momentum m adds up its gradients, and the step looks one such move ahead.");
    case Rule::AdaGrad:
        return StepText::tr("Each parameter's v adds up its squared gradients, so those that have had steep "
                            "slopes slow down.");
    case Rule::RmsProp:
        return StepText::tr("Each parameter's v is a running mean of its squared gradients; dividing by √v "
                            "evens out steep and gentle slopes.");
    case Rule::Qhm:
        return StepText::tr("Each parameter's m is a running mean of its gradients, and the step mixes it "
                            "with the newest one.");
    default:
        return StepText::tr("Each parameter keeps running means m of its gradients and v of their squares; "
                            "m′ and v′ make up for their start at 0.");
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

QString lossSentence(const Frame& frame, int decimals) {
    const double before = frame.loss;
    const double after = frame.next->lossAfter;
    while (decimals < 10 && before != after && numberText(before, decimals) == numberText(after, decimals))
        ++decimals;
    const QString from = numberText(before, decimals);
    const QString to = numberText(after, decimals);
    if (from == to)
        return StepText::tr("The error will stay at %1.").arg(from);
    if (after < before && frame.problem().parameterCount() - std::ssize(frame.training.frozen) > 3)
        return StepText::tr("With all the other parameters moving too, the error will fall from %1 to %2.")
            .arg(from, to);
    if (after < before)
        return StepText::tr("The error will fall from %1 to %2.").arg(from, to);
    if (frame.next->batchSize < frame.problem().rows())
        return StepText::tr("The error on all rows will rise from %1 to %2: the step saw only some of them.")
            .arg(from, to);
    if (hasMemory(frame.training.rule))
        return StepText::tr("The error will rise from %1 to %2.").arg(from, to);
    return StepText::tr("But it overshoots: the error will rise from %1 to %2.").arg(from, to);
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
        return {
            {q.updated(index), old + rate * Quantity{"E", q.y(0).value - q.a(1, 0).value} / q.a(0, 0), true}};
    const Expression push = rate * (Expression(q.y(place.neuron)) - q.a(1, place.neuron));
    if (place.isBias())
        return {{q.updated(index), old + push, true}};
    return {{q.updated(index), old + push * q.a(0, place.input), true}};
}

QString updateFormula(Rule rule) {
    switch (rule) {
    case Rule::GradientDescent: return "w ← w − α · ∂J/∂w";
    case Rule::Perceptron: return "w ← w + α · (y − ŷ) · x";
    case Rule::SlopeCorrection: return "Δw = α · E / x";
    case Rule::Momentum: return "w ← w − α · m";
    case Rule::Nesterov: return "w ← w − α · (∂J/∂w + β · m)";
    case Rule::AdaGrad:
    case Rule::RmsProp: return "w ← w − α · ∂J/∂w / (√v + ε)";
    case Rule::Adam: return "w ← w − α · m′ / (√v′ + ε)";
    case Rule::Qhm: return "w ← w − α · ((1 − ν) · ∂J/∂w + ν · m)";
    case Rule::QhAdam: break;
    }
    return "w ← w − α · ((1 − ν_{1}) · g + ν_{1} · m′) / (√((1 − ν_{2}) · g^{2} + ν_{2} · v′) + ε)";
}

QString moveSentence(const Frame& frame, int index) {
    return goesRowByRow(frame.training.rule)
               ? correctionSentence(frame)
               : (hasMemory(frame.training.rule) ? memorySentence(frame.training.rule) + ' ' : QString()) +
                     directionSentence(frame, index);
}

QString stepSentence(const Frame& frame, int index, int decimals) {
    const QString move = moveSentence(frame, index);
    return goesRowByRow(frame.training.rule) ? move : move + ' ' + lossSentence(frame, decimals);
}

} // namespace downhill
