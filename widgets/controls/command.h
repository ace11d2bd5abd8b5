#pragma once

#include <QKeySequence>

#include <functional>

class QAction;
class QMenu;
class QWidget;

namespace downhill {

/// Lists an action in a menu, and gives it a deed and keys that work anywhere in the window.
QAction* addCommand(QWidget& window, QMenu* menu, QAction* action, const QList<QKeySequence>& keys,
                    const std::function<void()>& act);
/// The same with a new action, which the menu owns. Its object name is a stable id.
QAction* addCommand(QWidget& window, QMenu* menu, const QString& id, const QString& text,
                    const QList<QKeySequence>& keys, const std::function<void()>& act);

} // namespace downhill
