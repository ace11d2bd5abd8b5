#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/rule.h"

namespace downhill::definitions {

/// As PyTorch defines it.
inline constexpr RuleDefinition Nesterov{
    .name = "nesterov",
    .title = QT_TRANSLATE_NOOP("Definitions", "Nesterov"),
    .idea = QT_TRANSLATE_NOOP("Definitions",
        "Each parameter's momentum %1 adds up its gradients, and the step looks one such move ahead."),
    .defaults = {.beta1 = 0.9},
    .working = {set(m, beta1 * m + g)},
    .update = w - alpha * (g + beta1 * m),
};

} // namespace downhill::definitions
