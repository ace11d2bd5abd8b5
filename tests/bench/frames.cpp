#include "tests/bench/frames.h"

#include "core/support/limits.h"

#include <QApplication>

namespace downhill::bench {
namespace {

class EventCounter : public QObject {
public:
    EventCounter(QEvent::Type type, std::function<bool()> counts) : type_(type), counts_(std::move(counts)) {}

    bool eventFilter(QObject*, QEvent* event) override {
        count += event->type() == type_ && counts_() ? 1 : 0;
        return false;
    }

    int count = 0;

private:
    QEvent::Type type_;
    std::function<bool()> counts_;
};

} // namespace

void runEventLoop(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void finishPainting(MainWindow& window) {
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QApplication::sendPostedEvents(&window, QEvent::UpdateRequest);
    QGuiApplication::sync();
}

void showSettled(MainWindow& window, bool settle) {
    window.resize(1600, 900);
    window.show();
    if (settle)
        window.session().settle();
    runEventLoop(300);
}

double eventsPerSecond(QObject& target, QEvent::Type type, const std::function<bool()>& counts,
                       int milliseconds) {
    EventCounter counter(type, counts);
    target.installEventFilter(&counter);
    runEventLoop(milliseconds / 4);
    counter.count = 0;
    QElapsedTimer timer;
    timer.start();
    runEventLoop(milliseconds);
    QGuiApplication::sync();
    return counter.count / (1e-9 * static_cast<double>(timer.nsecsElapsed()));
}

double playingFrames(Scene scene, const std::function<void(const Moment&)>& eachFrame, bool settleFirst) {
    scene.stop = {limits::steps, 0, 0};
    scene.display.speed = 200;
    MainWindow window(std::move(scene));
    showSettled(window, settleFirst);
    window.session().setPlaying(true);
    Position shown;
    return eventsPerSecond(window, QEvent::UpdateRequest, [&] {
        const Position now = window.session().moment().scene->position;
        if (shown != now && eachFrame)
            eachFrame(window.session().moment());
        return std::exchange(shown, now) != now;
    });
}

} // namespace downhill::bench
