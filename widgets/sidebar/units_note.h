#pragma once

#include "widgets/panel.h"

class QLabel;

namespace downhill {

/// Where inputs are scaled, says what the weights mean in the data's own units. Otherwise it is empty.
class UnitsNote : public Panel {
    Q_OBJECT

public:
    explicit UnitsNote(Intents& intents);

protected:
    void refresh(const Moment& before) override;

private:
    QLabel* heading_;
    QLabel* lines_;
};

} // namespace downhill
