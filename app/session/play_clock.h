#pragma once

#include "core/training/plan.h"

#include <QElapsedTimer>
#include <QTimer>

namespace downhill {

/// Ticks while a run plays, and says how many phases, steps or epochs have fallen due.
class PlayClock {
public:
    explicit PlayClock(const std::function<void()>& onTick);

    /// At so many units a second, of which one is due at once.
    void start(double speed);
    void setSpeed(double speed);
    void stop() { timer_.stop(); }
    bool isRunning() const { return timer_.isActive(); }
    /// The next tick comes too soon for anything to need showing before it.
    bool isFast() const { return isRunning() && timer_.interval() <= 50; }

    /// Time lost to a slow frame is not made up for.
    StepCount takeDue();

private:
    QTimer timer_;
    QElapsedTimer sinceTaken_;
    double speed_ = 0;
    double owed_ = 0;
};

} // namespace downhill
