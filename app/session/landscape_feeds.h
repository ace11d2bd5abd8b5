#pragma once

#include "app/session/feed.h"
#include "widgets/moment.h"

#include <QElapsedTimer>

namespace downhill {

/// Which axes to fit to which run. The run's progress does not make it another question.
struct FitQuestion {
    SurfaceAxes axes;
    Vector start;
    ScenePtr scene;
    Vector theta;

    bool operator==(const FitQuestion& other) const {
        return axes == other.axes && start == other.start && scene->plan.problem == other.scene->plan.problem;
    }
};

/// All the slow work behind the views of the landscape. Only what is on show is computed.
class LandscapeFeeds {
public:
    explicit LandscapeFeeds(const std::function<void()>& onChange);

    /// The frame must be of the scene's problem.
    void follow(const ScenePtr& scene, const FramePtr& frame, bool playing);

    /// For a scene whose surface lacks its region.
    std::shared_ptr<const SurfaceAxes> fittedAxes() const { return fit_.answer(); }

    Landscape landscape() const;

    /// Waits a moment for the surfaces, if they are nearly done.
    void wait(int milliseconds);
    /// Blocks until each feed has its next answer.
    void finish();
    bool isBusy() const;

private:
    void followSurfaces(const ScenePtr& scene, const FramePtr& frame, bool playing);
    void followCurve(const ScenePtr& scene, const FramePtr& frame);
    void followRates(const Scene& scene, const Frame& frame, bool playing);

    Problem problem_;
    FramePtr batchFrame_;
    DatasetPtr batchData_; ///< the rows of that frame's batch
    Vector curveStart_;
    QElapsedTimer sinceSurface_;
    QElapsedTimer sinceRates_;
    std::optional<Interval> rateRange_;
    Feed<FitQuestion, SurfaceAxes> fit_;
    Feed<FitQuestion, SurfaceAxes> curveFit_;
    Feed<Terrain, Surface> surface_;
    Feed<Terrain, Surface> curve_;
    Feed<Terrain, Surface> batch_;
    Feed<BasinQuestion, BasinMap> basins_;
    Feed<RateQuestion, RateMap> rates_;
};

} // namespace downhill
