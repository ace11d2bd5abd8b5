#pragma once

#include <algorithm>
#include <cmath>

namespace downhill {

struct Interval {
    double from = 0;
    double to = 1;

    double length() const { return to - from; }
    /// How far it gets from 0.
    double reach() const { return std::max(std::abs(from), std::abs(to)); }
    double at(double share) const { return from * (1 - share) + to * share; }
    double shareOf(double value) const { return (value - from) / length(); }
    bool contains(double value) const { return value >= from && value <= to; }
    Interval widened(double share) const { return {at(-share), at(1 + share)}; }
    Interval including(double value) const { return {std::min(from, value), std::max(to, value)}; }
    bool operator==(const Interval&) const = default;
};

} // namespace downhill
