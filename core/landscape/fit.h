#pragma once

#include "core/landscape/plane.h"
#include "core/training/trainer.h"

namespace downhill {

/// Points along the way that a run takes, found by running it for a moment, with `current` among them. Of a
/// run that diverges, only the first leaps count.
std::vector<Vector> scoutRun(const PlanPtr& plan, const StopTests& stop, const Vector& current,
                             StepCount atLeast = 0);

/// A region with round edges around those points.
Region fitRegion(const std::vector<Vector>& way, const Problem& problem, const Plane& plane);

/// The two directions in which a run moves most.
struct PrincipalDirections {
    Vector centre;
    Vector first;
    Vector second;
    double share = 1; ///< of the variance of the way's points that the two account for

    /// Through θ, so that the ball lies on it, with coordinates that count from the centre.
    Plane planeThrough(const Vector& theta) const;

    bool operator==(const PrincipalDirections&) const = default;
};

/// Where the way is straight or still, other directions among the `free` parameters make up the two.
PrincipalDirections principalDirections(const std::vector<Vector>& way, const std::vector<int>& free);

} // namespace downhill
