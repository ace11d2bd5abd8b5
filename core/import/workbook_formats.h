#pragma once

#include "core/import/workbook_archive.h"
#include "core/import/workbook_cells.h"

namespace downhill {

struct SheetVisitor {
    /// Is told each sheet's index and name and whether it is hidden, and says whether to read it.
    std::function<bool(int, const QString&, bool)> wants;
    std::function<void(const SheetCells&)> take = {};
};

/// The part that lists the sheets, whatever it is called; empty if the archive is not an xlsx workbook.
QString xlsxMainPart(const WorkbookArchive& archive);

// Both return the names of all sheets, and throw InputError.
QStringList visitXlsxSheets(const WorkbookArchive& archive, const SheetVisitor& visitor);
QStringList visitOdsSheets(const WorkbookArchive& archive, const SheetVisitor& visitor);

} // namespace downhill
