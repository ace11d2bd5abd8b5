#pragma once

#include <QKeySequence>

#include <functional>

class QAction;
class QMenu;
class QWidget;

namespace downhill {

class MainWindow;

/// Adds a command to a menu, which owns it. Its keys work anywhere in the window, and its object name is a
/// stable id.
QAction* addCommand(QWidget& window, QMenu* menu, const QString& id, const QString& text,
                    const QList<QKeySequence>& keys, const std::function<void()>& act);

// Parts of the menu, one to a source file.
void fillFileMenu(MainWindow& window, QMenu* menu);
void fillViewMenu(MainWindow& window, QMenu* menu);
void fillLanguageMenu(MainWindow& window, QMenu* menu);

} // namespace downhill
