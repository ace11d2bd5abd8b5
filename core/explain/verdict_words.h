#pragma once

#include "core/training/frame.h"

namespace downhill {

/// Plain text.
struct Advice {
    QString headline;
    QString why;
    QString whatToTry = {}; ///< empty if nothing that was tried has helped
    QString evidence = {};  ///< how that went on a copy of the run
};

/// A word or two, for legends and tables.
QString titleOf(const Verdict& verdict);

/// `lowerGroundShown`: the surface has ground below the verdict's bottom, so a minimum is only a local one.
Advice adviceOn(const Verdict& verdict, const Obstacle& obstacle, const StopTests& stop,
                bool lowerGroundShown);

Advice adviceOn(const Obstacle& obstacle);

} // namespace downhill
