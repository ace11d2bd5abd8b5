#pragma once

#include "core/model/objective.h"

namespace downhill {

/// What the ground is like around a point, along the free parameters.
enum class Ground { Bottom, NearBottom, Saddle, Neither, Unchecked };

/// Bottom or Saddle only if the Newton step is short and the error around its end bears the claim out.
/// NearBottom if they would bear a minimum out, but the step is not quite short.
/// Unchecked where there are too many parameters to measure the curvature.
Ground surveyGround(const Problem& problem, const Vector& theta, const std::vector<int>& free);

/// Takes Newton steps from θ for as long as they lower the error. From near a minimum, that ends right at it.
Vector bottomNear(const Problem& problem, Vector theta, const std::vector<int>& free);

/// The greatest curvature λ. Plain full-batch descent settles in a valley only if α < 2/λ.
double greatestCurvature(const Problem& problem, const Vector& theta, const std::vector<int>& free);

} // namespace downhill
