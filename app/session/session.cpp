#include "app/session/session.h"

#include "core/scene/edits.h"
#include "core/scene/races.h"
#include "core/scene/terrain.h"
#include "core/scene/travel.h"
#include "core/support/limits.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

namespace downhill {
namespace {

/// So long the window will wait for work that is nearly done, to show a change in all views at once.
constexpr int patience = 8;
constexpr int shortestTick = 8;
constexpr int noticeableWait = 250;

} // namespace

Session::Session(Scene scene, const QString& path)
    : document_(std::move(scene), path),
      frames_([this](Arrival arrival) { arrive(std::move(arrival)); }),
      landscape_([this] { landscapeChanged(); }) {
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, &Session::tick);
    slow_.setSingleShot(true);
    slow_.setInterval(noticeableWait);
    slow_.callOnTimeout([this] { Q_EMIT waitingChanged(frames_.worker().isBusy()); });
    connect(&document_, &Document::edited, this, &Session::requestFrame);
    connect(&document_, &Document::aboutToOpen, this,
            [this] { moment_.earned.reset(); }); // its question is new
    requestFrame();
}

void Session::edit(const QString& label, const Edit& change) {
    frames_.hurry();
    bool refused = false;
    QString excess;
    document_.edit(label, [&](Scene& scene) {
        // In a race the scene's own run may have stuck behind the others; a change applies where it is.
        const FramePtr& frame = moment_.frame;
        if (frame && !frames_.worker().isBusy() && !scene.pinned.empty())
            scene.position.step = std::min(scene.position.step, frame->step());
        change(scene);
        lineUpRacers(scene);
        const Scene& before = this->scene();
        refused = isSetHomework(before) && scene.practice && scene.practice->homework &&
                  (scene.plan != before.plan || scene.position != before.position);
        excess = scene.plan.problem.excess(); // it could be saved, but never opened again
        if (refused || !excess.isEmpty())
            scene = before;
    });
    if (!excess.isEmpty())
        Q_EMIT editRefused(excess);
    if (refused)
        holdBack();
}

void Session::changeDisplay(const std::function<void(Display&)>& change) {
    const ScenePtr before = document_.scene();
    if (isHeld()) {
        Display wanted = before->display;
        change(wanted);
        if (wanted.unit != before->display.unit || wanted.followed != before->display.followed ||
            (isSetHomework(*before) && wanted.decimals < before->display.decimals))
            return holdBack();
    }
    document_.adjust([&](Scene& scene) {
        change(scene.display);
        if (scene.display.selected >= scene.plan.problem.parameterCount()) // picked in a view that lags
            scene.display.selected = 0;
        if (scene.display.unit != Unit::Phase)
            scene.position.phase = 0;
    });
    if (isPlaying() && before->display.speed != scene().display.speed)
        startClock();
    if (frameOptionsOf(*before) != frameOptionsOf(scene()))
        return requestFrame();
    followFrame();
    publish();
}

void Session::attend(const std::function<void(Attention&)>& change) {
    const Attention before = attention_;
    change(attention_);
    if (attention_ != before)
        publish();
}

void Session::moveTo(Position position) {
    if (isHeld() && (position.step != scene().position.step ||
                     (moment_.known().isPending() && position.phase > scene().position.phase)))
        return holdBack();
    clock_.stop();
    position.step = std::clamp<StepCount>(position.step, 0, limits::steps);
    const bool sameStep = position.step == scene().position.step && !moment_.playing;
    document_.adjust([&](Scene& scene) { scene.position = position; });
    if (sameStep)
        publish();
    else
        requestFrame();
}

void Session::next() {
    frames_.hurry();
    moveTo(positionAfter(scene()));
}

void Session::back() {
    frames_.hurry();
    moveTo(positionBefore(scene()));
}

void Session::reset() {
    if (isHeld())
        return holdBack();
    frames_.hurry();
    clock_.stop();
    if (scene().plan.changes.empty())
        document_.adjust([](Scene& scene) { scene.position = {}; });
    else
        edit(tr("Reset"), resetRun);
    requestFrame();
}

void Session::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    if (playing && isHeld())
        return holdBack();
    if (playing) {
        startClock();
        owed_ = 1;
        publish();
        tick();
    } else {
        frames_.hurry();
        clock_.stop();
        requestFrame(); // with a verdict, if one is due
    }
}

void Session::startClock() {
    const double speed = scene().display.speed;
    clock_.start(speed == Display::flatOut
                     ? shortestTick
                     : static_cast<int>(std::clamp(1000 / speed, 1.0 * shortestTick, 1e5)));
    sinceTick_.start();
    owed_ = 0;
}

void Session::tick() {
    if (frames_.worker().isBusy())
        return;
    const Display& display = scene().display;
    const double elapsed = 1e-9 * static_cast<double>(sinceTick_.nsecsElapsed());
    sinceTick_.start();
    // Time lost to a slow frame is not made up for.
    owed_ = display.speed == Display::flatOut
                ? limits::steps
                : std::min(owed_ + elapsed * display.speed, 1 + display.speed / 10);
    const StepCount due = std::llround(owed_);
    owed_ -= static_cast<double>(due);
    if (due < 1)
        return;
    if (display.unit == Unit::Phase && positionAfter(scene()).step == scene().position.step &&
        moment_.frame && moment_.frame->next) {
        document_.adjust([](Scene& scene) { ++scene.position.phase; });
        return publish();
    }
    if (display.unit == Unit::Epoch && display.speed != Display::flatOut)
        frames_.request(document_.scene(), {.epochs = due}, true);
    else
        frames_.request(document_.scene(), {.steps = display.unit == Unit::Phase ? 1 : due}, true);
}

void Session::requestFrame() {
    if (isAsking(scene())) {
        clock_.stop();
        document_.adjust([](Scene& scene) { scene.display.unit = Unit::Phase; });
    }
    {
        const QScopedValueRollback hold(holding_, true);
        frames_.request(document_.scene(), {}, isPlaying());
        slow_.start();
        frames_.worker().wait(patience);
        landscape_.wait(isPlaying() || !moment_.frame ? 0 : patience); // at first there is a window to build
    }
    publish();
}

void Session::arrive(Arrival arrival) {
    if (!standings_.empty() &&
        standings_.front().frame->problem() != arrival.standings.front().frame->problem())
        attention_ = {};
    standings_ = std::move(arrival.standings);
    if (!frames_.worker().isBusy()) {
        slow_.stop();
        Q_EMIT waitingChanged(false);
    }
    if (arrival.stopped)
        clock_.stop();
    if (arrival.step != scene().position.step)
        document_.adjust([&arrival](Scene& scene) { scene.position = {arrival.step, 0}; });
    followFrame();
    publish();
}

bool Session::frameFitsScene() const {
    return !standings_.empty() && standings_.front().frame->problem() == scene().plan.problem &&
           standings_.size() == scene().pinned.size() + 1;
}

void Session::followFrame() {
    if (!frameFitsScene() || (frames_.worker().isBusy() && !isPlaying()))
        return;
    const FramePtr frame = standings_.front().frame;
    if (hasOutgrownRegion(scene(), *frame))
        document_.adjust([](Scene& scene) { scene.surface.region.reset(); });
    landscape_.follow(document_.scene(), frame, isPlaying());
    if (const auto fitted = landscape_.fittedAxes()) {
        document_.adjust([&fitted](Scene& scene) { scene.surface = *fitted; });
        landscape_.follow(document_.scene(), frame, isPlaying());
    }
}

void Session::landscapeChanged() {
    followFrame();
    if (!isPlaying() || clock_.interval() > 50) // else the next frame brings it along
        publish();
}

void Session::publish() {
    if (holding_ || !frameFitsScene())
        return;
    if (isAsking(scene()) && frames_.worker().isBusy()) // the frame may be that of other numbers
        return;
    Moment moment{document_.scene(), standings_.front().frame, standings_, landscape_.landscape(), attention_,
                  isPlaying()};
    followPractice(moment);
    moment_ = std::move(moment);
    Q_EMIT momentChanged(moment_);
}

Scene Session::sceneToSave() {
    frames_.hurry();
    Scene saved = scene();
    for (std::size_t i = 0; i < standings_.size() && !frames_.worker().isBusy(); ++i) {
        const State& state = standings_[i].frame->state;
        Plan& plan = i == 0 ? saved.plan : saved.pinned[i - 1].plan;
        if (state.step > 0)
            plan.saved = {state.step, state.parameters, state.memory};
    }
    return saved;
}

void Session::settle() {
    while (isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace downhill
