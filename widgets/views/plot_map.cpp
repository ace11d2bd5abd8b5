#include "widgets/views/plot_map.h"

#include "core/support/ticks.h"

#include <cmath>

namespace downhill {

double PlotAxis::shareOf(double value) const {
    if (!logarithmic)
        return range.shareOf(value);
    // An exact 0 has no place on such an axis, and rests on its floor.
    return value <= 0 ? 0 : Interval{std::log(range.from), std::log(range.to)}.shareOf(std::log(value));
}

double PlotAxis::at(double share) const {
    return logarithmic ? std::exp(Interval{std::log(range.from), std::log(range.to)}.at(share))
                       : range.at(share);
}

QPointF PlotMap::operator()(double atX, double atY) const {
    const auto near = [](double share) { return std::isnan(share) ? 100 : std::clamp(share, -100.0, 100.0); };
    return {area.left() + area.width() * near(x.shareOf(atX)),
            area.bottom() - area.height() * near(y.shareOf(atY))};
}

QPointF PlotMap::valueAt(const QPointF& pixel) const {
    return {x.at((pixel.x() - area.left()) / area.width()),
            y.at((area.bottom() - pixel.y()) / area.height())};
}

Interval roundedOutward(const Interval& interval) {
    const double size = interval.reach();
    if (!(size < largestOnAxis))
        return {std::max(interval.from, -largestOnAxis), largestOnAxis};
    const double padding = interval.length() > 1e-12 * size + 1e-250 ? 0 : (size > 1e-250 ? size / 2 : 1);
    const double grain = roundStep((interval.length() + 2 * padding) / 10);
    return {std::floor((interval.from - padding) / grain + 1e-9) * grain,
            std::ceil((interval.to + padding) / grain - 1e-9) * grain};
}

} // namespace downhill
