#pragma once

#include <cmath>

namespace downhill {

/// Of a sum that cancels to less than this share of its terms, not even two digits can be trusted.
constexpr double noiseShare = 1e-14;

/// 0 where the value is only what rounding leaves of operands of that size, as of 0.1 + 0.2 − 0.3. No value
/// is noise for being small.
inline double unlessNoise(double value, double operands) {
    return std::isfinite(operands) && std::abs(value) <= noiseShare * std::abs(operands) ? 0 : value;
}

} // namespace downhill
