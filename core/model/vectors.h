#pragma once

#include "core/kernels/scans.h"
#include "core/support/vector.h"

#include <cmath>

namespace downhill {

inline bool allFinite(const Vector& values) {
    return kernels::allFinite(spanOf(values));
}

/// Passes over NaN, and is 0 for no values.
inline double largestMagnitude(const Vector& values) {
    return kernels::largestMagnitude(spanOf(values));
}

/// Finite even where the squares overflow.
inline double distance(const Vector& a, const Vector& b) {
    const double quick = (a - b).norm();
    return std::isinf(quick) ? (a - b).hypotNorm() : quick;
}

} // namespace downhill
