#pragma once

#include "core/model/network.h"

namespace downhill {

enum class Loss { Quadratic, CrossEntropy };
template <>
struct Names<Loss> {
    static constexpr std::array all{"quadratic", "cross-entropy"};
};

/// Everything that a pass works out on its way, by layer, with a column per example.
struct Signals {
    Signals() = default;
    Signals(const Network& network, int examples);

    void useColumns(int examples);
    int columns() const { return y.columns(); }
    /// A copy of one example's values.
    Signals column(int example) const;

    std::vector<Matrix> z; ///< weighted sums
    std::vector<Matrix> a; ///< activations; a[0] holds the inputs and a[L] the prediction ŷ
    Matrix y;              ///< targets
    std::vector<Matrix>
        blame; ///< ∂J/∂a; but for the last layer always ŷ − y, which it is with the quadratic error
    std::vector<Matrix> slope; ///< f′(z)
    std::vector<Matrix> delta; ///< δ = ∂J/∂z
};

/// Fills z and a from a[0].
void forward(const Network& network, const Vector& theta, Signals& pass);

/// Returns the sum of the examples' errors, and leaves ŷ − y in blame[L].
double measureError(const Network& network, Loss loss, Signals& pass);

/// Fills δ and adds each example's own gradient to `sums`.
void backward(const Network& network, Loss loss, const Vector& theta, Signals& pass, Vector& sums);

} // namespace downhill
