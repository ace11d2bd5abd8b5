#include "core/landscape/plane.h"

namespace downhill {

Plane Plane::along(int xIndex, int yIndex, const Vector& theta) {
    Plane plane{theta, Vector::Zero(theta.size()), Vector::Zero(theta.size())};
    plane.origin[xIndex] = 0;
    plane.u[xIndex] = 1;
    if (yIndex != noAxis) {
        plane.origin[yIndex] = 0;
        plane.v[yIndex] = 1;
    }
    return plane;
}

Vector Plane::at(const PlanePoint& point) const {
    return origin + point.x * u + point.y * v;
}

PlanePoint Plane::locate(const Vector& theta) const {
    return {(theta - origin).dot(u), (theta - origin).dot(v)};
}

PlanePoint Plane::project(const Vector& direction) const {
    return {direction.dot(u), direction.dot(v)};
}

Plane PrincipalDirections::planeThrough(const Vector& theta) const {
    const PlanePoint point = Plane{centre, first, second}.locate(theta);
    return {Plane{theta, first, second}.at({-point.x, -point.y}), first, second};
}

} // namespace downhill
