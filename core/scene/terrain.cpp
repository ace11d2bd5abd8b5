#include "core/scene/terrain.h"

#include "core/landscape/fit.h"

namespace downhill {

Terrain terrainOf(const Scene& scene, const Vector& theta) {
    const Plane plane = Plane::along(scene.surface.x, scene.surface.y, theta);
    const auto& region = scene.surface.region;
    return {scene.plan.problem, plane,
            region ? *region : fitRegion(std::make_shared<const Plan>(scene.plan), scene.stop, plane, theta)};
}

bool isSlice(const SurfaceAxes& axes, const Training& training, int parameterCount) {
    int others = parameterCount - static_cast<int>(training.frozen.size());
    for (const int axis : {axes.x, axes.y})
        others -= axis != Plane::noAxis && !training.isFrozen(axis) ? 1 : 0;
    return others > 0;
}

} // namespace downhill
