#pragma once

#include "core/support/interval.h"

#include <QPainter>

#include <optional>

/// The few marks that all views share.
namespace downhill {

/// The painter makes an SVG or a PDF, where a mark is a shape and nothing is gained by caching pixels.
bool drawsVectors(const QPainter& painter);

/// For as long as it lives, a window's views draw at their best, with `pixelRatio` pixels to each of their
/// own.
class PictureMode {
public:
    PictureMode(QWidget& window, double pixelRatio);
    ~PictureMode();
    Q_DISABLE_COPY_MOVE(PictureMode)

    static bool holdsFor(const QWidget& widget);

private:
    QWidget& window_;
    double magnification_; ///< to go back to
};

/// The shares of a line's length between which it lies within `bounds`.
std::optional<Interval> partWithin(const QLineF& line, const QRectF& bounds);

/// Moved as little as it takes. One that is too large keeps to the left and the top.
QRectF keptWithin(QRectF plate, const QRectF& bounds);
bool isClearOf(const std::vector<QRectF>& taken, const QRectF& plate);

/// Draws a line a segment at a time, which is many times faster than one smooth stroke, and leaves out the
/// segments that would change no pixel.
void drawCurve(QPainter& painter, const QPolygonF& points, const QColor& colour, double width);

void drawDashedCurve(QPainter& painter, const QPolygonF& points, const QColor& colour, double width);

void drawDisc(QPainter& painter, const QPointF& centre, double radius, const QColor& fill);
/// A disc with an edge.
void drawDot(QPainter& painter, const QPointF& centre, double radius, const QColor& fill,
             const QColor& edge = Qt::white, double edgeWidth = 1.5);

/// A head is left off where the arrow is too short for one.
void drawArrow(QPainter& painter, const QPointF& from, const QPointF& to, const QColor& colour, double width,
               const QColor& edge = Qt::transparent);

/// Plain text on a small plate, centred as near to `centre` as `bounds` allow. Returns the plate.
QRectF drawTag(QPainter& painter, const QPointF& centre, const QString& text, const QColor& colour,
               const QRectF& bounds);

/// A tag that steps aside from those already `taken`, or stays away if there is no room.
void drawFreeTag(QPainter& painter, const QPointF& centre, const QString& text, const QColor& colour,
                 const QRectF& bounds, std::vector<QRectF>& taken);
/// The empty plate of such a tag, for whatever is not plain text. Returns where it is, if there was room.
std::optional<QRectF> drawFreePlate(QPainter& painter, const QPointF& centre, const QSizeF& size,
                                    const QRectF& bounds, std::vector<QRectF>& taken);

/// What is under the pointer, in a dark plate beside it.
void drawReadout(QPainter& painter, const QPointF& pointer, const QString& text, const QRectF& bounds);

/// Says in the middle of a view why it has nothing to draw.
void drawEmptyNote(QPainter& painter, const QRectF& area, const QString& text);

/// Draws many equal markers quickly. Shape is a second cue for class: triangles for 0, discs for 1, and so
/// on.
class Marker {
public:
    Marker(const QPainter& painter, int shape, const QColor& colour, double radius, bool hollow = false);
    void draw(QPainter& painter, const QPointF& centre) const;

private:
    void drawShape(QPainter& painter, const QPointF& centre) const;

    QPen pen_;
    QColor fill_;
    double radius_;
    QPolygonF corners_; ///< none for a disc
    QImage image_;      ///< null for vectors
    double half_;
};

} // namespace downhill
