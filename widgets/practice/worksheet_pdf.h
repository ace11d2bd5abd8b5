#pragma once

#include "core/practice/worksheet.h"

namespace downhill {

/// The sheets to hand out, each on pages of its own.
QByteArray sheetsPdf(const Worksheets& worksheets, const ShareDone& report = {});

/// Every line of them, worked out.
QByteArray keyPdf(const Worksheets& worksheets, const ShareDone& report = {});

} // namespace downhill
