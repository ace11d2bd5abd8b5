#pragma once

#include "core/practice/exercise.h"
#include "core/practice/report.h"
#include "tests/support/scenes.h"

namespace downhill::test {

inline Scene practised(Scene scene) {
    scene.practice.emplace();
    return scene;
}

inline Exercise exerciseIn(const Scene& scene) {
    Run run(planOf(scene), scene.stop);
    run.seek(scene.position.step);
    return {std::make_shared<const Frame>(frameOf(run)), scene.practice.value_or(Practice{})};
}

inline QString reportText(const Scene& scene) {
    QString plain;
    for (const ReportLine& line : reportOn(scene, {}))
        for (const Text& cell : line.cells)
            plain += plainText(cell) + (&cell == &line.cells.back() ? '\n' : '\t');
    return plain;
}

inline Scene oneWeight() {
    return sceneWith(R"("data": {"inputs": [[1.5]], "targets": [[0.5]]}, "training": {"rate": 0.1},
        "network": {"layers": [{"activation": "linear", "weights": [[1.5]]}]})");
}

inline Scene turningLine() {
    return sceneWith(R"("data": {"inputs": [[2], [4]], "targets": [[3.6], [7.7]]},
        "network": {"layers": [{"activation": "linear", "weights": [[0.5]]}]},
        "training": {"rule": "slope-correction", "rate": 0.3})");
}

/// One of each kind of step that can be practised.
inline std::vector<Scene> pencilScenes() {
    std::vector<Scene> scenes{mazur(),       threeRowPerceptron(),
                              turningLine(), oneWeight(),
                              bowl(0.3),     formulaScene("x^2 + 3*y^2 + x*y", {0.7, -1.3}, 0.1)};
    for (const Activation f : {Activation::Tanh, Activation::Relu})
        scenes.push_back(randomScene({2, 3, 1}, f, 3));
    for (const Rule rule : {Rule::Momentum, Rule::Adam}) {
        scenes.push_back(fourValleys(0.3, -0.2));
        scenes.back().plan.training = {.rule = rule, .rate = 0.5, .batch = 2, .tuning = {}, .frozen = {}};
    }
    scenes.push_back(sceneWith(R"("data": {"generated": {"shape": "three-classes", "count": 30}},
        "network": {"layers": [{"activation": "softmax", "neurons": 3}]}, "loss": "cross-entropy",
        "training": {"batch": 2, "l2": 0.1})"));
    return scenes;
}

} // namespace downhill::test
