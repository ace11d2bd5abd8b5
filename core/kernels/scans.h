#pragma once

#include <span>

/// What each step asks of a whole parameter vector. Eigen is compiled for the oldest processors, and in a
/// wide network with small batches its loops for these would take a third of the time.
namespace downhill::kernels {

bool allFinite(std::span<const double> values);
/// Passes over NaN.
double largestMagnitude(std::span<const double> values);
void divide(std::span<double> values, double divisor);

} // namespace downhill::kernels
