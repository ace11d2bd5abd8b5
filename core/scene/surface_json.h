#pragma once

#include "core/scene/json_keys.h"
#include "core/scene/scene.h"

/// The key `surface` of a scene file.
namespace downhill {

/// `field` may be absent.
SurfaceAxes readSurface(const JsonField& field, const Plan& plan);
json::Text surfaceText(const SurfaceAxes& axes, const Problem& problem);

} // namespace downhill
