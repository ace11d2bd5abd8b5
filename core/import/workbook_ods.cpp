#include "core/import/workbook_formats.h"

#include "core/import/table_wording.h"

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

SheetCells::Field readOdsCell(WorkbookPart& part, SheetCells& cells) {
    const QString type = part.attribute(u"value-type");
    const bool isNumber = type == u"float" || type == u"percentage" || type == u"currency";
    const QString value = part.attribute(isNumber ? QString("value") : type + "-value");
    const bool isFormula = !part.attribute(u"formula").isEmpty();
    const QString shown =
        part.text({u"annotation", u"frame", u"custom-shape"}, {u"p", u"s", u"tab", u"line-break"}).trimmed();
    // A formula that failed may be stored as the number 0, with the error only in what is shown.
    const bool failed = isFormula && value == u"0" && (shown.startsWith(u'#') || shown.startsWith(u"Err:"));
    if (isNumber && !value.isEmpty() && !failed)
        return SheetCells::number(value);
    if (type == u"boolean")
        return SheetCells::word(value.toUpper());
    if (isFormula && type.isEmpty() && shown.isEmpty())
        cells.noteFormulaWithoutValue();
    return SheetCells::word(value.isEmpty() || failed || type == u"time" ? shown : value);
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
        if (SheetCells::Field field = readOdsCell(part, cells); !field.isEmpty()) {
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

} // namespace

QStringList visitOdsSheets(const WorkbookArchive& archive, const SheetVisitor& visitor) {
    WorkbookPart part(archive, "content.xml");
    QStringList names;
    if (!part.find(u"spreadsheet"))
        return names;
    while (part.nextChild()) {
        SheetCells* cells = nullptr;
        if (part.is(u"table")) {
            names += part.attribute(u"name");
            cells = visitor(static_cast<int>(names.size()) - 1, names.back());
        }
        if (cells)
            readOdsSheet(part, *cells);
        else
            part.skip();
    }
    return names;
}

} // namespace downhill
