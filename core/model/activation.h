#pragma once

#include "core/support/names.h"

#include <array>

namespace downhill {

/// The functions themselves, each beside its derivative, are in activation_lanes.h.
enum class Activation { Linear, Step, Sigmoid, Tanh, Relu, Softplus, Hardlim, LeakyRelu, Softmax };
template <>
struct Names<Activation> {
    static constexpr std::array all{"linear",   "step",    "sigmoid",    "tanh",   "relu",
                                    "softplus", "hardlim", "leaky-relu", "softmax"};
};

constexpr double leakySlope = 0.01;

/// A sum that is 0 by pencil, such as 0.1 + 0.2 − 0.3, comes out near 1e-17 in binary. A threshold treats
/// anything this small as the tie that it is.
constexpr double tieWidth = 1e-12;

/// Jumps from 0 to 1, so that its slope is 0 wherever it has one.
constexpr bool isThreshold(Activation f) {
    return f == Activation::Step || f == Activation::Hardlim;
}

/// Its outputs can be read as the chances of classes.
constexpr bool givesProbabilities(Activation f) {
    return f == Activation::Sigmoid || f == Activation::Softmax;
}

/// Flattens out at both ends.
constexpr bool saturates(Activation f) {
    return f == Activation::Sigmoid || f == Activation::Tanh;
}

/// The sum at which f(z) = ½, where one class turns into the other.
constexpr double decisionSum(Activation f) {
    switch (f) {
    case Activation::Tanh: return 0.5493061443340548;
    case Activation::Softplus: return -0.4327521295671885;
    case Activation::Sigmoid:
    case Activation::Softmax:
    case Activation::Step:
    case Activation::Hardlim: return 0;
    default: return 0.5;
    }
}

} // namespace downhill
