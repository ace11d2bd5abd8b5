#pragma once

#include "core/scene/json_field.h"
#include "core/scene/json_text.h"
#include "core/scene/practice.h"

/// The key `practice` of a scene file.
namespace downhill {

Practice readPractice(const JsonField& field);

/// Only what differs from the defaults.
json::Text practiceText(const Practice& practice);

} // namespace downhill
