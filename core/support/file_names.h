#pragma once

#include <QFileInfo>
#include <QStringList>

namespace downhill {

/// For a message. The names are given whole, since those of a set often differ only at their ends.
inline QString fileNamesOf(QStringList paths) {
    for (QString& path : paths)
        path = QFileInfo(path).fileName();
    return paths.join(", ");
}

} // namespace downhill
