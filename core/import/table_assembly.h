#pragma once

#include "core/import/table_header.h"

#include <set>

namespace downhill {

/// What a workbook or a Weka file tells of its table, beyond the text of the cells.
struct KnownLayout {
    std::optional<TableHeader> header = {};
    std::set<int> totalsLines = {};
};

/// Where every kind of file ends up. Lines end with "\n". Throws InputError.
Table assembleTable(std::string_view text, const TableOptions& options, const KnownLayout& known = {});

} // namespace downhill
