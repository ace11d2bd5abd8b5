#pragma once

#include "core/training/trainer.h"
#include "core/training/yardstick.h"

namespace downhill {

enum class Outcome {
    Minimum,
    Saddle,
    Plateau,
    Fitted,
    Oscillating,
    Diverged,
    Separated,
    OnTarget,
    StoppedEarly,
    StepLimit
};
template <>
struct Names<Outcome> {
    static constexpr auto all =
        std::to_array({"minimum", "saddle", "plateau", "fitted", "oscillating", "diverged", "separated",
                       "on-target", "stopped-early", "step-limit"});
};

/// A change that was tried on a copy of the run, and helped.
struct Remedy {
    enum Kind {
        GoOn,
        StepAside,
        LargerRate,
        SmallerRate,
        AllRows,
        UseMomentum,
        UseAdam,
        // These begin again:
        RestartSlower,
        NewStart,
        WeakerPenalty,
        LongerSchedule,
        LinearOutput,
        ScaledInputs,
    };

    Kind kind = GoOn;
    double setting = 0; ///< the rate or period that the copy had, or by how much its penalty was divided
    double loss = 0;    ///< where it got to
    double lossBefore = 0;
};

/// The error on the rows held out has risen, and stayed up for long or for as long as a stop test allows.
struct HeldOutRise {
    StepCount bestStep = 0;
    double bestLoss = 0;
    double loss = 0;
    bool isOverfitting = false; ///< the training rows fare clearly better
};

/// How a run ended. It claims only what has been checked.
struct Verdict {
    /// What more is known.
    enum Detail {
        None,
        CannotMove, ///< see the obstacle
        OnlyValley, ///< the error is convex
        NoErrorLeft,
        SomeDead, ///< ReLUs, and the others have done what they can
        Crushed,  ///< by the penalty
        NearBottom,
        NoSlope,
        RateSpent, ///< the schedule has brought it down to 0
        TwinNeurons,
        TargetsOutOfReach,
        FadingBounce,
        Corner, ///< the bottom is one, so that every fixed rate bounces
        BatchNoise,
        Saturated,
        ThrownIntoSaturation,
        DeadRelu,
        Unchecked, ///< too large to search for a way down
        BatchesDisagree,
        RowsDisagree, ///< slope correction swings from row to row
        NotLeastSquares,
        Inseparable,
        LineIsPinned,  ///< the perceptron cycles, as it lacks a bias or a weight is frozen
        RowsLeftWrong, ///< by a rule that takes only one epoch
        LeavesDomain,
        NoBottom,
    };

    Outcome outcome = Outcome::StepLimit;
    Detail detail = None;
    StopReason reason = StopReason::None;

    /// The lowest point found from here without climbing: for a minimum, its very bottom.
    Vector bottom = {};
    double bottomLoss = 0;
    double negligible = 0; ///< a difference in J too small to matter here

    // Added by a review.
    std::optional<Remedy> remedy = {};
    std::optional<HeldOutRise> heldOutRise = {};

    /// Or all but there.
    bool isAtBottom() const { return outcome == Outcome::Minimum || detail == NearBottom; }
};

constexpr double thoroughBudget = 1e8;

/// A small change is no proof of a minimum, so this looks further: at more steps on a copy, and at the ground
/// all around. `budget` is the cost of those steps; with less, it may claim less. Sizes are taken from the
/// plan's start, unless a yardstick is given.
Verdict judge(const Trainer& trainer, const StopTests& stop, StopReason reason,
              double budget = thoroughBudget, const Yardstick* yardstick = nullptr);

} // namespace downhill
