#include "app/window/key_claims.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace downhill {
namespace {

bool isCellEditor(const QWidget& control) {
    const QWidget* viewport = control.parentWidget();
    return viewport && qobject_cast<const QAbstractItemView*>(viewport->parentWidget());
}

/// Typing on a cell that can be edited begins its new value.
bool typesIntoCell(const QWidget* control, const QKeyEvent& event) {
    const auto* cells = qobject_cast<const QAbstractItemView*>(control);
    return cells && cells->currentIndex().flags().testFlag(Qt::ItemIsEditable) && !event.text().isEmpty() &&
           event.text().front().isPrint() && !event.modifiers().testFlag(Qt::ControlModifier);
}

} // namespace

bool controlNeedsKey(const QWidget* control, const QKeyEvent& event) {
    const int key = event.key();
    const bool moves = key >= Qt::Key_Home && key <= Qt::Key_Down; // the page keys are a clicker's
    if (qobject_cast<const QLineEdit*>(control))
        return key == Qt::Key_Escape || (moves && isCellEditor(*control));
    if (qobject_cast<const QAbstractButton*>(control))
        return key == Qt::Key_Space;
    if (qobject_cast<const QAbstractSlider*>(control))
        return moves;
    return typesIntoCell(control, event) ||
           ((qobject_cast<const QComboBox*>(control) || qobject_cast<const QAbstractScrollArea*>(control)) &&
            (moves || key == Qt::Key_Space));
}

} // namespace downhill
