#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

namespace downhill {

/// Stands in for a number that is still to be worked out. It is a NaN of its own, which prints as “?”.
constexpr double withheld = std::bit_cast<double>(std::uint64_t{0x7FF8'0000'0000'003F});

inline bool isWithheld(double value) {
    return std::bit_cast<std::uint64_t>(std::abs(value)) == std::bit_cast<std::uint64_t>(withheld);
}

} // namespace downhill
