#pragma once

#include "widgets/panel.h"

class QBoxLayout;
class QToolButton;

namespace downhill {

class Readout;

/// A button for each phase of the step, and the choice of a row to follow through them.
class PhaseStrip : public Panel {
    Q_OBJECT

public:
    explicit PhaseStrip(Intents& intents);

protected:
    void refresh(const Moment& before) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow(int by);
    void label();

    QBoxLayout* buttons_;
    std::vector<QToolButton*> phases_;
    Readout* row_;
    QWidget* follower_;
};

} // namespace downhill
