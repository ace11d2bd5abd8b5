#pragma once

#include "core/data/dataset.h"
#include "core/definitions/activation.h"

namespace downhill {

/// The same data with its classes written as `output` gives them: as 0 and 1, or as −1 and +1.
DatasetPtr withClassesOf(Activation output, const DatasetPtr& data);

} // namespace downhill
