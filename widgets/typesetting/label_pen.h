#pragma once

#include "core/notation/math_tree.h"

#include <QPainter>

namespace downhill {

/// Writes labels into boxes that a layout has kept free. Type shrinks a little to fit its box, and what still
/// does not fit is left out.
class LabelPen {
public:
    using Texts = std::vector<std::pair<QString, QRectF>>;

    explicit LabelPen(QPainter& painter) : painter_(painter) {}

    /// Both return where the label went, if anywhere.
    QRectF write(const QRectF& box, const QString& text, int pixels, const QColor& colour,
                 bool strong = false, Qt::Alignment side = Qt::AlignHCenter);
    QRectF write(const QRectF& box, const Math& formula, int pixels, const QColor& colour,
                 Qt::Alignment side = Qt::AlignHCenter);

    /// For a text that ends in a number, which is rounded further where the whole does not fit.
    QRectF writeNumber(const QRectF& box, const QString& text, int pixels, const QColor& colour,
                       bool strong = false, Qt::Alignment side = Qt::AlignHCenter);

    /// All that was written, and where.
    const Texts& texts() const { return texts_; }

private:
    QPainter& painter_;
    Texts texts_;
};

/// The room that a drawing must leave for a number.
double numberWidthFor(int decimals);

} // namespace downhill
