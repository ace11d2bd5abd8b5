#pragma once

#include <QStyledItemDelegate>

namespace downhill {

/// Edits a number in a table whose cells may change meanwhile.
class CellEditor : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// What is being typed stays, though the run moves on.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    /// A value that was only looked at is not set.
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

protected:
    /// The first click of two may open the editor, and the second would select only some of the digits.
    bool eventFilter(QObject* editor, QEvent* event) override;
};

} // namespace downhill
