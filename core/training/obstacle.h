#pragma once

#include "core/training/plan.h"

namespace downhill {

/// Why a rule cannot work on a model or its data.
struct Obstacle {
    enum Kind {
        None,
        // Steps can be taken, but change nothing:
        AllFrozen,
        ThresholdHasNoSlope,
        // No step can be taken:
        RuleNeedsNetwork,
        PerceptronNeedsOneLayer,
        PerceptronNeedsThreshold,
        PerceptronNeedsClasses,
        RuleNeedsSign,
        SignNeedsClasses,
        SlopeNeedsLine,
        SlopeAtZero,
        UndefinedHere,
    };

    Kind kind = None;
    int row = 0; ///< the row at fault, for SlopeAtZero

    bool blocksSteps() const { return kind >= RuleNeedsNetwork; }
};

Obstacle findObstacle(const Problem& problem, const Training& training);

} // namespace downhill
