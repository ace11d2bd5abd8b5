#pragma once

#include "core/scene/scene.h"

/// Scene files, `*.downhill`; docs/scene-format.md describes them. Every failure is an InputError.
namespace downhill {

/// `seed` overrules the scene's own, also for the weights that it leaves to chance.
Scene parseScene(const QString& json, std::optional<std::uint32_t> seed = {});
QByteArray sceneText(const Scene& scene);

Scene loadScene(const QString& path, std::optional<std::uint32_t> seed = {});
/// If saving fails, the file that was there stays whole.
void saveScene(const Scene& scene, const QString& path);

} // namespace downhill
