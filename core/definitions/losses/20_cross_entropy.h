#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/loss.h"

namespace downhill::definitions {

inline constexpr LossDefinition CrossEntropy{
    .name = "cross-entropy",
    .title = QT_TRANSLATE_NOOP("Definitions", "cross-entropy"),
    .idea = QT_TRANSLATE_NOOP("Definitions", "Cross-entropy is the surprise at the true answer: 0 if the "
                                             "network was sure of it, and large if it was sure of another."),
    .onDelta = QT_TRANSLATE_NOOP("Definitions",
                                 "$δ$ says how the error changes with a neuron's sum $z$. With cross-entropy "
                                 "the activation's slope cancels, and the miss alone is left."),
    .question = QT_TRANSLATE_NOOP("Definitions", "What is the cross-entropy on this row?"),
    .withSigmoid = {.error = -(y * ln(yHat) + (1 - y) * ln(1 - yHat)),
                    .computed = max(z, 0) - y * z + ln(1 + exp(-abs(z))),
                    .delta = yHat - y},
    .withSoftmax = {.error = -(y * ln(yHat)), .computed = y * (ln(sumOfExp) - z), .delta = yHat * sumOfY - y},
};

} // namespace downhill::definitions
