#pragma once

#include "core/definitions/activation.h"
#include "core/definitions/letters.h"

namespace downhill::definitions {

/// The step of Hagan and of MATLAB, which fires on a tie.
inline constexpr ActivationDefinition Hardlim{
    .name = "hardlim",
    .title = QT_TRANSLATE_NOOP("Definitions", "hardlim"),
    .value = choose(z >= 0, 1, 0),
    .slope = 0,
    .range = {0, 1},
    .classes = Interval{0, 1},
};

} // namespace downhill::definitions
