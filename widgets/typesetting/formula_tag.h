#pragma once

#include "widgets/drawing.h"

namespace downhill {

struct Math;

/// Like the tag of plain text.
void drawFreeTag(QPainter& painter, const QPointF& centre, const Math& formula, const QColor& colour,
                 const QRectF& bounds, std::vector<QRectF>& taken);

} // namespace downhill
