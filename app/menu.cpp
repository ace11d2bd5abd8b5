#include "app/menu.h"

#include <QMenu>

namespace downhill {

QAction* addCommand(QWidget& window, QMenu* menu, const QString& id, const QString& text,
                    const QList<QKeySequence>& keys, const std::function<void()>& act) {
    QAction* action = menu->addAction(text);
    action->setObjectName(id);
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(text + " (" + keys.front().toString(QKeySequence::NativeText) + ')');
    QObject::connect(action, &QAction::triggered, action, act);
    window.addAction(action);
    return action;
}

} // namespace downhill
