#pragma once

#include <QPointF>
#include <QString>

class QPainter;

/// The letters that formulas are set in. They may be measured and drawn on any thread.
namespace downhill {

struct Face {
    int pixels = 19;
    bool italic = false;
    bool bold = false;
};

/// How far the pen moves, and how far the ink reaches from where it starts on the baseline.
struct Extent {
    double advance = 0;
    double left = 0;
    double right = 0;
    double above = 0;
    double below = 0;
};

Extent extentOf(const QString& text, const Face& face);

/// In the painter's pen, from a point on the baseline.
void drawGlyphs(QPainter& painter, const QPointF& start, const QString& text, const Face& face);

} // namespace downhill
