#pragma once

#include "widgets/sidebar/section.h"

class QCheckBox;

namespace downhill {

class Choice;
class LabelledSlider;
class NumberField;

/// The update rule with its settings, and the batches.
class TrainingSection : public Section {
    Q_OBJECT

public:
    explicit TrainingSection(Intents& intents);

protected:
    QString summary() const override;
    void build() override;
    void fill(const Moment& before) override;

private:
    /// What a control calls to give a setting its value.
    template <class Value>
    auto setter(const QString& label, Value Training::*setting);
    void buildTuning();
    void buildPenalties();
    void buildSchedule();
    bool isOffered(Rule rule) const;
    void fillTuning();

    Choice* rule_ = nullptr;
    NumberField* batch_ = nullptr;
    QCheckBox* shuffle_ = nullptr;
    std::vector<LabelledSlider*> tuning_;
    NumberField* l1_ = nullptr;
    NumberField* l2_ = nullptr;
    QWidget* penalties_ = nullptr;
    QCheckBox* advanced_ = nullptr;
    Choice* schedule_ = nullptr;
    NumberField* period_ = nullptr;
    LabelledSlider* decay_ = nullptr;
};

} // namespace downhill
