#include "core/import/workbook_cells.h"

#include "core/import/table_assembly.h"
#include "core/import/table_cell.h"
#include "core/import/table_wording.h"
#include "core/import/workbook_archive.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>

namespace downhill {
namespace {

/// Unlike a comma or a semicolon, it says nothing of the decimal mark.
constexpr char sheetSeparator = '|';

[[noreturn]] void refuseHugeSheet() {
    throw InputError(TableText::tr("As text, the sheet is larger than %1 MB.").arg(limits::fileBytes >> 20));
}

CellAddress cellNamed(QStringView reference) {
    constexpr qint64 beyondAnySheet = 1LL << 32;
    CellAddress fromOne;
    for (const QChar character : reference)
        if (character >= u'A' && character <= u'Z')
            fromOne.column = std::min(26 * fromOne.column + (character.unicode() - 'A' + 1), beyondAnySheet);
        else if (character >= u'0' && character <= u'9')
            fromOne.row = std::min(10 * fromOne.row + (character.unicode() - '0'), beyondAnySheet);
    return {fromOne.row - 1, fromOne.column - 1};
}

CellForm formOfField(const QByteArray& field) {
    return readCell({field.constData(), static_cast<std::size_t>(field.size())}).form;
}

} // namespace

CellRange CellRange::named(QStringView reference) {
    const qsizetype colon = reference.indexOf(u':');
    const CellAddress last = cellNamed(reference.mid(colon + 1));
    return {colon < 0 ? last : cellNamed(reference.left(colon)), last};
}

SheetCells::Field SheetCells::word(const QString& text) {
    Field field = text.simplified().toUtf8();
    std::ranges::replace_if(
        field, [](unsigned char c) { return c < ' '; }, ' ');
    return field.isEmpty() ? field : '"' + field.replace('"', "\"\"") + '"';
}

SheetCells::Field SheetCells::time(double seconds) {
    // Days are stored in a double, which holds nothing true below a microsecond.
    constexpr qint64 perSecond = 1'000'000;
    const qint64 ticks = std::llround(std::min(std::abs(seconds), 1e11) * perSecond);
    const qint64 whole = ticks / perSecond;
    Field field = QString::asprintf("%s%lld:%02lld:%02lld.%06lld", seconds < 0 ? "-" : "", whole / 3600,
                                    whole / 60 % 60, whole % 60, ticks % perSecond)
                      .toLatin1();
    while (field.endsWith('0'))
        field.chop(1);
    field.chop(field.endsWith('.') ? 1 : 0);
    return field;
}

SheetCells::Field SheetCells::error(const QString& shown) {
    const CellForm form = formOfField(shown.toUtf8());
    return word(form == CellForm::Error || form == CellForm::Missing ? shown : "#VALUE!");
}

SheetCells::Field SheetCells::number(const QString& digits) {
    bool valid = false;
    const double value = digits.toDouble(&valid);
    if (!valid)
        return word(digits);
    const Field field = cellDigits(value).toLatin1();
    // 1.234 might be taken for over a thousand; 1.2340 cannot.
    return formOfField(field) == CellForm::DoubtfulPoint ? field + '0' : field;
}

void SheetCells::put(qint64 row, qint64 column, const Field& field) {
    constexpr int widestSheet = 16'384;
    if (field.isEmpty())
        return;
    checkTableSize(row, std::ssize(places_));
    if (column >= widestSheet)
        checkTableWidth(column);
    const Place place{static_cast<int>(row), static_cast<int>(column), static_cast<int>(fields_.size()),
                      static_cast<int>(field.size())};
    if (row < 0 || column < 0 || (!places_.empty() && place.address() <= places_.back().address()))
        refuseDamagedWorkbook();
    // Repeated rows and shared words can make a small file into a huge table.
    if (fields_.size() + 2 * std::ssize(places_) > limits::fileBytes)
        refuseHugeSheet();
    places_.push_back(place);
    fields_ += field;
}

void SheetCells::noteFormulaWithoutValue(qint64 column) {
    ++formulasWithoutValue_;
    lastColumnWithoutValue_ = std::max(lastColumnWithoutValue_, column);
}

void SheetCells::considerFormula(CellAddress cell, const QString& formula) {
    static const QRegularExpression summary(
        R"(^(?:of:=)?(?:SUM|SUBTOTAL|AVERAGE|MEDIAN|MIN|MAX|STDEV[.A-Z]*)\((?:\d+[,;] ?)?([\[.$A-Z\d]+:[.$A-Z\d]+\]?)\)$)");
    const QRegularExpressionMatch match =
        formula.endsWith(u')') ? summary.match(formula) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return;
    const auto [first, last] = CellRange::named(match.capturedView(1));
    if (first.column == cell.column && last.column == cell.column && last.row < cell.row)
        summingRows_.insert(cell.row);
}

std::set<int> SheetCells::totalsLines() const {
    std::set<int> lines;
    for (const qint64 row : totalsRows_)
        lines.insert(static_cast<int>(std::min<qint64>(row, limits::rows)) + 1);
    // Where most rows sum those above, that is how the data were made.
    if (2 * std::ssize(summingRows_) < places_.back().row - places_.front().row)
        for (const qint64 row : summingRows_)
            lines.insert(static_cast<int>(std::min<qint64>(row, limits::rows)) + 1);
    return lines;
}

std::vector<CellAddress> SheetCells::uncomputedZeros() const {
    std::vector<CellAddress> zeros = doubtfulZeros_;
    std::erase_if(zeros, [this](CellAddress cell) { return computedColumns_.contains(cell.column); });
    return zeros;
}

std::vector<SheetCells::Place> SheetCells::placesWithout(const std::vector<CellAddress>& zeros) const {
    std::vector<Place> places = places_;
    const auto from = [&places](CellAddress cell) {
        return std::ranges::lower_bound(places, cell, {}, &Place::address);
    };
    for (const CellAddress cell : zeros)
        from(cell)->length = 0;
    // Merged ranges never overlap, so each row of each costs one search and each cell one visit.
    std::int64_t visits = 2 * std::ssize(places) + limits::values / 10;
    for (const auto& [first, last] : merged_)
        for (auto place = from(first); place != places.end() && place->address() <= last;) {
            if (--visits < 0)
                refuseDamagedWorkbook();
            if (place->column < first.column || place->column > last.column) {
                place = from({place->row + (place->column > last.column ? 1 : 0), first.column});
                continue;
            }
            if (place->address() != first)
                place->length = 0;
            ++place;
        }
    std::erase_if(places, [](const Place& place) { return place.length == 0; });
    return places;
}

QByteArray SheetCells::text(const std::vector<Place>& places) const {
    // Empty columns are closed up: a remark far to the right must not make the table seem wide.
    std::map<int, int> positions;
    for (const Place& place : places)
        positions.try_emplace(place.column);
    int width = 0;
    for (auto& [column, position] : positions)
        position = width++;
    checkTableWidth(width);

    QByteArray text;
    int row = 0;
    for (auto place = places.begin(); place != places.end();) {
        text.append(place->row - row, '\n');
        row = place->row;
        int position = 0;
        for (; place != places.end() && place->row == row; ++place) {
            const int next = positions[place->column];
            text.append(next - position, sheetSeparator)
                .append(fields_.constData() + place->begin, place->length);
            position = next;
        }
        text.append(width - 1 - position, sheetSeparator);
        if (text.size() > limits::fileBytes)
            refuseHugeSheet();
    }
    return text;
}

Table SheetCells::table(const TableOptions& options) const {
    const std::vector<CellAddress> zeros = uncomputedZeros();
    const QString uncomputed = TableText::tr("Formulas saved without a value count as missing: %1. Open the "
                                             "workbook in a spreadsheet program and save it again.")
                                   .arg(formulasWithoutValue_ + zeros.size());
    const bool allKept = zeros.empty() && merged_.empty();
    const std::vector<Place> fewer = allKept ? std::vector<Place>() : placesWithout(zeros);
    const std::vector<Place>& places = allKept ? places_ : fewer;
    if (places.empty())
        throw InputError(formulasWithoutValue_ > 0 || !zeros.empty()
                             ? uncomputed
                             : TableText::tr("There are no rows of data."));
    const QByteArray lines = text(places);
    TableOptions asText = options;
    asText.separator = QChar::fromLatin1(sheetSeparator);
    asText.progress = {}; // the archive tells of that
    Table table = assembleTable({lines.begin(), lines.end()}, asText, {.totalsLines = totalsLines()});
    table.separator.clear();
    for (Column& column : table.columns)
        if (column.kind == ColumnKind::Number && column.unit == 0 && !column.missing.empty() &&
            !column.missing.front())
            column.first = cellDigits(column.values.front());

    qint64 lastUncomputed = lastColumnWithoutValue_;
    for (const CellAddress cell : zeros)
        lastUncomputed = std::max(lastUncomputed, cell.column);
    if (lastUncomputed >= 0) {
        table.notes += uncomputed;
        const auto isThatFar = [lastUncomputed](const Place& place) {
            return place.column >= lastUncomputed;
        };
        if (std::ranges::count_if(places, isThatFar) <= 1) // only its name is left
            table.lostTarget = TableText::tr(
                "The last column holds formulas that were never worked out. Open the workbook in a "
                "spreadsheet program and save it again, or choose another target.");
    }
    return table;
}

} // namespace downhill
