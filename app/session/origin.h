#pragma once

#include "core/lesson/lesson.h"

namespace downhill {

/// Where the open scene came from, if not from a file of its own.
struct Origin {
    QString example = {}; ///< its id
    LessonPtr lesson = {};
    int page = 0;

    bool operator==(const Origin&) const = default;
};

} // namespace downhill
