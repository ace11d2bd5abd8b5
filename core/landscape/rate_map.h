#pragma once

#include "core/support/cancel.h"
#include "core/training/trainer.h"

namespace downhill {

/// What becomes of a run.
enum class Fate {
    TooSlow,
    Settles,
    JumpsOut, ///< of the valley ahead, which is too steep for the rate, and comes to rest elsewhere
    Bounces,
    Saturates,
    Diverges
};

/// What happens from one state of a run at each learning rate, found by running them all.
struct RateMap {
    /// Holds up to the next band's rate.
    struct Band {
        double rate;
        Fate fate;
    };

    std::vector<Band> bands;       ///< empty if the problem is too large to try rates on
    std::optional<double> soonest; ///< the rate that arrives in the fewest steps
    std::optional<double> limit;   ///< 2/λ of the valley ahead, for plain full-batch descent only

    Fate fateAt(double rate) const;
};

/// All that a rate map depends on.
struct RateQuestion {
    Problem problem;
    Training training; ///< its own rate does not matter
    State state;
    StopTests stop;
    Interval rates;
    Vector start = state.parameters; ///< of the run, by which sizes are judged

    bool operator==(const RateQuestion&) const = default;
};

RateMap mapRates(const RateQuestion& question, const Cancel& cancel = {});

/// Six powers of ten around a rate, for a slider. `current` is kept for as long as it holds the rate.
Interval rateRangeFor(double rate, const std::optional<Interval>& current = {});

} // namespace downhill
