#pragma once

#include <QObject>

class QMenu;

namespace downhill {

class MainWindow;

/// The menu of exercises, homework and worksheets.
class PracticeCommands : public QObject {
    Q_OBJECT

public:
    explicit PracticeCommands(MainWindow& window) : window_(window) {}

    /// Called for each new menu: the window's widgets are made afresh when the language changes.
    void fill(QMenu* menu);

private:
    MainWindow& window_;
};

} // namespace downhill
