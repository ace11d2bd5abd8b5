#include "tests/bench/bench.h"

#include "app/export/animation.h"
#include "app/window/main_window.h"
#include "core/export/run_file.h"
#include "core/support/save_file.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace downhill::bench {
namespace {

void timeExports(const QString& sceneName, Scene scene) {
    constexpr StepCount steps = 200;
    const QTemporaryDir folder;
    const QString path = folder.filePath("export");
    const auto time = [&](const QString& what, int repeats, const std::function<void()>& save) {
        const double milliseconds = bestMilliseconds(repeats, save);
        Bench::note(QString("Export of %1: %2").arg(sceneName, what),
                    QString("%1, %2 kB")
                        .arg(inMilliseconds(milliseconds))
                        .arg((QFileInfo(path).size() + 999) / 1000));
    };
    scene.position.step = steps;
    for (const char* name : Names<RunFile>::all)
        time(name, 3, [&] { saveRunFile(scene, {*fromName<RunFile>(name), steps}, path); });

    MainWindow window(scene);
    window.showUnseen();
    for (const PictureFormat format : {PictureFormat::Png, PictureFormat::Svg, PictureFormat::Pdf})
        time("the window as " + nameOf(format).toUpper(), 3, [&] {
            saveFile(path, Picture(window.sight(), {{}, usualSize(format, true)}).file(format));
        });

    const ViewId view = scene.views().front();
    time(QString("the %1 view as GIF, %2 frames").arg(nameOf(view)).arg(stepsToAnimate(steps).size()), 1,
         [&] {
             saveAnimation({scene, {view, usualSize(PictureFormat::Gif, false)}, steps, path}, [](double) {});
         });
}

} // namespace

void benchExports(Bench&) {
    timeExports("a neuron on 20 rows", neuronScene(20));
    timeExports("2-32-32-1 on 10000 rows", deepScene({32, 32}, 10'000));
}

} // namespace downhill::bench
