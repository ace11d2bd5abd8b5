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
    const Vector& theta;
    const Vector& gradient;
    const PresentedRow& row; ///< filled only for the rules that go row by row
    double rate;
};

/// Every rule reports its step in this one form: θ ← θ + change.
struct Update {
    Vector change;
    Vector carried; ///< the part of `change` that is owed to earlier gradients; empty if the rule has none
};

/// Works out the change of each parameter, by the rule's own formulas. Frozen ones get none, and their memory
/// stands still. Says whether a rule that goes row by row met a mistake.
bool applyRule(const Training& training, const Evidence& evidence, RuleMemory& memory, Vector& change);

/// What applyRule would do, taken apart.
Update previewRule(const Training& training, const Evidence& evidence, const RuleMemory& memory);

/// What a rule that goes row by row makes of one neuron's answer.
struct Reaction {
    double compared = 0; ///< the result of its comparison
    bool isMistake = false;
    double push = 0; ///< the change of a weight whose input is 1, at a rate of 1
};
Reaction reactionOf(Rule rule, double z, double prediction, double y);

} // namespace downhill
