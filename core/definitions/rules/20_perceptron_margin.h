#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/rule.h"

namespace downhill::definitions {

/// As Li Hang and MIT teach it. A sum of 0 is a mistake for either class.
inline constexpr RuleDefinition PerceptronMargin{
    .name = "perceptron-margin",
    .title = QT_TRANSLATE_NOOP("Definitions", "Margin perceptron"),
    .needs = Needs::Signs,
    .finish = Finish::CleanEpoch,
    .comparison = set(margin, y * z),
    .onlyIf = margin <= 0,
    .update = w + alpha * y * x,
    .words = {
        .question = QT_TRANSLATE_NOOP("Definitions", "What is this row's margin: its target times its sum?"),
        .right = QT_TRANSLATE_NOOP("Definitions",
            "Right: the sum has the sign of the target, so the margin is above 0."),
        .wrong = QT_TRANSLATE_NOOP("Definitions",
            "A mistake: the margin is not above 0, so the sum does not have the sign of the target."),
        .added = QT_TRANSLATE_NOOP("Definitions",
            "Row %1 is a mistake and its target is %3, so the row is added to the weights."),
        .subtracted = QT_TRANSLATE_NOOP("Definitions",
            "Row %1 is a mistake and its target is %3, so the row is subtracted from the weights."),
        .kept = QT_TRANSLATE_NOOP("Definitions", "Row %1 is already right, so nothing changes."),
    },
};

} // namespace downhill::definitions
