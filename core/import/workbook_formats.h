#pragma once

#include "core/import/workbook_archive.h"
#include "core/import/workbook_cells.h"

namespace downhill {

/// Is told each sheet's index and name, and says where its cells go; null skips the sheet.
using SheetVisitor = std::function<SheetCells*(int, const QString&)>;

// Both return the names of all sheets, and throw InputError.
QStringList visitXlsxSheets(const WorkbookArchive& archive, const SheetVisitor& visitor);
QStringList visitOdsSheets(const WorkbookArchive& archive, const SheetVisitor& visitor);

} // namespace downhill
