#pragma once

#include "core/definitions/activation.h"
#include "core/definitions/letters.h"

namespace downhill::definitions {

inline constexpr ActivationDefinition Tanh{
    .name = "tanh",
    .title = QT_TRANSLATE_NOOP("Definitions", "tanh"),
    .value = tanh(z),
    .slope = 1 - squared(a),
    .range = {-1, 1},
};

} // namespace downhill::definitions
