#include "tests/bench/bench.h"

#include "core/training/run.h"

namespace downhill::bench {
namespace {

/// Returns our advantage. We are timed as the window trains: with the history and the stop tests.
double compareTraining(Bench& bench, const Scene& scene) {
    const std::vector<double> peer = bench.runPeer("jax_training.py", scene, {});
    const auto plan = std::make_shared<const Plan>(scene.plan);
    Vector end;
    const double ours = bestMilliseconds(5, [&] {
        Run run(plan, scene.stop);
        run.seek(scene.stop.steps);
        end = run.trainer().state().parameters;
    });
    const Training& training = plan->training;
    const QString what = QString("Training %1, %2 rows, batch %3%4")
                             .arg(shapeText(plan->problem.network()))
                             .arg(plan->problem.rows())
                             .arg(training.batchSize(plan->problem.rows()))
                             .arg(training.rule == Rule::Adam ? ", Adam" : "");
    const auto agree = [](double a, double b) { return std::abs(a - b) < 1e-8; };
    if (!std::ranges::equal(end, std::span(peer).subspan(1), agree))
        qFatal("JAX and Downhill reached different weights: %s", qPrintable(what));
    const auto perStep = [&scene](double milliseconds) {
        return QString::number(1000 * milliseconds / scene.stop.steps, 'f', 2) + " µs";
    };
    bench.compare(what, perStep(ours), "JAX " + perStep(peer[0]), peer[0] / ours, 1);
    return peer[0] / ours;
}

Scene trainingScene(const std::vector<int>& hidden, int rows, int batch, StepCount steps) {
    Scene scene = deepScene(hidden, rows);
    scene.plan.training.batch = batch;
    scene.stop.steps = steps;
    return scene;
}

} // namespace

void benchTraining(Bench& bench) {
    constexpr int all = Training::allRows;
    Scene withAdam = trainingScene({10, 10}, 300, all, 300);
    withAdam.plan.problem.fitting().loss = Loss::CrossEntropy;
    withAdam.plan.training = {.rule = Rule::Adam, .rate = 0.002};
    const Scene scenes[] = {trainingScene({}, 200, all, 20'000),     trainingScene({}, 2000, all, 4000),
                            trainingScene({8, 8}, 250, 10, 20'000),  trainingScene({8, 8}, 250, all, 2000),
                            trainingScene({8, 8}, 2500, all, 200),   withAdam,
                            trainingScene({30, 30}, 500, all, 200),  trainingScene({64, 64}, 1000, 50, 600),
                            trainingScene({200, 100}, 2000, all, 10)};
    double logarithms = 0;
    for (const Scene& scene : scenes)
        logarithms += std::log(compareTraining(bench, scene));
    bench.compare("Training, the geometric mean", {}, "JAX", std::exp(logarithms / std::size(scenes)), 2);
}

} // namespace downhill::bench
