#pragma once

#include "core/support/interval.h"
#include "core/support/vector.h"

namespace downhill {

struct PlanePoint {
    double x = 0;
    double y = 0;

    bool operator==(const PlanePoint&) const = default;
};

/// A flat cut through the space of all parameters: θ = origin + x·u + y·v, with u and v of unit length and at
/// right angles. Along a single parameter, v is zero.
struct Plane {
    static constexpr int noAxis = -1;

    Vector origin;
    Vector u;
    Vector v;

    /// Two parameters vary and the others stay as in θ.
    static Plane along(int xIndex, int yIndex, const Vector& theta);

    Vector at(const PlanePoint& point) const;
    PlanePoint locate(const Vector& theta) const;
    /// The part of a gradient or a step that lies in the plane.
    PlanePoint project(const Vector& direction) const;

    bool isLine() const { return v.isZero(0); }
    /// It differs at most in its origin.
    bool hasAxesOf(const Plane& other) const { return u == other.u && v == other.v; }
    bool operator==(const Plane&) const = default;
};

/// Two directions whose plane holds a run.
struct PrincipalDirections {
    Vector centre;
    Vector first;
    Vector second;
    double share = 1; ///< of the variance of the way's points that the two account for

    /// Through θ, so that the ball lies on it, with coordinates that count from the centre.
    Plane planeThrough(const Vector& theta) const;

    bool operator==(const PrincipalDirections&) const = default;
};

/// A rectangle in a plane.
struct Region {
    Interval x;
    Interval y;

    bool contains(const PlanePoint& point) const { return x.contains(point.x) && y.contains(point.y); }
    bool operator==(const Region&) const = default;
};

} // namespace downhill
