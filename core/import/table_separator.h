#pragma once

#include "core/import/table_rows.h"

namespace downhill {

/// The first rows of a text, split by one separator.
struct TableSample {
    Separator separator;
    std::vector<TextRow> rows;
    int width = 0; ///< the number of cells that most rows have
};

/// Tries each separator on the start of the text, and keeps the one that makes it look most like a table.
/// `wanted` is the user's choice, if any, as in TableOptions.
TableSample sampleTable(std::string_view text, const QString& wanted);

/// The word for a separator, or else the character itself.
QString separatorName(Separator separator);

/// Whether the text opens with a line such as “sep=;”, by which Excel is told the separator.
bool declaresSeparator(std::string_view text);

} // namespace downhill
