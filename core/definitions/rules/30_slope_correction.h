#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/rule.h"

namespace downhill::definitions {

/// The ancestor of descent in Kan's and Rashid's books. It divides by x where a gradient multiplies.
inline constexpr RuleDefinition SlopeCorrection{
    .name = "slope-correction",
    .title = QT_TRANSLATE_NOOP("Definitions", "Slope correction"),
    .idea = QT_TRANSLATE_NOOP("Definitions",
        "$E$ is how far the row lies above the line. Some books call the slope $A$, and write the correction "
        "$ΔA = α·E/x$."),
    .needs = Needs::Line,
    .comparison = set(miss, y - yHat),
    .update = w + alpha * miss / x,
    .words = {
        .question = QT_TRANSLATE_NOOP("Definitions",
            "By how much does the prediction fall short of the target?"),
        .added = QT_TRANSLATE_NOOP("Definitions", "The line passes below row %1, so it turns towards it."),
        .subtracted = QT_TRANSLATE_NOOP("Definitions",
            "The line passes above row %1, so it turns towards it."),
        .kept = QT_TRANSLATE_NOOP("Definitions", "Row %1 is already right, so nothing changes."),
    },
};

} // namespace downhill::definitions
