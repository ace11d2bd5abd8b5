#pragma once

#include "core/definitions/activation.h"
#include "core/definitions/letters.h"

namespace downhill::definitions {

inline constexpr ActivationDefinition Sign{
    .name = "sign",
    .title = QT_TRANSLATE_NOOP("Definitions", "sign"),
    .value = choose(z >= 0, 1, -1),
    .slope = 0,
    .range = {-1, 1},
    .classes = Interval{-1, 1},
};

} // namespace downhill::definitions
