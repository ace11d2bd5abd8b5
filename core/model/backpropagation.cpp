#include "core/model/backpropagation.h"

#include "core/model/layer_algebra.h"

namespace downhill {
namespace {

/// Equation ① holds for an activation that treats each neuron by itself. A matched loss cancels the
/// activation's slope, and softmax ties its outputs together.
void amendOutputDelta(Activation f, Loss loss, Signals& pass) {
    const Signal& a = pass.a.back();
    const Signal& blame = pass.blame.back();
    Signal& delta = pass.delta.back();
    if (definitionOf(loss).isMatched())
        kernels::matchedDelta(loss, f, a.data(), layer_algebra::in(pass.y), delta.data());
    else if (f == Activation::Softmax)
        for (int i = 0; i < a.cols(); ++i) // δ = (diag(a) − a aᵀ) ∂J/∂a
            delta.col(i) = a.col(i).array() * (blame.col(i).array() - a.col(i).dot(blame.col(i)));
}

} // namespace

void forward(const Network& network, const Vector& theta, Signals& pass) {
    using namespace layer_algebra;
    auto& z = pass.z;
    auto& a = pass.a;
    for (int l = 1; l <= network.depth(); ++l) {
        const auto W = network.weights(l, theta);
        const auto b = network.biases(l, theta);
        const Function f{network.layer(l).activation};

        z[l] = W * a[l - 1] + b;
        a[l] = f(z[l]);
    }
}

double measureError(const Network& network, Loss loss, Signals& pass) {
    return kernels::measureError(loss, network.output(), pass.z.back().data(), pass.a.back().data(),
                                 layer_algebra::in(pass.y), pass.blame.back().data());
}

void backward(const Network& network, Loss loss, const Vector& theta, Signals& pass, Vector& gradient) {
    using namespace layer_algebra;
    auto& z = pass.z;
    auto& a = pass.a;
    auto& blame = pass.blame; // ∂J/∂a
    auto& delta = pass.delta;
    for (int l = network.depth(); l >= 1; --l) {
        const auto W = network.weights(l, theta);
        const Function f{network.layer(l).activation};
        auto dW = network.weights(l, gradient);
        auto db = network.biases(l, gradient);

        delta[l] = hadamard(blame[l], f.prime(z[l], a[l], pass.slope[l])); // ① and ②
        if (l == network.depth())
            amendOutputDelta(f.activation, loss, pass);
        db += delta[l];                        // ③
        dW += delta[l] * a[l - 1].transpose(); // ④
        if (l > 1)
            blame[l - 1] = W.transpose() * delta[l]; // what ② starts from
    }
}

} // namespace downhill
