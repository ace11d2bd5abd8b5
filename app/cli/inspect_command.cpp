#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/import/table_pictures.h"
#include "core/import/table_wording.h"
#include "core/scene/json_text.h"

namespace downhill {
namespace {

struct InspectText {
    Q_DECLARE_TR_FUNCTIONS(InspectText)
};

struct Inspection {
    Table table;
    ChosenColumns chosen;
    QStringList notes;
};

struct ColumnFacts {
    QString first;
    int present = 0;
    double mean = 0;
};

std::vector<ColumnFacts> factsOfColumns(const Table& table) {
    std::vector<ColumnFacts> facts;
    facts.reserve(table.columns.size());
    for (const Column& column : table.columns)
        facts.push_back({column.first, column.present(), column.mean()});
    if (!table.pictures || !table.pictures->bytes)
        return facts;
    const Inputs& pictures = *table.pictures->bytes;
    std::vector<int> sums(pictures.rows());
    for (int row = 0; row < table.rows; ++row)
        std::ranges::transform(sums, pictures.bytesOf(row), sums.begin(), std::plus());
    for (int pixel = 0; pixel < pictures.rows(); ++pixel)
        facts[table.pictures->firstColumn + pixel] = {QString::number(pictures(pixel, 0)), table.rows,
                                                      1.0 * sums[pixel] / table.rows};
    return facts;
}

Inspection inspectionOf(const QString& path, TableRequest request) {
    request.options.progress = progressOf(InspectText::tr("Reading"));
    Inspection inspection{readTable(path, request.optionsToRead())};
    try {
        inspection.chosen = chooseColumns(inspection.table, request.columns); // shown even if the next fails
        inspection.notes = examplesFrom(inspection.table, request.columns).notes;
    } catch (const InputError& error) {
        if (!request.columns.inputs.isEmpty() || !request.columns.targets.isEmpty())
            throw error.within(path);
        // A table that gives no examples is the one most worth looking at.
        inspection.notes = inspection.table.notes + QStringList{error.message()};
    }
    return inspection;
}

QByteArray inspectionJson(const Inspection& inspection) {
    const Table& table = inspection.table;
    const std::vector<ColumnFacts> facts = factsOfColumns(table);
    QByteArrayList columns;
    for (int index = 0; index < std::ssize(table.columns); ++index) {
        const Column& column = table.columns[index];
        json::Object object;
        object.add("name", column.name).add("kind", column.kind).add("first", facts[index].first);
        object.add("present", facts[index].present);
        if (column.kind == ColumnKind::Number)
            object.add("mean", facts[index].mean);
        if (column.kind == ColumnKind::Category)
            object.add("labels", column.labels);
        object.add("role", inspection.chosen.roleOf(index));
        columns << object.text();
    }
    json::Object result;
    result.add("rows", table.rows);
    if (const auto& pictures = table.pictures) {
        result.put(
            "picture",
            json::Object().add("width", pictures->size.width).add("height", pictures->size.height).text());
        result.addUnless("test_rows", pictures->testSet.count, 0);
    }
    return result.addUnless("encoding", table.encoding, {})
        .addUnless("separator", table.separator, {})
        .addUnless("sheet", table.sheet, {})
        .addUnless("sheets", table.sheets, {})
        .put("columns", json::list(columns))
        .add("notes", inspection.notes)
        .text();
}

QStringList inspectedColumn(const Inspection& inspection, int index) {
    const Column& column = inspection.table.columns[index];
    const std::array kinds{InspectText::tr("number"), InspectText::tr("category"), InspectText::tr("text")};
    const std::array roles{InspectText::tr("input"), InspectText::tr("target"), InspectText::tr("unused")};
    return {QString::number(index + 1),
            excerptOf(column.name),
            kinds.at(static_cast<std::size_t>(column.kind)),
            roles.at(static_cast<std::size_t>(inspection.chosen.roleOf(index))),
            QString::number(column.present()),
            excerptOf(column.first),
            column.kind == ColumnKind::Number     ? QString::number(column.mean())
            : column.kind == ColumnKind::Category ? shortListOf(column.labels)
                                                  : QString()};
}

/// One line stands for them all.
QStringList inspectedPixels(const Table& table) {
    const int first = table.pictures->firstColumn;
    const int last = first + table.pictures->pixels() - 1;
    return {QString("%1–%2").arg(first + 1).arg(last + 1),
            excerptOf(table.columns[first].name) + " … " + excerptOf(table.columns[last].name),
            InspectText::tr("picture %1").arg(sizeText(table.pictures->size)), InspectText::tr("input")};
}

QStringList alignedLines(const QList<QStringList>& rows) {
    std::vector<qsizetype> widths(rows.front().size());
    for (const QStringList& cells : rows)
        for (qsizetype cell = 0; cell < cells.size(); ++cell)
            widths[cell] = std::max(widths[cell], cells[cell].size());
    QStringList lines;
    for (const QStringList& cells : rows) {
        QString line;
        for (qsizetype cell = 0; cell < cells.size(); ++cell)
            line += cells[cell].leftJustified(widths[cell] + 2);
        lines << line.trimmed();
    }
    return lines;
}

QString inspectionReport(const Inspection& inspection) {
    const Table& table = inspection.table;
    const QString form =
        table.pictures && table.pictures->areFromIdx ? InspectText::tr("Format: IDX.")
        : table.sheets.isEmpty()
            ? InspectText::tr("Encoding: %1. Separator: %2.").arg(table.encoding, table.separator)
            : InspectText::tr("Sheet: %1.").arg(excerptOf(table.sheet));
    QList<QStringList> rows{{"#", InspectText::tr("name"), InspectText::tr("kind"), InspectText::tr("role"),
                             InspectText::tr("present"), InspectText::tr("first"),
                             InspectText::tr("mean or labels")}};
    for (int index = 0; index < std::ssize(table.columns); ++index)
        if (!table.pictures || !table.pictures->hasColumn(index))
            rows << inspectedColumn(inspection, index);
        else if (index == table.pictures->firstColumn)
            rows << inspectedPixels(table);
    QStringList lines{InspectText::tr("Rows: %1.").arg(table.rows) + ' ' + form, {}};
    lines += alignedLines(rows);
    if (!inspection.notes.isEmpty())
        lines << QString() << inspection.notes;
    return lines.join('\n');
}

void runInspect(const Arguments& arguments) {
    const QString path = arguments.has("table") ? arguments.text("table") : arguments.sourceName();
    if (arguments.has("lesson"))
        throw UsageError(InspectText::tr("inspect needs a table, not a lesson."));
    if (isSceneFile(path))
        throw UsageError(InspectText::tr("inspect needs a table, but %1 is a scene.").arg(path));
    const Inspection inspection = inspectionOf(path, arguments.tableRequest());
    if (arguments.has("json"))
        printResult(inspectionJson(inspection));
    else
        printResult(inspectionReport(inspection));
}

} // namespace

Command inspectCommand() {
    return {"inspect", InspectText::tr("show how a table is read"), {Arguments::jsonOption()}, runInspect};
}

} // namespace downhill
