#pragma once

#include "core/import/table.h"
#include "core/import/table_separator.h"

#include <QStringList>

namespace downhill {

/// What stands above the data.
struct TableHeader {
    QStringList names;                 ///< one per column, empty where the file gives none
    int lastLine = 0;                  ///< the data start after this line
    QStringList notes;                 ///< about the lines that were skipped
    std::vector<Declaration> declared; ///< one per column
};

QString skippedLinesNote(std::int64_t count, const TextRow& first);

/// Tells the names of the columns from titles, units and data. Throws InputError if they do not fit the data.
TableHeader findHeader(const TableSample& sample);

} // namespace downhill
