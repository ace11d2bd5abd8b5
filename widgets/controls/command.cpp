#include "widgets/controls/command.h"

#include <QMenu>

namespace downhill {

QAction* addCommand(QWidget& window, QMenu* menu, QAction* action, const QList<QKeySequence>& keys,
                    const std::function<void()>& act) {
    menu->addAction(action);
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(action->toolTip() + " (" + keys.front().toString(QKeySequence::NativeText) + ')');
    QObject::connect(action, &QAction::triggered, action, act);
    window.addAction(action);
    return action;
}

QAction* addCommand(QWidget& window, QMenu* menu, const QString& id, const QString& text,
                    const QList<QKeySequence>& keys, const std::function<void()>& act) {
    auto* action = new QAction(text, menu);
    action->setObjectName(id);
    return addCommand(window, menu, action, keys, act);
}

} // namespace downhill
