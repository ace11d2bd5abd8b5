#include "app/window/menu.h"

#include "app/files/examples.h"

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

void listExamples(QMenu& menu, const std::vector<Example>& examples,
                  const std::function<void(const Example&)>& open) {
    for (const Example& example : examples) {
        if (example.startsGroup)
            menu.addSeparator();
        menu.addAction(example.scene.title, &menu, [open, example] { open(example); });
    }
}

} // namespace downhill
