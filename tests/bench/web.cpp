#include "tests/bench/bench.h"

#include "core/lesson/built_in.h"
#include "core/training/run.h"

#include <hwy/targets.h>

namespace downhill::bench {
namespace {

const QString inBrowser = "web.mjs";

void checkFramesInPage(Bench& bench, const QString& what, double frames, double target) {
    bench.check(what, inFrames(frames), inFrames(target), frames >= target);
}

void checkTasksInPage(Bench& bench) {
    const std::vector<double> tasks = bench.runPeer(inBrowser, {"tasks", "200000"});
    const QStringList deeds{"opening them", "playing", "dragging the rate"};
    for (qsizetype deed = 0; deed < deeds.size(); ++deed)
        bench.check("200,000 rows, longest task while " + deeds[deed], inMilliseconds(tasks.at(deed)),
                    inMilliseconds(100), tasks.at(deed) <= 100);
}

void compareTrainingInPage(Bench& bench, const std::vector<int>& hidden, int rows, int batch,
                           StepCount steps) {
    Scene scene = deepScene(hidden, rows);
    scene.plan.training.batch = batch;
    scene.stop = {2 * steps, 0, 0};
    scene.position.step = steps;
    hwy::DisableTargets(HWY_AVX2 - 1); // Highway gives the better instruction sets the lower bits
    const double native =
        bestMilliseconds(2, [&] { Run(std::make_shared<const Plan>(scene.plan), scene.stop).seek(steps); });
    hwy::DisableTargets(0);
    const double page = bench.runPeer(inBrowser, scene, {"train"}).at(0);
    bench.check(QString("Training %1, %2 rows, batch %3")
                    .arg(shapeText(scene.plan.problem.network()))
                    .arg(rows)
                    .arg(scene.plan.training.batchSize(rows)),
                inMilliseconds(page),
                QString("%1× native AVX2's time, target 3×").arg(page / native, 0, 'f', 1),
                page <= 3 * native);
}

} // namespace

void benchWeb(Bench& bench) {
    const double megabytes = bench.runPeer(inBrowser, {"size"}).at(0) / 1e6;
    bench.check("The download, with brotli", QString::number(megabytes, 'f', 2) + " MB", "6 MB",
                megabytes <= 6);
    const double start = median(bench.runPeer(inBrowser, {"start"}));
    bench.check("The first picture, on loopback", inMilliseconds(start), inMilliseconds(1500), start <= 1500);
    checkTasksInPage(bench);

    compareTrainingInPage(bench, {}, 200, Training::allRows, 2'000'000);
    compareTrainingInPage(bench, {8, 8}, 250, 10, 1'000'000);
    compareTrainingInPage(bench, {8, 8}, 250, Training::allRows, 80'000);
    compareTrainingInPage(bench, {64, 64}, 1000, 50, 15'000);

    checkFramesInPage(bench, "The spiral", bench.runPeer(inBrowser, {"spiral", "1"}).at(0), 50);
    checkFramesInPage(bench, "  at double pixel density", bench.runPeer(inBrowser, {"spiral", "2"}).at(0),
                      30);
    for (const LessonEntry& entry : builtInLessons()) {
        const std::vector<double> pages = bench.runPeer(
            inBrowser, {"lesson", entry.id, QString::number(builtInLesson(entry.id)->pages.size())});
        const auto slowest =
            std::ranges::min_element(pages, {}, [](double frames) { return frames > 0 ? frames : HUGE_VAL; });
        if (*slowest == 0) {
            Bench::note("Lesson " + entry.id, "has no motion to time");
            continue;
        }
        checkFramesInPage(bench,
                          QString("Lesson %1, slowest of %2 pages: %3")
                              .arg(entry.id)
                              .arg(std::ssize(pages) - std::ranges::count(pages, 0))
                              .arg(slowest - pages.begin() + 1),
                          *slowest, 50);
    }
}

} // namespace downhill::bench
