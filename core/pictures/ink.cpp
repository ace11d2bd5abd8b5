#include "core/pictures/ink.h"

#include "core/model/score.h"

namespace downhill {
namespace {

constexpr int longestGridSide = 12;

Interval extentOfPixels(const Dataset& data) {
    Interval extent = data.extent(0);
    for (int k = 1; k < data.ownInputCount(); ++k)
        extent = extent.including(data.extent(k).from).including(data.extent(k).to);
    return extent;
}

} // namespace

bool isGrid(const Dataset& data) {
    constexpr int rowsLookedAt = 16;
    const auto [width, height] = *data.examples().picture;
    if (std::max(width, height) > longestGridSide)
        return false;
    const Interval extent = extentOfPixels(data);
    const auto isEither = [&extent](double value) { return value == extent.from || value == extent.to; };
    for (int example = 0; example < std::min(rowsLookedAt, data.examples().count()); ++example)
        if (!std::ranges::all_of(pixelsOf(data, example), isEither))
            return false;
    return true;
}

Ink inkOf(const Dataset& data) {
    const Interval extent = extentOfPixels(data);
    if (extent.length() == 0)
        return extent.from > 0 ? Ink{0, extent.from} : Ink{extent.from, 1};
    // Scans are often dark on white, where the greatest value is the paper's. The corners tell.
    const int width = data.examples().picture->width;
    const int last = data.ownInputCount() - 1;
    const double corners =
        (data.mean(0) + data.mean(width - 1) + data.mean(last - width + 1) + data.mean(last)) / 4;
    return extent.shareOf(corners) > 0.75 && !isGrid(data) ? Ink{extent.to, extent.from}
                                                           : Ink{extent.from, extent.to};
}

std::vector<double> pixelsOf(const Dataset& data, int example) {
    std::vector<double> values = data.examples().row(example);
    values.resize(data.ownInputCount());
    return values;
}

std::optional<int> classOfExample(const Dataset& data, int example) {
    if (data.classCount() == 0)
        return std::nullopt;
    return classOf(data.examples().targets, example);
}

} // namespace downhill
