#pragma once

#include "core/kernels/block.h"
#include "core/model/network.h"

namespace downhill {

/// One layer's values: a row per neuron and a column per example.
using Signal = Eigen::Map<Matrix, Eigen::Unaligned, Eigen::OuterStride<>>;

/// Everything that a pass works out on its way, by layer. The matrices lie in one piece of memory, with their
/// rows padded as the kernels need them.
class Signals {
public:
    Signals() = default;
    Signals(const Network& network, int examples);
    Signals(const Signals& other) : Signals(other.part(0, other.columns())) {}
    Signals(Signals&& other) noexcept { swap(other); }
    Signals& operator=(Signals other) noexcept {
        swap(other);
        return *this;
    }

    int columns() const { return static_cast<int>(y.cols()); }
    /// Uses only the first columns of those that it was made with.
    void useColumns(int examples);
    /// A copy of one example's values.
    Signals column(int example) const { return part(example, 1); }

    std::vector<Signal> z;     ///< weighted sums
    std::vector<Signal> a;     ///< activations; a[0] holds the inputs and a[L] the prediction ŷ
    std::vector<Signal> blame; ///< ∂J/∂a; but ŷ − y for outputs whose loss gives their δ outright
    std::vector<Signal> slope; ///< f′(z)
    std::vector<Signal> delta; ///< δ = ∂J/∂z
    Signal y{nullptr, 0, 0, Eigen::OuterStride<>(0)}; ///< targets
    /// a[0] turned on its side, with a row per example, as pictures are stored. If it is set, it is read
    /// instead.
    kernels::Block<const double> inputsByExample;

private:
    Signals(std::vector<int> widths, int examples);

    Signals part(int first, int count) const;
    void swap(Signals& other) noexcept;

    std::vector<int> widths_;
    kernels::Buffer<double> memory_;
};

} // namespace downhill
