#pragma once

#include "core/landscape/surface.h"
#include "core/scene/scene.h"

namespace downhill {

/// The scene's surface while its parameters are θ. Where the scene sets no region it is `fitted`, or else
/// fitted now.
Terrain terrainOf(const Scene& scene, const Vector& theta, const std::optional<Region>& fitted = {});

/// The same scene with its selected parameter as the only axis.
Scene alongSelected(Scene scene);

/// Other parameters than the two axes are free, so the surface is a slice that moves with them.
bool isSlice(const SurfaceAxes& axes, const Training& training, int parameterCount);

} // namespace downhill
