#include "tests/bench/bench.h"

#include "core/scene/scene_file.h"
#include "core/scene/terrain.h"

#include <QTemporaryDir>

#include <numeric>

namespace downhill::bench {

void benchSurfaces(Bench& bench) {
    constexpr int side = 256;
    const QTemporaryDir folder;
    for (const int rows : {1000, 5000}) {
        const Scene scene = neuronScene(rows);
        saveScene(scene, folder.filePath("scene.downhill"));
        const Vector peer =
            bench.runPeer("jax_surface.py", {folder.filePath("scene.downhill"), QString::number(side)});

        const Terrain terrain = terrainOf(scene, scene.plan.start);
        Surface surface;
        const double ours = bestMilliseconds(7, [&] { surface = computeSurface(terrain, side, side); });
        const double sum = std::accumulate(surface.heights.begin(), surface.heights.end(), 0.0);
        if (std::abs(sum / peer[1] - 1) > 1e-4)
            qFatal("JAX and Downhill computed different surfaces: their sums are %g and %g", peer[1], sum);
        bench.compare(QString("256×256 surface, sigmoid neuron, %1 rows").arg(rows), inMilliseconds(ours),
                      "JAX " + inMilliseconds(peer[0]), peer[0] / ours, 2);
    }
}

} // namespace downhill::bench
