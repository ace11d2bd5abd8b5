#pragma once

#include "core/data/dataset.h"
#include "core/scene/json_field.h"
#include "core/scene/json_text.h"

/// The key `data` of a scene file.
namespace downhill {

DatasetPtr readData(const JsonField& field);
json::Text dataText(const Dataset& data);

/// As in files: x1^2, x1*x2 or sin(x1).
QString nameOf(const Derived& derived);

} // namespace downhill
