#pragma once

#include "widgets/views/view.h"

class QTableView;

namespace downhill {

class StepsTable;

/// A table of the steps so far. A click on one goes there.
class StepsView : public View {
    Q_OBJECT

public:
    explicit StepsView(Intents& intents);

protected:
    void refresh(const Moment& before) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    StepsTable* steps_;
    QTableView* table_;
};

} // namespace downhill
