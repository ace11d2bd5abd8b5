#pragma once

#include "core/import/table_feeder.h"

namespace downhill {

/// Deals the feeder's last rows to their columns, but for those that sum up the others, which it returns.
/// `stated` is as in TableOptions::totals.
std::vector<TextRow> finishWithoutTotals(ColumnFeeder& feeder, std::optional<bool> stated);

} // namespace downhill
