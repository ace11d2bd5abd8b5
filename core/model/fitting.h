#pragma once

#include "core/data/dataset.h"
#include "core/model/backpropagation.h"
#include "core/model/conventions.h"

#include <cmath>
#include <optional>

namespace downhill {

/// Adds l1·Σ|w| + (l2/2)·Σw² to the error, over weights and not biases.
struct Penalty {
    double l1 = 0;
    double l2 = 0;

    bool any() const { return l1 != 0 || l2 != 0; }
    double of(double w) const { return l1 * std::abs(w) + l2 / 2 * w * w; }
    double slopeAt(double w) const { return (w > 0 ? l1 : w < 0 ? -l1 : 0) + l2 * w; }
    bool operator==(const Penalty&) const = default;
};

/// A network's error on some data, as a thing to minimise.
struct Fitting {
    DatasetPtr data;
    Network network;
    Penalty penalty = {};
    Loss loss = Loss::Quadratic;
    Conventions conventions = {};

    int parameterCount() const { return network.parameterCount(); }
    double cost() const;
    QString parameterName(int index) const;
    std::optional<int> parameterNamed(const QString& name) const;

    bool operator==(const Fitting&) const = default;
};

} // namespace downhill
