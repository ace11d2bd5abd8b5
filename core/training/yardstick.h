#pragma once

#include "core/training/plan.h"

namespace downhill {

/// A problem's own sizes. “Near” and “small” mean something only beside these, and they change with the
/// units, so that a verdict does not.
struct Yardstick {
    Vector lengths;         ///< for each parameter, a move that changes everything
    double startLoss = 0;   ///< J where the run began
    double typicalLoss = 0; ///< of a network that has learned nothing; a formula has none
};

/// For a run that began at `start` and is now at θ.
Yardstick yardstickOf(const Problem& problem, const Vector& start, const Vector& theta);
Vector lengthsOf(const Problem& problem, const Vector& start, const Vector& theta);

/// The stop test on |ΔJ| that Downhill chooses.
double suitedLossChange(const Plan& plan);

} // namespace downhill
