#include "tests/bench/bench.h"

#include "core/lesson/built_in.h"
#include "core/scene/starter.h"
#include "tests/bench/frames.h"
#include "widgets/stage/magnifier.h"

#include <QAction>
#include <QCoreApplication>
#include <QMouseEvent>

namespace downhill::bench {
namespace {

constexpr int eachMotion = 400; // milliseconds

/// The fewest frames a second so far, and where.
struct Slowest {
    double frames = HUGE_VAL;
    QString where = {};

    void add(double measured, const QString& place) {
        if (measured < frames)
            *this = {measured, place};
    }
};

/// A frame counts if `state` has changed since the last one. `move` is called as often as a mouse would.
double framesWhile(MainWindow& window, const std::function<void()>& move,
                   const std::function<double(const Moment&)>& state) {
    QTimer mouse;
    mouse.setTimerType(Qt::PreciseTimer);
    mouse.callOnTimeout(move);
    mouse.start(8);
    double shown = NAN;
    const auto isNew = [&] {
        const double now = state(window.session().moment());
        return std::exchange(shown, now) != now;
    };
    QObject& painted = *window.centralWidget()->window();
    return eventsPerSecond(painted, QEvent::UpdateRequest, isNew, eachMotion);
}

/// Many pages come to their verdict in a few steps, so the run starts again whenever it stops.
double framesPlaying(MainWindow& window) {
    Session& session = window.session();
    session.changeDisplay([](Display& display) { display.speed = 120; });
    const auto keepPlaying = [&session] {
        if (session.isPlaying())
            return;
        session.moveTo({});
        session.setPlaying(true);
    };
    const double frames = framesWhile(window, keepPlaying, [](const Moment& moment) {
        return static_cast<double>(moment.scene->position.step * 100 + moment.scene->position.phase);
    });
    session.moveTo({});
    return frames;
}

double framesOrbiting(MainWindow& window) {
    return framesWhile(
        window,
        [&window] { window.session().changeDisplay([](Display& display) { display.camera.azimuth += 1; }); },
        [](const Moment& moment) { return moment.display().camera.azimuth; });
}

double framesDraggingTheRate(MainWindow& window) {
    Session& session = window.session();
    session.beginGesture();
    const double frames = framesWhile(
        window, [&session] { session.editTraining({}, [](Training& training) { training.rate *= 0.99; }); },
        [](const Moment& moment) { return moment.frame->training.rate; });
    session.endGesture();
    return frames;
}

void timeLesson(Bench& bench, MainWindow& window, const QString& id, const QString& setting) {
    const LessonPtr lesson = builtInLesson(id);
    Slowest slowest;
    for (int page = 0; page < std::ssize(lesson->pages); ++page) {
        window.course().open(lesson, page);
        window.course().revealAnswer();
        window.session().settle();
        const Moment opened = window.session().moment();
        const QString where = QString("page %1, ").arg(page + 1);
        if (std::ranges::count(opened.scene->views(), ViewId::Surface) > 0)
            slowest.add(framesOrbiting(window), where + "orbiting");
        if (opened.isAsking() || !opened.frame->next) // nothing else can move
            continue;
        if (opened.offers("transport"))
            slowest.add(framesPlaying(window), where + "playing");
        if (lesson->pages[page].controls.contains("rate"))
            slowest.add(framesDraggingTheRate(window), where + "dragging");
    }
    if (slowest.where.isEmpty())
        return Bench::note("Lesson " + id + setting, "has no motion to time");
    bench.check(QString("Lesson %1%2, slowest: %3").arg(id, setting, slowest.where), inFrames(slowest.frames),
                inFrames(60), slowest.frames >= 60);
}

void sendToHall(MainWindow& window, QEvent::Type type, const QPointF& point, Qt::MouseButtons held) {
    QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held,
                      {});
    QCoreApplication::sendEvent(window.findChild<Magnifier*>()->viewport(), &event);
}

/// Round and round over both views.
QPointF scribbleAt(int tick) {
    return {960 + 700 * std::sin(tick / 190.0) + 90 * std::cos(tick / 9.0),
            640 + 200 * std::sin(tick / 53.0)};
}

/// On the page with a surface and its data, which keep their frames while the run plays.
void timePointing(Bench& bench, MainWindow& window, int strokes) {
    const auto command = [&window](const QString& id) { window.findChild<QAction*>(id)->trigger(); };
    window.course().openAfresh(builtInLesson("lecture"), 8);
    window.course().revealAnswer();
    window.session().settle();
    runEventLoop(300);
    int tick = 0;
    command("pen");
    for (int stroke = 0; stroke < strokes; ++stroke) {
        sendToHall(window, QEvent::MouseButtonPress, scribbleAt(tick), Qt::LeftButton);
        for (int point = 0; point < 60; ++point)
            sendToHall(window, QEvent::MouseMove, scribbleAt(++tick), Qt::LeftButton);
        sendToHall(window, QEvent::MouseButtonRelease, scribbleAt(tick), {});
    }
    QElapsedTimer undoing;
    undoing.start();
    command("undoInk");
    const double milliseconds = 1e-6 * static_cast<double>(undoing.nsecsElapsed());
    bench.check(QString("Undoing one of %1 strokes").arg(strokes), inMilliseconds(milliseconds),
                inMilliseconds(50), milliseconds <= 50);
    command("pen");
    for (const QString tool : {"pen", "pointer", "spotlight"}) {
        const Qt::MouseButtons held = tool == "pen" ? Qt::LeftButton : Qt::NoButton;
        command(tool);
        if (held)
            sendToHall(window, QEvent::MouseButtonPress, scribbleAt(tick), held);
        QTimer hand;
        hand.callOnTimeout([&] { sendToHall(window, QEvent::MouseMove, scribbleAt(++tick), held); });
        hand.start(8);
        const double frames = framesPlaying(window);
        if (held)
            sendToHall(window, QEvent::MouseButtonRelease, scribbleAt(tick), {});
        command(tool);
        bench.check(QString("Playing in a hall under the %1 and %2 strokes").arg(tool).arg(strokes),
                    inFrames(frames), inFrames(60), frames >= 60);
    }
}

} // namespace

void benchLessons(Bench& bench) {
    MainWindow window(starterScene());
    showSettled(window);
    for (const LessonEntry& entry : builtInLessons())
        timeLesson(bench, window, entry.id, {});
    window.presenter().setOn(true);
    window.setGeometry(0, 0, 1920, 1080); // there is no window manager to do it
    timeLesson(bench, window, "lecture", " in a hall");
    for (const int strokes : {20, 200})
        timePointing(bench, window, strokes);
}

} // namespace downhill::bench
