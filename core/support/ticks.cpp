#include "core/support/ticks.h"

#include <QByteArray>

#include <cmath>

namespace downhill {

double roundStep(double atLeast) {
    const double power = std::pow(10, std::floor(std::log10(atLeast)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= atLeast * (1 - 1e-9))
            return factor * power;
    return 10 * power;
}

std::vector<double> roundTicks(const Interval& interval, int most) {
    std::vector<double> ticks;
    if (!std::isnormal(interval.length() / most) || interval.length() < 0)
        return ticks;
    const double step = roundStep(interval.length() / most);
    const double first = std::ceil(interval.from / step - 1e-9);
    for (int i = 0; i <= most && (first + i) * step <= interval.to + 1e-9 * step; ++i)
        ticks.push_back(tidy((first + i) * step, 15));
    return ticks;
}

std::vector<double> logarithmicTicks(const Interval& interval, int most) {
    const Interval powers{std::log10(interval.from), std::log10(interval.to)};
    if (powers.length() < 0.7)
        return roundTicks(interval, most);
    const auto factors = 3 * powers.length() <= most ? std::vector<double>{1, 2, 5} : std::vector<double>{1};
    const int stride = static_cast<int>(roundStep(std::max(1.0, powers.length() / most)));
    std::vector<double> ticks;
    for (int power = static_cast<int>(std::floor(powers.from / stride)) * stride; power <= powers.to + 1e-9;
         power += stride)
        for (const double factor : factors)
            if (const double tick = tidy(factor * std::pow(10, power));
                tick >= interval.from * 0.999 && tick <= interval.to * 1.001)
                ticks.push_back(tick);
    return ticks;
}

double handRounded(double value, const Interval& range) {
    const double grain = std::pow(10, std::floor(std::log10(range.length() / 150)));
    return tidy(std::round(value / grain) * grain, 15);
}

double tidy(double value, int digits) {
    return QByteArray::number(value, 'e', digits - 1).toDouble() + 0.0;
}

} // namespace downhill
