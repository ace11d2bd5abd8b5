#pragma once

#include "core/training/frame.h"

namespace downhill {

class Paper;

/// Draws the network with its symbols and its weights. Returns the parameters that found room in it.
std::vector<int> drawSheetDiagram(Paper& paper, const Frame& frame);

} // namespace downhill
