#include "core/training/trainer.h"

#include "core/kernels/steps.h"
#include "core/support/limits.h"
#include "core/support/random.h"
#include "core/training/descent.h"

#include <cmath>
#include <numeric>

namespace downhill {

double State::bytes() const {
    return 400 + 5.0 * sizeof(double) * static_cast<double>(parameters.size());
}

Trainer::Trainer(PlanPtr plan) : plan_(std::move(plan)) {
    restart(plan_->start);
}

Trainer::Trainer(PlanPtr plan, const State& state) : plan_(std::move(plan)) {
    resume(state);
}

void Trainer::restart(const Vector& start) {
    State first;
    first.parameters = start;
    resume(first);
    state_.watch = Watch(start, isFullBatch() ? batchLoss_ : objective_->loss(start));
}

void Trainer::resume(const State& state) {
    state_ = state;
    overflowed_ = false;
    nextFallback_ = state.step;
    takeUpTraining();
    defined_ = evaluateNextBatch();
}

void Trainer::prepareFor(const StopTests& tests) {
    if (tests.patience == 0 || !problem_->hasTestRows())
        return;
    onTestRows_ = makeObjective(problem_->onTestRows());
    if (state_.step == 0 && std::isinf(state_.watch.heldOut().bestLoss))
        noteTestLoss();
}

void Trainer::noteTestLoss() {
    state_.watch.noteTestLoss(state_.step, onTestRows_->loss(state_.parameters));
}

bool Trainer::canStep() const {
    return !obstacle().blocksSteps() && !overflowed_ && state_.step < limits::steps;
}

bool Trainer::step() {
    if (!canStep())
        return false;
    keepFallback();

    const bool rowsInOrder = !batch_.order;
    const Move move = descent_ ? moveByDescent() : moveByRule();
    const bool epochEnds = leaveBatch();
    const bool finite = move.isFinite && evaluateNextBatch();
    const double loss = epochEnds && !isFullBatch() ? objective_->loss(state_.parameters) : batchLoss_;
    if (!finite || !std::isfinite(loss)) {
        takeBack();
        return false;
    }

    ++state_.step;
    lastMove_ = move.largest;
    state_.watch.noteStep(move.largest, move.wasMistake);
    if (epochEnds)
        state_.watch.noteEpochEnd(state_.parameters, loss, *training_, rowsInOrder);
    if (epochEnds && onTestRows_)
        noteTestLoss();
    applyPlannedChange();
    return true;
}

Trainer::Move Trainer::moveByRule() {
    const Rule rule = training_->rule;
    const bool wasMistake = applyRule(*training_, evidence(), state_.memory, change_) && countsMistakes(rule);
    const double largest = kernels::addChange(spanOf(change_), state_.parameters.data());
    return {largest, wasMistake,
            !std::isnan(largest) && (!hasMemory(rule) || allFinite(state_.memory.squares))};
}

Trainer::Move Trainer::moveByDescent() {
    constexpr double cannotOverflow = 1e290; // and a NaN shows in the next batch's error
    const double largest = descent_->step(state_.parameters, training_->rateAt(state_.step));
    return {largest, false, largest < cannotOverflow || allFinite(state_.parameters)};
}

/// Counts its rows as presented, and says whether that ends the epoch.
bool Trainer::leaveBatch() {
    state_.position += batch_.count;
    if (state_.position < problem_->rows())
        return false;
    state_.position = 0;
    ++state_.epoch;
    return true;
}

/// A copy before every step could take longer than the step. These are so far apart that they hardly count.
void Trainer::keepFallback() {
    constexpr double workPerByte = 500;
    if (state_.step < nextFallback_)
        return;
    fallback_ = state_;
    nextFallback_ = state_.step + 1 + static_cast<StepCount>(workPerByte * state_.bytes() / stepCost());
}

void Trainer::takeBack() {
    const StepCount lastGood = state_.step;
    resume(fallback_);
    while (state_.step < lastGood && step()) {
    }
    overflowed_ = true;
}

StopReason Trainer::runTo(StepCount lastStep, const StopTests& tests) {
    while (state_.step < lastStep && step())
        if (const StopReason reason = stopReason(tests); reason != StopReason::None)
            return reason;
    return overflowed_ ? StopReason::Diverged : StopReason::None;
}

Trainer Trainer::branch() const {
    return {std::make_shared<const Plan>(Plan{*problem_, plan_->start, *training_}), state_};
}

void Trainer::applyPlannedChange() {
    const bool wasSavedHere = plan_->saved && plan_->saved->step == state_.step;
    const Change* change = plan_->changeAt(state_.step);
    if (!change && !wasSavedHere)
        return;
    if (wasSavedHere) {
        state_.parameters = plan_->saved->parameters;
        state_.memory = plan_->saved->memory;
    }
    const bool newRule = change && change->training.rule != training_->rule;
    const bool newPenalty = change && change->penalty != problem_->penalty();
    if (change) {
        if (newRule)
            state_.memory = {};
        for (const auto& [index, value] : change->parameters)
            state_.parameters[index] = value;
        state_.watch.noteChange(state_.parameters);
        takeUpTraining();
    }
    defined_ = evaluateNextBatch();
    if (newRule || newPenalty || (change && !change->parameters.empty()))
        state_.watch.noteJump(state_.parameters, loss(), state_.position > 0);
}

void Trainer::takeUpTraining() {
    if (const Penalty& penalty = plan_->penaltyAt(state_.step); !problem_ || penalty != problem_->penalty()) {
        problem_ = penalty == plan_->problem.penalty()
                       ? std::shared_ptr<const Problem>(plan_, &plan_->problem)
                       : std::make_shared<const Problem>(plan_->problemAt(state_.step));
        objective_ = makeObjective(*problem_);
        training_ = nullptr;
    }
    const Training* inForce = &plan_->trainingAt(state_.step);
    if (std::exchange(training_, inForce) == inForce)
        return;
    obstacle_ = findObstacle(plan_->problem, *training_);
    descent_ =
        Descent::suits(*problem_, *training_) ? std::make_shared<Descent>(*problem_, *training_) : nullptr;
}

bool Trainer::evaluateNextBatch() {
    const int rows = plan_->problem.rows();
    batch_ = {state_.position, std::min(training_->batchSize(rows), rows - state_.position)};
    if (training_->shuffle && batch_.count < rows)
        batch_.order = orderOfEpoch();
    hasGradient_ = !descent_;
    if (descent_) {
        batchLoss_ = descent_->present(state_.parameters, batch_);
        return std::isfinite(batchLoss_);
    }
    Observer keepRow;
    if (goesRowByRow(training_->rule))
        keepRow = [this](int, const Signals& pass) { row_.take(pass); };
    batchLoss_ = objective_->evaluate(state_.parameters, batch_, &gradient_, keepRow);
    return std::isfinite(batchLoss_) && allFinite(gradient_);
}

/// Depends on the seed and the epoch alone, so a checkpoint need not hold it.
const int* Trainer::orderOfEpoch() {
    const std::pair key{training_->seed, state_.epoch};
    if (std::exchange(orderKey_, key) != key) {
        order_.resize(plan_->problem.rows());
        std::iota(order_.begin(), order_.end(), 0);
        Random random(training_->seed, 1 + state_.epoch);
        for (auto i = static_cast<int>(order_.size()) - 1; i > 0; --i)
            std::swap(order_[i], order_[random.below(i + 1)]);
    }
    return order_.data();
}

const Vector& Trainer::gradient() const {
    if (!std::exchange(hasGradient_, true))
        objective_->evaluate(state_.parameters, batch_, &gradient_, {});
    return gradient_;
}

Obstacle Trainer::obstacle() const {
    return defined_ ? obstacle_ : Obstacle{Obstacle::UndefinedHere};
}

StopReason Trainer::stopReason(const StopTests& tests) const {
    if (overflowed_)
        return StopReason::Diverged;
    if (state_.step >= limits::steps)
        return StopReason::StepLimit;
    return state_.watch.reason(tests, training_->rule, state_.step);
}

double Trainer::stepCost() const {
    constexpr double perStep = 600;
    const Problem& problem = plan_->problem;
    return perStep + 8.0 * problem.parameterCount() +
           problem.cost() * (training_->batchSize(problem.rows()) + 4) / (problem.rows() + 4);
}

std::optional<double> Trainer::knownLoss() const {
    if (isFullBatch())
        return batchLoss_;
    if (state_.step == 0 || state_.watch.measured())
        return state_.watch.loss();
    return std::nullopt;
}

double Trainer::loss() {
    const auto known = knownLoss();
    return known ? *known : objective_->loss(state_.parameters);
}

double Trainer::liftOver(const Penalty& other, const Vector& theta) const {
    const Penalty& own = problem_->penalty();
    const Penalty added{own.l1 - other.l1, own.l2 - other.l2};
    double lift = 0;
    for (int l = 1; added.any() && l <= problem_->network().depth(); ++l)
        lift += problem_->network().weights(l, theta).unaryExpr([&](double w) { return added.of(w); }).sum();
    return lift;
}

} // namespace downhill
