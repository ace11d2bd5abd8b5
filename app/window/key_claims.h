#pragma once

class QKeyEvent;
class QWidget;

namespace downhill {

/// Space, the arrows, digits and letters drive the run, unless the control that has the keyboard needs them.
bool controlNeedsKey(const QWidget* control, const QKeyEvent& event);

} // namespace downhill
