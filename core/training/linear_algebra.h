#pragma once

#include "core/support/matrix.h"

/// What we ask of Eigen. Its headers are slow to compile, so only one source file includes them.
namespace downhill {

struct Eigenpair {
    double value;
    Vector direction;
};

/// Of a symmetric matrix given by its rows, smallest value first.
std::vector<Eigenpair> eigenpairs(const std::vector<Vector>& symmetric);

/// The mix of `columns` that comes closest to `target`.
Vector leastSquares(const std::vector<Vector>& columns, const Vector& target);

double dot(const Vector& a, const Vector& b);

/// a ← a + factor·b
void addMultiple(Vector& a, double factor, const Vector& b);

} // namespace downhill
