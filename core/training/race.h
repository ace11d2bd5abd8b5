#pragma once

#include "core/training/frame.h"

namespace downhill {

/// One run's place in a race.
struct Standing {
    FramePtr frame;
    std::optional<StepCount> endedAt;
    Verdict verdict = {}; ///< at `endedAt`
};

/// Runs that step together: the scene's own, and any that are pinned beside it. One that has diverged,
/// or can go no further, stays behind.
class Race {
public:
    void adopt(const std::vector<PlanPtr>& plans, const StopTests& stop);

    void seek(StepCount step, const Cancel& cancel = {});

    /// One step for all. False where playing should pause: the last of them has just stopped, or none can
    /// move.
    bool advance();

    /// The scene's own.
    Run& firstRun() { return runners_.front().run; }

    /// The furthest that any run is.
    StepCount step() const { return leader().step(); }
    StepCount epoch() const { return leader().trainer().state().epoch; }

    std::vector<Standing> standings(const FrameOptions& options);

private:
    struct Runner {
        Run run;
        std::optional<std::pair<StepCount, Verdict>> judged;
        ForecastPtr ahead = {};
        FramePtr shown = {};
    };

    const Run& leader() const;
    static Verdict verdictAt(Runner& runner, StepCount ending);

    std::vector<Runner> runners_;
};

} // namespace downhill
