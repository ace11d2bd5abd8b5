#pragma once

#include "core/lesson/lesson.h"
#include "core/scene/json_field.h"

namespace downhill {

/// Lesson files are `*.downhill` files with pages; docs/lessons.md describes them. Every failure is an
/// InputError.
Lesson readLesson(const JsonField& root, std::optional<std::uint32_t> seed = {});
QByteArray lessonText(const Lesson& lesson);

/// If saving fails, the file that was there stays whole.
void saveLesson(const Lesson& lesson, const QString& path);

/// Each page's scene as JSON, with its changes to an earlier page's applied.
std::vector<JsonField> pageScenes(const JsonField& root);
/// `holder` has a whole `scene` or a `change` to `base`, and perhaps `play`.
Solution readSolution(const JsonField& holder, const JsonField& base);

} // namespace downhill
