#include "app/session/play_clock.h"

#include "core/scene/display.h"
#include "core/support/limits.h"

#include <cmath>

namespace downhill {

PlayClock::PlayClock(const std::function<void()>& onTick) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(onTick);
}

void PlayClock::start(double speed) {
    constexpr double shortestTick = 8;
    speed_ = speed;
    owed_ = 1;
    timer_.start(static_cast<int>(speed == Display::flatOut ? shortestTick
                                                            : std::clamp(1000 / speed, shortestTick, 1e5)));
    sinceTaken_.start();
}

void PlayClock::setSpeed(double speed) {
    if (!isRunning() || speed == speed_)
        return;
    start(speed);
    owed_ = 0;
}

StepCount PlayClock::takeDue() {
    if (speed_ == Display::flatOut)
        return limits::steps;
    const double elapsed = 1e-9 * static_cast<double>(sinceTaken_.nsecsElapsed());
    sinceTaken_.start();
    owed_ = std::min(owed_ + elapsed * speed_, 1 + speed_ / 10);
    const StepCount due = std::llround(owed_);
    owed_ -= static_cast<double>(due);
    return due;
}

} // namespace downhill
