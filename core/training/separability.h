#pragma once

#include "core/data/dataset.h"

namespace downhill {

/// True only with proof that no line (or plane) has all the 1s of some target on one side and all its 0s on
/// the other: a point that lies among both.
bool provablyInseparable(const DatasetPtr& data);

} // namespace downhill
