#pragma once

#include "core/explain/expression.h"
#include "core/training/frame.h"

namespace downhill {

class Paper;

/// A value that a sheet gives. It has digits to spare, so that a pencil agrees with the key.
Math givenValue(const Quantity& quantity);

/// Draws the network with its symbols and its weights. Returns the parameters that found no room in it.
std::vector<int> drawSheetDiagram(Paper& paper, const Frame& frame);

} // namespace downhill
