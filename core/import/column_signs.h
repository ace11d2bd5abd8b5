#pragma once

#include "core/import/table.h"

/// What a column's name and values betray of its purpose.
namespace downhill {

bool isNamedAsTarget(const Column& column);
/// Y1, Y2 and so on.
bool isNumberedOutput(const Column& column);
// Whether whole numbers under this name are codes, or ratings and counts. Most names say neither.
bool isNamedAsClasses(const Column& column);
bool isNamedAsAmounts(const Column& column);

bool varies(const Column& column);
/// It comes first and goes 1, 2, 3 or 0, 1, 2, or did before the rows were sorted.
bool countsTheRows(const Table& table, int index);
/// It holds whole numbers under a name such as “id”.
bool isIdentifier(const Table& table, int index);
/// Such as 20240131, or a spreadsheet's 45322 under a name such as “date”.
bool holdsDatesAsNumbers(const Column& column);
/// Rather than durations.
bool holdsTimesOfDay(const Table& table, const Column& column);

/// Two or more neighbours of which each row has a 1 in exactly one; or none.
std::vector<int> oneHotColumnsEndingAt(const Table& table, int last);
/// Each value of either column always comes with the same value of the other.
bool restates(const Column& column, const Column& other);

} // namespace downhill
