#pragma once

#include <QFont>
#include <QImage>
#include <QPainterPath>
#include <QPen>

#include <functional>
#include <optional>
#include <variant>
#include <vector>

class QPainter;

namespace downhill {

/// One thing that was painted, as a value that any thread may use.
struct VectorMark {
    /// The pen and the brush are of plain colours.
    struct Shape {
        QPainterPath path;
        QPen pen;
        QBrush brush;
    };
    /// Viewers differ on whether a stretched image is smoothed or shown in blocks, so it is enlarged for
    /// them.
    struct Pixels {
        QImage image;
        int finer = 1;

        /// Its pixels are the units of the transform.
        QImage enlarged() const;
    };
    /// They start at the origin, on the baseline.
    struct Words {
        QString text;
        QFont font;
        QColor colour;
        double width = 0;

        /// They may have been laid out by whole pixels, and get their width back if stretched so many times.
        double stretch() const;
    };

    std::variant<Shape, Pixels, Words> content;
    QTransform transform;
    double opacity = 1;
    std::optional<QRectF> clip; ///< after the transform; none if it would cut nothing off
};

/// Notes what is painted on a device of that size, so that the slow work of writing it can be done in the
/// background. Qt's own PDF and SVG devices and QPicture lose the edges of widgets, so that whatever is
/// scrolled away would show.
std::vector<VectorMark> marksOf(const QSize& size, const std::function<void(QPainter&)>& paint);

} // namespace downhill
