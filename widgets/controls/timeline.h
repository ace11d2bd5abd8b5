#pragma once

#include "widgets/panel.h"

namespace downhill {

class Readout;
class Slider;
class StepSlider;

/// Scrubs through the run, and sets how fast it plays.
class Timeline : public Panel {
    Q_OBJECT

public:
    explicit Timeline(Intents& intents);

protected:
    void refresh(const Moment& before) override;

private:
    StepSlider* steps_;
    Readout* end_;
    Slider* speed_;
    Readout* speedText_;
};

} // namespace downhill
