#include "core/explain/numpy_code.h"

namespace downhill {
namespace {

struct ActivationCode {
    const char* value; ///< %z stands for the sum and %a for the activation
    const char* slope;
};

ActivationCode codeFor(Activation f) {
    switch (f) {
    case Activation::Linear: return {"%z", ""};
    case Activation::Step: return {"1.0 * (%z > 0)", " * 0"};
    case Activation::Hardlim: return {"1.0 * (%z >= 0)", " * 0"};
    case Activation::Sigmoid: return {"1 / (1 + np.exp(-%z))", " * %a * (1 - %a)"};
    case Activation::Tanh: return {"np.tanh(%z)", " * (1 - %a**2)"};
    case Activation::Relu: return {"np.maximum(%z, 0)", " * (%z > 0)"};
    case Activation::Softplus: return {"np.logaddexp(0, %z)", " / (1 + np.exp(-%z))"};
    case Activation::Softmax: return {"np.exp(%z) / np.exp(%z).sum(axis=0)", ""};
    case Activation::LeakyRelu: break;
    }
    return {"np.maximum(%z, 0.01 * %z)", " * np.where(%z > 0, 1, 0.01)"};
}

} // namespace

NetworkCode::NetworkCode(const Problem& problem) : problem_(problem), network_(problem.network) {}

QString NetworkCode::named(QString code, int l) const {
    const auto numbered = [this](const char* letter, int layer) {
        return letter + (network_.depth() > 1 ? QString::number(layer) : QString());
    };
    code.replace("%in", l == 1 ? "x" : numbered("a", l - 1))
        .replace("%back", numbered("W", l + 1) + ".T @ " + numbered("delta", l + 1));
    for (const char* letter : {"delta", "z", "a", "W", "b"})
        code.replace('%' + QString(letter), numbered(letter, l));
    return code;
}

std::vector<ParameterArray> NetworkCode::arrays() const {
    std::vector<ParameterArray> arrays;
    for (int l = 1; l <= network_.depth(); ++l)
        for (const bool biases : {false, true}) {
            if (biases && !network_.layer(l).hasBias)
                continue;
            ParameterArray array{l,
                                 biases,
                                 named(biases ? "%b" : "%W", l),
                                 network_.width(l),
                                 biases ? 1 : network_.width(l - 1),
                                 {}};
            for (int j = 0; j < array.rows; ++j)
                for (int k = 0; k < array.columns; ++k)
                    array.indices.push_back(network_.indexOf({l, j, biases ? Place::bias : k}));
            arrays.push_back(std::move(array));
        }
    return arrays;
}

QString NetworkCode::sum(int l) const {
    return named(QString("%z = %W @ %in") + (network_.layer(l).hasBias ? " + %b" : ""), l);
}

QString NetworkCode::activation(int l) const {
    return named(QString("%a = ") + codeFor(network_.layer(l).activation).value, l);
}

bool NetworkCode::endsInSoftmax() const {
    return network_.layers().back().activation == Activation::Softmax;
}

QString NetworkCode::error() const {
    if (problem_.loss == Loss::Quadratic)
        return named("np.sum((%a - y)**2) / (2 * n)", network_.depth());
    return named(endsInSoftmax() ? "-np.sum(y * np.log(%a)) / n"
                                 : "-np.sum(y * np.log(%a) + (1 - y) * np.log(1 - %a)) / n",
                 network_.depth());
}

QString NetworkCode::delta(int l) const {
    const bool last = l == network_.depth();
    if (!last || problem_.hasPlainOutput())
        return named(QString(last ? "%delta = (%a - y)" : "%delta = (%back)") +
                         codeFor(network_.layer(l).activation).slope,
                     l);
    if (problem_.loss == Loss::Quadratic)
        return named("%delta = %a * (%a - y - np.sum(%a * (%a - y), axis=0))", l);
    return named(!endsInSoftmax() || problem_.data->isOneHot() ? "%delta = %a - y"
                                                               : "%delta = %a * y.sum(axis=0) - y",
                 l);
}

QString NetworkCode::gradient(const ParameterArray& array) const {
    if (array.biases)
        return named("d%b = %delta.mean(axis=1, keepdims=True)", array.layer);
    return named(QString("d%W = %delta @ %in.T / n") +
                     (problem_.penalty.l1 != 0 ? " + l1 * np.sign(%W)" : "") +
                     (problem_.penalty.l2 != 0 ? " + l2 * %W" : ""),
                 array.layer);
}

QString NetworkCode::correction(Rule rule, const ParameterArray& array) {
    return array.name + " += rate * " +
           (array.biases ? "E" : (rule == Rule::Perceptron ? "(E @ x.T)" : "E / x"));
}

QStringList ruleCode(Rule rule) {
    const QString meanGradient = "m[:] = beta1 * m + (1 - beta1) * g";
    const QString meanSquare = "v[:] = beta2 * v + (1 - beta2) * g**2";
    const QString full = "m1, v1 = m / (1 - beta1**t), v / (1 - beta2**t)";
    switch (rule) {
    case Rule::GradientDescent: return {"w -= rate * g"};
    case Rule::Momentum: return {"m[:] = beta1 * m + g", "w -= rate * m"};
    case Rule::Nesterov: return {"m[:] = beta1 * m + g", "w -= rate * (g + beta1 * m)"};
    case Rule::AdaGrad: return {"v += g**2", "w -= rate * g / (np.sqrt(v) + eps)"};
    case Rule::RmsProp: return {meanSquare, "w -= rate * g / (np.sqrt(v) + eps)"};
    case Rule::Adam:
        return {"t += 1", meanGradient, meanSquare, full, "w -= rate * m1 / (np.sqrt(v1) + eps)"};
    case Rule::Qhm: return {meanGradient, "w -= rate * ((1 - nu1) * g + nu1 * m)"};
    default:
        return {"t += 1",
                meanGradient,
                meanSquare,
                full,
                "size = np.sqrt((1 - nu2) * g**2 + nu2 * v1)",
                "w -= rate * ((1 - nu1) * g + nu1 * m1) / (size + eps)"};
    }
}

} // namespace downhill
