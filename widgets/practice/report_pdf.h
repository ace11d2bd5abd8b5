#pragma once

#include "core/practice/report.h"

namespace downhill {

QByteArray reportPdf(const QString& title, const Report& report);

} // namespace downhill
