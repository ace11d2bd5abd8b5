#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/rule.h"

namespace downhill::definitions {

/// As Fausett teaches it. It never looks at the neuron's answer.
inline constexpr RuleDefinition Hebb{
    .name = "hebb",
    .title = QT_TRANSLATE_NOOP("Definitions", "Hebb's rule"),
    .needs = Needs::Signs,
    .finish = Finish::OneEpoch,
    .update = w + alpha * y * x,
    .words = {
        .added = QT_TRANSLATE_NOOP("Definitions",
            "The target of row %1 is %3, so the row is added to the weights, whatever the neuron would say."),
        .subtracted = QT_TRANSLATE_NOOP("Definitions",
            "The target of row %1 is %3, so the row is subtracted from the weights, whatever the neuron would "
            "say."),
    },
};

} // namespace downhill::definitions
