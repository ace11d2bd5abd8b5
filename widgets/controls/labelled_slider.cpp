#include "widgets/controls/labelled_slider.h"

#include "core/explain/numbers.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/readout.h"
#include "widgets/theme.h"

#include <QLabel>

namespace downhill {

LabelledSlider::LabelledSlider(const QString& id, const QString& name, const SliderScale& scale,
                               Intents& intents, std::function<void(double)> onChange)
    : slider_(new Slider(id, name, scale, intents, std::move(onChange))),
      value_(new Readout(id + "-value", textFont(13), &Theme::ink, Qt::AlignRight)) {
    QLabel* label = captionLabel(name);
    label->setFont(textFont(13));
    label->setMinimumWidth(16);
    value_->setFixedWidth(50);
    row(this, {label, slider_, value_}, 5)->setStretch(1, 1);
}

void LabelledSlider::setValue(double value) {
    setValue(value, shortText(value));
}

void LabelledSlider::setValue(double value, const QString& text) {
    slider_->showValue(value);
    value_->setText(text);
}

} // namespace downhill
