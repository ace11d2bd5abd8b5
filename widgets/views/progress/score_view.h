#pragma once

#include "widgets/views/arithmetic/text_view.h"

namespace downhill {

/// A classifier's accuracy, and which classes it takes for which.
class ScoreView : public RichView {
    Q_OBJECT

public:
    explicit ScoreView(Intents& intents);

protected:
    QString html() override;
};

} // namespace downhill
