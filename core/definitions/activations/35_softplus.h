#pragma once

#include "core/definitions/activation.h"
#include "core/definitions/letters.h"

namespace downhill::definitions {

inline constexpr ActivationDefinition Softplus{
    .name = "softplus",
    .title = QT_TRANSLATE_NOOP("Definitions", "softplus"),
    .value = ln(1 + exp(z)),
    .slope = 1 / (1 + exp(-z)),
    .range = {0, unbounded},
    .classes = Interval{0, 1},
};

} // namespace downhill::definitions
