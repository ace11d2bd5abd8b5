#pragma once

#include "core/explain/expression.h"
#include "core/landscape/surface.h"
#include "core/scene/scene.h"
#include "core/training/race.h"

namespace downhill {

using ScenePtr = std::shared_ptr<const Scene>;

/// All that the window shows at one instant. The scene and the frames always share their problem; the results
/// of slower work may be missing, or a few frames old.
struct Moment {
    ScenePtr scene;
    FramePtr frame;                  ///< of the scene's own run
    std::vector<Standing> standings; ///< that run first, then the pinned ones
    SurfacePtr surface;
    bool playing = false;

    const Display& display() const { return scene->display; }
    const Problem& problem() const { return frame->problem(); }
    /// The step on show. In a race, a run that can go no further stays behind it.
    StepCount step() const {
        return std::ranges::max(standings, {}, [](const Standing& run) { return run.frame->step(); })
            .frame->step();
    }
    /// As the user has set it, which the frame may not yet reflect.
    const Training& training() const { return scene->plan.trainingAt(scene->position.step); }
};

} // namespace downhill
