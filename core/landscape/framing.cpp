#include "core/landscape/framing.h"

#include "core/landscape/wells.h"
#include "core/support/ticks.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

constexpr double farthestShown = 1e100;

Interval around(const Interval& way, double length) {
    const double centre = std::clamp(way.at(0.5), -farthestShown, farthestShown);
    length = std::clamp(length, 1e-6 * std::abs(centre), farthestShown);
    const double grain = roundStep(length / 24);
    const double half = std::ceil(length / 2 / grain) * grain;
    const double middle = std::round(centre / grain) * grain;
    return {tidy(middle - half), tidy(middle + half)};
}

double longerSide(const Region& region) {
    return std::max(region.x.length(), region.y.length());
}

/// It looks ever further out for as long as that brings more, but takes only the nearest of very many.
std::vector<Well> wellsNear(const Region& way, const Problem& problem, const Plane& plane) {
    constexpr std::size_t mostWells = 6;
    const bool isLine = plane.isLine();
    const PlanePoint middle{way.x.at(0.5), way.y.at(0.5)};
    const double size = std::max({longerSide(way), std::abs(middle.x), std::abs(middle.y)});
    std::vector<double> reaches{2 * size, 6 * size};
    for (const double usual : {2.0, 6.0, 15.0})
        if (usual > 1.5 * reaches.back())
            reaches.push_back(usual);
    std::vector<Well> found;
    for (const double reach : reaches) {
        if (std::isnan(reach) || reach <= 0 || reach >= farthestShown)
            continue;
        const Region region{{middle.x - reach, middle.x + reach}, {middle.y - reach, middle.y + reach}};
        std::vector<Well> wells =
            wellsOf(computeSurface({problem, plane, region}, isLine ? 513 : 65, isLine ? 1 : 65));
        if (wells.size() > mostWells) {
            std::ranges::sort(wells, {}, [&](const Well& well) {
                return std::hypot(well.point.x - middle.x, isLine ? 0 : well.point.y - middle.y);
            });
            wells.resize(isLine ? 3 : 4);
            return wells;
        }
        if (wells.size() > found.size())
            found = std::move(wells);
    }
    return found;
}

/// Points along the way that a run takes from where it stands, found by running it for a moment. They end
/// where the error leaves `sensible`.
std::vector<Vector> scoutRun(Trainer scout, const StopTests& stop, const Interval& sensible) {
    constexpr double budget = 1e8;
    const auto steps = static_cast<int>(std::clamp(budget / scout.stepCost(), 2.0, 2000.0));
    const StopReason passed = scout.stopReason(stop); // the user may go on from a stop
    std::vector<Vector> way;
    for (int step = 1; step <= steps && scout.step() && sensible.contains(scout.batchLoss()); ++step) {
        const StopReason reason = scout.stopReason(stop);
        const bool stops = reason != StopReason::None && reason != passed;
        if (stops || step == steps || step % (1 + step / 12) == 0) // a run moves most at first
            way.push_back(scout.state().parameters);
        if (stops)
            break;
    }
    return way;
}

/// Within its next few steps.
bool runsAway(Trainer trainer, const Interval& sensible) {
    const int steps = static_cast<int>(std::min(24.0, 2e7 / trainer.stepCost()));
    for (int step = 0; step < steps && trainer.batchLoss() <= sensible.to && trainer.step(); ++step) {
    }
    return !(trainer.batchLoss() <= sensible.to);
}

/// The run from its start, with a rate at which it stays.
std::vector<Vector> cautiousWay(const Plan& plan, const StopTests& stop, const Interval& sensible) {
    Plan calmer{plan.problem, plan.start, plan.training};
    for (int tries = 0; tries < 16; ++tries) {
        calmer.training.rate /= 5;
        Trainer scout(std::make_shared<const Plan>(calmer));
        if (!runsAway(scout.branch(), sensible))
            return scoutRun(std::move(scout), stop, sensible);
    }
    return {};
}

} // namespace

Interval sensibleLosses(const Plan& plan, const Trail& trail) {
    double size = 0;
    for (const TrailPoint& point : trail)
        if (const Change* change = plan.changeAt(point.step);
            point.step == 0 || (change && !change->parameters.empty()))
            size = std::fmax(size, std::abs(point.height()));
    return {-1e4 * (8 * size + 1), 8 * size + 1};
}

std::vector<Vector> wayOf(Trainer trainer, const StopTests& stop, const Trail& behind) {
    constexpr std::size_t mostBehind = 64;
    const PlanPtr plan = trainer.sharedPlan();
    Interval sensible = sensibleLosses(*plan, behind);
    std::vector<Vector> ahead = scoutRun(trainer.branch(), stop, sensible);
    // A deep well is worth following down, and a bottomless slope is not.
    if (!plan->problem.hasNetwork() &&
        trainer.objective().loss(ahead.empty() ? trainer.state().parameters : ahead.back()) <
            -1e2 * sensible.to) {
        Trainer further = trainer.branch();
        if (further.runTo(further.state().step + 2000, stop); !(further.loss() > sensible.from)) {
            sensible.from = -sensible.to;
            ahead = scoutRun(trainer.branch(), stop, sensible);
        }
    }
    std::vector<Vector> way{plan->start};
    const std::size_t every = 1 + behind.size() / mostBehind;
    for (std::size_t i = 0; i < behind.size(); ++i)
        if ((i < 8 || i % every == 0 || i + 1 == behind.size()) && sensible.contains(behind[i].height()))
            way.push_back(*behind[i].parameters);
    if (runsAway(std::move(trainer), sensible))
        std::ranges::move(cautiousWay(*plan, stop, sensible), std::back_inserter(ahead));
    std::ranges::move(ahead, std::back_inserter(way));
    return way;
}

Region fitRegion(const std::vector<Vector>& way, const Problem& problem, const Plane& plane) {
    const PlanePoint start = plane.locate(way.front());
    Region bounds{{start.x, start.x}, {start.y, start.y}};
    const auto include = [&](const PlanePoint& point) {
        bounds = {bounds.x.including(point.x), bounds.y.including(plane.isLine() ? 0 : point.y)};
    };
    for (const Vector& theta : way)
        include(plane.locate(theta));
    const std::vector<Well> wells =
        problem.hasNetwork() ? std::vector<Well>() : wellsNear(bounds, problem, plane);
    for (const Well& well : wells)
        include(well.point);
    // Both axes get one scale: the gradient then crosses the contours at right angles.
    double longer = (wells.size() > 1 || problem.parameterCount() > 8 ? 1.5 : 2) * longerSide(bounds);
    const bool flatEnds = problem.hasNetwork() && problem.network().output() != Activation::Linear;
    const double size = std::max(std::abs(start.x), std::abs(start.y));
    if (longer <= 0.05 * size || (flatEnds && longer < size)) // the run hardly moves: show why
        longer = std::max(4 * size, 4.0);
    return {around(bounds.x, longer), around(bounds.y, longer)};
}

Region grownToHold(const Region& region, const PlanePoint& point) {
    constexpr double margin = 0.02;
    const auto reaching = [](const Interval& range, double value) {
        return range.contains(value) || !(std::abs(value) < farthestShown)
                   ? range
                   : range.including(value + (value < range.from ? -margin : margin) *
                                                 range.including(value).length());
    };
    const Region grown{reaching(region.x, point.x), reaching(region.y, point.y)};
    const double alongX = grown.x.length() / region.x.length();
    const double alongY = grown.y.length() / region.y.length();
    if (alongX > alongY)
        return {grown.x, grown.y.widened((alongX / alongY - 1) / 2)};
    return {alongX == alongY ? grown.x : grown.x.widened((alongY / alongX - 1) / 2), grown.y};
}

Interval heightsWorthShowing(const Surface& surface) {
    const Interval& all = surface.range;
    const bool isFormula = !surface.terrain.problem.hasNetwork();
    const bool hasPole = isFormula && plunges(surface);
    const Interval bulk{heightQuantile(surface, 0.15), heightQuantile(surface, 0.75)};
    Interval worth{hasPole ? bulk.at(-1.5) : all.from, all.to};
    // Where it is mostly level, the rest is the sight.
    if (bulk.length() > 1e-3 * (bulk.to - worth.from))
        worth.to = Interval{worth.from, bulk.to}.at(2);

    Interval hollows{HUGE_VAL, -HUGE_VAL};
    for (const Well& well : isFormula && !hasPole ? wellsOf(surface) : std::vector<Well>())
        hollows = {std::min(hollows.from, well.bottom),
                   std::isinf(well.brim) ? hollows.to : std::max(hollows.to, well.brim)};
    if (hollows.length() > 0)
        worth = {std::max(worth.from, hollows.at(-1.5)), std::min(worth.to, hollows.at(2.5))};

    // An end is cut off only where that gains much.
    const double length = worth.length();
    if (!(length > 1e-9 * std::abs(worth.to)))
        return all;
    return {worth.from - all.from > length ? worth.from : all.from,
            all.to - worth.to > length ? worth.to : all.to};
}

} // namespace downhill
