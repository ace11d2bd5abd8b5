#pragma once

#include "core/practice/exercise.h"

namespace downhill {

/// What each known slip would make of a question's value, the likeliest first.
std::vector<Attempt> slipsOf(const Frame& frame, const Query& question);

/// Its value is gathered from several rows.
bool isOverRows(const Frame& frame, const Query& question);

/// A sum for a mean, or the reverse.
bool isOfRows(Slip slip);

/// 0 if the neuron has none.
double biasOf(const Frame& frame, const Part& neuron);

} // namespace downhill
