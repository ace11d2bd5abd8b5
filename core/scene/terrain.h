#pragma once

#include "core/landscape/surface.h"
#include "core/scene/scene.h"

namespace downhill {

/// The scene's surface while its parameters are θ. A region that is not set is fitted to the run.
Terrain terrainOf(const Scene& scene, const Vector& theta);

/// Other parameters than the two axes are free, so the surface is a slice that moves with them.
bool isSlice(const SurfaceAxes& axes, const Training& training, int parameterCount);

} // namespace downhill
