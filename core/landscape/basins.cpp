#include "core/landscape/basins.h"

#include "core/support/parallel.h"
#include "core/training/verdict.h"

#include <QMutex>

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

constexpr int coarsestBasinSide = 8;
constexpr int finestBasinSide = 128;
constexpr double budgetPerStart = 2e7;
constexpr double budgetPerMap = 1e12;

/// Runs starts, on several threads, and keeps the minima that they find.
class BasinSearch {
public:
    BasinSearch(const BasinQuestion& question, std::vector<BasinMap::Minimum> known, double highest)
        : question_(question),
          plan_(std::make_shared<const Plan>(
              Plan{question.terrain.problem, question.terrain.plane.origin, question.training})),
          near_(0.01 * std::min(question.terrain.region.x.length(), question.terrain.region.y.length())),
          minima_(std::move(known)) {
        const double stepCost = trainer().stepCost();
        stop_ = question.stop.toTheEnd();
        stop_.steps = std::clamp<StepCount>(static_cast<StepCount>(budgetPerStart / stepCost), 1,
                                            std::max<StepCount>(1, question.stop.steps));
        // Every start is measured alike, by the size of the map and the heights on it.
        const Terrain& terrain = question.terrain;
        const Vector low = terrain.plane.at({terrain.region.x.from, terrain.region.y.from});
        const Vector high = terrain.plane.at({terrain.region.x.to, terrain.region.y.to});
        yardstick_ = yardstickOf(terrain.problem, low, low.cwiseAbs().cwiseMax(high.cwiseAbs()));
        yardstick_.startLoss = highest;
        costPerStart_ = stepCost * static_cast<double>(stop_.steps);
    }

    Trainer trainer() const { return Trainer(plan_); }
    double costPerStart() const { return costPerStart_; }
    const std::vector<BasinMap::Minimum>& minima() const { return minima_; }

    /// The last of a run is the longest part. It is skipped once the run creeps beside a minimum already
    /// found.
    BasinMap::Cell run(Trainer& trainer, const PlanePoint& start) {
        trainer.restart(question_.terrain.plane.at(start));
        if (trainer.obstacle().blocksSteps())
            return {};
        const std::vector<BasinMap::Minimum> known = snapshot();
        const State& state = trainer.state();
        StopReason reason = StopReason::None;
        while (reason == StopReason::None) {
            reason = trainer.runTo(state.step + 1 + state.step / 16, stop_);
            if (!trainer.canStep() || reason == StopReason::Diverged)
                return {BasinMap::Diverges, state.step};
            if (const int index = indexNear(known, state.parameters); index >= 0 && isCreeping(trainer))
                return {index, state.step};
        }
        const Verdict verdict = judge(trainer, stop_, reason, budgetPerStart / 8, &yardstick_);
        if (!verdict.isAtBottom())
            return {endingOf(verdict.outcome), state.step};
        const bool isZero = std::abs(verdict.bottomLoss) < 1e-6 * trainer.loss() ||
                            std::abs(verdict.bottomLoss) < 1e-14 * std::abs(yardstick_.startLoss);
        const int index = add(verdict.bottom, isZero ? 0 : verdict.bottomLoss);
        // For a minimum that was not known, the time is taken again as for all the others: up to its side.
        return index >= std::ssize(known) && isCreeping(trainer) &&
                       distance(state.parameters, verdict.bottom) < near_
                   ? run(trainer, start)
                   : BasinMap::Cell{index, state.step};
    }

private:
    static int endingOf(Outcome outcome) {
        switch (outcome) {
        case Outcome::Diverged: return BasinMap::Diverges;
        case Outcome::Oscillating: return BasinMap::Bounces;
        case Outcome::Fitted:
        case Outcome::Separated: return BasinMap::Fitted;
        default: return BasinMap::Unfinished;
        }
    }

    bool isCreeping(const Trainer& trainer) const { return trainer.lastMove() < near_ / 8; }

    int indexNear(const std::vector<BasinMap::Minimum>& minima, const Vector& theta) const {
        const auto found = std::ranges::find_if(minima, [&](const BasinMap::Minimum& minimum) {
            return distance(minimum.parameters, theta) < near_;
        });
        return found == minima.end() ? -1 : static_cast<int>(found - minima.begin());
    }

    std::vector<BasinMap::Minimum> snapshot() {
        const QMutexLocker lock(&mutex_);
        return minima_;
    }

    int add(const Vector& theta, double loss) {
        const QMutexLocker lock(&mutex_);
        if (const int same = indexNear(minima_, theta); same >= 0)
            return same;
        if (minima_.size() == BasinMap::mostMinima)
            return BasinMap::OtherMinimum;
        minima_.push_back({theta, question_.terrain.plane.locate(theta), loss});
        return static_cast<int>(minima_.size()) - 1;
    }

    const BasinQuestion& question_;
    PlanPtr plan_;
    double near_;
    StopTests stop_;
    Yardstick yardstick_;
    double costPerStart_ = 0;
    QMutex mutex_;
    std::vector<BasinMap::Minimum> minima_;
};

/// Puts the minima in an order that does not depend on which thread found them first.
void rankMinima(BasinMap& map, const Surface& ground) {
    const double tolerance = 1e-4 * ground.range.length() + 1e-300;
    const std::vector<BasinMap::Minimum> found = map.minima;
    if (found.empty())
        return;
    const double lowest = std::ranges::min(found, {}, &BasinMap::Minimum::loss).loss;
    const auto rank = [&](const BasinMap::Minimum& minimum) {
        return std::tuple(std::round((minimum.loss - lowest) / tolerance),
                          std::round(20 * map.region.x.shareOf(minimum.point.x)), minimum.point.y);
    };
    std::ranges::sort(map.minima, {}, rank);
    for (BasinMap::Minimum& minimum : map.minima)
        minimum.isGlobal = std::get<0>(rank(minimum)) == 0 && !ground.hasGroundBelow(minimum.loss);
    for (BasinMap::Cell& cell : map.cells)
        if (cell.ending >= 0)
            cell.ending = static_cast<int>(
                std::ranges::find(map.minima, found[cell.ending].parameters, &BasinMap::Minimum::parameters) -
                map.minima.begin());
}

} // namespace

BasinMap mapBasins(const BasinQuestion& question, const BasinMap* coarser, const Cancel& cancel) {
    const Surface ground = computeSurface(question.terrain, 25, 25);
    BasinSearch search(question, coarser ? coarser->minima : std::vector<BasinMap::Minimum>(),
                       ground.range.to);
    BasinMap map{question.terrain.region, coarser ? 2 * coarser->side : coarsestBasinSide, finestBasinSide};
    while (map.finestSide > coarsestBasinSide &&
           map.finestSide * map.finestSide * search.costPerStart() > budgetPerMap)
        map.finestSide /= 2;
    map.cells.resize(static_cast<std::size_t>(map.side) * map.side);
    parallelFor(map.side, [&](int row) {
        Trainer trainer = search.trainer();
        for (int column = 0; column < map.side && !cancel.requested(); ++column)
            map.cells[row * map.side + column] =
                search.run(trainer, {map.region.x.at((column + 0.5) / map.side),
                                     map.region.y.at((row + 0.5) / map.side)});
    });
    map.minima = search.minima();
    rankMinima(map, ground);
    return map;
}

} // namespace downhill
