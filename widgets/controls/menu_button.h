#pragma once

#include <QToolButton>

namespace downhill {

/// A tool button that opens its menu, if it has one, and returns. Qt's own would run an event loop meanwhile.
class MenuButton : public QToolButton {
public:
    explicit MenuButton(QAction* action = nullptr);

private:
    void popUp();
};

} // namespace downhill
