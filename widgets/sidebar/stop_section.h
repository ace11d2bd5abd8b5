#pragma once

#include "widgets/controls/number_field.h"
#include "widgets/sidebar/section.h"

namespace downhill {

/// The stop tests.
class StopSection : public Section {
    Q_OBJECT

public:
    explicit StopSection(Intents& intents);

protected:
    QString summary() const override;
    void build() override;
    void fill(const Moment& before) override;

private:
    template <class Value>
    NumberField* addTest(const QString& id, const QString& label, const QString& meaning,
                         const NumberField::Rules& rules, Value StopTests::*test);

    NumberField* steps_ = nullptr;
    NumberField* lossChange_ = nullptr;
    NumberField* weightChange_ = nullptr;
    NumberField* lossBelow_ = nullptr;
    NumberField* patience_ = nullptr;
};

} // namespace downhill
