#pragma once

#include "core/pictures/ink.h"
#include "core/pictures/reading.h"

#include <QImage>

class QKeyEvent;
class QPainter;
class QWidget;

/// What the views of pictures share: rows and weights as images, and their places.
namespace downhill {

struct Moment;

/// The picture on show on its way through the network; none unless the data is of pictures.
std::optional<Reading> readingIn(const Moment& moment);
/// Neither that nor what is picked out in it has changed.
bool readsAlike(const Moment& before, const Moment& now);

/// In the theme's ink, on its card.
QImage inkImage(std::span<const double> pixels, const PictureSize& size, const Ink& ink);
/// In the colours of the signs, at their fullest at ±`limit`. Cells past the last value stay empty.
QImage signedImage(std::span<const double> values, const PictureSize& size, double limit);
QColor signedColour(double share);
/// Of those that are finite.
double greatestSize(std::span<const double> values);

/// With sharp pixels and a thin edge.
void drawPicture(QPainter& painter, const QRect& place, const QImage& image);
void drawChosenEdge(QPainter& painter, const QRectF& place, const QColor& colour);
/// Writes each value into its cell of such an image, if the cells are large enough.
void drawCellValues(QPainter& painter, const QRect& place, std::span<const double> values,
                    const PictureSize& size, double limit);
/// One line in type of so many pixels, or smaller where that does not fit.
void drawFittedText(QPainter& painter, const QRectF& place, Qt::Alignment alignment, const QString& text,
                    const QColor& colour, int pixels = 12, bool strong = false);

/// The largest that fits, with pixels of equal size unless that would waste much room.
QSize fittedPicture(const PictureSize& size, const QSize& room);
QRectF cellPlace(const QRect& picture, const PictureSize& size, int cell);
/// The nearest one.
int cellAt(const QRect& picture, const PictureSize& size, const QPointF& point);

/// Of a square with one `count`th of the area. In a tiny card, margins can leave less than no room.
double sideOfShare(const QRect& room, int count);
/// Places for equal pictures in rows, each with `below` pixels under it, as large as `room` and `most` allow.
std::vector<QRect> tilePlaces(int count, const PictureSize& size, const QRect& room, int below,
                              const QSize& most);

/// Keeps the arrows and Space from driving the run while a picture has the keyboard.
void claimPictureKeys(QWidget& picture);
/// Space or Enter.
bool isPressKey(const QKeyEvent& event);

} // namespace downhill
