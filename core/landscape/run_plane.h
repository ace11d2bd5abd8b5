#pragma once

#include "core/landscape/plane.h"
#include "core/model/problem.h"

namespace downhill {

/// The directions of a plane through the ball on which the ground has a way's own heights, as nearly as can
/// be. They are those `before` if these do nearly as well, and else go along the way and across it. If two
/// parameters lie mostly in the plane, they are turned to face those. Where the way is straight or still,
/// others of the `free` parameters make up the two.
PrincipalDirections planeOfRun(const std::vector<Vector>& way, const Vector& ball, const Problem& problem,
                               const std::vector<int>& free,
                               const std::optional<PrincipalDirections>& before = {});

/// The two parameters that the directions face, each making up more than half of its own.
std::optional<std::pair<int, int>> parametersFaced(const PrincipalDirections& directions);

} // namespace downhill
