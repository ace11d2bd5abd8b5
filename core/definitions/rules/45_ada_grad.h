#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/rule.h"

namespace downhill::definitions {

/// As PyTorch defines it.
inline constexpr RuleDefinition AdaGrad{
    .name = "adagrad",
    .title = "AdaGrad",
    .idea = QT_TRANSLATE_NOOP("Definitions",
        "Each parameter's %2 adds up its squared gradients, so those that have had steep slopes slow down."),
    .defaults = {.epsilon = 1e-10},
    .working = {set(v, v + squared(g))},
    .update = w - alpha * (g / (sqrt(v) + epsilon)),
};

} // namespace downhill::definitions
