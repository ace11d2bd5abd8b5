#pragma once

#include "core/landscape/plane.h"
#include "core/training/trainer.h"

namespace downhill {

/// A region with round edges around the way that a run takes, found by running it for a moment. Of a run
/// that diverges, only the first leaps count.
Region fitRegion(const PlanPtr& plan, const StopTests& stop, const Plane& plane, const Vector& current);

} // namespace downhill
