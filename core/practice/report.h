#pragma once

#include "core/scene/scene.h"

#include <QDateTime>

namespace downhill {

/// Every answer, attempt and hint of a scene's practice, to hand in. It shows no value that is still to be
/// found.
QString reportHtml(const Scene& scene, const QDateTime& when);

} // namespace downhill
