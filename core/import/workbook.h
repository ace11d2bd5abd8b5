#pragma once

#include "core/import/table.h"

namespace downhill {

/// By its suffix or its first bytes.
bool isWorkbook(const QString& path);

/// Reads one sheet of an xlsx or ods file. Throws InputError; the message does not name the file.
Table readWorkbook(const QString& path, const TableOptions& options);

/// The names of a workbook's sheets, whatever they hold. Throws InputError.
QStringList sheetsOfWorkbook(const QString& path, const TableOptions& options);

} // namespace downhill
