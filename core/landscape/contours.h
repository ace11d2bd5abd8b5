#pragma once

#include "core/landscape/plane.h"

namespace downhill {

using Segment = std::pair<PlanePoint, PlanePoint>;

/// Where values on a grid, given row by row, cross `level`: marching squares, in units of grid cells.
std::vector<Segment> levelLine(std::span<const double> values, int columns, double level);

} // namespace downhill
