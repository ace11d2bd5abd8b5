#pragma once

#include "widgets/views/arithmetic/text_view.h"

namespace downhill {

/// The current phase as equations between matrices.
class MatrixView : public PassageView {
    Q_OBJECT

public:
    explicit MatrixView(Intents& intents);

protected:
    Passage passage() override;
};

} // namespace downhill
