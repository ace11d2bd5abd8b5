#pragma once

#include "core/definitions/activation.h"
#include "core/definitions/letters.h"

namespace downhill::definitions {

/// It ties a layer's outputs together, so the engine has a kernel and a δ for it alone. Against its lead over
/// the others, one output has the curve and the slope of a sigmoid.
inline constexpr ActivationDefinition Softmax{
    .name = "softmax",
    .title = QT_TRANSLATE_NOOP("Definitions", "softmax"),
    .value = exp(z) / sumOfExp,
    .computed = 1 / (1 + exp(-z)),
    .slope = a * (1 - a),
    .range = {0, 1},
    .classes = Interval{0, 1},
};

} // namespace downhill::definitions
