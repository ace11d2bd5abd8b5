#pragma once

#include "app/main_window.h"

#include <QEvent>

namespace downhill::bench {

/// Shows a window at 1600×900 and waits until all its work is done.
void showSettled(MainWindow& window, bool settle = true);

/// How often a second `target` gets an event of that type, over two seconds of the event loop.
double eventsPerSecond(QObject& target, QEvent::Type type, const std::function<bool()>& counts);

/// Frames a second that show a new step while the scene plays as fast as frames can follow.
double playingFrames(Scene scene, const std::function<void(const Moment&)>& eachFrame = {},
                     bool settleFirst = true);

} // namespace downhill::bench
