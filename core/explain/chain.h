#pragma once

#include "core/explain/expression.h"
#include "core/training/frame.h"

namespace downhill {

/// One way by which a parameter reaches an output.
struct ChainPath {
    std::vector<int> neurons; ///< one for each layer from the parameter's own to the last
    Line line;                ///< its share of ∂J/∂a
};

/// The followed row's gradient for one parameter, by the chain rule.
struct Chain {
    Line product;                 ///< ∂J/∂w = ∂J/∂a · ∂a/∂z · ∂z/∂w
    std::vector<Line> factors;    ///< those in turn; the first is the sum of the paths
    std::vector<ChainPath> paths; ///< the first of them if there are very many, and none for an output neuron
    bool hasMorePaths = false;
};

/// The chain rule in general symbols.
Math chainFormula();

/// The frame must have a network and a next step.
Chain chainOf(const Frame& frame, int index);

} // namespace downhill
