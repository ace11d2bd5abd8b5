#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/rule.h"

namespace downhill::definitions {

/// As PyTorch defines it.
inline constexpr RuleDefinition Momentum{
    .name = "momentum",
    .title = QT_TRANSLATE_NOOP("Definitions", "Momentum"),
    .idea = QT_TRANSLATE_NOOP("Definitions",
        "Each parameter's momentum %1 adds up its gradients, so steady slopes build up speed and bounces "
        "cancel."),
    .defaults = {.beta1 = 0.9},
    .working = {set(m, beta1 * m + g)},
    .update = w - alpha * m,
};

} // namespace downhill::definitions
