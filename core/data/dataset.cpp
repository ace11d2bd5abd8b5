#include "core/data/dataset.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

Scale fitScale(std::span<const double> values, const Interval& extent, Scaling scaling) {
    if (scaling == Scaling::None)
        return {};
    if (extent.length() == 0)
        return {extent.from, 1};
    if (scaling == Scaling::Range)
        return {extent.from, extent.length()};
    // In shares of the extent, so that squares of huge values cannot overflow.
    const auto count = static_cast<double>(values.size());
    double mean = 0;
    for (const double value : values)
        mean += extent.shareOf(value);
    mean /= count;
    double squares = 0;
    for (const double value : values)
        squares += std::pow(extent.shareOf(value) - mean, 2);
    return {extent.at(mean), extent.length() * std::sqrt(squares / count)};
}

} // namespace

Dataset::Dataset(Examples examples, Scaling scaling) : examples_(std::move(examples)), scaling_(scaling) {
    if (scaling != Scaling::None)
        scaledInputs_ = examples_.inputs;
    for (int input = 0; input < inputCount(); ++input) {
        const std::span<const double> values = examples_.inputs.row(input);
        const auto [least, greatest] = std::minmax_element(values.begin(), values.end());
        extents_.push_back({*least, *greatest});
        scales_.push_back(fitScale(values, extents_.back(), scaling));
        if (scaling != Scaling::None)
            for (double& value : scaledInputs_.row(input))
                value = scales_.back().apply(value);
    }
    for (int target = 0; target < targetCount(); ++target)
        for (const double y : targets().row(target))
            hasClasses_ = hasClasses_ && (y == 0 || y == 1);
}

} // namespace downhill
