#include "core/explain/verdict_words.h"

#include "core/explain/numbers.h"
#include "core/notation/lettering.h"

#include <QCoreApplication>

#include <cmath>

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
        case StopReason::LossBelow: return tr("The error is below %1.").arg(shortText(stop.lossBelow)) + ' ';
        case StopReason::Patience:
            return tr("The error on the rows held out has reached no new low in %n epoch(s).", nullptr,
                      stop.patience) +
                   ' ';
        case StopReason::EpochDone: return tr("Every row has had its turn.") + ' ';
        case StopReason::Repeats: return tr("The weights are exactly where they were before.") + ' ';
        case StopReason::StepLimit: return tr("The run reached its step limit.") + ' ';
        default: return {};
        }
    }

    static Advice minimum(const Verdict& verdict, bool lowerGroundShown) {
        const QString tryOthers =
            tr("Try another start or another learning rate, and see whether it ends here too.");
        if (verdict.detail == Verdict::OnlyValley)
            return {tr("The minimum"), tr("This error has just one valley, and this is its bottom."),
                    tryOthers};
        if (verdict.detail == Verdict::NoErrorLeft)
            return {tr("A minimum"), tr("The error is as good as 0, and no valley goes lower than that."),
                    tryOthers};
        if (verdict.detail == Verdict::SomeDead)
            return {lowerGroundShown || verdict.remedy ? tr("A local minimum") : tr("A minimum"),
                    tr("Some ReLUs are dead: they put out 0 for every row, and descent cannot wake them. The "
                       "other neurons have done what they can.")};
        if (lowerGroundShown || verdict.remedy)
            return {tr("A local minimum"),
                    lowerGroundShown
                        ? tr("This is the bottom of a valley, but the surface has lower ground elsewhere.")
                        : tr("This is the bottom of a valley, but another valley is lower."),
                    tr("Start somewhere else: the start decides the valley.")};
        return {tr("A minimum"), tr("This is the bottom of a valley, though another valley may be lower."),
                tryOthers};
    }

    static QString twinsCause() {
        return tr("The neurons of a hidden layer are all alike, and descent can never make them differ.");
    }

    static Advice flat(const Verdict& verdict) {
        const bool stopped = verdict.outcome == Outcome::Plateau;
        const QString headline = stopped ? tr("A plateau, not a minimum") : tr("Not there yet");
        switch (verdict.detail) {
        case Verdict::NearBottom:
            return {tr("Almost at the bottom"),
                    tr("A minimum is close, but the run has not reached it yet.")};
        case Verdict::NoSlope:
            return {tr("Perfectly flat"),
                    tr("There is no slope here at all, so no learning rate can move the ball.")};
        case Verdict::RateSpent:
            return {tr("Stopped by the schedule"),
                    tr("It has brought the learning rate down to 0, short of the bottom.")};
        case Verdict::TwinNeurons: return {headline, twinsCause()};
        case Verdict::TargetsOutOfReach:
            return {headline, tr("Some targets lie beyond anything that the output's activation can give.")};
        case Verdict::BatchNoise: return oscillating(verdict.detail);
        case Verdict::ThrownIntoSaturation:
            return {stopped ? tr("Thrown into saturation") : headline,
                    tr("A large step threw a neuron into saturation, far out where its activation is flat, "
                       "so the gradient has all but vanished.")};
        case Verdict::Saturated:
            return {headline, tr("A neuron is saturated: its sum lies where its activation is flat, so the "
                                 "gradient is tiny although the answer is wrong.")};
        case Verdict::DeadRelu:
            return {stopped ? tr("Stuck with dead ReLUs") : headline,
                    tr("A ReLU layer puts out 0 for the rows that are wrong, and there it has no slope.")};
        case Verdict::NotLeastSquares:
            return {tr("The slope has settled"),
                    lettered(tr("Dividing by x weighs the rows differently from the error J, so this is not "
                                "its minimum.")),
                    tr("Switch to gradient descent and compare the slopes.")};
        case Verdict::NoBottom:
            return {tr("No bottom in sight"),
                    tr("The ground keeps falling this way, and the run follows it down.")};
        case Verdict::Unchecked:
            return {tr("Too flat to go on"),
                    tr("The network is too large to check whether this is the bottom of a valley.")};
        default:
            if (stopped && verdict.remedy && verdict.remedy->kind == Remedy::SmallerRate)
                return {headline, tr("Yet this is not the bottom.")};
            return {headline, stopped ? tr("Yet this is not the bottom: the ground is too flat, or the steps "
                                           "too short, to make headway.")
                                      : tr("It has not come to rest.")};
        }
    }

    static Advice oscillating(Verdict::Detail detail) {
        switch (detail) {
        case Verdict::Inseparable:
            return {tr("It cycles for ever"),
                    tr("No line can separate these rows, so each correction undoes an earlier one."),
                    tr("A boundary that bends takes a hidden layer, and that takes gradient descent.")};
        case Verdict::LineIsPinned:
            return {tr("It cycles for ever"),
                    tr("Without a bias, or with a frozen weight, the line cannot move to where it would "
                       "separate these rows."),
                    tr("Give the neuron a bias, and unfreeze everything.")};
        case Verdict::BatchNoise:
            return {tr("Jittering, not settling"),
                    tr("Each batch pulls its own way, and the error has stopped falling.")};
        case Verdict::Corner:
            return {tr("Hopping across a corner"),
                    tr("The bottom is sharp, as L1, ReLU or |x| make it. The slope does not fade there, so a "
                       "smaller rate only makes the hops smaller.")};
        case Verdict::FadingBounce:
            return {tr("Bouncing from side to side"),
                    tr("Each step overshoots, and the bounce dies away only slowly.")};
        case Verdict::RowsDisagree:
            return {tr("Swinging, not settling"),
                    tr("Each row turns the line its own way, and every epoch ends where the last one did.")};
        case Verdict::BatchesDisagree:
            return {tr("Circling, not at the minimum"),
                    tr("Each batch pulls its own way, and every epoch ends where the last one did.")};
        default:
            return {tr("Bouncing, not settling"),
                    tr("The weights keep returning to where they were: each step overshoots.")};
        }
    }

    static Advice diverged(Verdict::Detail detail) {
        if (detail == Verdict::NoBottom)
            return {tr("Diverged: no bottom"),
                    tr("The ground keeps falling this way, and the run follows it down.")};
        if (detail == Verdict::LeavesDomain)
            return {tr("Off the edge"), tr("The run is about to step where the formula is undefined.")};
        return {tr("Diverged"),
                tr("Each step lands further out than the last: the error or a weight is running away.")};
    }

    static Advice on(const Verdict& verdict, bool lowerGroundShown) {
        if (verdict.detail == Verdict::Crushed)
            return {tr("Crushed by the penalty"), tr("The penalty holds every weight next to 0, so the "
                                                     "answers hardly depend on the inputs.")};
        switch (verdict.outcome) {
        case Outcome::Minimum: return minimum(verdict, lowerGroundShown);
        case Outcome::Saddle:
            if (verdict.detail == Verdict::TwinNeurons)
                return {tr("A saddle, not a minimum"), twinsCause()};
            return {tr("Level, but not a minimum"),
                    tr("The ground curves down from here in some direction, as on a saddle or a summit.")};
        case Outcome::Fitted:
            return {tr("Every training row is right"),
                    tr("The error now falls only because the weights grow and make the answers surer. It has "
                       "no bottom to reach."),
                    tr("More steps may only overfit: rows held out for testing will tell.")};
        case Outcome::Oscillating: return oscillating(verdict.detail);
        case Outcome::Diverged: return diverged(verdict.detail);
        case Outcome::OnTarget:
            return {tr("The target is reached"),
                    tr("That was the aim; it need not be the bottom of a valley.")};
        case Outcome::StoppedEarly:
            return {tr("Stopped early"), tr("Stopping here guards against overfitting.")};
        case Outcome::Separated:
            if (verdict.reason == StopReason::EpochDone)
                return {tr("Separated"), tr("The neuron now answers every row rightly."),
                        tr("That is not promised: this rule never checks an answer. Try other rows.")};
            return {tr("Separated"), tr("The perceptron went through a whole epoch without a mistake."),
                    tr("Try another start or another order of rows: many lines will do.")};
        default:
            if (verdict.detail != Verdict::RowsLeftWrong)
                return flat(verdict);
            return {tr("Done, but some rows are wrong"),
                    tr("This rule never checks an answer, so it does not mend its mistakes."),
                    tr("The perceptron rule does, and finds a line wherever there is one.")};
        }
    }

    /// With enough digits to tell it from the other.
    static QString textApart(double loss, double other) {
        const double digits = 2 + std::log10(1 + std::abs(loss / (other - loss)));
        return shortText(loss, digits > 3 ? static_cast<int>(std::min(digits, 14.0)) : 3); // it may be NaN
    }

    static void addRemedy(Advice& advice, const Verdict& verdict) {
        const Remedy& remedy = *verdict.remedy;
        const QString setting = shortText(remedy.setting);
        const QString loss = textApart(remedy.loss, remedy.lossBefore);
        const QString plain = tr("On a copy, that led to J = %1.").arg(loss);
        const QString withRate = tr("On a copy, α = %1 led to J = %2.").arg(setting, loss);
        const auto words = [&]() -> std::pair<QString, QString> {
            switch (remedy.kind) {
            case Remedy::GoOn:
                return {verdict.outcome == Outcome::Plateau ? tr("Go on, or make the stop test stricter.")
                                                            : tr("Go on."),
                        plain};
            case Remedy::StepAside: return {tr("Move the start a little to one side."), {}};
            case Remedy::UseMomentum: return {tr("Try momentum."), withRate};
            case Remedy::UseAdam: return {tr("Try Adam."), withRate};
            case Remedy::LargerRate: return {tr("Take a larger learning rate."), withRate};
            case Remedy::SmallerRate: return {tr("Take a smaller learning rate."), withRate};
            case Remedy::AllRows: return {tr("Take all the rows as one batch."), plain};
            case Remedy::RestartSlower: return {tr("Reset and take a smaller learning rate."), withRate};
            case Remedy::NewStart: return {tr("Start somewhere else."), plain};
            case Remedy::WeakerPenalty:
                return {tr("Take a smaller penalty."),
                        tr("On a copy, dividing it by %1 led to J = %2.").arg(setting, loss)};
            case Remedy::LongerSchedule:
                return {tr("Reset and give the schedule a longer period."),
                        tr("On a copy, a period of %1 led to J = %2.").arg(setting, loss)};
            case Remedy::LinearOutput: return {tr("Use a linear output."), withRate};
            case Remedy::ScaledInputs: return {tr("Scale the inputs to mean 0 and spread 1."), withRate};
            }
            return {};
        };
        std::tie(advice.whatToTry, advice.evidence) = words();
        if (loss == shortText(remedy.lossBefore, 14))
            advice.evidence.clear(); // the gain is too small to print
    }

    static void addHeldOutRise(Advice& advice, const Verdict& verdict) {
        const auto& [bestStep, bestLoss, loss, isOverfitting] = *verdict.heldOutRise;
        advice.why +=
            ' ' + tr("The error on the rows held out has risen, from %1 at step %2 to %3.")
                      .arg(textApart(bestLoss, loss), countText(bestStep), textApart(loss, bestLoss));
        if (isOverfitting)
            advice.whatToTry =
                bestStep == 0
                    ? tr("Training has not helped on rows that it never saw.")
                    : tr("That is overfitting: for new rows, go back to step %1.").arg(countText(bestStep));
        else if (verdict.reason == StopReason::Patience && bestStep > 0)
            advice.whatToTry = tr("For new rows, go back to step %1.").arg(countText(bestStep));
    }

    static Advice on(const Obstacle& obstacle) {
        const QString unfit = tr("The rule does not fit");
        switch (obstacle.kind) {
        case Obstacle::AllFrozen:
            return {tr("Nothing can move"), tr("Every parameter is frozen."), tr("Unfreeze at least one.")};
        case Obstacle::ThresholdHasNoSlope:
            return {
                tr("Descent cannot move"),
                lettered(
                    tr("A step function is flat everywhere but at its jump, so f′(z) = 0 and the misses give "
                       "no gradient. Only a penalty can move these weights.")),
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
            return {unfit,
                    lettered(tr("Slope correction divides by x, and row %1 has x = 0."))
                        .arg(countText(obstacle.row + 1)),
                    lettered(tr("Leave that row out, or use gradient descent, which multiplies by x."))};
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
    if (verdict.detail == Verdict::Crushed)
        return VerdictText::tr("crushed");
    switch (verdict.outcome) {
    case Outcome::Minimum: return VerdictText::tr("minimum");
    case Outcome::Saddle: return VerdictText::tr("saddle");
    case Outcome::Plateau: return VerdictText::tr("plateau");
    case Outcome::Fitted: return VerdictText::tr("fitted");
    case Outcome::Oscillating: return VerdictText::tr("oscillating");
    case Outcome::Diverged: return VerdictText::tr("diverged");
    case Outcome::Separated: return VerdictText::tr("separated");
    case Outcome::OnTarget: return VerdictText::tr("on target");
    case Outcome::StoppedEarly: return VerdictText::tr("stopped early");
    case Outcome::StepLimit: break;
    }
    return VerdictText::tr("step limit");
}

Advice adviceOn(const Verdict& verdict, const Obstacle& obstacle, const StopTests& stop,
                bool lowerGroundShown) {
    if (verdict.detail == Verdict::CannotMove)
        return adviceOn(obstacle);
    Advice advice = VerdictText::on(verdict, lowerGroundShown);
    if (verdict.remedy)
        VerdictText::addRemedy(advice, verdict);
    if (verdict.heldOutRise)
        VerdictText::addHeldOutRise(advice, verdict);
    if (verdict.outcome != Outcome::Diverged &&
        (verdict.outcome != Outcome::Oscillating || verdict.reason != StopReason::Repeats))
        advice.why.prepend(VerdictText::stopSentence(verdict.reason, stop));
    return advice;
}

Advice adviceOn(const Obstacle& obstacle) {
    return VerdictText::on(obstacle);
}

} // namespace downhill
