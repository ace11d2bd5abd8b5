#pragma once

#include "core/scene/scene.h"

#include <QDateTime>

namespace downhill {

struct ReportLine {
    enum Kind { Title, Heading, Words, Strong, Note, TableHead, TableRow };

    Kind kind;
    std::vector<Text> cells; ///< one, but for a table
};
using Report = std::vector<ReportLine>;

/// Every answer, attempt and hint of a scene's practice, to hand in. It shows no value that is still to be
/// found.
Report reportOn(const Scene& scene, const QDateTime& when);

} // namespace downhill
