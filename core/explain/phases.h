#pragma once

#include "core/training/plan.h"

namespace downhill {

/// One part of a step.
struct Phase {
    enum Kind {
        TakeRows,
        Forward,
        Sum,        ///< the perceptron's forward pass, first half
        Prediction, ///< and second half
        Error,
        Compare, ///< y − ŷ, for the rules that use no gradient
        OutputDelta,
        HiddenDelta,
        BiasGradient,
        WeightGradient,
        Update,
        StopTest,
    };

    Kind kind;
    int layer = 0;

    bool operator==(const Phase&) const = default;
};

std::vector<Phase> phasesOf(const Problem& problem, Rule rule);

} // namespace downhill
