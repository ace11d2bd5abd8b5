#pragma once

#include "widgets/import/preview_model.h"

#include <QTableView>

#include <map>

namespace downhill {

class Choice;

/// The rows of the import preview, with a list of roles above each column's name.
class PreviewTable : public QTableView {
    Q_OBJECT

public:
    explicit PreviewTable(PreviewModel& model);

Q_SIGNALS:
    void roleChosen(int column, downhill::ColumnRole role);

protected:
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void fitColumns();
    void placeRoleLists();
    Choice* roleList(int column);

    PreviewModel& model_;
    std::map<int, Choice*>
        roleLists_; ///< made as their columns come into view, since there may be a thousand
};

} // namespace downhill
