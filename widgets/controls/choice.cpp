#include "widgets/controls/choice.h"

#include <QListView>
#include <QWheelEvent>

namespace downhill {

Choice::Choice(const QString& id, const QString& name, const QStringList& items,
               const std::function<void(int)>& onPick) {
    setObjectName(id);
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(3);
    setMaxVisibleItems(14);
    addItems(items);
    connect(this, &QComboBox::activated, this, onPick);
}

void Choice::setOffered(int index, bool offered) {
    static_cast<QListView*>(view())->setRowHidden(index, !offered);
}

void Choice::wheelEvent(QWheelEvent* event) {
    event->ignore(); // scrolling past a list must not change the run
}

} // namespace downhill
