#include "widgets/typesetting/label_pen.h"

#include "core/explain/numbers.h"
#include "widgets/theme.h"
#include "widgets/typesetting/typesetter.h"

namespace downhill {
namespace {

double leftEndIn(const QRectF& box, double width, Qt::Alignment side) {
    return box.left() +
           (box.width() - width) * (side == Qt::AlignLeft ? 0 : (side == Qt::AlignRight ? 1 : 0.5));
}

} // namespace

QRectF LabelPen::write(const QRectF& box, const QString& text, int pixels, const QColor& colour, bool strong,
                       Qt::Alignment side) {
    for (const int smallest = std::max(9, pixels - 5); pixels >= smallest && !text.isEmpty(); --pixels) {
        painter_.setFont(textFont(pixels, strong));
        const QFontMetricsF metrics(painter_.font());
        const double width = metrics.horizontalAdvance(text);
        if (width > box.width())
            continue;
        const QRectF place(leftEndIn(box, width, side), box.center().y() - pixels / 2.0, width, pixels);
        painter_.setPen(text == "?" ? theme().faint : colour);
        painter_.drawText(QPointF(place.left(), std::round(box.center().y() + metrics.capHeight() / 2)),
                          text);
        return texts_.emplace_back(text, place).second;
    }
    return {};
}

QRectF LabelPen::write(const QRectF& box, const Math& formula, int pixels, const QColor& colour,
                       Qt::Alignment side) {
    for (const int smallest = std::max(10, pixels - 5); pixels >= smallest && !formula.isEmpty(); --pixels) {
        const MathBox set = typeset(formula, {pixels, true});
        if (set.width > box.width())
            continue;
        const QPointF origin(leftEndIn(box, set.width, side), box.center().y() + axisHeight * pixels);
        set.paint(painter_, origin, {colour, false});
        return texts_.emplace_back(plainText(formula), set.area().translated(origin)).second;
    }
    return {};
}

QRectF LabelPen::writeNumber(const QRectF& box, const QString& text, int pixels, const QColor& colour,
                             bool strong, Qt::Alignment side) {
    QRectF place = write(box, text, pixels, colour, strong, side);
    const QString lead = text.left(text.lastIndexOf(' ') + 1);
    for (int digits = 6; digits > 1 && place.isNull(); --digits)
        if (const auto value = parseNumber(text.mid(lead.size())))
            place = write(box, lead + shortText(*value, digits), pixels, colour, strong, side);
    return place;
}

double numberWidthFor(int decimals) {
    return QFontMetricsF(textFont(13)).horizontalAdvance("−0." + QString(std::max(4, decimals), '0'));
}

} // namespace downhill
