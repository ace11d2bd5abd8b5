#pragma once

#include "core/scene/scene.h"
#include "core/support/cancel.h"
#include "core/training/run.h"

namespace downhill {

/// Throws an InputError that says why, if the obstacle lets no step be taken.
void refuseIfBlocked(const Obstacle& obstacle);

/// The scene's run at its position, from where a step can be taken. Throws an InputError if there is none.
Run runAtPosition(const Scene& scene, const ShareDone& report = {});

/// A scene's run from its start: exactly `steps` steps if they are given and can be taken, and else until a
/// stop test fires.
class Rerun {
public:
    Rerun(const Scene& scene, std::optional<StepCount> steps, ShareDone report = {});

    /// Runs to the end. `visit` sees the start and every step after it, and ends the run by returning false.
    StopReason run(const std::function<bool()>& visit = {});
    /// Runs to the end, and says at which step that is.
    StepCount length();

    /// Has `run` note the error on the rows held out, if there are any, at each epoch's end.
    void watchTestRows();
    std::vector<Sample> testLosses() const { return testLosses_.outline(trainer_.state().step); }

    Trainer& trainer() { return trainer_; }

private:
    Trainer trainer_;
    StopTests stop_;
    std::optional<StepCount> steps_;
    ShareDone report_;
    std::unique_ptr<Objective> onTestRows_;
    Series testLosses_;
};

} // namespace downhill
