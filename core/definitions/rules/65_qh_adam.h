#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/rule.h"

namespace downhill::definitions {

/// Ma and Yarats (2019), with the values that they recommend.
inline constexpr RuleDefinition QhAdam{
    .name = "qhadam",
    .title = "QHAdam",
    .idea = QT_TRANSLATE_NOOP("Definitions",
        "Each parameter keeps running means %1 of its gradients and %2 of their squares; %3 and %4 make up "
        "for their start at 0."),
    .isAdvanced = true,
    .defaults = {.beta1 = 0.995, .beta2 = 0.999, .nu1 = 0.7, .nu2 = 1, .epsilon = 1e-8},
    .working = {
        set(m, beta1 * m + (1 - beta1) * g),
        set(v, beta2 * v + (1 - beta2) * squared(g)),
        set(fullM, m / (1 - beta1ToT)),
        set(fullV, v / (1 - beta2ToT)),
    },
    .update = w - alpha * (((1 - nu1) * g + nu1 * fullM) /
                           (sqrt((1 - nu2) * squared(g) + nu2 * fullV) + epsilon)),
};

} // namespace downhill::definitions
