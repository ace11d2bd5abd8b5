#pragma once

#include "core/explain/expression.h"
#include "core/model/objective.h"

namespace downhill {

/// (J(w + h) − J(w − h)) / (2 · h), with its numbers.
Line nudgeLine(const Problem& problem, const Nudged& nudged);

/// Whether a nudge bears a gradient out and, if not, why that may be.
QString checkSentence(double gradient, const Nudged& nudged);

} // namespace downhill
