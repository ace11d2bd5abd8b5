#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/rule.h"

namespace downhill::definitions {

/// Ma and Yarats (2019), with the values that they recommend.
inline constexpr RuleDefinition Qhm{
    .name = "qhm",
    .title = "QHM",
    .idea = QT_TRANSLATE_NOOP("Definitions",
        "Each parameter's %1 is a running mean of its gradients, and the step mixes it with the newest one."),
    .isAdvanced = true,
    .defaults = {.beta1 = 0.999, .nu1 = 0.7},
    .working = {set(m, beta1 * m + (1 - beta1) * g)},
    .update = w - alpha * ((1 - nu1) * g + nu1 * m),
};

} // namespace downhill::definitions
