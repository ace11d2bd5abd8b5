#pragma once

#include "core/import/table_header.h"

namespace downhill {

/// Orange writes the names, then a line of types and a line of roles. Returns none for any other header.
std::optional<TableHeader> threeLineOrangeHeader(const TableSample& sample);

/// Its short header puts both before each name, as in cD#species. Moves them to the declarations.
void takeOrangePrefixes(TableHeader& header);

} // namespace downhill
