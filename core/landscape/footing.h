#pragma once

#include "core/landscape/surface.h"
#include "core/training/frame.h"

/// How much of a run a plane can show truthfully.
namespace downhill {

/// Why a run has no place on another's ground, wherever it goes.
enum class Misfit { None, Model, Data, Error };
Misfit misfitOf(const Frame& run, const Frame& own);

/// How a point of a path stands to a surface.
enum class Footing {
    On,   ///< it lies in the plane
    Near, ///< it does not, but the ground under it has its height, and falls where the path does
    Off
};

/// Judges paths against a surface whose plane passes through the ball.
struct Foothold {
    /// Of the heights on show: less than from one contour to the next.
    static constexpr double tolerance = 0.03;

    const Surface& surface;
    const Vector& ball;
    double heightsOnShow;
    bool isSlice; ///< of parameters, so that a point far off the plane is false even at the right height

    std::vector<Footing> of(const Trail& path) const;
};

} // namespace downhill
