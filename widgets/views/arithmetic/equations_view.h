#pragma once

#include "widgets/views/arithmetic/text_view.h"

namespace downhill {

/// The four equations of backpropagation, or the few of a simpler rule, with the current one marked.
class EquationsView : public PassageView {
    Q_OBJECT

public:
    explicit EquationsView(Intents& intents);

protected:
    Passage passage() override;
};

} // namespace downhill
