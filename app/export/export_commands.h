#pragma once

#include <QObject>

class QMenu;

namespace downhill {

class MainWindow;

/// The menu of ways to take a picture, a table or a script away.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    explicit ExportCommands(MainWindow& window) : window_(window) {}

    /// Called for each new menu: the window's widgets are made afresh when the language changes.
    void fill(QMenu* menu);

private:
    MainWindow& window_;
};

} // namespace downhill
