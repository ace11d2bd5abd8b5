#pragma once

#include "widgets/views/ground/ground_marks.h"

namespace downhill {

/// What lies on the ground beneath the runs: the arrow field, the batch's own surface, and the minima found.
void drawOverlays(QPainter& painter, const Lens& lens, const Relief& relief, const Moment& moment);

} // namespace downhill
