#include "widgets/controls/cell_editor.h"

#include <QEvent>
#include <QLineEdit>

namespace downhill {

void CellEditor::setEditorData(QWidget* editor, const QModelIndex& index) const {
    auto* field = static_cast<QLineEdit*>(editor);
    if (field->isModified() || field->text() == index.data(Qt::EditRole))
        return;
    QStyledItemDelegate::setEditorData(editor, index);
    field->selectAll();
}

void CellEditor::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    if (static_cast<QLineEdit*>(editor)->isModified())
        QStyledItemDelegate::setModelData(editor, model, index);
}

bool CellEditor::eventFilter(QObject* editor, QEvent* event) {
    return event->type() == QEvent::MouseButtonDblClick || QStyledItemDelegate::eventFilter(editor, event);
}

} // namespace downhill
