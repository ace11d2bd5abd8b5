#pragma once

#include "core/kernels/layers.h"
#include "core/model/signals.h"

/// Lets the equations of a layer be written as they are in a book. Eigen would work them out with the
/// instructions of the oldest processors; these overloads hand each whole right side to one kernel, which
/// writes straight into the left side.
namespace downhill::layer_algebra {

template <class Work>
struct RightSide;

} // namespace downhill::layer_algebra

template <class Work>
struct Eigen::internal::traits<downhill::layer_algebra::RightSide<Work>> {
    using ReturnType = downhill::Matrix;
};

namespace downhill::layer_algebra {

/// Work that waits to be told where its result goes.
template <class Work>
struct RightSide : Eigen::ReturnByValue<RightSide<Work>> {
    explicit RightSide(const Work& waiting) : work(waiting) {}
    void evalTo(Signal& left) const { work(left); }

    Work work;
};

inline kernels::Block<const double> in(const Signal& signal) {
    return {signal.data(), static_cast<int>(signal.rows()), static_cast<int>(signal.cols()),
            static_cast<std::size_t>(signal.outerStride())};
}

inline kernels::Block<double> out(Signal& signal) {
    return {signal.data(), static_cast<int>(signal.rows()), static_cast<int>(signal.cols()),
            static_cast<std::size_t>(signal.outerStride())};
}

// W·a + b, with b added to each column

struct Product {
    const Weights<const Matrix>& w;
    const Signal& a;
};

inline Product operator*(const Weights<const Matrix>& w, const Signal& a) {
    return {w, a};
}

inline auto operator+(const Product& product, const Biases<const Vector>& b) {
    const kernels::Factors<double> w{product.w.data(), static_cast<int>(product.w.outerStride()), 1,
                                     b.size() > 0 ? b.data() : nullptr};
    return RightSide([w, &a = product.a](Signal& z) { kernels::multiply(w, in(a), out(z)); });
}

// Wᵀ·δ

template <std::convertible_to<Weights<const Matrix>> W>
auto operator*(const Eigen::Transpose<W>& transposed, const Signal& delta) {
    const auto& w = transposed.nestedExpression();
    const kernels::Factors<double> factors{w.data(), 1, static_cast<int>(w.outerStride()), nullptr};
    return RightSide([factors, &delta](Signal& blame) { kernels::multiply(factors, in(delta), out(blame)); });
}

// dW += δ·aᵀ and db += δ, which sum over the examples

struct OuterProduct {
    const Signal& delta;
    const Signal& a;
};

inline OuterProduct operator*(const Signal& delta, const Eigen::Transpose<Signal>& a) {
    return {delta, a.nestedExpression()};
}

inline void operator+=(Weights<Matrix>& sums, const OuterProduct& product) {
    kernels::addOuterProduct(in(product.delta), in(product.a), sums.data(),
                             static_cast<int>(sums.outerStride()));
}

inline void operator+=(Biases<Vector>& sums, const Signal& delta) {
    if (sums.size() > 0)
        kernels::addRowSums(in(delta), sums.data(), static_cast<int>(sums.innerStride()));
}

// f(z) and blame ⊙ f′(z)

struct Slopes {
    Activation f;
    const Signal& z;
    const Signal& a;
    Signal& kept;
};

struct Function {
    Activation activation;

    auto operator()(const Signal& z) const {
        return RightSide([f = activation, &z](Signal& a) { kernels::activate(f, in(z), out(a)); });
    }

    /// f′(z), which is often quicker to find from a = f(z). It is left in `kept` too.
    Slopes prime(const Signal& z, const Signal& a, Signal& kept) const { return {activation, z, a, kept}; }
};

inline auto hadamard(const Signal& blame, const Slopes& slopes) {
    return RightSide([&blame, slopes](Signal& delta) {
        kernels::multiplyBySlope(slopes.f, in(slopes.z), slopes.a.data(), blame.data(), slopes.kept.data(),
                                 delta.data());
    });
}

} // namespace downhill::layer_algebra
