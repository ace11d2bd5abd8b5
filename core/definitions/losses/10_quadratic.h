#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/loss.h"

namespace downhill::definitions {

inline constexpr LossDefinition Quadratic{
    .name = "quadratic",
    .title = QT_TRANSLATE_NOOP("Definitions", "quadratic"),
    .idea = QT_TRANSLATE_NOOP(
        "Definitions",
        "Each miss is squared, so that none cancels another; the $½$ will cancel when we differentiate."),
    .onDelta =
        QT_TRANSLATE_NOOP("Definitions", "$δ$ says how the error changes with a neuron's sum $z$. For an "
                                         "output it is the miss, scaled by the slope of the activation."),
    .question = QT_TRANSLATE_NOOP("Definitions", "What is the quadratic error on this row?"),
    .error = 0.5 * squared(yHat - y),
    .slope = yHat - y,
};

} // namespace downhill::definitions
