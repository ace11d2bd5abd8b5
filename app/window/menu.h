#pragma once

#include <QKeySequence>

#include <functional>

class QAction;
class QMenu;
class QWidget;

namespace downhill {

class MainWindow;
struct Example;

/// Adds a command to a menu, which owns it. Its keys work anywhere in the window, and its object name is a
/// stable id.
QAction* addCommand(QWidget& window, QMenu* menu, const QString& id, const QString& text,
                    const QList<QKeySequence>& keys, const std::function<void()>& act);

/// Adds an item for each, with a line between groups.
void listExamples(QMenu& menu, const std::vector<Example>& examples,
                  const std::function<void(const Example&)>& open);

// Parts of the menu, one to a source file.
void fillFileMenu(MainWindow& window, QMenu* menu);
void fillViewMenu(MainWindow& window, QMenu* menu);
void fillLanguageMenu(MainWindow& window, QMenu* menu);

} // namespace downhill
