#pragma once

#include "core/scene/json_keys.h"
#include "core/scene/practice.h"

/// The key `practice` of a scene file.
namespace downhill {

Keys<Practice> practiceKeys();

} // namespace downhill
