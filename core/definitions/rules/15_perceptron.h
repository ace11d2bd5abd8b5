#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/rule.h"

namespace downhill::definitions {

/// Rosenblatt's. With classes −1 and +1, a mistake moves w by 2αx.
inline constexpr RuleDefinition Perceptron{
    .name = "perceptron",
    .title = QT_TRANSLATE_NOOP("Definitions", "Perceptron rule"),
    .needs = Needs::Thresholds,
    .finish = Finish::CleanEpoch,
    .comparison = set(miss, y - yHat),
    .update = w + alpha * (y - yHat) * x,
    .words = {
        .question = QT_TRANSLATE_NOOP("Definitions",
            "By how much does the prediction fall short of the target?"),
        .right = QT_TRANSLATE_NOOP("Definitions", "Right: the prediction matches the target."),
        .wrong = QT_TRANSLATE_NOOP("Definitions", "Wrong: it said %2, and the target is %3."),
        .added = QT_TRANSLATE_NOOP("Definitions",
            "It said %2 for row %1, which is a %3, so the row is added to the weights."),
        .subtracted = QT_TRANSLATE_NOOP("Definitions",
            "It said %2 for row %1, which is a %3, so the row is subtracted from the weights."),
        .kept = QT_TRANSLATE_NOOP("Definitions", "Row %1 is already right, so nothing changes."),
    },
};

} // namespace downhill::definitions
