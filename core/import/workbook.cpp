#include "core/import/workbook.h"

#include "core/import/table_choice.h"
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
    if (!xlsxMainPart(archive).isEmpty())
        return visitXlsxSheets(archive, visitor);
    throw InputError(TableText::tr("This is an archive, but not an xlsx or ods workbook. Unpack it, or save "
                                   "the table as xlsx, ods or CSV."));
}

/// How much a sheet looks like the one with the data, and not like a cover or a list of remarks.
enum class Promise { None, Unreadable, NoExamples, Hidden, FewRows, Data };

Promise promiseOf(const Table& table) {
    constexpr int fewestRows = 3;
    try {
        if (table.lostTarget.isEmpty())
            chooseColumns(table);
    } catch (const InputError&) {
        return Promise::NoExamples;
    }
    return table.rows < fewestRows ? Promise::FewRows : Promise::Data;
}

struct ChosenSheet {
    QStringList all;
    int index = -1;
    Promise promise = Promise::None;
    Table table;
    QString error; ///< if it is unreadable
};

/// The first of the most promising sheets that match.
ChosenSheet bestSheet(const WorkbookArchive& archive, const TableOptions& options,
                      const std::function<bool(int, const QString&)>& matches) {
    ChosenSheet best;
    int index = 0;
    Promise ceiling = Promise::Data;
    const auto wants = [&](int sheet, const QString& name, bool hidden) {
        index = sheet;
        ceiling = hidden ? Promise::Hidden : Promise::Data;
        return best.promise < ceiling && matches(sheet, name);
    };
    const auto take = [&](const SheetCells& cells) {
        ChosenSheet sheet{.index = index};
        try {
            if (!cells.isEmpty()) {
                sheet.table = cells.table(options);
                sheet.promise = std::min(promiseOf(sheet.table), ceiling);
            }
        } catch (const InputError& error) {
            refuseIfCancelled(options.cancel);
            sheet.promise = Promise::Unreadable;
            sheet.error = error.message();
        }
        if (best.index < 0 || sheet.promise > best.promise)
            best = std::move(sheet);
    };
    best.all = visitSheets(archive, {wants, take});
    return best;
}

ChosenSheet chooseSheet(const WorkbookArchive& archive, const TableOptions& options) {
    const QString& wanted = options.sheet;
    // A name goes before a number, since sheets may be called 1, 2 and 3 in any order.
    ChosenSheet chosen = bestSheet(archive, options, [&wanted](int, const QString& name) {
        return wanted.isEmpty() || name.compare(wanted, Qt::CaseInsensitive) == 0;
    });
    if (const int number = wanted.toInt(); chosen.index < 0 && number >= 1 && number <= chosen.all.size())
        chosen =
            bestSheet(archive, options, [number](int index, const QString&) { return index + 1 == number; });
    if (wanted.isEmpty() && chosen.promise == Promise::None)
        throw InputError(TableText::tr("No sheet of the workbook holds anything."));
    if (chosen.index < 0)
        throw InputError(
            TableText::tr("There is no sheet “%1”. Give a number from 1 to %2, or a name: %3.")
                .arg(excerptOf(wanted), QString::number(chosen.all.size()), shortListOf(chosen.all)));
    if (chosen.promise == Promise::None)
        throw InputError(TableText::tr("Sheet “%1” is empty.").arg(excerptOf(chosen.all[chosen.index])));
    if (chosen.promise == Promise::Unreadable)
        throw InputError(chosen.error);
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
    ChosenSheet sheet = chooseSheet(WorkbookArchive(path, options), options);
    Table table = std::move(sheet.table);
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
    return visitSheets(WorkbookArchive(path, options), {[](int, const QString&, bool) { return false; }});
}

} // namespace downhill
