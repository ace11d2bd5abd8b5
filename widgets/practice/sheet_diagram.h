#pragma once

#include "core/training/frame.h"

namespace downhill {

class Paper;

/// A value that a sheet gives, as HTML. It has digits to spare, so that a pencil agrees with the key.
QString givenHtml(double value);

/// Draws the network with its symbols and its weights. Returns the parameters that found no room in it.
std::vector<int> drawSheetDiagram(Paper& paper, const Frame& frame);

} // namespace downhill
