#pragma once

#include "core/import/table.h"

#include <string_view>

namespace downhill {

/// Whether the text is in Weka's format: past any comments, it starts with @relation.
bool isArff(std::string_view text);

/// Lines end with "\n". Throws InputError.
Table parseArff(std::string_view text, const TableOptions& options);

} // namespace downhill
