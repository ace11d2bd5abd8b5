#pragma once

#include "core/import/table_choice.h"

namespace downhill {

/// A target of numbers such as 1, 2 and 3 as a column of labels, if they are to be taken as classes; see
/// ColumnChoice::classes. Only `rows` count. Adds to `notes`, and throws InputError.
std::optional<Column> codesAsClasses(const Column& target, const std::vector<int>& rows,
                                     std::optional<bool> wanted, QStringList& notes);

} // namespace downhill
