#pragma once

#include "core/definitions/letters.h"
#include "core/definitions/rule.h"

namespace downhill::definitions {

inline constexpr RuleDefinition GradientDescent{
    .name = "gradient-descent",
    .title = QT_TRANSLATE_NOOP("Definitions", "Gradient descent"),
    .update = w - alpha * g,
};

} // namespace downhill::definitions
