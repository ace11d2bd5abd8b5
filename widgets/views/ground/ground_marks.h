#pragma once

#include "widgets/moment.h"
#include "widgets/surface3d/relief.h"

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
};

/// Everything that is drawn on the ground: trails, balls and arrows. The 3D view and the view from above
/// share it.
class GroundMarks {
public:
    GroundMarks(QPainter& painter, const Lens& lens, const Relief& relief, const Moment& moment);

    /// `ball` is where the scene's own ball is just now, perhaps on its way between two steps.
    void draw(const Spot& ball);

    static Spot spotOf(const Relief& relief, const Vector& theta, double loss);

private:
    /// A stretch of a path that is all in sight, or all hidden.
    struct Stretch {
        QPolygonF points;
        bool hidden;
    };

    std::vector<Spot> spotsOf(const Trail& trail) const;
    std::vector<Stretch> trace(const std::vector<Spot>& spots, bool overHills) const;
    Spot onGround(double x, double y) const;
    Spot moved(const Spot& spot, const PlanePoint& by) const;

    void drawTrail(const std::vector<Spot>& spots, const QColor& colour, double boldness);
    void drawPathAhead(const Spot& ball);
    void drawMomentum(const Spot& ball);
    void drawBall(const Spot& ball, const QColor& colour, double radius);
    void drawPointerTo(const Spot& ball, const QColor& colour);
    void drawSlices(const Spot& ball);
    void drawGradient(const Spot& ball);
    void drawLabelledArrow(const Spot& from, const Spot& to, const QColor& colour, const QString& label);

    QPainter& painter_;
    const Lens& lens_;
    const Relief& relief_;
    const Moment& moment_;
    bool onGround_; ///< trails lie on the surface, and not above or below a slice
    double size_;   ///< marks grow with the view
    std::vector<QRectF> tags_;
};

} // namespace downhill
