#include "tests/bench/bench.h"

#include <QFile>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QThread>

#include <unistd.h>

namespace downhill::bench {
namespace {

/// Grey furniture does not count: a surface or a curve has to cross this line of the screen.
bool screenShowsAPlot() {
    const QImage line = QGuiApplication::primaryScreen()->grabWindow(0, 400, 400, 600, 1).toImage();
    for (int x = 0; x < line.width(); ++x)
        if (line.pixelColor(x, 0).hsvSaturation() > 128)
            return true;
    return false;
}

void waitUntilPlotShown(bool shown) {
    const QDeadlineTimer deadline(10'000);
    while (screenShowsAPlot() != shown) {
        if (deadline.hasExpired())
            qFatal("A window did not come or go");
        QThread::usleep(500);
    }
}

/// A program as a new user starts it, with no settings.
class Launched {
public:
    explicit Launched(const QString& name) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(folder, home_.path());
        process_.setProcessEnvironment(environment);
        waitUntilPlotShown(false);
        milliseconds = bestMilliseconds(1, [&] {
            process_.start(QCoreApplication::applicationDirPath() + '/' + name, {});
            waitUntilPlotShown(true);
        });
    }
    ~Launched() {
        process_.kill();
        process_.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Launched)

    double processorMilliseconds() const {
        QFile file(QString("/proc/%1/stat").arg(process_.processId()));
        if (!file.open(QIODevice::ReadOnly))
            qFatal("Could not read the processor time");
        const QList<QByteArray> fields = file.readAll().split(' ');
        return (fields[13].toDouble() + fields[14].toDouble()) * 1000 /
               static_cast<double>(sysconf(_SC_CLK_TCK));
    }

    double milliseconds = 0; ///< until its plot was on screen

private:
    QTemporaryDir home_;
    QProcess process_;
};

} // namespace

void benchStartUp(Bench& bench) {
    std::vector<double> ours;
    std::vector<double> peer;
    for (int repeat = 0; repeat < 9; ++repeat) {
        ours.push_back(Launched("downhill").milliseconds);
        peer.push_back(Launched("empty_window").milliseconds);
    }
    bench.check("From start to the surface on screen", inMilliseconds(median(ours)),
                QString("an empty window with a plot %1: %2 times as long, target 2")
                    .arg(inMilliseconds(median(peer)))
                    .arg(median(ours) / median(peer), 0, 'f', 2),
                median(ours) <= 2 * median(peer));

    const Launched paused("downhill");
    QThread::sleep(3);
    const double before = paused.processorMilliseconds();
    QThread::sleep(5);
    const double used = paused.processorMilliseconds() - before;
    bench.check("Processor time in five seconds of pause", inMilliseconds(used), "target 0", used == 0);
}

} // namespace downhill::bench
