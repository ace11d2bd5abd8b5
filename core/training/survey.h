#pragma once

#include "core/training/stop.h"
#include "core/training/yardstick.h"

namespace downhill {

/// What the ground is like at a point, along the free parameters.
enum class Ground {
    Bottom,     ///< of a valley, whose floor may be a curve or a sheet of equally low points
    NearBottom, ///< a valley's bottom is close, but not close enough
    Saddle,     ///< no slope to speak of, and it curves down in some direction
    Slope,      ///< there is a way down, however gentle or far off, to no bottom nearby
    Flat,       ///< it neither falls nor makes a valley
    Unchecked,  ///< no way down was found, but there was too much to search
};

struct Survey {
    Ground ground = Ground::Unchecked;
    Vector lowest; ///< the lowest θ that was reached without climbing
    double lowestLoss = 0;
    double negligible = 0; ///< a difference in J too small to matter here
    bool hasFloor = false; ///< some direction is flat at the bottom
};

struct SurveyQuestion {
    const Problem& problem;
    const Vector& theta;
    std::vector<int> free;
    const Yardstick& yardstick;
    double lossChange; ///< what the stop test takes for no change
    bool stoodStill;   ///< a run that is still on its way must be nearer to count as there
    int evaluations;   ///< of J and ∇J that can be afforded
};

/// Follows the valley from θ to its end, and then looks all around for a way further down.
Survey surveyGround(const SurveyQuestion& question);

} // namespace downhill
