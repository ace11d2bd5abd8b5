#pragma once

#include "widgets/views/text_view.h"

namespace downhill {

class LabelledSlider;
class ParameterChoice;

/// A gradient beside its finite difference.
class CheckView : public TextView {
    Q_OBJECT

public:
    explicit CheckView(Intents& intents);

protected:
    QString html() override;
    bool needsNetwork() const override { return false; }

private:
    ParameterChoice* parameter_;
    LabelledSlider* nudge_;
};

} // namespace downhill
