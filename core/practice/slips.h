#pragma once

#include "core/practice/exercise.h"

namespace downhill {

/// What each known slip would make of a question's value, the likeliest first.
std::vector<Attempt> slipsOf(const Frame& frame, const Query& question);

} // namespace downhill
