#pragma once

#include "widgets/views/arithmetic/text_view.h"

namespace downhill {

/// The running rule in NumPy, with the current lines and their values marked.
class CodeView : public RichView {
    Q_OBJECT

public:
    explicit CodeView(Intents& intents);

protected:
    QString html() override;
    void refresh(const Moment& before) override;
};

} // namespace downhill
