#include "core/training/plan.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace downhill {
namespace {

auto firstChangeAfter(const std::vector<Change>& changes, StepCount step) {
    return std::ranges::upper_bound(changes, step, {}, &Change::step);
}

} // namespace

int Training::batchSize(int rows) const {
    if (goesRowByRow(rule))
        return 1;
    return batch == allRows ? rows : std::min(batch, rows);
}

double Training::rateAt(StepCount step) const {
    if (schedule == Schedule::Constant)
        return rate;
    const double periods = static_cast<double>(step) / period;
    if (schedule == Schedule::Cosine)
        return rate * (1 + std::cos(std::numbers::pi * std::min(periods, 1.0))) / 2;
    return rate * std::pow(decay, schedule == Schedule::Step ? std::floor(periods) : periods);
}

bool Training::isFrozen(int index) const {
    return std::ranges::binary_search(frozen, index);
}

void Training::setFrozen(int index, bool isFrozen) {
    const auto place = std::ranges::lower_bound(frozen, index);
    const bool listed = place != frozen.end() && *place == index;
    if (isFrozen && !listed)
        frozen.insert(place, index);
    else if (!isFrozen && listed)
        frozen.erase(place);
}

std::vector<int> Training::freeParameters(int parameterCount) const {
    std::vector<int> indices;
    for (int index = 0; index < parameterCount; ++index)
        if (!isFrozen(index))
            indices.push_back(index);
    return indices;
}

const Change* Plan::changeInForce(StepCount step) const {
    const auto later = firstChangeAfter(changes, step);
    return later == changes.begin() ? nullptr : &*std::prev(later);
}

const Training& Plan::trainingAt(StepCount step) const {
    const Change* change = changeInForce(step);
    return change ? change->training : training;
}

const Penalty& Plan::penaltyAt(StepCount step) const {
    const Change* change = changeInForce(step);
    return change ? change->penalty : problem.penalty();
}

Problem Plan::problemAt(StepCount step) const {
    Problem inForce = problem;
    if (inForce.hasNetwork())
        inForce.fitting().penalty = penaltyAt(step);
    return inForce;
}

const Change* Plan::changeAt(StepCount step) const {
    const Change* change = changeInForce(step);
    return change && change->step == step ? change : nullptr;
}

std::vector<StepCount> Plan::stepsFrozen(StepCount first, StepCount end) const {
    std::vector<StepCount> counts;
    for (StepCount step = first; step < end;) {
        const auto later = firstChangeAfter(changes, step);
        const StepCount next = later == changes.end() ? end : std::min(later->step, end);
        for (const int index : trainingAt(step).frozen) {
            counts.resize(problem.parameterCount());
            counts[index] += next - step;
        }
        step = next;
    }
    return counts;
}

void Plan::dropChangesAfter(StepCount step) {
    changes.erase(firstChangeAfter(changes, step), changes.end());
    if (saved && saved->step > step)
        saved.reset();
}

Change& Plan::changeToEdit(StepCount step) {
    if (!changeAt(step))
        changes.push_back({step, trainingAt(step), {}, penaltyAt(step)});
    return changes.back();
}

void Plan::dropLastChangeIfIdle() {
    const Change& last = changes.back();
    if (last.parameters.empty() && last.training == trainingAt(last.step - 1) &&
        last.penalty == penaltyAt(last.step - 1))
        changes.pop_back();
}

void Plan::setTraining(StepCount step, Training next) {
    dropChangesAfter(step);
    if (step == 0) {
        training = std::move(next);
        return;
    }
    changeToEdit(step).training = std::move(next);
    dropLastChangeIfIdle();
}

void Plan::setPenalty(StepCount step, Penalty next) {
    if (!problem.hasNetwork())
        return;
    dropChangesAfter(step);
    if (step == 0) {
        problem.fitting().penalty = next;
        return;
    }
    changeToEdit(step).penalty = next;
    dropLastChangeIfIdle();
}

void Plan::setParameter(StepCount step, int index, double value) {
    dropChangesAfter(step);
    if (step == 0)
        start[index] = value;
    else
        changeToEdit(step).parameters[index] = value;
}

std::optional<StepCount> Plan::firstDifference(const Plan& other) const {
    if (problem != other.problem || start != other.start || training != other.training)
        return 0;
    std::vector<StepCount> steps;
    const auto [mine, theirs] = std::ranges::mismatch(changes, other.changes);
    if (mine != changes.end())
        steps.push_back(mine->step);
    if (theirs != other.changes.end())
        steps.push_back(theirs->step);
    if (saved != other.saved)
        for (const auto* state : {&saved, &other.saved})
            if (*state)
                steps.push_back((*state)->step);
    return steps.empty() ? std::nullopt : std::optional(std::ranges::min(steps));
}

} // namespace downhill
