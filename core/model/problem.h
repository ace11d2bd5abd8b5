#pragma once

#include "core/algebra/formula.h"
#include "core/data/dataset.h"
#include "core/model/backpropagation.h"

#include <optional>

namespace downhill {

/// Adds l1·Σ|w| + (l2/2)·Σw² to the error, over weights and not biases.
struct Penalty {
    double l1 = 0;
    double l2 = 0;

    bool any() const { return l1 != 0 || l2 != 0; }
    double of(double w) const { return l1 * (w < 0 ? -w : w) + l2 / 2 * w * w; }
    double slopeAt(double w) const { return (w > 0 ? l1 : w < 0 ? -l1 : 0) + l2 * w; }
    bool operator==(const Penalty&) const = default;
};

/// What is to be minimised: a network's error on some data, or else a typed formula.
struct Problem {
    DatasetPtr data;
    Network network;
    Penalty penalty;
    std::optional<Formula> formula;
    Loss loss = Loss::Quadratic;

    int parameterCount() const;
    int rows() const { return formula ? 1 : data->rows(); }
    /// Roughly the multiplications in one pass over all rows; budgets for background work are set in these.
    double cost() const;
    /// Says which limit on its size it is past; empty if none.
    QString excess() const;
    /// The network tells classes apart, rather than fitting amounts.
    bool isClassifier() const;
    /// The targets that stand for the two classes. An output is read as the nearer of them.
    Interval classes() const;
    bool targetsAddUpToOne() const { return data->isOneHot() && data->lowClass() == 0; }

    /// δᴸ is ∂J/∂ŷ · f′(z), as it is not with softmax or a matched loss.
    bool hasPlainOutput() const {
        return !definitionOf(loss).isMatched() && network.output() != Activation::Softmax;
    }
    bool hasTestRows() const { return data && data->test(); }
    /// The same network on the rows held out, with no penalty.
    Problem onTestRows() const { return {data->test(), network, {}, {}, loss}; }

    bool isBias(int index) const { return !formula && network.placeOf(index).isBias(); }
    /// As in files: w[1,1,2], b[2,1], or a formula's variable.
    QString parameterName(int index) const;
    std::optional<int> parameterNamed(const QString& name) const;

    bool operator==(const Problem&) const = default;
};

} // namespace downhill
