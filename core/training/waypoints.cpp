#include "core/training/waypoints.h"

#include <algorithm>

namespace downhill {

void Waypoints::offer(const State& state) {
    constexpr double mostBytes = 40e6;
    if (state.step % spacing_ != 0)
        return;
    states_.push_back(state);
    if (static_cast<double>(states_.size()) * state.bytes() <= mostBytes)
        return;
    spacing_ *= 2;
    std::erase_if(states_, [this](const State& kept) { return kept.step % spacing_ != 0; });
}

void Waypoints::dropAfter(StepCount step) {
    std::erase_if(states_, [step](const State& kept) { return kept.step > step; });
}

const State* Waypoints::atOrBefore(StepCount step) const {
    const auto later = std::ranges::upper_bound(states_, step, {}, &State::step);
    return later == states_.begin() ? nullptr : &*std::prev(later);
}

} // namespace downhill
