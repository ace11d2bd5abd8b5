#include "app/surface_feed.h"

#include "core/scene/terrain.h"

#include <cmath>

namespace downhill {
namespace {

constexpr int finestSide = 256;
constexpr double coarseBudget = 6e7;
constexpr double finestBudget = 2e11;

int sideWithin(double budget, const Terrain& terrain, bool isCurve) {
    const double nodes = budget / nodeCost(terrain);
    return static_cast<int>(isCurve ? std::clamp(nodes, 9.0, 3.0 * finestSide)
                                    : std::clamp(std::sqrt(nodes), 9.0, 1.0 * finestSide));
}

} // namespace

SurfaceFeed::SurfaceFeed(std::function<void()> onChange) : onChange_(std::move(onChange)) {
    rest_.setSingleShot(true);
    rest_.setInterval(50);
    rest_.callOnTimeout([this] { compute(false); });
}

void SurfaceFeed::follow(const ScenePtr& scene, const FramePtr& frame) {
    const SurfaceAxes& axes = scene->surface;
    const Plane plane = Plane::along(axes.x, axes.y, frame->parameters());
    const bool sameAxes = scene_ && plane.u == plane_.u && plane.v == plane_.v;
    const bool sameProblem = sameAxes && scene_->plan.problem == scene->plan.problem;
    const auto fitted = fittedRegion();
    const bool startsOutside = fitted && !axes.region && frame->step() == 0 &&
                               !fitted->x.contains(plane.locate(frame->parameters()).x) &&
                               frame_->parameters() != frame->parameters();
    const bool sameRegion = sameAxes && !startsOutside &&
                            (scene_->surface.region == axes.region || (fitted && fitted == axes.region));
    if (!sameProblem || (!sameRegion && !axes.region))
        ++generation_;
    if (!sameAxes)
        surface_.reset();
    if (!sameProblem || !sameRegion || axes.region)
        fitted_ = false;
    scene_ = scene;
    frame_ = frame;
    if (std::exchange(plane_, plane) != plane || !sameProblem || !sameRegion)
        compute(true);
}

void SurfaceFeed::clear() {
    ++generation_;
    rest_.stop();
    worker_.cancel();
    scene_.reset();
    surface_.reset();
}

std::optional<Region> SurfaceFeed::fittedRegion() const {
    return fitted_ && surface_ ? std::optional(surface_->terrain.region) : std::nullopt;
}

void SurfaceFeed::compute(bool coarse) {
    rest_.stop();
    const int lastSide = coarse || !surface_ ? 0 : surface_->columns;
    worker_.submit([this, scene = scene_, frame = frame_, lastSide, fitted = fittedRegion(),
                    generation = generation_](const Cancel& cancel) -> Worker::Result {
        const Terrain terrain = terrainOf(*scene, frame->parameters(), fitted);
        const bool isCurve = scene->surface.y == Plane::noAxis;
        const int finest = sideWithin(finestBudget, terrain, isCurve);
        const int side =
            lastSide == 0 ? sideWithin(coarseBudget, terrain, isCurve) : std::min(4 * lastSide, finest);
        // A coarse surface is always finished: were each frame to cancel the last, a moving slice would never
        // show.
        const Cancel wanted = lastSide == 0 ? Cancel() : cancel;
        const auto surface =
            std::make_shared<const Surface>(computeSurface(terrain, side, isCurve ? 1 : side, wanted));
        if (wanted.requested())
            return {};
        return [=, this] {
            if (generation != generation_)
                return;
            surface_ = surface;
            fitted_ = !scene_->surface.region;
            if (side < finest && !cancel.requested())
                rest_.start();
            onChange_();
        };
    });
}

} // namespace downhill
