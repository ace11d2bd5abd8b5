#include "widgets/sidebar/stop_section.h"

#include "core/explain/numbers.h"
#include "core/support/limits.h"

namespace downhill {

StopSection::StopSection(Intents& intents) : Section(intents, "stop", tr("Stop when")) {}

QString StopSection::summary() const {
    const StopTests& stop = moment().scene->stop;
    if (const Rule rule = moment().training().rule; !stopsOnSmallChange(rule))
        return countsMistakes(rule) ? tr("No mistakes") : tr("One epoch");
    if (stop.lossBelow != 0)
        return lettered("J < ") + shortText(stop.lossBelow);
    if (stop.patience > 0 && moment().problem().hasTestRows())
        return tr("Early stopping");
    if (stop.lossChange > 0)
        return lettered("|ΔJ| < ") + shortText(stop.lossChange);
    return stop.weightChange > 0 ? lettered("‖Δθ‖ < ") + shortText(stop.weightChange)
                                 : tr("Step %1").arg(countText(stop.steps));
}

template <class Value>
NumberField* StopSection::addTest(const QString& id, const QString& label, const QString& meaning,
                                  const NumberField::Rules& rules, Value StopTests::*test) {
    auto* field = new NumberField(id, meaning, rules, [this, test](double value) {
        intents().edit(tr("Change a stop test"),
                       [=](Scene& scene) { scene.stop.*test = static_cast<Value>(value); });
    });
    field->setToolTip(rules.whole
                          ? meaning
                          : lettered(meaning) + ' ' + tr("Type 1e-9 for 10⁻⁹, or 0 to turn the test off."));
    return add(label, field);
}

void StopSection::build() {
    const NumberField::Rules change{{0, 1e150}, false, tr("off")};
    steps_ = addTest("stepLimit", tr("Step limit"), tr("Step limit"), {{1, limits::steps}, true},
                     &StopTests::steps);
    lossChange_ = addTest("lossChange", lettered("|ΔJ| <"),
                          tr("Stop when an epoch changes the error by less than this."), change,
                          &StopTests::lossChange);
    weightChange_ = addTest("weightChange", lettered("‖Δθ‖ <"),
                            tr("Stop when an epoch moves the weights and biases θ by less than this."),
                            change, &StopTests::weightChange);
    lossBelow_ =
        addTest("lossBelow", lettered("J <"), tr("Stop when an epoch ends with the error below this."),
                {{-1e150, 1e150}, false, tr("off")}, &StopTests::lossBelow);
    patience_ =
        addTest("patience", tr("Patience"),
                tr("Stop when the error on the rows held out has reached no new low in this many epochs."),
                {{0, limits::steps}, true, tr("off")}, &StopTests::patience);
}

void StopSection::fill(const Moment&) {
    const StopTests& stop = moment().scene->stop;
    steps_->showValue(static_cast<double>(stop.steps));
    lossChange_->showValue(stop.lossChange);
    weightChange_->showValue(stop.weightChange);
    lossBelow_->showValue(stop.lossBelow);
    patience_->showValue(stop.patience);
    const bool watchesLoss = stopsOnSmallChange(moment().training().rule);
    for (NumberField* field : {lossChange_, weightChange_, lossBelow_})
        showRow(field, watchesLoss);
    showRow(patience_, watchesLoss && moment().problem().hasTestRows());
}

} // namespace downhill
