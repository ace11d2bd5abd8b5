#include "widgets/surface3d/projection.h"

#include <QtMath>

#include <numbers>

namespace downhill {

Projection::Projection(const Camera& camera, const QRectF& area)
    : cosTurn(std::cos(qDegreesToRadians(camera.azimuth))),
      sinTurn(std::sin(qDegreesToRadians(camera.azimuth))),
      cosTilt(std::cos(qDegreesToRadians(camera.elevation))),
      sinTilt(std::sin(qDegreesToRadians(camera.elevation))) {
    constexpr double diagonal = std::numbers::sqrt2;
    const double standing = diagonal * sinTilt + (1 - floor) * tall * cosTilt;
    scale = camera.zoom * std::max(1.0, std::min(area.width() / diagonal, area.height() / standing));
    origin = area.center() + QPointF(0, scale * (1 + floor) / 2 * tall * cosTilt);
}

Projection Projection::scaled(double factor) const {
    Projection larger = *this;
    larger.origin *= factor;
    larger.scale *= factor;
    return larger;
}

Spot Projection::spotAt(const QPointF& pixel, double depth) const {
    const double right = (pixel.x() - origin.x()) / scale;
    const double up = (origin.y() - pixel.y()) / scale;
    const double back = up * sinTilt + depth * cosTilt;
    return {0.5 + right * cosTurn - back * sinTurn, 0.5 + right * sinTurn + back * cosTurn,
            (up * cosTilt - depth * sinTilt) / tall};
}

} // namespace downhill
