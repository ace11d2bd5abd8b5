#pragma once

#include "core/model/backpropagation.h"
#include "core/training/plan.h"

namespace downhill {

/// One row, and what the network made of it.
struct PresentedRow {
    Vector x;
    Vector y;
    Vector z;
    Vector prediction;

    void take(const Signals& pass);
};

/// What a rule may look at.
struct Evidence {
    const Network& network;
    const Vector& gradient;
    const PresentedRow& row; ///< filled only for the rules that go row by row
    double rate;
};

/// Every rule reports its step in this one form: θ ← θ + change.
struct Update {
    Vector change;
    Vector carried; ///< the part of `change` that is owed to earlier gradients; empty if the rule has none
};

/// Frozen parameters get no change, and their memory stands still.
void applyRule(const Training& training, const Evidence& evidence, RuleMemory& memory, Update& update);

} // namespace downhill
