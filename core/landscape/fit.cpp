#include "core/landscape/fit.h"

#include "core/support/ticks.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

constexpr double fitBudget = 1e8;
constexpr double farthestShown = 1e100;

Interval around(const Interval& way, double length) {
    const double centre = std::clamp(way.at(0.5), -farthestShown, farthestShown);
    length = std::clamp(length, 1e-6 * std::abs(centre), farthestShown);
    const double grain = roundStep(length / 16);
    const double half = std::ceil(length / 2 / grain) * grain;
    const double middle = std::round(centre / grain) * grain;
    return {tidy(middle - half), tidy(middle + half)};
}

} // namespace

Region fitRegion(const PlanPtr& plan, const StopTests& stop, const Plane& plane, const Vector& current) {
    const PlanePoint start = plane.locate(plan->start);
    Region way{{start.x, start.x}, {start.y, start.y}};
    const auto include = [&](const Vector& theta) {
        const PlanePoint point = plane.locate(theta);
        way = {way.x.including(point.x), way.y.including(point.y)};
    };

    Trainer scout(plan);
    const double startLoss = scout.loss();
    const auto tooFar = [&](double loss) { return std::abs(loss) > 8 * std::abs(startLoss) + 1; };
    const double stepCost = plan->problem.cost() * scout.batch().count / plan->problem.rows() + 1000;
    const auto steps = static_cast<StepCount>(std::clamp(fitBudget / stepCost, 2.0, 2000.0));
    while (scout.state().step < steps && scout.step()) {
        if (scout.state().step > 1 && tooFar(scout.knownLoss().value_or(0)))
            break;
        include(scout.state().parameters);
        if (scout.stopReason(stop) != StopReason::None)
            break;
    }
    if (!tooFar(scout.objective().loss(current)))
        include(current);

    // Both axes get one scale where that is bearable: the gradient then crosses the contours at right angles.
    double longer = 2 * std::max(way.x.length(), way.y.length());
    const bool flatEnds =
        !plan->problem.formula && plan->problem.network.layers().back().activation != Activation::Linear;
    const double size = std::max(std::abs(start.x), std::abs(start.y));
    if (longer <= 0.05 * size || (flatEnds && longer < size)) // the run hardly moves: show why
        longer = std::max(4 * size, 4.0);
    return {around(way.x, longer), around(way.y, longer)};
}

} // namespace downhill
