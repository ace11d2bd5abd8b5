#include "widgets/controls/menu_button.h"

#include <QMenu>

namespace downhill {

MenuButton::MenuButton(QAction* action) {
    setDefaultAction(action);
    setPopupMode(InstantPopup);
    disconnect(this, &QToolButton::pressed, this, nullptr); // from showMenu
    connect(this, &QToolButton::pressed, this, &MenuButton::popUp);
}

void MenuButton::popUp() {
    QMenu* list = menu() || !defaultAction() ? menu() : defaultAction()->menu();
    if (!list)
        return;
    setDown(false);             // the release goes to the menu
    list->setNoReplayFor(this); // so that a second click closes it
    list->popup(mapToGlobal(QPoint(0, height())));
}

} // namespace downhill
