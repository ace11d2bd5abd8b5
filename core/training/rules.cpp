#include "core/training/rules.h"

#include <cmath>
#include <utility>

namespace downhill {
namespace {

/// w ← w + α(y − ŷ)x and b ← b + α(y − ŷ)
void perceptron(const Evidence& seen, Vector& change) {
    const auto layer = seen.network.block(1, change.data());
    for (int j = 0; j < layer.neurons; ++j) {
        const double push = seen.rate * (seen.row.y[j] - seen.row.prediction[j]);
        for (int k = 0; k < layer.inputs; ++k)
            layer.weight(j, k) = push * seen.row.x[k];
        if (layer.hasBias)
            layer.bias(j) = push;
    }
}

/// A ← A + α·E/x, where E = y − Ax
void slopeCorrection(const Evidence& seen, Vector& change) {
    change[0] = seen.rate * (seen.row.y[0] - seen.row.prediction[0]) / seen.row.x[0];
}

/// θ ← θ − α∇J
void gradientDescent(const Evidence& seen, Vector& change) {
    change = -seen.rate * seen.gradient;
}

/// A rule with memory moves a parameter by −α·(fresh + carried)/divisor.
struct Direction {
    double fresh;
    double carried;
    double divisor = 1;
};

/// `direction(g, m, v, t)` gets one parameter's gradient, its momentum and squares to bring up to date, and
/// its count of updates.
template <class Function>
void remembering(const Training& training, const Evidence& seen, RuleMemory& memory, Update& update,
                 Function direction) {
    const auto count = static_cast<int>(update.change.size());
    if (memory.updates++ == 0)
        memory.momentum = memory.squares = Vector::Zero(count);
    update.carried.setZero(count);
    auto frozen = training.frozen.begin();
    for (int i = 0; i < count; ++i) {
        if (frozen != training.frozen.end() && *frozen == i) {
            memory.missed.resize(count);
            ++memory.missed[i];
            ++frozen;
            continue;
        }
        const Direction step =
            direction(seen.gradient[i], memory.momentum[i], memory.squares[i], memory.updatesOf(i));
        const double pace = -seen.rate / step.divisor;
        update.change[i] = pace * (step.fresh + step.carried);
        update.carried[i] = pace * step.carried;
    }
}

void ruleWithMemory(const Training& training, const Evidence& seen, RuleMemory& memory, Update& update) {
    const auto run = [&](auto direction) { remembering(training, seen, memory, update, direction); };
    const Tuning& t = training.tuning;

    switch (training.rule) {
    case Rule::Momentum:
        return run([&](double g, double& m, double&, StepCount) {
            const double carried = t.beta1 * m;
            m = carried + g;
            return Direction{g, carried};
        });
    case Rule::Nesterov:
        return run([&](double g, double& m, double&, StepCount) {
            const double carried = t.beta1 * m;
            m = carried + g;
            return Direction{g + t.beta1 * g, t.beta1 * carried}; // g + β·m
        });
    case Rule::Qhm:
        return run([&](double g, double& m, double&, StepCount) {
            const double carried = t.beta1 * m;
            m = carried + (1 - t.beta1) * g;
            return Direction{(1 - t.nu1 * t.beta1) * g, t.nu1 * carried}; // (1 − ν)·g + ν·m
        });
    case Rule::AdaGrad:
        return run([&](double g, double&, double& v, StepCount) {
            v += g * g;
            return Direction{g, 0, std::sqrt(v) + t.epsilon};
        });
    case Rule::RmsProp:
        return run([&](double g, double&, double& v, StepCount) {
            v = t.beta2 * v + (1 - t.beta2) * g * g;
            return Direction{g, 0, std::sqrt(v) + t.epsilon};
        });
    default: {
        // Adam is QHAdam with ν₁ = ν₂ = 1. Both means start at 0; dividing by 1 − βᵗ makes up for that.
        const double nu1 = training.rule == Rule::Adam ? 1 : t.nu1;
        const double nu2 = training.rule == Rule::Adam ? 1 : t.nu2;
        double filled1 = 0;
        double filled2 = 0;
        StepCount counted = 0;
        return run([&](double g, double& m, double& v, StepCount updates) {
            if (std::exchange(counted, updates) != updates) {
                filled1 = 1 - std::pow(t.beta1, static_cast<double>(updates));
                filled2 = 1 - std::pow(t.beta2, static_cast<double>(updates));
            }
            const double carried = t.beta1 * m;
            m = carried + (1 - t.beta1) * g;
            v = t.beta2 * v + (1 - t.beta2) * g * g;
            return Direction{(1 - nu1) * g + nu1 * (1 - t.beta1) * g / filled1, nu1 * carried / filled1,
                             std::sqrt((1 - nu2) * g * g + nu2 * v / filled2) + t.epsilon};
        });
    }
    }
}

} // namespace

void PresentedRow::take(const Signals& pass) {
    const auto copy = [](const Matrix& from, Vector& to) {
        to.resize(from.rows());
        for (int i = 0; i < from.rows(); ++i)
            to[i] = from(i, 0);
    };
    copy(pass.a.front(), x);
    copy(pass.y, y);
    copy(pass.z.back(), z);
    copy(pass.a.back(), prediction);
}

void applyRule(const Training& training, const Evidence& evidence, RuleMemory& memory, Update& update) {
    update.change.resize(evidence.gradient.size());
    if (!hasMemory(training.rule))
        update.carried.resize(0);
    switch (training.rule) {
    case Rule::GradientDescent: gradientDescent(evidence, update.change); break;
    case Rule::Perceptron: perceptron(evidence, update.change); break;
    case Rule::SlopeCorrection: slopeCorrection(evidence, update.change); break;
    default: ruleWithMemory(training, evidence, memory, update);
    }
    for (const int index : training.frozen)
        update.change[index] = 0;
}

} // namespace downhill
