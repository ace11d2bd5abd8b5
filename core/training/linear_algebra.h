#pragma once

#include "core/support/vector.h"

/// Eigen's decompositions. Their headers are slow to compile, so only one source file includes them.
namespace downhill {

struct Eigenpair {
    double value;
    Vector direction;
};

/// Of a symmetric matrix given by its rows, smallest value first.
std::vector<Eigenpair> eigenpairs(const std::vector<Vector>& symmetric);

/// The mix of `columns` that comes closest to `target`.
Vector leastSquares(const std::vector<Vector>& columns, const Vector& target);

} // namespace downhill
