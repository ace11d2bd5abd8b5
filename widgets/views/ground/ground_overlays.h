#pragma once

#include "widgets/views/ground/ground_marks.h"

namespace downhill {

/// Arrows point the way that descent would step, and are longer where the ground is steeper.
void drawArrowField(QPainter& painter, const Lens& lens, const Relief& relief);

/// What lies on the ground beneath the runs: the batch's own surface, and the minima found.
void drawOverlays(QPainter& painter, const Lens& lens, const Relief& relief, const Moment& moment);

} // namespace downhill
