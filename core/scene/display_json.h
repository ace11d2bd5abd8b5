#pragma once

#include "core/model/problem.h"
#include "core/scene/display.h"
#include "core/scene/json_keys.h"

/// The key `display` of a scene file.
namespace downhill {

/// The keys refer to `problem`, which must outlive them.
Keys<Display> displayKeys(const Problem& problem);

} // namespace downhill
