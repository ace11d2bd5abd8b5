#include "core/model/backpropagation.h"

namespace downhill {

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

double measureError(Signals& pass) {
    return subtractAndSquare(pass.a.back(), pass.y, pass.blame.back()) / 2;
}

void backward(const Network& network, const Vector& theta, Signals& pass, Vector& sums) {
    auto& [z, a, y, blame, slope, delta] = pass;
    const int last = network.depth();
    for (int l = last; l >= 1; --l) {
        // ① δᴸ = ∂J/∂aᴸ ⊙ f′(zᴸ)
        // ② δˡ = ((Wˡ⁺¹)ᵀ δˡ⁺¹) ⊙ f′(zˡ)
        if (l < last)
            sendBack(network.block(l + 1, theta.data()), delta[l + 1], blame[l]);
        multiplyBySlope(network.layer(l).activation, z[l], a[l], blame[l], slope[l], delta[l]);
        // ③ ∂J/∂bˡ = δˡ
        addRowSums(delta[l], network.block(l, sums.data()));
        // ④ ∂J/∂Wˡ = δˡ (aˡ⁻¹)ᵀ
        addOuterProduct(delta[l], a[l - 1], network.block(l, sums.data()));
    }
}

} // namespace downhill
