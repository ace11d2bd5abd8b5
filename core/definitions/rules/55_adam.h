#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/rule.h"

namespace downhill::definitions {

/// As PyTorch defines it.
inline constexpr RuleDefinition Adam{
    .name = "adam",
    .title = "Adam",
    .idea = QT_TRANSLATE_NOOP("Definitions",
        "Each parameter keeps running means %1 of its gradients and %2 of their squares; %3 and %4 make up "
        "for their start at 0."),
    .defaults = {.beta1 = 0.9, .beta2 = 0.999, .epsilon = 1e-8},
    .working = {
        set(m, beta1 * m + (1 - beta1) * g),
        set(v, beta2 * v + (1 - beta2) * squared(g)),
        set(fullM, m / (1 - beta1ToT)),
        set(fullV, v / (1 - beta2ToT)),
    },
    .update = w - alpha * (fullM / (sqrt(fullV) + epsilon)),
};

} // namespace downhill::definitions
