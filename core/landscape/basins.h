#pragma once

#include "core/landscape/surface.h"
#include "core/training/stop.h"

namespace downhill {

/// All that a map of starts depends on.
struct BasinQuestion {
    Terrain terrain;
    Training training;
    StopTests stop;

    bool operator==(const BasinQuestion&) const = default;
};

/// Where a run ends from each start on a grid, found by running them all.
struct BasinMap {
    static constexpr int mostMinima = 8;

    /// Endings other than at one of `minima`, which count from 0.
    enum Ending {
        Diverges = -1,
        Bounces = -2,
        Unfinished = -3,
        Fitted = -4,
        OtherMinimum = -5,
        Undefined = -6
    };

    struct Cell {
        int ending = Undefined;
        StepCount steps = 0;
    };

    struct Minimum {
        Vector parameters;
        PlanePoint point;
        double loss;
        bool isGlobal = false; ///< no other is lower, and nor is any ground in the region
    };

    Region region;
    int side = 0;
    int finestSide = 0;
    std::vector<Cell> cells;     ///< row by row, each for the start at its centre
    std::vector<Minimum> minima; ///< lowest first
};

/// A coarse map or, given one, the map with twice as many cells each way. If cancelled, it is of no use.
BasinMap mapBasins(const BasinQuestion& question, const BasinMap* coarser, const Cancel& cancel = {});

} // namespace downhill
