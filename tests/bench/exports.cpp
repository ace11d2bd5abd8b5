#include "tests/bench/bench.h"

#include "app/export/animation.h"
#include "app/export/picture_preview.h"
#include "app/files/unsaved_copies.h"
#include "app/window/main_window.h"
#include "core/export/run_file.h"
#include "core/scene/scene_file.h"
#include "core/source.h"
#include "core/support/save_file.h"
#include "tests/bench/fashion.h"
#include "tests/bench/frames.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>

namespace downhill::bench {
namespace {

void checkHold(Bench& bench, const QString& what, double milliseconds) {
    bench.check("    " + what, inMilliseconds(milliseconds), "three frames, " + inMilliseconds(3 * oneFrame),
                milliseconds <= 3 * oneFrame);
}

/// The longest that the window does not answer, from `begin` until the work is no longer `underWay`.
double longestHold(const std::function<void()>& begin, const std::function<bool()>& underWay) {
    double longest = bestMilliseconds(1, begin);
    for (; underWay(); QThread::msleep(1))
        longest = std::max(longest, bestMilliseconds(1, [] { QCoreApplication::processEvents(); }));
    return longest;
}

qint64 bytesWritten() {
    QFile counts("/proc/self/io");
    if (!counts.open(QIODevice::ReadOnly))
        qFatal("Could not read how much was written");
    return QRegularExpression(R"(wchar: (\d+))").match(counts.readAll()).captured(1).toLongLong();
}

void timeSavingPictures(Bench& bench) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("fashion.downhill");
    Scene scene = openSource(fashionPictures).scene;
    scene.plan.saved = {1, scene.plan.start};
    Bench::note("Saving Fashion-MNIST as a scene",
                inMilliseconds(bestMilliseconds(3, [&] { saveScene(scene, path); })));
    qint64 gzipped = 0;
    for (const QFileInfo& file : QFileInfo(fashionPictures).dir().entryInfoList({"*.gz"}))
        gzipped += file.size();
    const double ratio = static_cast<double>(QFileInfo(path).size()) / static_cast<double>(gzipped);
    bench.check("    its size", QString("%1 MB").arg(QFileInfo(path).size() / 1'000'000),
                QString("%1× the gzipped files, target 1.2×").arg(ratio, 0, 'f', 2), ratio <= 1.2);
    const double opening = bestMilliseconds(3, [&] { openSource(path); });
    bench.check("    opening it", inMilliseconds(opening), "target 1500 ms", opening < 1500);

    SpareWriter writer;
    const SpareCopy copy;
    const auto keep = [&] {
        scene.plan.training.rate *= 2;
        writer.writeScene(copy, folder.path(), scene, [](const QString&) {});
        writer.finish();
    };
    keep();
    const qint64 before = bytesWritten();
    const double keeping = bestMilliseconds(1, keep);
    const qint64 kilobytes = (bytesWritten() - before) / 1000;
    bench.check("    its unsaved copy after another edit, in the background", inMilliseconds(keeping),
                QString("%1 kB written, target under 2000").arg(kilobytes), kilobytes < 2000);

    MainWindow window(openSource(fashionPictures).scene, {path, versionOf(path)});
    showSettled(window);
    checkHold(bench, "Ctrl+S holds the window",
              longestHold([&] { window.files().save(); },
                          [&] { return window.files().chooser().saver().isBusy(); }));
}

void timePreviews(Bench& bench, const Scene& scene) {
    MainWindow window(scene);
    showSettled(window);
    PicturePreview preview({[&] { return window.sight(); }, [&] { return scene; }});
    preview.resize(660, 500);
    preview.show();
    for (const PictureFormat format : {PictureFormat::Png, PictureFormat::Gif})
        for (const std::optional<ViewId> view :
             {std::optional(scene.views().front()), std::optional<ViewId>()}) {
            const PictureChoice choice{{view, usualSize(format, !view)}, format, scene.position.step};
            checkHold(
                bench,
                QString("the preview of %1 as %2 holds the window")
                    .arg(view ? nameOf(*view) : "all", nameOf(format).toUpper()),
                longestHold([&] { preview.showChoice(choice); }, [&] { return preview.image().isNull(); }));
        }
}

void timeExports(Bench& bench, const QString& sceneName, Scene scene) {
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
    showSettled(window);
    for (const PictureFormat format : {PictureFormat::Png, PictureFormat::Svg, PictureFormat::Pdf}) {
        time("the window as " + nameOf(format).toUpper(), 3, [&] {
            saveFile(path, Picture(window.sight(), {{}, usualSize(format, true)}).file(format));
        });
        checkHold(bench, "of which it holds the window", bestMilliseconds(3, [&] {
                      Picture(window.sight(), {{}, usualSize(format, true)}).fileForLater(format);
                  }));
    }

    const ViewId view = scene.views().front();
    for (const int times : {1, 3}) { // along a side, so about ten times the pixels
        const PictureRequest paper{view, times * usualSize(PictureFormat::Png, false, Medium::Paper),
                                   "Descent on $J(w)$", Medium::Paper};
        time(QString("the %1 view for a paper, PNG %2 wide").arg(nameOf(view)).arg(paper.size.width()), 3,
             [&] { saveFile(path, Picture(window.sight(), paper).file(PictureFormat::Png)); });
    }
    for (const StepCount last : {steps, 10 * steps})
        time(QString("the %1 view as GIF, %2 steps").arg(nameOf(view)).arg(last), 1, [&] {
            saveAnimation({scene, {view, usualSize(PictureFormat::Gif, false)}, last, path}, [](double) {});
        });
    timePreviews(bench, scene);
}

} // namespace

void benchExports(Bench& bench) {
    timeSavingPictures(bench);
    timeExports(bench, "a neuron on 20 rows", neuronScene(20));
    timeExports(bench, "2-32-32-1 on 10000 rows", deepScene({32, 32}, 10'000));
}

} // namespace downhill::bench
