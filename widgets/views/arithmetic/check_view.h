#pragma once

#include "widgets/views/arithmetic/text_view.h"

namespace downhill {

class LabelledSlider;
class ParameterChoice;

/// A gradient beside its finite difference.
class CheckView : public PassageView {
    Q_OBJECT

public:
    explicit CheckView(Intents& intents);

protected:
    void tell(const QString& whyNot) override;
    Passage passage() override;
    bool needsNetwork() const override { return false; }

private:
    ParameterChoice* parameter_;
    LabelledSlider* nudge_;
};

} // namespace downhill
