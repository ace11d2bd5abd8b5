#pragma once

#include "core/data/dataset.h"
#include "core/import/table_choice.h"

namespace downhill {

struct Imported {
    Examples examples;
    QStringList notes; ///< the table's own notes, then those on the choice of rows and columns
    ChosenColumns chosen;
};

/// Makes an example of each row that has all the chosen cells. Numbers stay as they are, unless they are
/// codes of classes. Two labels become 0 and 1, and more become a 0-or-1 value each.
/// Throws InputError; the message does not name the file.
Imported examplesFrom(const Table& table, const ColumnChoice& choice = {});

} // namespace downhill
