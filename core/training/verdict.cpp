#include "core/training/verdict.h"

#include "core/model/prediction.h"
#include "core/support/noise.h"
#include "core/training/causes.h"
#include "core/training/motion.h"
#include "core/training/separability.h"
#include "core/training/survey.h"

#include <cmath>

namespace downhill {
namespace {

/// Looking ahead and around takes dozens of passes over the rows, which past this cost would be many seconds.
constexpr double dearestPassJudged = 5e8;

Verdict judgePerceptron(const Trainer& trainer, StopReason reason) {
    const Problem& problem = trainer.problem();
    if (reason == StopReason::Separated)
        return {Outcome::Separated};
    if (provablyInseparable(problem.data()))
        return {Outcome::Oscillating, Verdict::Inseparable};
    if (reason != StopReason::Repeats)
        return {Outcome::StepLimit};
    const double correction = trainer.state().watch.longestMove();
    if (correction > 0 && unlessNoise(correction, largestMagnitude(trainer.state().parameters)) == 0)
        return {Outcome::Plateau}; // the corrections are lost in rounding
    const bool pinned = !problem.network().layer(1).hasBias || !trainer.training().frozen.empty();
    return {Outcome::Oscillating, pinned ? Verdict::LineIsPinned : Verdict::Inseparable};
}

Verdict judgeOneEpoch(const Trainer& trainer, StopReason reason) {
    const Problem& problem = trainer.problem();
    if (reason != StopReason::EpochDone)
        return {Outcome::StepLimit};
    return predictRows(problem, trainer.state().parameters).right == problem.rows()
               ? Verdict{Outcome::Separated}
               : Verdict{Outcome::StepLimit, Verdict::RowsLeftWrong};
}

Verdict judgeDivergence(const Trainer& trainer) {
    const Problem& problem = trainer.problem();
    if (problem.hasNetwork())
        return {Outcome::Diverged};
    const Watch& watch = trainer.state().watch;
    Trainer copy = trainer.branch();
    if (!copy.step()) {
        const double next = copy.objective().loss(copy.state().parameters + copy.nextUpdate().change);
        if (next == -HUGE_VAL)
            return {Outcome::Diverged, Verdict::NoBottom};
        // Near the end of the computer's numbers, ∞ − ∞ is no edge of the formula's own.
        if (next != HUGE_VAL && std::abs(watch.loss()) < 1e100)
            return {Outcome::Diverged, Verdict::LeavesDomain};
    }
    return {Outcome::Diverged, watch.loss() < watch.lossBefore() ? Verdict::NoBottom : Verdict::None};
}

/// Where the user asked for a stop that has nothing to do with the run's coming to rest.
std::optional<Outcome> outcomeIfCutShort(StopReason reason) {
    switch (reason) {
    case StopReason::LossBelow: return Outcome::OnTarget;
    case StopReason::Patience: return Outcome::StoppedEarly;
    default: return std::nullopt;
    }
}

/// Judges a run of any rule that should end at a minimum of J.
class Judge {
public:
    Judge(const Trainer& trainer, const StopTests& stop, StopReason reason, const Yardstick& yardstick,
          double budget)
        : trainer_(trainer),
          problem_(trainer.problem()),
          theta_(trainer.state().parameters),
          yardstick_(yardstick),
          stop_(stop),
          reason_(reason),
          budget_(budget),
          stoodStill_(reason != StopReason::None && reason != StopReason::StepLimit &&
                      !outcomeIfCutShort(reason)) {}

    Verdict verdict() {
        if (problem_.cost() > dearestPassJudged)
            return withoutLookingFurther();
        outlook_ = lookAhead(trainer_, reason_, largestMagnitude(yardstick_.lengths), budget_);
        if (outlook_.motion == Motion::Runaway) {
            if (problem_.hasNetwork() || !outlook_.fell)
                return {Outcome::Diverged};
            Trainer copy = trainer_.branch();
            copy.runTo(outlook_.lastStep, StopTests::never());
            return judgeDivergence(copy);
        }
        const bool bounces = outlook_.motion == Motion::Bounce;
        if (bounces && !problem_.penalty().any()) // else the penalty may be what it bounces on
            return {Outcome::Oscillating};
        survey();
        Verdict verdict = bounces ? Verdict{Outcome::Oscillating} : readGround();
        verdict.bottom = survey_.lowest;
        verdict.bottomLoss = survey_.lowestLoss;
        verdict.negligible = survey_.negligible;
        if (trainer_.state().step > 0 && isCrushed(trainer_, yardstick_, theta_) &&
            isCrushed(trainer_, yardstick_, survey_.lowest))
            verdict.detail = Verdict::Crushed;
        return verdict;
    }

private:
    bool rateIsSpent() const { return trainer_.training().rateAt(trainer_.state().step) == 0; }

    Verdict withoutLookingFurther() const {
        if (const auto outcome = outcomeIfCutShort(reason_))
            return {*outcome};
        if (rateIsSpent())
            return {Outcome::Plateau, Verdict::RateSpent};
        const Verdict::Detail cause = whyFlat(trainer_, yardstick_);
        if (!stoodStill_)
            return {Outcome::StepLimit, cause};
        return {Outcome::Plateau, cause == Verdict::None ? Verdict::Unchecked : cause};
    }

    void survey() {
        std::vector<int> free = trainer_.training().freeParameters(problem_.parameterCount());
        const bool thorough = budget_ >= thoroughBudget;
        const double fewest =
            thorough || free.size() <= 3 ? std::min(300.0, 20 * dearestPassJudged / problem_.cost()) : 0;
        double affordable = (thorough ? 60 : 2) * budget_ / problem_.cost();
        // A quick verdict only asks whether this is a bottom, which takes a look all around.
        if (!thorough && affordable < 10.0 * static_cast<double>(free.size()))
            affordable = 0;
        survey_ = surveyGround({problem_, theta_, std::move(free), yardstick_, stop_.lossChange, stoodStill_,
                                static_cast<int>(std::clamp(affordable, fewest, 1e6))});
        // Along the crease of a ReLU the run itself may find a way down that the survey missed.
        if (outlook_.lowestLoss < survey_.lowestLoss - survey_.negligible && survey_.ground != Ground::Saddle)
            survey_.ground = Ground::Slope;
    }

    /// No network's error goes below 0, so where it is next to that, no valley can be lower.
    bool hasNoErrorLeft(double loss) const { return problem_.hasNetwork() && loss <= survey_.negligible; }

    /// With spare neurons the floor is so wide and winding that the survey may never come to its end.
    bool isOnWideFloor() const {
        if (!problem_.hasNetwork() || (problem_.network().depth() == 1 && survey_.ground != Ground::Flat) ||
            !hasNoErrorLeft(10 * makeObjective(problem_)->loss(theta_)))
            return false;
        const Activation f = problem_.network().output();
        const Interval& range = definitionOf(f).range;
        for (int target = 0; target < problem_.data()->targetCount() && f != Activation::Relu; ++target)
            if (const Interval& wanted = problem_.data()->targetExtent(target);
                wanted.from <= range.from || wanted.to >= range.to)
                return false; // only endless weights would hit it
        return true;
    }

    Verdict::Detail kindOfMinimum() const {
        if (hasOneValley(problem_))
            return Verdict::OnlyValley;
        if (hasNoErrorLeft(survey_.lowestLoss))
            return Verdict::NoErrorLeft;
        return survey_.hasFloor && hasDeadNeurons(problem_, theta_) ? Verdict::SomeDead : Verdict::None;
    }

    Verdict readGround() const {
        const Ground ground = survey_.ground;
        const bool isPoint = (ground == Ground::Bottom || ground == Ground::NearBottom) && !survey_.hasFloor;
        const Verdict::Detail flatness = isPoint ? Verdict::None : whyFlat(trainer_, yardstick_);
        const bool isStuck = flatness == Verdict::Saturated || flatness == Verdict::ThrownIntoSaturation ||
                             flatness == Verdict::DeadRelu;
        if (!isPoint && isFitted(trainer_))
            return {Outcome::Fitted};
        if (ground == Ground::Bottom && !isStuck)
            return {Outcome::Minimum, kindOfMinimum()};
        if (!isPoint && isOnWideFloor())
            return {Outcome::Minimum, Verdict::NoErrorLeft};
        if (ground == Ground::Saddle && !isStuck)
            return {Outcome::Saddle, flatness == Verdict::TwinNeurons ? flatness : Verdict::None};
        if (outlook_.motion == Motion::FadingBounce)
            return {Outcome::Oscillating,
                    trainer_.batch().order ? Verdict::BatchNoise : Verdict::FadingBounce};
        return shortOfBottom(ground == Ground::NearBottom && !isStuck ? Verdict::NearBottom : flatness);
    }

    Verdict shortOfBottom(Verdict::Detail cause) const {
        if (rateIsSpent())
            return {Outcome::Plateau, Verdict::RateSpent};
        if (outlook_.motion == Motion::Jitter && (cause == Verdict::None || cause == Verdict::NearBottom))
            cause = Verdict::BatchNoise;
        if (const auto outcome = outcomeIfCutShort(reason_))
            return {*outcome};
        if (!stoodStill_)
            return {Outcome::StepLimit, cause};
        if (goesRowByRow(trainer_.training().rule))
            return swingsWithinEpoch(trainer_) ? Verdict{Outcome::Oscillating, Verdict::RowsDisagree}
                                               : Verdict{Outcome::Plateau, Verdict::NotLeastSquares};
        if (batchesCancel(trainer_))
            return {Outcome::Oscillating, Verdict::BatchesDisagree};
        if (cause == Verdict::None && trainer_.isFullBatch() && largestMagnitude(trainer_.gradient()) == 0)
            return {Outcome::Plateau, Verdict::NoSlope};
        const bool unchecked = cause == Verdict::None && survey_.ground == Ground::Unchecked;
        return {Outcome::Plateau, unchecked ? Verdict::Unchecked : cause};
    }

    const Trainer& trainer_;
    const Problem& problem_;
    const Vector& theta_;
    const Yardstick& yardstick_;
    const StopTests& stop_;
    StopReason reason_;
    double budget_;
    bool stoodStill_;
    Foresight outlook_;
    Survey survey_;
};

} // namespace

Verdict judge(const Trainer& trainer, const StopTests& stop, StopReason reason, double budget,
              const Yardstick* yardstick) {
    const Plan& plan = trainer.plan();
    Verdict verdict;
    if (reason == StopReason::Diverged)
        verdict = judgeDivergence(trainer);
    else if (trainer.obstacle().kind != Obstacle::None)
        verdict = {Outcome::Plateau, Verdict::CannotMove};
    else if (definitionOf(trainer.training().rule).finish == Finish::OneEpoch)
        verdict = judgeOneEpoch(trainer, reason);
    else if (countsMistakes(trainer.training().rule))
        verdict = judgePerceptron(trainer, reason);
    else
        verdict = Judge(trainer, stop, reason,
                        yardstick ? *yardstick
                                  : yardstickOf(trainer.problem(), plan.start, trainer.state().parameters),
                        budget)
                      .verdict();
    verdict.reason = reason;
    return verdict;
}

} // namespace downhill
