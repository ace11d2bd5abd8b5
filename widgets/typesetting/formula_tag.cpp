#include "widgets/typesetting/formula_tag.h"

#include "widgets/typesetting/typesetter.h"

namespace downhill {

void drawFreeTag(QPainter& painter, const QPointF& centre, const Math& formula, const QColor& colour,
                 const QRectF& bounds, std::vector<QRectF>& taken) {
    const MathBox box = typeset(formula, {15, true});
    if (const auto plate = drawFreePlate(painter, centre, box.area().size() + QSizeF(10, 6), bounds, taken))
        box.paint(painter, plate->topLeft() + QPointF(5, 3 + box.ascent), {colour});
}

} // namespace downhill
