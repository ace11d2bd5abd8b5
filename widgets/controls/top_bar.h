#pragma once

#include "widgets/panel.h"

class QToolButton;

namespace downhill {

class RateControl;
class Readout;
class StageActions;

/// The menu, the transport, where the run stands, and the learning rate. A hall gets a menu of
/// demonstrations.
class TopBar : public Panel {
    Q_OBJECT

public:
    TopBar(Intents& intents, const StageActions& actions, bool forHall);

    /// For a lesson's page; none shows all.
    void showOnly(const std::optional<QStringList>& ids);

protected:
    void refresh(const Moment& before) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitToWidth();

    bool forHall_;
    Readout* step_;
    Readout* loss_;
    RateControl* rate_;
    QWidget* randomStart_;
    QWidget* units_;
    QWidget* present_;
    QToolButton* menu_;
    QList<QToolButton*> worded_; ///< Back and Next, which a narrow bar has as `signed_`
    QList<QToolButton*> signed_;
};

} // namespace downhill
