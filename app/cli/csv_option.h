#pragma once

#include "app/cli/arguments.h"
#include "core/export/csv.h"

namespace downhill {

QCommandLineOption csvOption();

/// The locale's, unless --csv overrules it. Throws UsageError.
CsvStyle csvStyleOf(const Arguments& arguments);

} // namespace downhill
