#include "core/training/run.h"

#include "core/model/prediction.h"
#include "core/model/sampling.h"

#include <algorithm>
#include <bit>

namespace downhill {
namespace {

constexpr double checkpointBytes = 96e6;
constexpr double doublings = 24;
constexpr double trailBudget = 2e7;

/// With many weights and short batches, keeping each step would take as long as taking it.
bool isQuickerThanCopying(const Trainer& trainer) {
    const int parameters = trainer.problem().parameterCount();
    return parameters >= 1000 && trainer.stepCost() < 100.0 * parameters;
}

/// Waypoints that are nearer to each other than a few milliseconds of replay would only take memory.
bool isWorthAWaypoint(const Trainer& trainer) {
    constexpr StepCount closest = 64;
    const StepCount step = trainer.state().step;
    if (step % closest != 0)
        return false;
    const double apart = std::clamp(3e8 / trainer.stepCost(), 1.0, 512.0);
    return step % std::bit_floor(static_cast<std::uint64_t>(apart)) == 0;
}

/// Most of the fall on very many rows comes within the first epoch. A straight line to its end would show the
/// test error far above the training error, so a sample is measured at each doubling of the step.
bool isEarlyInLongEpoch(const Trainer& trainer) {
    const State& state = trainer.state();
    return state.epoch == 0 && state.step >= 32 &&
           std::has_single_bit(static_cast<std::uint64_t>(state.step)) && sampleOf(trainer.problem());
}

} // namespace

Run::Run(PlanPtr plan, const StopTests& stop) : trainer_(std::move(plan)), stop_(stop) {
    trainer_.prepareFor(stop_);
    const double bytesEach = trainer_.state().bytes();
    density_ = std::bit_floor(
        static_cast<std::uint64_t>(std::clamp(checkpointBytes / doublings / bytesEach, 1.0, 256.0)));
    tail_ = isQuickerThanCopying(trainer_) ? 0 : std::min<StepCount>(density_, 32);
    recent_.assign(std::max<StepCount>(1, 3 * tail_), {State{.step = -1}});
    if (const Problem& problem = trainer_.plan().problem; problem.hasTestRows())
        onTestRows_ = makeObjective(problem.onTestRows());
    record();
}

void Run::adopt(PlanPtr plan, const StopTests& stop) {
    const auto difference = trainer_.plan().firstDifference(*plan);
    if (difference == 0 || stop != stop_) {
        *this = Run(std::move(plan), stop);
        return;
    }
    if (!difference)
        return;
    furthest_ = std::min(furthest_, *difference - 1);
    std::erase_if(checkpoints_, [this](const auto& mark) { return mark->state.step > furthest_; });
    waypoints_.dropAfter(furthest_);
    std::erase_if(turns_, [this](const Turn& turn) { return turn.step > furthest_; });
    for (Mark& mark : recent_)
        if (mark.state.step > furthest_)
            mark.state.step = -1;
    for (Series* series : {&batchLosses_, &epochLosses_, &testLosses_, &mistakes_})
        series->dropFrom(furthest_ + 1);
    trainer_ = Trainer(std::move(plan), stateAtOrBefore(std::min(step(), furthest_)));
    trainer_.prepareFor(stop_);
}

bool Run::advance() {
    if (!trainer_.step())
        return false;
    record();
    return true;
}

void Run::remember() {
    Mark& mark = recent_[step() % recent_.size()];
    mark.state = trainer_.state();
    mark.loss = trainer_.knownLoss();
    mark.sampleLoss.reset();
}

void Run::record() {
    if (tail_ > 0)
        remember();
    const State& state = trainer_.state();
    if (state.step <= furthest_)
        return;
    furthest_ = state.step;
    noteStopTests();
    const std::optional<double> loss = trainer_.knownLoss();
    if (isCheckpoint(state.step))
        checkpoints_.push_back(std::make_shared<Mark>(Mark{state, loss}));
    else if (isWorthAWaypoint(trainer_))
        waypoints_.offer(state);
    batchLosses_.append(state.step, trainer_.batchLoss());
    if (loss && !trainer_.isFullBatch())
        epochLosses_.append(state.step, *loss);
    if (onTestRows_ && state.position == 0)
        testLosses_.append(state.step, onTestRows_->loss(state.parameters));
    else if (onTestRows_ && isEarlyInLongEpoch(trainer_))
        testLosses_.append(state.step, predictTestRows(trainer_.problem(), state.parameters, true).loss);
    if (state.watch.measured() && countsMistakes(trainer_.training().rule))
        mistakes_.append(state.step, state.watch.mistakesLastEpoch());
}

void Run::noteStopTests() {
    const StopReason reason = trainer_.stopReason(stop_);
    const StopReason before = turns_.empty() ? StopReason::None : turns_.back().reason;
    const bool fresh = reason == StopReason::Diverged || trainer_.state().watch.measured() ||
                       trainer_.plan().changeAt(step());
    if ((fresh && reason != before) || stop_.isLimit(step()))
        turns_.push_back({step(), reason});
}

bool Run::justStopped() const {
    const auto turn = std::ranges::lower_bound(turns_, step(), {}, &Turn::step);
    return turn != turns_.end() && turn->step == step() && turn->reason != StopReason::None;
}

std::optional<StepCount> Run::ending() const {
    const Change* change = trainer_.plan().changeInForce(step());
    for (auto turn = std::ranges::lower_bound(turns_, change ? change->step : 0, {}, &Turn::step);
         turn != turns_.end() && turn->step <= step(); ++turn)
        if (turn->reason != StopReason::None)
            return turn->step;
    return std::nullopt;
}

bool Run::hasDiverged() const {
    const auto end = ending();
    return end && std::ranges::lower_bound(turns_, *end, {}, &Turn::step)->reason == StopReason::Diverged;
}

bool Run::isCheckpoint(StepCount step) const {
    const auto spacing = std::bit_floor(static_cast<std::uint64_t>(step / density_));
    return spacing == 0 || step % spacing == 0;
}

Run::Mark* Run::recentMark(StepCount step) {
    Mark& mark = recent_[step % recent_.size()];
    return mark.state.step == step ? &mark : nullptr;
}

const State& Run::stateAtOrBefore(StepCount step) {
    if (const Mark* mark = recentMark(step))
        return mark->state;
    const auto later =
        std::ranges::upper_bound(checkpoints_, step, {}, [](const auto& mark) { return mark->state.step; });
    const State& checkpoint = (*std::prev(later))->state;
    const State* waypoint = waypoints_.atOrBefore(step);
    return waypoint && waypoint->step > checkpoint.step ? *waypoint : checkpoint;
}

void Run::seek(StepCount step, const Cancel& cancel) {
    // Start early enough to pass every recent step that is not at hand, so that the trail at a step is the
    // same however one came to it.
    StepCount from = std::max<StepCount>(0, step - tail_);
    while (from < step && stateAtOrBefore(from).step == from && stateAtOrBefore(from + 1).step == from + 1)
        ++from;
    const State& nearest = stateAtOrBefore(from);
    if (this->step() > from || this->step() < nearest.step)
        trainer_.resume(nearest);
    while (this->step() < step && !cancel.requested() && advance()) {
    }
}

std::vector<RowStep> Run::rowSteps(int count) {
    const StepCount first = std::max<StepCount>(0, step() - count);
    std::vector<RowStep> steps;
    for (Trainer replay(trainer_.sharedPlan(), stateAtOrBefore(first)); replay.state().step < step();) {
        const bool wanted = replay.state().step >= first && goesRowByRow(replay.training().rule);
        if (wanted)
            steps.push_back({replay.state().step + 1,
                             replay.plan().problem.data()->exampleOf(replay.batch().row(0)),
                             replay.presentedRow()});
        if (!replay.step())
            break;
        if (wanted)
            steps.back().parametersAfter = replay.state().parameters;
    }
    return steps;
}

Trail Run::trail(const Problem* ground) {
    if (!recentMark(step()))
        remember();
    // Heights between epoch ends are worked out here, newest first, as far as the budget goes. Those on a
    // sample are cheap, and there are few checkpoints where there is one.
    double affordable = trailBudget / trainer_.plan().problem.cost() + 1;
    const auto onSample = ground ? makeObjective(*ground) : nullptr;
    Trail points;
    const auto add = [&](Mark& mark, std::shared_ptr<const Vector> parameters) {
        const double lift = trainer_.liftOver(trainer_.plan().penaltyAt(mark.state.step), *parameters);
        std::optional<double>& loss = ground ? mark.sampleLoss : mark.loss;
        if (!loss && (ground || affordable-- >= 1))
            loss = (ground ? *onSample : trainer_.objective()).loss(*parameters) - lift;
        if (loss)
            points.push_back({mark.state.step, std::move(parameters), *loss, lift});
    };
    for (StepCount recent = step(); recent >= std::max<StepCount>(0, step() - tail_); --recent)
        if (Mark* mark = recentMark(recent); mark && !isCheckpoint(recent))
            add(*mark, std::make_shared<const Vector>(mark->state.parameters));
    std::for_each(checkpoints_.rbegin(), checkpoints_.rend(), [&](const std::shared_ptr<Mark>& mark) {
        if (mark->state.step <= step())
            add(*mark, {mark, &mark->state.parameters});
    });
    std::ranges::sort(points, {}, &TrailPoint::step);
    return points;
}

} // namespace downhill
