#include "widgets/controls/rate_control.h"

#include "widgets/controls/layouts.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/slider.h"
#include "widgets/theme.h"

#include <QLabel>

namespace downhill {

RateControl::RateControl(Intents& intents)
    : Panel(intents),
      slider_(new Slider("rate", tr("Learning rate"), {{1e-3, 1e3}, true}, intents,
                         [this](double rate) { setRate(rate); })),
      field_(new NumberField("rateField", tr("Learning rate"), {{1e-15, 1e9}},
                             [this](double rate) { setRate(rate); })) {
    field_->setFont(textFont(16, true));
    field_->setFixedWidth(88);
    QLabel* title = captionLabel(tr("Learning rate α"));
    title->setIndent(8);
    QBoxLayout* layout = row(this, {field_}, 6);
    layout->insertLayout(0, column(nullptr, {title, slider_}), 1);
}

void RateControl::setRate(double rate) {
    intents().editTraining(tr("Change the learning rate"),
                           [rate](Training& training) { training.rate = rate; });
}

void RateControl::refresh(const Moment& before) {
    const double rate = moment().training().rate;
    const bool newProblem = !before.frame || before.problem() != moment().problem();
    // Six powers of ten around the scene's rate; they shift only when a typed rate falls outside them.
    if (newProblem || !slider_->scale().range.contains(rate)) {
        const double middle = std::pow(10, std::round(std::log10(std::clamp(rate, 1e-100, 1e100)) - 0.3));
        slider_->setScale({{middle / 1000, middle * 1000}, true});
    } else if (rate == before.training().rate) {
        return;
    }
    slider_->showValue(rate);
    field_->showValue(rate);
}

} // namespace downhill
