#include "core/import/workbook_cells.h"

#include "core/import/table_cell.h"
#include "core/import/table_wording.h"
#include "core/import/workbook_archive.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"

#include <QLocale>

#include <algorithm>
#include <map>

namespace downhill {
namespace {

/// Unlike a comma or a semicolon, it says nothing of the decimal mark.
constexpr char sheetSeparator = '|';

[[noreturn]] void refuseHugeSheet() {
    throw InputError(TableText::tr("As text, the sheet is larger than %1 MB.").arg(limits::fileBytes >> 20));
}

QByteArray sheetDigits(double value) {
    // An exponent would turn 100000 into 1e+05.
    const bool ordinary = std::abs(value) >= 1e-4 && std::abs(value) < 1e15;
    return QByteArray::number(value, ordinary ? 'f' : 'g', QLocale::FloatingPointShortest);
}

} // namespace

SheetCells::Field SheetCells::word(const QString& text) {
    Field field = text.simplified().toUtf8();
    return field.isEmpty() ? field : '"' + field.replace('"', "\"\"") + '"';
}

SheetCells::Field SheetCells::number(const QString& digits) {
    bool valid = false;
    const double value = digits.toDouble(&valid);
    if (!valid)
        return word(digits);
    const Field field = sheetDigits(value);
    // 1.234 might be taken for over a thousand; 1.2340 cannot.
    const CellForm form = readCell({field.constData(), static_cast<std::size_t>(field.size())}).form;
    return form == CellForm::DoubtfulPoint ? field + '0' : field;
}

void SheetCells::put(qint64 row, qint64 column, const Field& field) {
    constexpr int widestSheet = 16'384;
    if (field.isEmpty())
        return;
    checkTableSize(row, std::ssize(places_));
    if (column >= widestSheet)
        throw InputError(TableText::tr("The table has more than %1 columns.").arg(limits::columns));
    const Place place{static_cast<int>(row), static_cast<int>(column), static_cast<int>(field.size())};
    if (row < 0 || column < 0 ||
        (!places_.empty() &&
         std::pair(place.row, place.column) <= std::pair(places_.back().row, places_.back().column)))
        refuseDamagedWorkbook();
    // Repeated rows and shared words can make a small file into a huge table.
    if (fields_.size() + 2 * std::ssize(places_) > limits::fileBytes)
        refuseHugeSheet();
    places_.push_back(place);
    fields_ += field;
}

QByteArray SheetCells::text() const {
    // Empty columns are closed up: a remark far to the right must not make the table seem wide.
    std::map<int, int> positions;
    for (const Place& place : places_)
        positions.try_emplace(place.column);
    int width = 0;
    for (auto& [column, position] : positions)
        position = width++;
    if (width > limits::columns)
        throw InputError(TableText::tr("The table has more than %1 columns.").arg(limits::columns));

    QByteArray text;
    const char* field = fields_.constData();
    int row = 0;
    for (auto place = places_.begin(); place != places_.end();) {
        text.append(place->row - row, '\n');
        row = place->row;
        int position = 0;
        for (; place != places_.end() && place->row == row; ++place) {
            const int next = positions[place->column];
            text.append(next - position, sheetSeparator).append(field, place->length);
            field += place->length;
            position = next;
        }
        text.append(width - 1 - position, sheetSeparator);
        if (text.size() > limits::fileBytes)
            refuseHugeSheet();
    }
    return text;
}

Table SheetCells::table(const TableOptions& options) const {
    const QString uncomputed = TableText::tr("Formulas saved without a value count as missing: %1. Open the "
                                             "workbook in a spreadsheet program and save it again.")
                                   .arg(formulasWithoutValue_);
    if (places_.empty())
        throw InputError(uncomputed);
    Table table = parseTable(text(), {.separator = QChar::fromLatin1(sheetSeparator),
                                      .decimalMark = options.decimalMark,
                                      .cancel = options.cancel});
    table.separator.clear();
    for (Column& column : table.columns)
        if (column.kind == ColumnKind::Number && !column.missing.front())
            column.first = QString::fromLatin1(sheetDigits(column.values.front()));
    if (formulasWithoutValue_ > 0)
        table.notes += uncomputed;
    return table;
}

} // namespace downhill
