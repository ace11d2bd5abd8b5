#pragma once

#include "core/definitions/activation.h"
#include "core/definitions/letters.h"

namespace downhill::definitions {

inline constexpr ActivationDefinition LeakyRelu{
    .name = "leaky-relu",
    .title = QT_TRANSLATE_NOOP("Definitions", "leaky ReLU"),
    .value = choose(z > 0, z, 0.01 * z),
    .slope = choose(z > 0, 1, 0.01),
    .range = {-unbounded, unbounded},
    .classes = Interval{0, 1},
};

} // namespace downhill::definitions
