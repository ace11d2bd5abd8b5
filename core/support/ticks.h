#pragma once

#include "core/support/interval.h"

#include <vector>

namespace downhill {

/// The least of 1, 2 or 5 times a power of ten that is no less than `atLeast`.
double roundStep(double atLeast);

/// Round values within an interval, no more than `most` gaps of them.
std::vector<double> roundTicks(const Interval& interval, int most);

/// For a logarithmic axis: powers of ten where the interval spans enough of them.
std::vector<double> logarithmicTicks(const Interval& interval, int most);

/// A value picked by hand from a range gets no more digits than the hand can mean.
double handRounded(double value, const Interval& range);

/// The nearest number with so many significant digits; by default this only clears away binary rounding.
double tidy(double value, int digits = 12);

} // namespace downhill
