#pragma once

#include "app/worker.h"
#include "widgets/moment.h"

#include <QTimer>

namespace downhill {

/// Keeps the error surface up to date: coarse at once, and fine when the scene has held still for a moment.
class SurfaceFeed {
public:
    explicit SurfaceFeed(std::function<void()> onChange);

    /// Does nothing if the surface would be the same.
    void follow(const ScenePtr& scene, const FramePtr& frame);

    void clear();

    const SurfacePtr& surface() const { return surface_; }
    /// The region that was fitted to the run, for a scene that still lacks one.
    std::optional<Region> fittedRegion() const;

    Worker& worker() { return worker_; }
    bool isRefining() const { return rest_.isActive() || worker_.isBusy(); }

private:
    void compute(bool coarse);

    std::function<void()> onChange_;
    ScenePtr scene_;
    FramePtr frame_;
    Plane plane_;
    SurfacePtr surface_;
    int generation_ = 0; ///< counts the requests that make earlier surfaces useless, not merely old
    bool fitted_ = false;
    QTimer rest_;
    Worker worker_;
};

} // namespace downhill
