#pragma once

#include "core/scene/edits.h"
#include "tests/support/scenes.h"

namespace downhill::test {

inline std::vector<Rule> allRules() {
    std::vector<Rule> rules;
    for (const QString& name : namesOf<Rule>())
        rules.push_back(*fromName<Rule>(name));
    return rules;
}

/// A scene that the rule can work on, with two neurons where it allows them.
inline Scene sceneForRule(Rule rule) {
    const QString twoNeurons =
        R"("data": {"inputs": [[1, 0.3], [-0.4, 0.5], [0.7, 0.8], [-1, -2], [0.6, 0.9]],
        "targets": [[1, %2], [1, 1], [%2, 1], [%2, %2], [1, %2]]},
        "network": {"layers": [{"activation": "%1", "weights": [[0, 0], [0.21, -0.13]], "biases": [0, 0.07]}]})";
    Scene scene;
    switch (definitionOf(rule).needs) {
    case Needs::Gradient: scene = randomScene({2, 3, 2}, Activation::Tanh, 7); break;
    case Needs::Thresholds: scene = sceneWith(twoNeurons.arg("step", "0")); break;
    case Needs::Signs: scene = sceneWith(twoNeurons.arg("sign", "-1")); break;
    case Needs::Line:
        scene = sceneWith(R"("data": {"inputs": [[3], [-7]], "targets": [[5.5], [-13]]},
            "network": {"layers": [{"activation": "linear", "weights": [[0.4]]}]})");
    }
    setRule(scene.plan.training, rule);
    scene.plan.training.rate = 0.03;
    scene.plan.training.tuning.nu2 = 0.8;
    return scene;
}

} // namespace downhill::test
