#pragma once

#include "core/definitions/activation.h"
#include "core/definitions/letters.h"

namespace downhill::definitions {

inline constexpr ActivationDefinition Sigmoid{
    .name = "sigmoid",
    .title = QT_TRANSLATE_NOOP("Definitions", "sigmoid"),
    .value = 1 / (1 + exp(-z)),
    .slope = a * (1 - a),
    .range = {0, 1},
    .classes = Interval{0, 1},
};

} // namespace downhill::definitions
