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

/// Adds `factor` times the gradient to `sums`, which may be θ itself. Returns the largest amount added.
double passBack(const Network& network, Loss loss, const Vector& theta, Signals& pass, double factor,
                Vector& sums) {
    using namespace layer_algebra;
    auto& z = pass.z;
    const Activations a{pass};
    auto& blame = pass.blame; // ∂J/∂a
    auto& delta = pass.delta;
    double largest = 0;
    for (int l = network.depth(); l >= 1; --l) {
        const auto W = network.weights(l, theta);
        const Function f{network.layer(l).activation};
        const Sums dW(network.weights(l, sums), largest);
        const Sums db(network.biases(l, sums), largest);

        delta[l] = hadamard(blame[l], f.prime(z[l], a[l], pass.slope[l])); // ① and ②
        if (l == network.depth()) {
            amendOutputDelta(f.activation, loss, pass);
            if (factor != 1)
                delta[l] *= factor; // all that follows is in proportion to it
        }
        if (l > 1)
            blame[l - 1] = W.transpose() * delta[l]; // what ② starts from
        db += delta[l];                              // ③
        dW += delta[l] * a[l - 1].transpose();       // ④
    }
    return largest;
}

} // namespace

void forward(const Network& network, const Vector& theta, Signals& pass) {
    using namespace layer_algebra;
    auto& z = pass.z;
    const Activations a{pass};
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
    passBack(network, loss, theta, pass, 1, gradient);
}

double descend(const Network& network, Loss loss, Vector& theta, Signals& pass, double rate) {
    return passBack(network, loss, theta, pass, -rate, theta);
}

} // namespace downhill
