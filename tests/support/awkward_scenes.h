#pragma once

#include "tests/support/scenes.h"

namespace downhill::test {

/// Scenes at the edges of what can be drawn, by name.
inline std::vector<std::pair<QString, Scene>> awkwardScenes() {
    const auto neuron = [](const QString& inputs, const QString& targets, const QString& activation,
                           const QString& weights, const QString& more = {}) {
        return sceneWith(QString(R"("data": {"inputs": %1, "targets": %2},
            "network": {"layers": [{"activation": "%3", "weights": [%4], "biases": [0]}]}%5)")
                             .arg(inputs, targets, activation, weights, more));
    };
    return {
        {"one row", neuron("[[1, 2]]", "[[1]]", "sigmoid", "[0.1, 0.2]")},
        {"one class", neuron("[[1, 2], [2, 1], [0, 3]]", "[[1], [1], [1]]", "sigmoid", "[0.1, 0.2]")},
        {"a constant column", neuron("[[1, 5], [2, 5], [3, 5]]", "[[2], [4], [7]]", "linear", "[0, 0]",
                                     R"(, "training": {"rate": 0.01})")},
        {"a flat surface", formulaScene("0*x + 0*y + 1", {1, 1}, 0.1)},
        {"everything frozen",
         neuron("[[1], [2]]", "[[0], [1]]", "sigmoid", "[1]", R"(, "frozen": ["w[1,1,1]", "b[1,1]"])")},
        {"huge inputs", neuron("[[1e300, -1e300], [-1e300, 1e299]]", "[[0], [1]]", "sigmoid", "[1, 0.5]")},
        {"huge weights", neuron("[[1], [2]]", "[[0], [1]]", "tanh", "[1e300]")},
        {"a huge error", neuron("[[1e300], [2]]", "[[-1e300], [1]]", "linear", "[1]")},
    };
}

} // namespace downhill::test
