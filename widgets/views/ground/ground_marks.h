#pragma once

#include "widgets/views/ground/tracks.h"

#include <QPainter>

namespace downhill {

/// How a view shows the unit cube.
class Lens {
public:
    virtual ~Lens() = default;

    virtual QPointF toScreen(const Spot& spot) const = 0;
    virtual bool hides(const Spot& spot) const = 0;
    virtual bool showsHeight() const = 0;
    virtual QRectF bounds() const = 0;
    /// Where the view has words of its own within those bounds.
    virtual std::vector<QRectF> written() const { return {}; }
};

/// Everything that is drawn on the ground: trails, balls and arrows. The 3D view and the view from above
/// share it.
class GroundMarks {
public:
    /// A stretch of a path that is all in sight, or all hidden.
    struct Stretch {
        QPolygonF points;
        bool hidden;
    };

    GroundMarks(QPainter& painter, const Lens& lens, const Relief& relief, const Moment& moment);

    /// `ball` is where the scene's own ball is just now, perhaps on its way between two steps. Returns where
    /// there is no more room for words.
    std::vector<QRectF> draw(const Tracks& tracks, const Spot& ball);

    std::vector<Stretch> trace(const std::vector<Spot>& spots) const;
    Spot onGround(double x, double y) const;
    bool showsGradient() const;

    QPainter& painter;
    const Lens& lens;
    const Relief& relief;
    const Moment& moment;
    const double size; ///< marks grow with the view

private:
    void drawTrail(const Track& track, const QColor& colour, double boldness);
    void drawPathAhead(Track ahead, const Spot& ball);
    /// Returns where it is, or the arrow that points the way to it.
    QPointF drawBall(const Spot& ball, const QColor& colour, double radius, std::vector<QRectF>& taken);
    bool isInSight(const Spot& spot) const;
    void noteCovered(const std::vector<Stretch>& stretches);

    std::vector<QRectF> covered_; ///< by paths
};

} // namespace downhill
