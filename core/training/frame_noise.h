#pragma once

#include "core/training/frame.h"

namespace downhill {

/// Puts 0 for each of a frame's numbers that is 0 by pencil and only rounding noise in binary, so that no
/// view need judge that. The frame's state stays as the engine has it. Sizes are judged by the first
/// few rows of the batch.
void clearNoise(Frame& frame, Objective& objective, const std::vector<Signals>& firstRows);

} // namespace downhill
