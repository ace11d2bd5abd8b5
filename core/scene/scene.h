#pragma once

#include "core/landscape/plane.h"
#include "core/notation/lettering.h"
#include "core/scene/display.h"
#include "core/scene/practice.h"
#include "core/training/trainer.h"

namespace downhill {

/// What the error surface is drawn over.
struct SurfaceAxes {
    int x = 0;
    int y = Plane::noAxis;
    bool principal = false;                             ///< a plane that holds the run, in place of x and y
    std::optional<Region> region;                       ///< none until it has been fitted to the run
    std::optional<PrincipalDirections> directions = {}; ///< fitted together with the region
    bool fitted = true;                                 ///< the region is our choice, not the user's
    bool automatic = false; ///< so is `principal`: it is set whenever more than two parameters are free

    /// The first two parameters that are free, or frozen ones where there are not two.
    static SurfaceAxes defaultFor(const Plan& plan);

    bool operator==(const SurfaceAxes&) const = default;
};

/// Another run, kept for comparison. It steps together with the scene's own.
struct PinnedRun {
    QString name;
    Plan plan;
    bool sharesStart = false; ///< a racer: it keeps the scene's problem, start and frozen parameters

    bool operator==(const PinnedRun&) const = default;
};

struct Position {
    StepCount step = 0;
    int phase = 0;

    bool operator==(const Position&) const = default;
};

/// Everything that a `.downhill` file holds, as a plain value.
struct Scene {
    static constexpr int mostPinned = 7;

    QString title;
    QString notes;
    Plan plan;
    StopTests stop;
    SurfaceAxes surface;
    std::vector<PinnedRun> pinned;
    Position position;
    Display display;
    std::optional<Practice> practice;
    std::optional<Lettering> lettering; ///< none leaves it to the reader

    /// The views on show, the large one first.
    std::vector<ViewId> views() const;
    bool shows(ViewId view) const;
    /// Where the run will go may be shown.
    bool looksAhead() const { return display.pathAhead && !isAsking(*this); }

    bool operator==(const Scene&) const = default;
};

} // namespace downhill
