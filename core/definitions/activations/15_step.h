#pragma once

#include "core/definitions/activation.h"
#include "core/definitions/letters.h"

namespace downhill::definitions {

inline constexpr ActivationDefinition Step{
    .name = "step",
    .title = QT_TRANSLATE_NOOP("Definitions", "step"),
    .value = choose(z > 0, 1, 0),
    .slope = 0,
    .range = {0, 1},
    .classes = Interval{0, 1},
};

} // namespace downhill::definitions
