#pragma once

#include "core/support/matrix.h"

/// What each step asks of whole parameter vectors. In a wide network with small batches, plain loops for
/// these would take a third of the time.
namespace downhill {

bool allFinite(const Vector& values);
/// Passes over NaN.
double largestMagnitude(const Vector& values);
double distance(const Vector& a, const Vector& b);
void divide(Vector& values, double divisor);

} // namespace downhill
