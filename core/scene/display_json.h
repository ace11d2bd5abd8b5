#pragma once

#include "core/model/problem.h"
#include "core/scene/display.h"
#include "core/scene/json_field.h"
#include "core/scene/json_text.h"

/// The key `display` of a scene file.
namespace downhill {

Display readDisplay(const JsonField& field, const Problem& problem);

/// Only what differs from the defaults.
json::Object displayObject(const Display& display, const Problem& problem);

} // namespace downhill
