#pragma once

#include "core/scene/json_field.h"
#include "core/scene/json_text.h"
#include "core/scene/scene.h"

/// Scene files, `*.downhill`; docs/scene-format.md describes them. Every failure is an InputError.
namespace downhill {

constexpr int currentFormat = 1;

/// Refuses a file that does not state its format, or whose format is newer than ours.
void checkFormat(const JsonField& root);

// All of a scene but its format, as it also stands in the page of a lesson. `seed` overrules the scene's own,
// also for the weights that it leaves to chance.
Scene readScene(const JsonField& root, std::optional<std::uint32_t> seed = {});
void writeScene(json::Object& root, const Scene& scene);

Scene parseScene(const QString& json);
QByteArray sceneText(const Scene& scene);

// A scene without the rows of some data that is kept elsewhere. Such a text is no scene file.
QByteArray sceneTextWithout(const DatasetPtr& kept, const Scene& scene);
Scene parseSceneWith(const DatasetPtr& kept, const QByteArray& json);

Scene loadScene(const QString& path);
/// If saving fails, the file that was there stays whole.
void saveScene(const Scene& scene, const QString& path);

} // namespace downhill
