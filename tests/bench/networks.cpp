#include "tests/bench/bench.h"

#include "core/data/generators.h"
#include "core/scene/edits.h"
#include "tests/bench/frames.h"
#include "tests/support/examples.h"

namespace downhill::bench {
namespace {

Scene spiralScene(int hiddenLayers, int rows) {
    Scene scene = exampleScene("spiral");
    setExamples(scene, generate({.shape = Shape::Spiral, .count = rows}));
    std::vector<Layer> layers(hiddenLayers, {8, Activation::Tanh, true});
    layers.push_back({1, Activation::Sigmoid, true});
    setLayers(scene, layers);
    scene.display.neuronMaps = true;
    return scene;
}

} // namespace

void benchNetworks(Bench& bench) {
    for (const int layers : {2, 6}) {
        const double frames = playingFrames(spiralScene(layers, 250));
        bench.check(QString("The spiral with %1 layers of 8, all maps live").arg(layers), inFrames(frames),
                    inFrames(50), frames >= 50);
    }
    Scene large = spiralScene(2, 100'000);
    large.plan.training.batch = 32;
    Bench::note("The spiral on 100,000 rows, batches of 32", inFrames(playingFrames(large, {}, false)));
}

} // namespace downhill::bench
