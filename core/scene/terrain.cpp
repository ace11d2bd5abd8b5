#include "core/scene/terrain.h"

#include "core/landscape/fit.h"

namespace downhill {

Terrain terrainOf(const Scene& scene, const Vector& theta, const std::optional<Region>& fitted) {
    const Plane plane = Plane::along(scene.surface.x, scene.surface.y, theta);
    const auto& region = scene.surface.region ? scene.surface.region : fitted;
    return {scene.plan.problem, plane,
            region ? *region : fitRegion(std::make_shared<const Plan>(scene.plan), scene.stop, plane, theta)};
}

Scene alongSelected(Scene scene) {
    const SurfaceAxes axes = std::exchange(scene.surface, {scene.display.selected});
    if (axes.region && !axes.principal && (scene.surface.x == axes.x || scene.surface.x == axes.y))
        scene.surface.region = Region{scene.surface.x == axes.x ? axes.region->x : axes.region->y, {}};
    return scene;
}

bool isSlice(const SurfaceAxes& axes, const Training& training, int parameterCount) {
    int others = parameterCount - static_cast<int>(training.frozen.size());
    for (const int axis : {axes.x, axes.y})
        others -= axis != Plane::noAxis && !training.isFrozen(axis) ? 1 : 0;
    return others > 0;
}

} // namespace downhill
