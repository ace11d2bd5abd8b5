#pragma once

#include "core/explain/phases.h"
#include "core/support/withheld.h"
#include "core/training/frame.h"

namespace downhill {

/// The frame with `withheld` in place of every number that is not yet known. This is the one place that
/// hides answers: views are given no other frame.
FramePtr withoutUnknown(const FramePtr& frame, const Known& known);

inline bool isWithheld(const Vector& values) {
    return std::ranges::any_of(spanOf(values), [](double value) { return isWithheld(value); });
}

} // namespace downhill
