#pragma once

#include "widgets/panel.h"

class QMenu;
class QToolButton;

namespace downhill {

class RateControl;
class Readout;

struct TransportActions {
    QAction* reset;
    QAction* randomStart;
    QAction* back;
    QAction* play;
    QAction* next;
    std::array<QAction*, 3> units;
};

/// The menu, the transport, where the run stands, and the learning rate.
class TopBar : public Panel {
    Q_OBJECT

public:
    TopBar(Intents& intents, QMenu* menu, const TransportActions& actions);

protected:
    void refresh(const Moment& before) override;

private:
    Readout* step_;
    Readout* loss_;
    RateControl* rate_;
};

} // namespace downhill
