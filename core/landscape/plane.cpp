#include "core/landscape/plane.h"

#include "core/training/linear_algebra.h"

namespace downhill {

Plane Plane::along(int xIndex, int yIndex, const Vector& theta) {
    Plane plane{theta, Vector(theta.size()), Vector(theta.size())};
    plane.origin[xIndex] = 0;
    plane.u[xIndex] = 1;
    if (yIndex != noAxis) {
        plane.origin[yIndex] = 0;
        plane.v[yIndex] = 1;
    }
    return plane;
}

Vector Plane::at(const PlanePoint& point) const {
    Vector theta = origin;
    addMultiple(theta, point.x, u);
    addMultiple(theta, point.y, v);
    return theta;
}

PlanePoint Plane::locate(const Vector& theta) const {
    PlanePoint point;
    for (std::size_t i = 0; i < theta.size(); ++i) {
        point.x += (theta[i] - origin[i]) * u[i];
        point.y += (theta[i] - origin[i]) * v[i];
    }
    return point;
}

PlanePoint Plane::project(const Vector& direction) const {
    return {dot(direction, u), dot(direction, v)};
}

} // namespace downhill
