#pragma once

#include "core/definitions/activation.h"
#include "core/definitions/letters.h"

namespace downhill::definitions {

inline constexpr ActivationDefinition Relu{
    .name = "relu",
    .title = QT_TRANSLATE_NOOP("Definitions", "ReLU"),
    .value = max(z, 0),
    .slope = choose(z > 0, 1, 0),
    .range = {0, unbounded},
    .classes = Interval{0, 1},
};

} // namespace downhill::definitions
