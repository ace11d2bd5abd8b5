#pragma once

#include "widgets/panel.h"

class QMenu;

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
    QAction* present;
    QAction* keys;
};

/// The menu, the transport, where the run stands, and the learning rate. A hall sees only the last three.
class TopBar : public Panel {
    Q_OBJECT

public:
    TopBar(Intents& intents, QMenu* menu, const TransportActions& actions, bool forHall);

    /// For a lesson's page; none shows all.
    void showOnly(const std::optional<QStringList>& ids);

protected:
    void refresh(const Moment& before) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool forHall_;
    Readout* step_;
    Readout* loss_;
    RateControl* rate_;
    QWidget* randomStart_;
    QWidget* units_;
    QWidget* present_;
};

} // namespace downhill
