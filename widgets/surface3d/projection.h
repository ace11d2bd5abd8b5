#pragma once

#include "core/scene/display.h"
#include "widgets/surface3d/relief.h"

#include <QRectF>

namespace downhill {

/// A parallel projection of the unit cube. Without perspective, equal steps look equal everywhere, and each
/// column of pixels is one upright cut through the ground, which is what makes the renderer fast.
struct Projection {
    static constexpr double tall = 0.56;   ///< the full height, in widths of the ground
    static constexpr double floor = -0.26; ///< the height of the floor, a little below the lowest ground

    Projection() = default;
    /// Fits the cube, whichever way it is turned, into `area`.
    Projection(const Camera& camera, const QRectF& area);

    Projection scaled(double factor) const;

    /// To the right of the cube's middle, and behind it.
    double across(const Spot& spot) const { return (spot.x - 0.5) * cosTurn + (spot.y - 0.5) * sinTurn; }
    double behind(const Spot& spot) const { return (spot.y - 0.5) * cosTurn - (spot.x - 0.5) * sinTurn; }

    QPointF operator()(const Spot& spot) const {
        return origin + scale * QPointF(across(spot), -behind(spot) * sinTilt - spot.height * tall * cosTilt);
    }

    /// Along the line of sight.
    double depth(const Spot& spot) const { return behind(spot) * cosTilt - spot.height * tall * sinTilt; }

    Spot spotAt(const QPointF& pixel, double depth) const;

    QPointF origin; ///< of the ground's middle at height 0
    double scale = 1;
    double cosTurn = 1;
    double sinTurn = 0;
    double cosTilt = 1;
    double sinTilt = 0;
};

} // namespace downhill
