#pragma once

#include "core/definitions/activation.h"
#include "core/definitions/loss_names.h"

namespace downhill {

/// A loss as it is with one kind of output, whose slope cancels in δ.
struct MatchedLoss {
    Term error;    ///< of one output on one row
    Term computed; ///< the same from z, as ŷ may round to 0 or 1. Softmax's sums are lowered by the greatest
    Term delta;    ///< ∂J/∂z
};

/// Each file in losses/ holds one. It has either `error` and `slope`, and suits any output, or else it is
/// matched to the outputs that it suits.
struct LossDefinition {
    const char* name;     ///< in files
    const char* title;    ///< on screen
    const char* idea;     ///< a sentence on what it measures
    const char* onDelta;  ///< a sentence on the δ that it gives
    const char* question; ///< asks a student for it
    Term error;           ///< of one output on one row; J sums it over the outputs and averages over the rows
    Term slope;           ///< ∂J/∂ŷ
    MatchedLoss withSigmoid;
    MatchedLoss withSoftmax;

    constexpr bool isMatched() const { return !error.exists(); }
    /// Its formulas do not exist unless it is matched to `output`.
    constexpr const MatchedLoss& with(Activation output) const {
        return output == Activation::Softmax ? withSoftmax : withSigmoid;
    }
    constexpr const Term& errorWith(Activation output) const {
        return isMatched() ? with(output).error : error;
    }
    constexpr bool suits(Activation output) const {
        return !isMatched() || ((output == Activation::Sigmoid || output == Activation::Softmax) &&
                                with(output).error.exists());
    }
};

extern const std::array<const LossDefinition*, countOf<Loss>> lossDefinitions;

inline const LossDefinition& definitionOf(Loss loss) {
    return *lossDefinitions[static_cast<std::size_t>(loss)];
}

} // namespace downhill
