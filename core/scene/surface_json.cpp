#include "core/scene/surface_json.h"

#include "core/scene/problem_json.h"

namespace downhill {
namespace {

struct SurfaceFileText {
    Q_DECLARE_TR_FUNCTIONS(SurfaceFileText)
};

struct AxisEntry {
    int parameter = Plane::noAxis;
    std::optional<Interval> range = {};
};

struct SurfaceEntry {
    AxisEntry x;
    AxisEntry y;
    std::optional<PrincipalDirections> directions = {};
    bool principal = false;
    bool fitted = true;
    bool automatic = false;
};

/// An axis has both ends or neither.
Keys<AxisEntry> axisKeys(const Problem& problem) {
    constexpr double farthest = 1e150;
    const auto readFrom = [=](const JsonField& field, AxisEntry& axis) {
        axis.range = {field.number(-farthest, farthest), 0};
    };
    const auto readTo = [=](const JsonField& field, AxisEntry& axis) {
        if (!axis.range && !field.exists())
            return;
        const double to = field.number(-farthest, farthest);
        if (!axis.range || !(to - axis.range->from > 1e-12 * std::abs(to) + 1 / farthest))
            field.expected(SurfaceFileText::tr("a number above “from”"));
        axis.range->to = to;
    };
    const auto textOf = [](double Interval::*end) {
        return
            [end](const AxisEntry& axis) { return axis.range ? json::of(*axis.range.*end) : json::Text(); };
    };
    return {parameterKey("parameter", &AxisEntry::parameter, problem),
            {"from", readFrom, textOf(&Interval::from)},
            Key<AxisEntry>{"to", readTo, textOf(&Interval::to)}.needed()};
}

Keys<PrincipalDirections> directionKeys(int count) {
    const auto read = [count](const JsonField& field) { return vectorOf(field.numbers(count)); };
    return {keyReadBy("centre", &PrincipalDirections::centre, read).needed(),
            keyReadBy("first", &PrincipalDirections::first, read).needed(),
            keyReadBy("second", &PrincipalDirections::second, read).needed(),
            key("share", &PrincipalDirections::share, 0, 1).needed()};
}

Keys<SurfaceEntry> surfaceKeys(const Problem& problem) {
    Key<SurfaceEntry> directions =
        objectKey("directions", &SurfaceEntry::directions, directionKeys(problem.parameterCount()));
    directions.read = [read = directions.read](const JsonField& field, SurfaceEntry& surface) {
        if (!surface.principal)
            return;
        read(field, surface);
        const auto& [centre, first, second, share] = surface.directions.value();
        if (!(std::abs(first.squaredNorm() - 1) + std::abs(second.squaredNorm() - 1) +
                  std::abs(first.dot(second)) <
              1e-6))
            field.refuse(
                SurfaceFileText::tr("“first” and “second” must have length 1 and stand at right angles."));
    };
    const auto readPrincipal = [&problem](const JsonField& field) {
        if (field.flag() && problem.parameterCount() < 2)
            field.refuse(SurfaceFileText::tr("a plane needs at least two parameters."));
        return field.flag();
    };
    const auto readFitted = [](const JsonField& field, SurfaceEntry& surface) {
        surface.fitted = field.exists() ? field.flag() : !surface.x.range && !surface.y.range;
    };
    const auto fittedText = [](const SurfaceEntry& surface) {
        return surface.fitted == !surface.x.range ? json::Text() : json::of(surface.fitted);
    };
    const auto axisKey = [keys = axisKeys(problem)](const char* name, AxisEntry SurfaceEntry::*axis) {
        Key<SurfaceEntry> key = objectKey(name, axis, keys);
        // It is written even if it is empty.
        key.text = [keys, axis](const SurfaceEntry& surface) { return textOfKeys(keys, surface.*axis); };
        return key;
    };
    return {axisKey("x", &SurfaceEntry::x),
            axisKey("y", &SurfaceEntry::y),
            directions,
            keyReadBy("principal", &SurfaceEntry::principal, readPrincipal).early(),
            Key<SurfaceEntry>{"fitted", readFitted, fittedText}.needed(),
            key("automatic", &SurfaceEntry::automatic)};
}

} // namespace

SurfaceAxes readSurface(const JsonField& field, const Plan& plan) {
    SurfaceAxes usual = SurfaceAxes::defaultFor(plan);
    if (!field.exists())
        return usual;
    const auto [x, y, directions, principal, fitted, automatic] = readKeys(field, surfaceKeys(plan.problem));
    const bool xIsNamed = x.parameter != Plane::noAxis;
    const bool yIsNamed = y.parameter != Plane::noAxis;
    SurfaceAxes axes{xIsNamed ? x.parameter : usual.x,
                     yIsNamed ? y.parameter : usual.y,
                     principal,
                     {},
                     directions,
                     fitted,
                     automatic};
    if (axes.x == axes.y) {
        if (!yIsNamed)
            axes.y = usual.x;
        else if (!xIsNamed && usual.y != Plane::noAxis)
            axes.x = usual.y;
        else
            field["y"]["parameter"].expected(SurfaceFileText::tr("another parameter than that of “x”"));
    }
    if (x.range || y.range) // an axis with no range of its own takes the other's
        axes.region = Region{x.range ? *x.range : *y.range, y.range ? *y.range : *x.range};
    return axes;
}

json::Text surfaceText(const SurfaceAxes& axes, const Problem& problem) {
    SurfaceEntry surface{{axes.x}, {axes.y}, axes.directions, axes.principal, axes.fitted, axes.automatic};
    if (axes.region) {
        surface.x.range = axes.region->x;
        surface.y.range = axes.region->y;
    }
    return textOfKeys(surfaceKeys(problem), surface);
}

} // namespace downhill
