#pragma once

#include "widgets/views/view.h"

class QTableView;

namespace downhill {

class RowsTable;

/// The rows as a table to edit, with what the network says of each.
class TableView : public View {
    Q_OBJECT

public:
    explicit TableView(Intents& intents);

protected:
    void refresh(const Moment& before) override;

private:
    void showRows();
    void fitColumns();

    RowsTable* rows_;
    QTableView* table_;
    QAction* wrong_ = nullptr;
};

} // namespace downhill
