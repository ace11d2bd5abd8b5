#pragma once

#include "core/explain/expression.h"
#include "core/explain/phases.h"
#include "core/training/frame.h"

namespace downhill {

/// What a phase of the next step does, in plain words. The frame must have a next step.
Text phaseSentence(const Frame& frame, const Phase& phase, const Part& focus, int decimals);

} // namespace downhill
