#include "core/import/workbook_formats.h"

#include "core/import/table_wording.h"

#include <QRegularExpression>
#include <QSet>

namespace downhill {
namespace {

/// Equal neighbours are stored once, with a count.
int odsRepeats(const WorkbookPart& part, QStringView attribute) {
    const QString written = part.attribute(attribute);
    const int count = written.isEmpty() ? 1 : written.toInt();
    if (count < 1)
        refuseDamagedWorkbook();
    return count;
}

/// The cell's own paragraphs, without those of the remarks and drawings that are anchored to it.
QString odsShownText(WorkbookPart& part) {
    QString shown;
    while (part.nextChild())
        if (part.is(u"p") || part.is(u"h"))
            shown +=
                part.text({u"annotation", u"frame", u"custom-shape"}, {u"s", u"tab", u"line-break"}) + u' ';
        else
            part.skip();
    return std::move(shown).trimmed();
}

/// From a duration such as PT00H01M09.58S.
SheetCells::Field odsTime(const QString& value, const QString& shown) {
    static const QRegularExpression duration(R"(^(-?)P(?:(\d+)D)?T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$)");
    const QRegularExpressionMatch match = duration.match(value);
    const auto number = [&match](int group) { return match.capturedView(group).toDouble(); };
    const double seconds = ((number(2) * 24 + number(3)) * 60 + number(4)) * 60 + number(5);
    return match.hasMatch() ? SheetCells::time(match.capturedLength(1) > 0 ? -seconds : seconds)
                            : SheetCells::word(shown);
}

SheetCells::Field readOdsCell(WorkbookPart& part, CellAddress address, SheetCells& cells) {
    if (part.is(u"covered-table-cell")) { // by a merged one; it may still hold what it did before
        part.skip();
        return {};
    }
    const QString type = part.attribute(u"value-type");
    const bool isNumber = type == u"float" || type == u"percentage" || type == u"currency";
    const QString value = part.attribute(isNumber ? QString("value") : type + "-value");
    const QString formula = part.attribute(u"formula");
    const QString shown = odsShownText(part);
    if (!formula.isEmpty()) {
        cells.considerFormula(address, formula);
        // One that failed may be stored as the number 0, with the error only in what is shown.
        if (value == u"0" && (shown.startsWith(u'#') || shown.startsWith(u"Err:")))
            return SheetCells::error(shown);
        if (shown.isEmpty() && type.isEmpty())
            cells.noteFormulaWithoutValue(address.column);
    }
    if (value.isEmpty())
        return SheetCells::word(shown);
    if (isNumber)
        return SheetCells::number(value);
    return type == u"time" ? odsTime(value, shown)
                           : SheetCells::word(type == u"boolean" ? value.toUpper() : value);
}

/// Returns how many rows of the sheet it stands for.
int readOdsRow(WorkbookPart& part, qint64 firstRow, SheetCells& cells) {
    struct Run {
        qint64 column;
        int count;
        SheetCells::Field field;
    };
    const int rows = odsRepeats(part, u"number-rows-repeated");
    std::vector<Run> runs;
    std::int64_t filled = 0;
    for (qint64 column = 0; part.nextChild();) {
        const int count = odsRepeats(part, u"number-columns-repeated");
        if (SheetCells::Field field = readOdsCell(part, {firstRow, column}, cells); !field.isEmpty()) {
            runs.push_back({column, count, std::move(field)});
            filled += count;
        }
        column += count;
    }
    if (!runs.empty()) // before a few bytes are unrolled into millions of cells
        checkTableSize(firstRow + rows - 1, std::min(filled, limits::values + 1) * rows);
    for (int row = 0; row < rows && !runs.empty(); ++row)
        for (const Run& run : runs)
            for (int copy = 0; copy < run.count; ++copy)
                cells.put(firstRow + row, run.column + copy, run.field);
    return rows;
}

void readOdsSheet(WorkbookPart& part, SheetCells& cells) {
    qint64 row = 0;
    for (int depth = 1; depth > 0;) {
        if (!part.nextChild())
            --depth;
        else if (part.is(u"table-row"))
            row += readOdsRow(part, row, cells);
        else if (part.is(u"table-header-rows") || part.is(u"table-rows") || part.is(u"table-row-group"))
            ++depth;
        else
            part.skip();
    }
}

/// Reads on to the sheets, if there are any. A sheet is hidden by its style, and those come first.
bool findOdsSheets(WorkbookPart& part, QSet<QString>& hidingStyles) {
    QString style;
    while (part.findAny()) {
        if (part.is(u"spreadsheet"))
            return true;
        if (part.is(u"style"))
            style = part.attribute(u"name");
        else if (part.is(u"table-properties") && part.attribute(u"display") == u"false")
            hidingStyles += style;
    }
    return false;
}

} // namespace

QStringList visitOdsSheets(const WorkbookArchive& archive, const SheetVisitor& visitor) {
    WorkbookPart part(archive, "content.xml");
    QStringList names;
    QSet<QString> hidingStyles;
    if (!findOdsSheets(part, hidingStyles))
        return names;
    while (part.nextChild()) {
        if (part.is(u"table"))
            names += part.attribute(u"name");
        if (part.is(u"table") && visitor.wants(static_cast<int>(names.size()) - 1, names.back(),
                                               hidingStyles.contains(part.attribute(u"style-name")))) {
            SheetCells cells;
            readOdsSheet(part, cells);
            visitor.take(cells);
        } else {
            part.skip();
        }
    }
    return names;
}

} // namespace downhill
