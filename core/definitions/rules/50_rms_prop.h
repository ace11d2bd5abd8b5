#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/rule.h"

namespace downhill::definitions {

/// As PyTorch defines it.
inline constexpr RuleDefinition RmsProp{
    .name = "rmsprop",
    .title = "RMSProp",
    .idea = QT_TRANSLATE_NOOP("Definitions",
        "Each parameter's %2 is a running mean of its squared gradients; dividing by %5 evens out steep and "
        "gentle slopes."),
    .defaults = {.beta2 = 0.99, .epsilon = 1e-8},
    .working = {set(v, beta2 * v + (1 - beta2) * squared(g))},
    .update = w - alpha * (g / (sqrt(v) + epsilon)),
};

} // namespace downhill::definitions
