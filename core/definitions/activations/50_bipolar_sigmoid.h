#pragma once

#include "core/definitions/activation.h"
#include "core/definitions/letters.h"

namespace downhill::definitions {

/// Fausett's sigmoid for the classes −1 and +1.
inline constexpr ActivationDefinition BipolarSigmoid{
    .name = "bipolar-sigmoid",
    .title = QT_TRANSLATE_NOOP("Definitions", "bipolar sigmoid"),
    .value = 2 / (1 + exp(-z)) - 1,
    .computed = tanh(0.5 * z),
    .slope = 0.5 * (1 - squared(a)),
    .range = {-1, 1},
    .classes = Interval{-1, 1},
};

} // namespace downhill::definitions
