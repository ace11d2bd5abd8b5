#include "widgets/typesetting/math_box.h"

#include "core/explain/glossary.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"

namespace downhill {

QString MathBox::Spot::meaning() const {
    if (!standsFor.isEmpty())
        return meaningOfStandIn(sign, standsFor);
    return isVariable ? meaningOfVariable(sign + indices.join("")) : meaningOf(sign, indices);
}

void MathBox::add(MathBox other, const QPointF& at) {
    for (Glyphs& run : other.glyphs) {
        run.at += at;
        glyphs.push_back(std::move(run));
    }
    for (Stroke& stroke : other.strokes) {
        stroke.at += at;
        strokes.push_back(std::move(stroke));
    }
    for (Spot& spot : other.spots) {
        spot.area.translate(at);
        spots.push_back(std::move(spot));
    }
    if (at.x() + other.width >= width) {
        width = at.x() + other.width;
        overhang = other.overhang;
    }
    ascent = std::max(ascent, other.ascent - at.y());
    bodyAscent = std::max(bodyAscent, other.bodyAscent - at.y());
    isStacked = isStacked || other.isStacked;
    descent = std::max(descent, other.descent + at.y());
}

void MathBox::paint(QPainter& painter, const QPointF& origin, const Inks& inks) const {
    const auto colourOf = [&inks](Role role) {
        return inks.byRole && role != Role::Plain ? theme().of(role) : inks.plain;
    };
    // On a screen, baselines and rules are sharp only on whole pixels.
    const double perUnit = drawsVectors(painter) ? 0 : std::abs(painter.deviceTransform().m22());
    const auto snapped = [perUnit](double y) { return perUnit > 0 ? std::round(y * perUnit) / perUnit : y; };
    const auto placed = [&](const QPointF& at) {
        return QPointF(origin.x() + at.x(), snapped(origin.y()) + snapped(at.y()));
    };

    painter.setRenderHint(QPainter::Antialiasing);
    for (const Spot& spot : spots)
        if (spot.part != Part{} && spot.part == inks.lit)
            painter.fillRect(spot.area.translated(origin).adjusted(-1, 0, 1, 0), theme().highlight());
    for (const Stroke& stroke : strokes) {
        const double thickness =
            perUnit > 0 ? std::max(1 / perUnit, snapped(stroke.rule.height())) : stroke.rule.height();
        if (stroke.outline.isEmpty())
            painter.fillRect(QRectF(placed(stroke.at), QSizeF(stroke.rule.width(), thickness)),
                             colourOf(stroke.role));
        else
            painter.fillPath(stroke.outline.translated(placed(stroke.at)), colourOf(stroke.role));
    }
    for (const Glyphs& run : glyphs) {
        if (const QColor colour = colourOf(run.role); painter.pen() != colour)
            painter.setPen(colour);
        drawGlyphs(painter, placed(run.at), run.text, run.face);
    }
}

} // namespace downhill
