#pragma once

#include "widgets/controls/slider.h"

namespace downhill {

class Readout;

/// A slider between its name and its value.
class LabelledSlider : public QWidget {
public:
    LabelledSlider(const QString& id, const QString& name, const SliderScale& scale, Intents& intents,
                   std::function<void(double)> onChange);

    void setValue(double value);
    /// Where the number shown is not the slider's own.
    void setValue(double value, const QString& text);

private:
    Slider* slider_;
    Readout* value_;
};

} // namespace downhill
