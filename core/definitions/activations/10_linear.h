#pragma once

#include "core/definitions/activation.h"
#include "core/definitions/letters.h"

namespace downhill::definitions {

inline constexpr ActivationDefinition Linear{
    .name = "linear",
    .title = QT_TRANSLATE_NOOP("Definitions", "linear"),
    .value = z,
    .slope = 1,
    .range = {-unbounded, unbounded},
};

} // namespace downhill::definitions
