#include "core/data/dataset.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

Interval extentOf(std::span<const double> values) {
    const auto [least, greatest] = std::ranges::minmax(values);
    return {least, greatest};
}

/// Here and below, sums are taken in shares of the extent, so that huge values cannot overflow them.
double meanOf(std::span<const double> values, const Interval& extent) {
    if (extent.length() == 0)
        return extent.from;
    double shares = 0;
    for (const double value : values)
        shares += extent.shareOf(value);
    return extent.at(shares / static_cast<double>(values.size()));
}

Scale fitScale(std::span<const double> values, const Interval& extent, double mean, Scaling scaling) {
    if (scaling == Scaling::None)
        return {};
    if (extent.length() == 0)
        return {extent.from, 1};
    if (scaling == Scaling::Range)
        return {extent.from, extent.length()};
    double squares = 0;
    for (const double value : values)
        squares += std::pow((value - mean) / extent.length(), 2);
    return {mean, extent.length() * std::sqrt(squares / static_cast<double>(values.size()))};
}

} // namespace

Dataset::Dataset(Examples examples, Scaling scaling) : examples_(std::move(examples)), scaling_(scaling) {
    if (scaling != Scaling::None)
        scaledInputs_ = examples_.inputs;
    for (int input = 0; input < inputCount(); ++input) {
        const std::span<const double> values = examples_.inputs.row(input);
        extents_.push_back(extentOf(values));
        means_.push_back(meanOf(values, extents_.back()));
        scales_.push_back(fitScale(values, extents_.back(), means_.back(), scaling));
        if (scaling != Scaling::None)
            for (double& value : scaledInputs_.row(input))
                value = scales_.back().apply(value);
    }
    for (int target = 0; target < targetCount(); ++target) {
        targetExtents_.push_back(extentOf(targets().row(target)));
        for (const double y : targets().row(target))
            hasClasses_ = hasClasses_ && (y == 0 || y == 1);
    }
    isOneHot_ = hasClasses_ && targetCount() > 1;
    for (int row = 0; row < rows() && isOneHot_; ++row) {
        double ones = 0;
        for (int target = 0; target < targetCount(); ++target)
            ones += targets()(target, row);
        isOneHot_ = ones == 1;
    }
}

Dataset Dataset::subset(std::span<const int> rows) const {
    const auto picked = [rows](const Matrix& whole) {
        Matrix part(whole.rows(), static_cast<int>(rows.size()));
        for (int k = 0; k < part.rows(); ++k)
            std::ranges::transform(rows, part.row(k).begin(), [&](int row) { return whole(k, row); });
        return part;
    };
    return Dataset({{}, picked(inputs()), picked(targets())});
}

} // namespace downhill
