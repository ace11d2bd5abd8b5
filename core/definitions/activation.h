#pragma once

#include "core/definitions/activation_names.h"
#include "core/definitions/term.h"
#include "core/support/interval.h"

#include <limits>

namespace downhill {

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// Each file in activations/ holds one, and that is all there is to it.
struct ActivationDefinition {
    const char* name;  ///< in files
    const char* title; ///< on screen
    Term value;        ///< f(z), which never falls as z grows
    Term computed;     ///< the same in a form that keeps more digits, if there is need
    Term slope;        ///< f′(z), in z or in a = f(z). With 0 it is a threshold, which jumps at z = 0
    Interval range;    ///< of its values
    std::optional<Interval> classes; ///< the targets that stand for its two classes, unless any will do
};

extern const std::array<const ActivationDefinition*, countOf<Activation>> activationDefinitions;

inline const ActivationDefinition& definitionOf(Activation f) {
    return *activationDefinitions[static_cast<std::size_t>(f)];
}

/// A sum that is 0 by pencil, such as 0.1 + 0.2 − 0.3, comes out near 1e-17 in binary. A threshold treats
/// anything this small as the tie that it is.
constexpr double tieWidth = 1e-12;

constexpr double withTieSettled(double z) {
    return z >= -tieWidth && z <= tieWidth ? 0 : z;
}

/// Jumps from one class to the other, so that its slope is 0 wherever it has one.
inline bool isThreshold(Activation f) {
    return definitionOf(f).slope.isNumber(0);
}

inline bool isBounded(Activation f) {
    return definitionOf(f).range.length() < unbounded;
}

/// A curve of one sum that flattens out at both ends.
inline bool saturates(Activation f) {
    return isBounded(f) && !isThreshold(f) && f != Activation::Softmax;
}

/// It comes ever nearer to its two classes, so its outputs say how sure it is of them.
inline bool givesProbabilities(Activation f) {
    return !isThreshold(f) && definitionOf(f).classes == definitionOf(f).range;
}

} // namespace downhill
