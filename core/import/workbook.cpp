#include "core/import/workbook.h"

#include "core/import/table_wording.h"
#include "core/import/workbook_formats.h"
#include "core/support/input_error.h"

#include <QFile>
#include <QFileInfo>

namespace downhill {
namespace {

constexpr QByteArrayView zipSignature = "PK\x03\x04";
/// Of xls, and of the envelope in which Excel keeps a workbook that has a password.
constexpr QByteArrayView compoundSignature = "\xD0\xCF\x11\xE0";

QByteArray signatureOfFile(const QString& path) {
    QFile file(path);
    // Reading from a pipe would take the bytes away from the text reader.
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(4) : QByteArray();
}

QStringList visitSheets(const WorkbookArchive& archive, const SheetVisitor& visitor) {
    if (archive.has("content.xml"))
        return visitOdsSheets(archive, visitor);
    if (archive.has("xl/workbook.xml"))
        return visitXlsxSheets(archive, visitor);
    throw InputError(TableText::tr("This is an archive, but not an xlsx or ods workbook. Unpack it, or save "
                                   "the table as xlsx, ods or CSV."));
}

struct ChosenSheet {
    QStringList all;
    int index = -1;
    SheetCells cells;
};

/// The first sheet that `matches` and holds anything.
ChosenSheet firstSheet(const WorkbookArchive& archive,
                       const std::function<bool(int, const QString&)>& matches) {
    ChosenSheet chosen;
    chosen.all = visitSheets(archive, [&](int index, const QString& name) -> SheetCells* {
        if (!chosen.cells.isEmpty() || !matches(index, name))
            return nullptr;
        chosen.index = index;
        return &chosen.cells;
    });
    return chosen;
}

ChosenSheet chooseSheet(const WorkbookArchive& archive, const QString& wanted) {
    // A name goes before a number, since sheets may be called 1, 2 and 3 in any order.
    ChosenSheet chosen = firstSheet(archive, [&wanted](int, const QString& name) {
        return wanted.isEmpty() || name.compare(wanted, Qt::CaseInsensitive) == 0;
    });
    if (const int number = wanted.toInt(); chosen.index < 0 && number >= 1 && number <= chosen.all.size())
        chosen = firstSheet(archive, [number](int index, const QString&) { return index + 1 == number; });
    if (wanted.isEmpty() && chosen.cells.isEmpty())
        throw InputError(TableText::tr("No sheet of the workbook holds anything."));
    if (chosen.index < 0)
        throw InputError(
            TableText::tr("There is no sheet “%1”. Give a number from 1 to %2, or a name: %3.")
                .arg(excerptOf(wanted), QString::number(chosen.all.size()), shortListOf(chosen.all)));
    if (chosen.cells.isEmpty())
        throw InputError(TableText::tr("Sheet “%1” is empty.").arg(excerptOf(chosen.all[chosen.index])));
    return chosen;
}

} // namespace

bool isWorkbook(const QString& path) {
    const QByteArray signature = signatureOfFile(path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    return signature == zipSignature || signature == compoundSignature ||
           (!signature.isEmpty() && (suffix == "xlsx" || suffix == "ods"));
}

Table readWorkbook(const QString& path, const TableOptions& options) {
    if (signatureOfFile(path) == compoundSignature)
        throw InputError(TableText::tr("This is an old xls workbook, or one with a password. Save it as "
                                       "xlsx, ods or CSV, without a password."));
    const ChosenSheet sheet = chooseSheet(WorkbookArchive(path, options), options.sheet);
    Table table = sheet.cells.table(options);
    table.sheets = sheet.all;
    table.sheet = sheet.all[sheet.index];
    if (QStringList others = sheet.all; others.size() > 1 && options.sheet.isEmpty()) {
        others.removeAt(sheet.index);
        table.notes.prepend(TableText::tr("Only sheet “%1” is read. Other sheets: %2.")
                                .arg(excerptOf(table.sheet), shortListOf(others)));
    }
    return table;
}

QStringList sheetsOfWorkbook(const QString& path, const TableOptions& options) {
    return visitSheets(WorkbookArchive(path, options), [](int, const QString&) { return nullptr; });
}

} // namespace downhill
