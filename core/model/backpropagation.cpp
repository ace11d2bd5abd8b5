#include "core/model/backpropagation.h"

#include <algorithm>

namespace downhill {

namespace {

/// Equation ① holds for an activation that treats each neuron by itself. Softmax ties its outputs together,
/// and cross-entropy's own derivative cancels the activation's.
void amendOutputDelta(Activation f, Loss loss, Signals& pass) {
    const Matrix& a = pass.a.back();
    const Matrix& miss = pass.blame.back();
    Matrix& delta = pass.delta.back();
    if (f != Activation::Softmax) {
        for (int j = 0; j < a.rows() && loss == Loss::CrossEntropy; ++j)
            std::ranges::copy(miss.row(j), delta.row(j).begin()); // δ = ŷ − y
        return;
    }
    for (int i = 0; i < a.columns(); ++i) {
        double sum = 0;
        for (int j = 0; j < a.rows(); ++j)
            sum += loss == Loss::CrossEntropy ? pass.y(j, i) : a(j, i) * miss(j, i);
        for (int j = 0; j < a.rows(); ++j)
            delta(j, i) = loss == Loss::CrossEntropy
                              ? a(j, i) * sum - pass.y(j, i) // ŷ − y, where the targets add up to 1
                              : a(j, i) * (miss(j, i) - sum);
    }
}

} // namespace

Signals::Signals(const Network& network, int examples) : y(network.width(network.depth()), examples) {
    for (int l = 0; l <= network.depth(); ++l) {
        a.emplace_back(network.width(l), examples);
        z.emplace_back(l == 0 ? 0 : network.width(l), examples);
    }
    blame = slope = delta = z;
}

void Signals::useColumns(int examples) {
    if (examples == columns())
        return;
    y.useColumns(examples);
    for (auto* layers : {&z, &a, &blame, &slope, &delta})
        for (Matrix& layer : *layers)
            layer.useColumns(examples);
}

Signals Signals::column(int example) const {
    Signals one;
    one.y = y.column(example);
    for (const auto layers : {&Signals::z, &Signals::a, &Signals::blame, &Signals::slope, &Signals::delta})
        for (const Matrix& layer : this->*layers)
            (one.*layers).push_back(layer.column(example));
    return one;
}

void forward(const Network& network, const Vector& theta, Signals& pass) {
    auto& [z, a, y, blame, slope, delta] = pass;
    for (int l = 1; l <= network.depth(); ++l) {
        weightedSums(network.block(l, theta.data()), a[l - 1], z[l]); // zˡ = Wˡ aˡ⁻¹ + bˡ
        activate(network.layer(l).activation, z[l], a[l]);            // aˡ = f(zˡ)
    }
}

double measureError(const Network& network, Loss loss, Signals& pass) {
    const double squares = subtractAndSquare(pass.a.back(), pass.y, pass.blame.back());
    return loss == Loss::Quadratic ? squares / 2
                                   : crossEntropy(network.layers().back().activation, pass.z.back(), pass.y);
}

void backward(const Network& network, Loss loss, const Vector& theta, Signals& pass, Vector& sums) {
    auto& [z, a, y, blame, slope, delta] = pass;
    const int last = network.depth();
    for (int l = last; l >= 1; --l) {
        // ① δᴸ = ∂J/∂aᴸ ⊙ f′(zᴸ)
        // ② δˡ = ((Wˡ⁺¹)ᵀ δˡ⁺¹) ⊙ f′(zˡ)
        if (l < last)
            sendBack(network.block(l + 1, theta.data()), delta[l + 1], blame[l]);
        multiplyBySlope(network.layer(l).activation, z[l], a[l], blame[l], slope[l], delta[l]);
        if (l == last)
            amendOutputDelta(network.layer(l).activation, loss, pass);
        // ③ ∂J/∂bˡ = δˡ
        addRowSums(delta[l], network.block(l, sums.data()));
        // ④ ∂J/∂Wˡ = δˡ (aˡ⁻¹)ᵀ
        addOuterProduct(delta[l], a[l - 1], network.block(l, sums.data()));
    }
}

} // namespace downhill
