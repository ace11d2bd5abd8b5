#pragma once

#include "core/training/trainer.h"

namespace downhill {

/// Evenly spaced states of a run, so that a jump to a late step has little to replay. Whenever they outgrow
/// their share of memory, every other one is dropped.
class Waypoints {
public:
    /// States come in the order of their steps.
    void offer(const State& state);
    void dropAfter(StepCount step);

    /// Null if there is none.
    const State* atOrBefore(StepCount step) const;

private:
    StepCount spacing_ = 64;
    std::vector<State> states_;
};

} // namespace downhill
