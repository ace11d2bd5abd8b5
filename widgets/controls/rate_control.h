#pragma once

#include "widgets/panel.h"

namespace downhill {

class NumberField;
class Slider;

/// The learning rate, on a logarithmic slider and as a number to type.
class RateControl : public Panel {
    Q_OBJECT

public:
    explicit RateControl(Intents& intents);

protected:
    void refresh(const Moment& before) override;

private:
    void setRate(double rate);

    Slider* slider_;
    NumberField* field_;
};

} // namespace downhill
