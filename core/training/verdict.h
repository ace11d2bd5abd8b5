#pragma once

#include "core/training/trainer.h"

namespace downhill {

enum class Outcome { Minimum, Saddle, Plateau, Fitted, Oscillating, Diverged, Separated, StepLimit };
template <>
struct Names<Outcome> {
    static constexpr std::array all{"minimum",     "saddle",   "plateau",   "fitted",
                                    "oscillating", "diverged", "separated", "step-limit"};
};

/// How a run ended. It claims only what has been checked.
struct Verdict {
    /// What more is known of the cause.
    enum Detail {
        None,
        CannotMove, ///< see the obstacle
        NearBottom,
        NoSlope,
        RateSpent, ///< the schedule has brought it down to 0
        TwinNeurons,
        TargetsOutOfReach,
        FadingBounce,
        BatchNoise,
        Saturated,
        ThrownIntoSaturation,
        DeadRelu,
        CurvatureUnchecked,
        BatchesDisagree,
        RowsDisagree, ///< slope correction swings from row to row
        NotLeastSquares,
        Inseparable,
        LineIsPinned, ///< the perceptron cycles, as it lacks a bias or a weight is frozen
        LeavesDomain,
        NoBottom,
    };

    Outcome outcome = Outcome::StepLimit;
    Detail detail = None;
    StopReason reason = StopReason::None;
};

constexpr double thoroughBudget = 1e8;

/// A small change is no proof of a minimum, so this looks further: at the gradient, the curvature, and more
/// steps on a copy. `budget` is the cost of those steps; with less, it may claim less.
Verdict judge(const Trainer& trainer, StopReason reason, double budget = thoroughBudget);

} // namespace downhill
