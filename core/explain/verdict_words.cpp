#include "core/explain/verdict_words.h"

#include "core/explain/numbers.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct VerdictText {
    Q_DECLARE_TR_FUNCTIONS(VerdictText)

public:
    static QString stopSentence(StopReason reason, const StopTests& stop) {
        switch (reason) {
        case StopReason::LossChange:
            return tr("The error changed by less than %1.").arg(shortText(stop.lossChange)) + ' ';
        case StopReason::WeightChange:
            return tr("The weights moved by less than %1.").arg(shortText(stop.weightChange)) + ' ';
        case StopReason::Repeats: return tr("The weights are exactly where they were before.") + ' ';
        case StopReason::StepLimit: return tr("The run reached its step limit.") + ' ';
        default: return {};
        }
    }

    static Advice minimum(bool local) {
        if (local)
            return {tr("A local minimum"),
                    tr("This is the bottom of a valley, but the surface has lower ground elsewhere."),
                    tr("Start somewhere else: the start decides the valley.")};
        return {tr("A minimum"),
                tr("The ground is level here and falls in no direction: this is the bottom of a valley."),
                tr("Try another start or another learning rate, and see whether it ends here too.")};
    }

    static QString twinsCause() {
        return tr("The neurons of a hidden layer are all alike, and descent can never make them differ.");
    }
    static QString twinsCure() { return tr("Take a new random start."); }

    static Advice flat(const Verdict& verdict) {
        const bool stopped = verdict.outcome == Outcome::Plateau;
        const QString headline = stopped ? tr("A plateau, not a minimum") : tr("Not there yet");
        switch (verdict.detail) {
        case Verdict::NearBottom:
            return {tr("Almost at the bottom"), tr("A minimum is close, but the run has not reached it yet."),
                    tr("Go on for a few steps, or make the stop test stricter.")};
        case Verdict::NoSlope:
            return {tr("Perfectly flat"),
                    tr("There is no slope here at all, so no learning rate can move the ball."),
                    tr("Start somewhere else.")};
        case Verdict::RateSpent:
            return {tr("Stopped by the schedule"),
                    tr("It has brought the learning rate down to 0, short of the bottom."),
                    tr("Reset and give the schedule a longer period.")};
        case Verdict::TwinNeurons: return {headline, twinsCause(), twinsCure()};
        case Verdict::TargetsOutOfReach:
            return {headline, tr("Some targets lie beyond anything that the output's activation can give."),
                    tr("Use a linear output, or bring the targets into its range.")};
        case Verdict::BatchNoise: return oscillating(verdict.detail);
        case Verdict::ThrownIntoSaturation:
            return {stopped ? tr("Thrown into saturation") : headline,
                    tr("A large step threw a neuron into saturation, far out where its activation is flat, "
                       "so the "
                       "gradient has all but vanished."),
                    tr("Reset and take a smaller learning rate.")};
        case Verdict::Saturated:
            return {headline,
                    tr("A neuron is saturated: its sum lies where its activation is flat, so the gradient is "
                       "tiny "
                       "although the answer is wrong."),
                    tr("Start from smaller weights, or go on: the ground may fall again.")};
        case Verdict::DeadRelu:
            return {headline,
                    tr("A ReLU layer puts out 0 for the rows that are wrong, and there it has no slope."),
                    tr("Take a new start, with a smaller learning rate, or use softplus.")};
        case Verdict::NotLeastSquares:
            return {
                tr("The slope has settled"),
                tr("Dividing by x weighs the rows differently from the error J, so this is not its minimum."),
                tr("Switch to gradient descent and compare the slopes.")};
        case Verdict::CurvatureUnchecked:
            return {tr("Too flat to go on"),
                    tr("The network is too large to check whether this is the bottom of a valley."),
                    tr("Go on, or raise the learning rate.")};
        default:
            return {headline,
                    stopped ? tr("Yet this is not the bottom: the ground is too flat, or the steps too "
                                 "short, to make headway.")
                            : tr("It has not come to rest."),
                    tr("Go on, or try a larger learning rate.")};
        }
    }

    static Advice oscillating(Verdict::Detail detail) {
        if (detail == Verdict::Inseparable)
            return {tr("It cycles for ever"),
                    tr("No line can separate these rows, so each correction undoes an earlier one."),
                    tr("Add a hidden layer and use gradient descent.")};
        if (detail == Verdict::LineIsPinned)
            return {tr("It cycles for ever"),
                    tr("Without a bias, or with a frozen weight, the line cannot move to where it would "
                       "separate these rows."),
                    tr("Give the neuron a bias, and unfreeze everything.")};
        if (detail == Verdict::BatchNoise)
            return {tr("Jittering, not settling"),
                    tr("Each batch pulls its own way, and the error has stopped falling."),
                    tr("Take a smaller learning rate or a larger batch.")};
        if (detail == Verdict::FadingBounce)
            return {tr("Bouncing from side to side"),
                    tr("Each step overshoots, and the bounce dies away only slowly."),
                    tr("Take a smaller learning rate.")};
        if (detail == Verdict::RowsDisagree)
            return {tr("Swinging, not settling"),
                    tr("Each row turns the line its own way, and every epoch ends where the last one did."),
                    tr("Take a smaller learning rate.")};
        if (detail == Verdict::BatchesDisagree)
            return {tr("Circling, not at the minimum"),
                    tr("Each batch pulls its own way, and every epoch ends where the last one did."),
                    tr("Take a smaller learning rate or a larger batch.")};
        return {tr("Bouncing, not settling"),
                tr("The weights keep returning to where they were: each step overshoots."),
                tr("Take a smaller learning rate.")};
    }

    static Advice on(const Verdict& verdict, bool lowerGroundShown) {
        switch (verdict.outcome) {
        case Outcome::Minimum: return minimum(lowerGroundShown);
        case Outcome::Saddle:
            if (verdict.detail == Verdict::TwinNeurons)
                return {tr("A saddle, not a minimum"), twinsCause(), twinsCure()};
            return {tr("Level, but not a minimum"),
                    tr("The ground curves down from here in some direction, as on a saddle or a summit."),
                    tr("Move the start a little to one side.")};
        case Outcome::Fitted:
            return {tr("Every training row is right"),
                    tr("The error now falls only because the weights grow and make the answers surer. It has "
                       "no bottom to reach."),
                    tr("More steps may only overfit: rows held out for testing will tell.")};
        case Outcome::Oscillating: return oscillating(verdict.detail);
        case Outcome::Diverged:
            if (verdict.detail == Verdict::NoBottom)
                return {tr("Diverged: no bottom"),
                        tr("The ground falls without end this way, and the run follows it down."),
                        tr("No learning rate helps. Take another start or another formula.")};
            if (verdict.detail == Verdict::LeavesDomain)
                return {tr("Off the edge"), tr("The next step would land where the formula is undefined."),
                        tr("Take a smaller learning rate or another start.")};
            return {tr("Diverged"),
                    tr("Each step lands further out than the last: the error or a weight is running away."),
                    tr("Reset and take a smaller learning rate.")};
        case Outcome::Separated:
            return {tr("Separated"), tr("The perceptron went through a whole epoch without a mistake."),
                    tr("Try another start or another order of rows: many lines will do.")};
        default: return flat(verdict);
        }
    }

    static Advice on(const Obstacle& obstacle) {
        const QString unfit = tr("The rule does not fit");
        switch (obstacle.kind) {
        case Obstacle::AllFrozen:
            return {tr("Nothing can move"), tr("Every parameter is frozen."), tr("Unfreeze at least one.")};
        case Obstacle::ThresholdHasNoSlope:
            return {tr("Descent cannot move"),
                    tr("A step function is flat everywhere but at its jump, so f′(z) = 0 and the misses give "
                       "no gradient. Only a penalty can move these weights."),
                    tr("Use a smooth activation such as sigmoid or, on one layer, the perceptron rule.")};
        case Obstacle::RuleNeedsNetwork:
            return {unfit, tr("This rule corrects a neuron's answer to a row, and a formula has no rows."),
                    tr("Use gradient descent.")};
        case Obstacle::PerceptronNeedsOneLayer:
            return {unfit,
                    tr("The perceptron rule needs a target for every neuron, and a hidden layer has none."),
                    tr("Remove the hidden layers, or use gradient descent with a smooth activation.")};
        case Obstacle::PerceptronNeedsThreshold:
            return {unfit, tr("The perceptron rule needs answers that are exactly one class or the other."),
                    tr("Use the step, hardlim or sign activation, or gradient descent.")};
        case Obstacle::PerceptronNeedsClasses:
            return {unfit, tr("The perceptron rule needs targets that are 0 or 1."),
                    tr("Use data with two classes, or gradient descent.")};
        case Obstacle::RuleNeedsSign:
            return {unfit, tr("This rule multiplies by the target, so its classes must be −1 and +1."),
                    tr("Use the sign activation.")};
        case Obstacle::SignNeedsClasses:
            return {unfit, tr("With the sign activation, this rule needs targets that are −1 or +1."),
                    tr("Use data with these two classes, or the step activation for 0 and 1.")};
        case Obstacle::SlopeNeedsLine:
            return {unfit, tr("Slope correction turns the line y = wx and nothing else."),
                    tr("Use one linear neuron with one input and no bias, or gradient descent.")};
        case Obstacle::SlopeAtZero:
            return {
                unfit,
                tr("Slope correction divides by x, and row %1 has x = 0.").arg(countText(obstacle.row + 1)),
                tr("Leave that row out, or use gradient descent, which multiplies by x.")};
        case Obstacle::UndefinedHere:
            return {tr("No error to descend"),
                    tr("At this point the error or its gradient is undefined, or too large for a computer's "
                       "numbers."),
                    tr("Take another start. If the data has huge values, scale it.")};
        case Obstacle::None: break;
        }
        return {};
    }
};

} // namespace

QString titleOf(const Verdict& verdict) {
    if (verdict.detail == Verdict::NearBottom)
        return VerdictText::tr("almost there");
    switch (verdict.outcome) {
    case Outcome::Minimum: return VerdictText::tr("minimum");
    case Outcome::Saddle: return VerdictText::tr("saddle");
    case Outcome::Plateau: return VerdictText::tr("plateau");
    case Outcome::Fitted: return VerdictText::tr("fitted");
    case Outcome::Oscillating: return VerdictText::tr("oscillating");
    case Outcome::Diverged: return VerdictText::tr("diverged");
    case Outcome::Separated: return VerdictText::tr("separated");
    case Outcome::StepLimit: break;
    }
    return VerdictText::tr("step limit");
}

Advice adviceOn(const Verdict& verdict, const Obstacle& obstacle, const StopTests& stop,
                bool lowerGroundShown) {
    if (verdict.detail == Verdict::CannotMove)
        return adviceOn(obstacle);
    Advice advice = VerdictText::on(verdict, lowerGroundShown);
    if (verdict.outcome != Outcome::Diverged &&
        (verdict.outcome != Outcome::Oscillating || verdict.reason != StopReason::Repeats))
        advice.why.prepend(VerdictText::stopSentence(verdict.reason, stop));
    return advice;
}

Advice adviceOn(const Obstacle& obstacle) {
    return VerdictText::on(obstacle);
}

} // namespace downhill
