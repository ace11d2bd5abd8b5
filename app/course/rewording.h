#pragma once

#include "core/scene/scene.h"

namespace downhill {

/// Puts the words of `model` into a scene that was made from it in another language, in which it was
/// `before`.
void reword(Scene& scene, const Scene& before, const Scene& model);

} // namespace downhill
