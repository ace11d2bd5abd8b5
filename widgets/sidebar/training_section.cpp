#include "widgets/sidebar/training_section.h"

#include "core/definitions/words.h"
#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/scene/book.h"
#include "core/scene/edits.h"
#include "core/support/limits.h"
#include "core/support/ticks.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/labelled_slider.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/number_field.h"

#include <QCheckBox>
#include <QLabel>

namespace downhill {

/// It follows the rules in their list, being a network as well as a rule.
constexpr int adalineEntry = countOf<Rule>;

TrainingSection::TrainingSection(Intents& intents) : Section(intents, "training", tr("Training")) {}

QString TrainingSection::summary() const {
    return titleOf(moment().training().rule, moment().problem());
}

template <class Value>
auto TrainingSection::setter(const QString& label, Value Training::*setting) {
    return [this, label, setting](auto value) {
        intents().editTraining(label,
                               [=](Training& training) { training.*setting = static_cast<Value>(value); });
    };
}

void TrainingSection::build() {
    rule_ = add(tr("Rule"),
                new Choice("rule", tr("Update rule"),
                           titlesOf<Rule>([](Rule rule) { return titleOf(rule); }) << "ADALINE",
                           [this](int index) {
                               if (index == adalineEntry)
                                   return intents().edit(tr("Change the rule"), useAdaline);
                               intents().editTraining(tr("Change the rule"), [index](Training& training) {
                                   if (training.rule != static_cast<Rule>(index))
                                       setRule(training, static_cast<Rule>(index));
                               });
                           }));
    buildTuning();
    batch_ = new NumberField("batch", tr("Batch size"), {{0, limits::rows}, true, tr("all")},
                             setter(tr("Change the batch size"), &Training::batch));
    batch_->setToolTip(
        tr("How many rows each step sees: “all”, a mini-batch such as 10, or 1 to go row by row"));
    add(tr("Batch"), batch_);
    shuffle_ = add({}, checkBox("shuffle", tr("Shuffle the rows each epoch"),
                                setter(tr("Shuffle the rows"), &Training::shuffle)));
    buildPenalties();
    advanced_ = add({}, checkBox("advanced", tr("Advanced"), [this](bool) { fill({}); }));
    buildSchedule();
}

void TrainingSection::buildTuning() {
    for (const RuleConstant& constant : ruleConstants) {
        if (!constant.title)
            continue;
        const Interval range{constant.range->from, std::floor(100 * constant.range->to) / 100};
        const SliderScale scale =
            constant.isNearOne ? SliderScale{{1, 1000}, true} : SliderScale{range, false, 0.01};
        const auto tune = [this, &constant](double value) {
            intents().editTraining(tr("Tune the rule"), [&](Training& training) {
                training.tuning.*constant.value = constant.isNearOne ? tidy(1 - tidy(1 / value, 2)) : value;
            });
        };
        tuning_.push_back(
            add({}, new LabelledSlider(constant.name, translated(constant.title), scale, intents(), tune)));
    }
}

void TrainingSection::buildPenalties() {
    const auto field = [this](const QString& id, const QString& meaning, double Penalty::*weight) {
        auto* made = new NumberField(id, meaning, {{0, 1e6}, false, tr("off")}, [this, weight](double value) {
            intents().edit(tr("Change a penalty"), [=](Scene& scene) {
                Penalty penalty = scene.plan.penaltyAt(scene.position.step);
                penalty.*weight = value;
                scene.plan.setPenalty(scene.position.step, penalty);
            });
        });
        made->setToolTip(meaning);
        return made;
    };
    l1_ = field("l1", tr("Adds this times Σ|w| to the error, which drives small weights to 0"), &Penalty::l1);
    l2_ = field("l2", tr("Adds this times ½Σw² to the error, which keeps all weights small"), &Penalty::l2);
    penalties_ = add({}, rowOf({captionLabel("L1"), l1_, captionLabel("L2"), l2_}, 6));
}

void TrainingSection::buildSchedule() {
    schedule_ = add(tr("Rate"), new Choice("schedule", tr("Rate schedule"),
                                           titlesOf<Schedule>([](Schedule kind) { return titleOf(kind); }),
                                           setter(tr("Change the schedule"), &Training::schedule)));
    period_ = new NumberField("period", tr("Period in steps"), {{1, limits::steps}, true},
                              setter(tr("Change the schedule"), &Training::period));
    period_->setToolTip(
        tr("The steps in which the rate shrinks by the factor, or in which a cosine brings it to 0"));
    add(tr("Period"), period_);
    decay_ = add({}, new LabelledSlider("decay", tr("Factor"), {{0.05, 1}, false, 0.01}, intents(),
                                        setter(tr("Change the schedule"), &Training::decay)));
}

void TrainingSection::fill(const Moment& before) {
    const Training& training = moment().training();
    if (before.frame && before.training() == training && before.problem() == moment().problem())
        return;
    const bool hasRows = moment().problem().rows() > 1;
    const bool scheduled = training.schedule != Schedule::Constant;
    advanced_->setChecked(advanced_->isChecked() || scheduled || definitionOf(training.rule).isAdvanced);
    for (int index = 0; index < adalineEntry; ++index)
        rule_->setOffered(index, isOffered(static_cast<Rule>(index)));
    const Problem& problem = moment().problem();
    rule_->setOffered(adalineEntry, problem.isClassifier() && problem.network().depth() == 1);
    rule_->setCurrentIndex(isAdaline(problem, training.rule) ? adalineEntry
                                                             : static_cast<int>(training.rule));
    fillTuning();
    showRow(batch_, hasRows && !goesRowByRow(training.rule));
    batch_->showValue(training.batch);
    showRow(shuffle_, hasRows);
    shuffle_->setChecked(training.shuffle);
    showRow(penalties_, moment().problem().hasNetwork() && !goesRowByRow(training.rule));
    l1_->showValue(moment().problem().penalty().l1);
    l2_->showValue(moment().problem().penalty().l2);
    showRow(schedule_, advanced_->isChecked());
    schedule_->setCurrentIndex(static_cast<int>(training.schedule));
    showRow(period_, scheduled);
    period_->showValue(training.period);
    showRow(decay_, scheduled && training.schedule != Schedule::Cosine);
    decay_->setValue(training.decay);
}

bool TrainingSection::isOffered(Rule rule) const {
    return definitionOf(rule).isAdvanced ? advanced_->isChecked()
                                         : !goesRowByRow(rule) || moment().problem().hasNetwork();
}

void TrainingSection::fillTuning() {
    const Training& training = moment().training();
    auto slider = tuning_.begin();
    for (const RuleConstant& constant : ruleConstants) {
        if (!constant.title)
            continue;
        const double value = training.tuning.*constant.value;
        showRow(*slider, definitionOf(training.rule).reads(constant.letter));
        (*slider++)->setValue(constant.isNearOne ? 1 / (1 - value) : value, shortText(value));
    }
}

} // namespace downhill
