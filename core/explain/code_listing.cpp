#include "core/explain/code_listing.h"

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

/// The body of a loop over each array w with its gradient g, momentum m and squares v.
QStringList ruleCode(Rule rule) {
    const QString meanGradient = "m[:] = beta1 * m + (1 - beta1) * g";
    const QString meanSquare = "v[:] = beta2 * v + (1 - beta2) * g**2";
    const QString full = "m1, v1 = m / (1 - beta1**t), v / (1 - beta2**t)";
    switch (rule) {
    case Rule::Momentum: return {"m[:] = beta1 * m + g", "w -= rate * m"};
    case Rule::Nesterov: return {"m[:] = beta1 * m + g", "w -= rate * (g + beta1 * m)"};
    case Rule::AdaGrad: return {"v += g**2", "w -= rate * g / (np.sqrt(v) + eps)"};
    case Rule::RmsProp: return {meanSquare, "w -= rate * g / (np.sqrt(v) + eps)"};
    case Rule::Adam: return {meanGradient, meanSquare, full, "w -= rate * m1 / (np.sqrt(v1) + eps)"};
    case Rule::Qhm: return {meanGradient, "w -= rate * ((1 - nu1) * g + nu1 * m)"};
    default:
        return {meanGradient, meanSquare, full, "size = np.sqrt((1 - nu2) * g**2 + nu2 * v1)",
                "w -= rate * ((1 - nu1) * g + nu1 * m1) / (size + eps)"};
    }
}

class Listing {
public:
    explicit Listing(const Frame& frame)
        : frame_(frame), next_(*frame.next), network_(frame.problem().network), last_(network_.depth()) {}

    std::vector<CodeLine> write() {
        const Rule rule = frame_.training.rule;
        add({Phase::TakeRows}, "x, y = X[:, rows], Y[:, rows]", 0, valuesOf(next_.pass.a[0]));
        for (int l = 1; l <= last_; ++l) {
            const bool split = rule == Rule::Perceptron;
            add({split ? Phase::Sum : Phase::Forward, l},
                QString("%z = %W @ %in") + (network_.layer(l).hasBias ? " + %b" : ""), l,
                valuesOf(next_.pass.z[l]));
            add({split ? Phase::Prediction : Phase::Forward, l},
                QString("%a = ") + codeFor(network_.layer(l).activation).value, l, valuesOf(next_.pass.a[l]));
        }
        if (goesRowByRow(rule)) {
            correct();
        } else {
            backpropagate();
            descend();
        }
        return lines_;
    }

private:
    static Vector valuesOf(const Matrix& column, double factor = 1) {
        Vector values;
        for (int j = 0; j < column.rows(); ++j)
            values.push_back(factor * column(j, 0));
        return values;
    }

    Vector valuesOf(const Vector& theta, int l, bool biases) const {
        Vector values;
        const auto block = network_.block(l, theta.data());
        for (int j = 0; j < block.neurons; ++j)
            for (int k = 0; k < (biases ? 1 : block.inputs); ++k)
                values.push_back(biases ? block.bias(j) : block.weight(j, k));
        return values;
    }

    QString named(QString code, int l) const {
        const auto numbered = [this](const char* letter, int layer) {
            return letter + (last_ > 1 ? QString::number(layer) : QString());
        };
        code.replace("%in", l == 1 ? "x" : numbered("a", l - 1))
            .replace("%back", numbered("W", l + 1) + ".T @ " + numbered("delta", l + 1));
        for (const char* letter : {"delta", "z", "a", "W", "b"})
            code.replace('%' + QString(letter), numbered(letter, l));
        return code;
    }

    void add(const Phase& phase, const QString& code, int l, Vector values = {}) {
        lines_.push_back({named(code, l), phase, std::move(values)});
    }

    /// Calls `visit(layer, isBias, name)` for each array of parameters.
    void forArrays(const std::function<void(int, bool, const QString&)>& visit) const {
        for (int l = 1; l <= last_; ++l) {
            visit(l, false, named("%W", l));
            if (network_.layer(l).hasBias)
                visit(l, true, named("%b", l));
        }
    }

    /// Frozen entries are masked by an array of 0s and 1s.
    QString mask(int l, bool biases, const QString& name) const {
        const bool anyFrozen = std::ranges::any_of(frame_.training.frozen, [&](int index) {
            return network_.placeOf(index).layer == l && network_.placeOf(index).isBias() == biases;
        });
        return anyFrozen ? " * free_" + name : QString();
    }

    void correct() {
        add({Phase::Compare}, "E = y - %a", 1, valuesOf(next_.pass.blame.back(), -1));
        forArrays([this](int l, bool biases, const QString& name) {
            const char* push =
                biases ? "E" : (frame_.training.rule == Rule::Perceptron ? "(E @ x.T)" : "E / x");
            add({Phase::Update}, name + " += rate * " + push + mask(l, biases, name), l,
                valuesOf(next_.after.parameters, l, biases));
        });
    }

    bool endsInSoftmax() const { return network_.layer(last_).activation == Activation::Softmax; }

    QString errorCode() const {
        if (frame_.problem().loss == Loss::Quadratic)
            return "J = np.sum((%a - y)**2) / (2 * n)";
        return endsInSoftmax() ? "J = -np.sum(y * np.log(%a)) / n"
                               : "J = -np.sum(y * np.log(%a) + (1 - y) * np.log(1 - %a)) / n";
    }

    QString deltaCode(int l) const {
        if (l < last_ || frame_.problem().hasPlainOutput())
            return QString(l == last_ ? "%delta = (%a - y)" : "%delta = (%back)") +
                   codeFor(network_.layer(l).activation).slope;
        if (frame_.problem().loss == Loss::Quadratic)
            return "%delta = %a * (%a - y - np.sum(%a * (%a - y), axis=0))";
        return !endsInSoftmax() || frame_.problem().data->isOneHot() ? "%delta = %a - y"
                                                                     : "%delta = %a * y.sum(axis=0) - y";
    }

    void backpropagate() {
        const Penalty& penalty = frame_.problem().penalty;
        add({Phase::Error}, errorCode() + (penalty.any() ? " + penalty" : ""), last_, {next_.batchLoss});
        for (int l = last_; l >= 1; --l)
            add({l == last_ ? Phase::OutputDelta : Phase::HiddenDelta, l}, deltaCode(l), l,
                valuesOf(next_.pass.delta[l]));
        for (int l = 1; l <= last_; ++l)
            if (network_.layer(l).hasBias)
                add({Phase::BiasGradient}, "d%b = %delta.mean(axis=1, keepdims=True)", l,
                    valuesOf(next_.gradient, l, true));
        const QString penalties =
            QString(penalty.l1 != 0 ? " + l1 * np.sign(%W)" : "") + (penalty.l2 != 0 ? " + l2 * %W" : "");
        for (int l = 1; l <= last_; ++l)
            add({Phase::WeightGradient}, "d%W = %delta @ %in.T / n" + penalties, l,
                valuesOf(next_.gradient, l, false));
    }

    void descend() {
        QStringList arrays;
        QStringList gradients;
        forArrays([&](int l, bool biases, const QString& name) {
            arrays << name;
            gradients << 'd' + name + mask(l, biases, name);
            if (!hasMemory(frame_.training.rule))
                add({Phase::Update}, name + " -= rate * " + gradients.back(), l,
                    valuesOf(next_.after.parameters, l, biases));
        });
        if (!hasMemory(frame_.training.rule))
            return;
        add({Phase::Update},
            "for w, g, m, v in zip([" + arrays.join(", ") + "], [" + gradients.join(", ") +
                "], momenta, squares):",
            1);
        for (const QString& code : ruleCode(frame_.training.rule))
            add({Phase::Update}, "    " + code, 1);
    }

    const Frame& frame_;
    const StepRecord& next_;
    const Network& network_;
    int last_;
    std::vector<CodeLine> lines_;
};

} // namespace

std::vector<CodeLine> codeListing(const Frame& frame) {
    return Listing(frame).write();
}

} // namespace downhill
