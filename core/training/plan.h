#pragma once

#include "core/definitions/rule.h"
#include "core/model/problem.h"

#include <map>

namespace downhill {

using StepCount = std::int64_t;

enum class Schedule { Constant, Step, Exponential, Cosine };
template <>
struct Names<Schedule> {
    static constexpr auto all = std::to_array({"constant", "step", "exponential", "cosine"});
};

/// How steps are taken. Any of it may change in the middle of a run.
struct Training {
    static constexpr int allRows = 0;

    Rule rule = Rule::GradientDescent;
    double rate = 0.1;
    int batch = allRows;
    bool shuffle = false;
    std::uint32_t seed = 1;
    Tuning tuning;
    Schedule schedule = Schedule::Constant;
    int period = 100; ///< steps in which a schedule shrinks the rate by `decay`, or a cosine reaches 0
    double decay = 0.5;
    std::vector<int> frozen; ///< indices into θ, in order

    int batchSize(int rows) const;
    bool isInBatches(int rows) const { return batchSize(rows) < rows; }
    double rateAt(StepCount step) const;
    bool isFrozen(int index) const;
    void setFrozen(int index, bool isFrozen);
    std::vector<int> freeParameters(int parameterCount) const;

    bool operator==(const Training&) const = default;
};

/// What a rule remembers, with an entry per parameter.
struct RuleMemory {
    Vector momentum;
    Vector squares;
    StepCount updates = 0;
    std::vector<StepCount> missed; ///< of those updates, while it was frozen; empty if none ever was

    /// A parameter's own count t, which Adam's corrections need.
    StepCount updatesOf(int index) const { return updates - (missed.empty() ? 0 : missed[index]); }
    bool operator==(const RuleMemory&) const = default;
};

/// What the user altered at one step. It holds from that step on.
struct Change {
    StepCount step = 0;
    Training training;
    std::map<int, double> parameters; ///< those set by hand
    Penalty penalty = {};

    bool operator==(const Change&) const = default;
};

/// The exact numbers at the step where a run was saved. Processors round differently and an unstable run
/// magnifies that, so a replay takes these up when it gets there.
struct SavedState {
    StepCount step = 0;
    Vector parameters;
    RuleMemory memory;

    bool operator==(const SavedState&) const = default;
};

/// All that decides the course of a run, bit for bit.
struct Plan {
    Problem problem; ///< with the penalty that it starts with
    Vector start;
    Training training;
    std::vector<Change> changes; ///< by step, all after step 0
    std::optional<SavedState> saved;
    Initial initial = Initial::Xavier; ///< how a new start is drawn; it has no bearing on this one

    const Training& trainingAt(StepCount step) const;
    const Penalty& penaltyAt(StepCount step) const;
    Problem problemAt(StepCount step) const;
    const Change* changeAt(StepCount step) const;
    /// The last one up to that step; null if there has been none.
    const Change* changeInForce(StepCount step) const;

    /// For each parameter, at how many of the steps from `first` up to `end` it is frozen; empty if at none.
    std::vector<StepCount> stepsFrozen(StepCount first, StepCount end) const;

    // An edit applies from `step` on and drops all later changes.
    void setTraining(StepCount step, Training next);
    void setPenalty(StepCount step, Penalty next);
    void setParameter(StepCount step, int index, double value);
    void dropChangesAfter(StepCount step);

    /// The first step at which runs of the two plans may differ; none if they never do.
    std::optional<StepCount> firstDifference(const Plan& other) const;

    bool operator==(const Plan&) const = default;

private:
    Change& changeToEdit(StepCount step);
    void dropLastChangeIfIdle();
};

} // namespace downhill
