#pragma once

#include "core/scene/scene.h"

/// Where Next and Back lead, by the scene's unit.
namespace downhill {

Position positionAfter(const Scene& scene);
Position positionBefore(const Scene& scene);

} // namespace downhill
