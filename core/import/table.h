#pragma once

#include "core/support/cancel.h"
#include "core/support/names.h"

#include <array>
#include <functional>

namespace downhill {

enum class ColumnKind { Number, Category, Text };
template <>
struct Names<ColumnKind> {
    static constexpr std::array all{"number", "category", "text"};
};

struct Column {
    static constexpr int leadingRows = 200;

    QString name;       ///< never empty, and unlike that of any other column
    bool named = false; ///< the name comes from the file
    ColumnKind kind = ColumnKind::Number;
    QString first;              ///< the cell of the first row, as written
    QStringList leading;        ///< the cells of the first `leadingRows` rows, as written
    std::vector<double> values; ///< per row: a finite number or an index into `labels`; 0 where missing
    std::vector<bool> missing;  ///< per row: empty, marked as missing, or a stray word among numbers
    QStringList labels;         ///< the different words, sorted; none if there are too many to be classes

    /// How many cells are not missing.
    int present() const;
    /// Of the cells that are present.
    double mean() const;
};

/// A table as it was read. It has at least one row, and every column holds something.
struct Table {
    QString name;
    int rows = 0;
    std::vector<Column> columns;
    QString encoding;
    QString separator;  ///< in the form that TableOptions takes
    QStringList notes;  ///< all that was skipped or assumed, in plain words
    QStringList sheets; ///< all those of a workbook, which has neither encoding nor separator
    QString sheet;      ///< the one that was read
};

/// Whatever is left empty is detected.
struct TableOptions {
    QString encoding = {};
    QString separator = {};   ///< a character, or comma, semicolon, tab or space
    QString decimalMark = {}; ///< point or comma; settles numbers such as 1,234
    QString sheet = {};       ///< a name or a number from 1; otherwise the first that holds anything
    /// Told the share read so far, on the reading thread.
    std::function<void(double)> progress = {};
    /// Ends the reading with an InputError.
    Cancel cancel = {};
};

/// Reads a text table or a sheet of a workbook. Throws an InputError that names the file.
Table readTable(const QString& path, const TableOptions& options = {});

/// Reads text that is not in a file, such as cells pasted from a spreadsheet. The table has no name.
Table parseTable(QByteArray utf8, const TableOptions& options = {});

} // namespace downhill
