#pragma once

#include "widgets/views/arithmetic/text_view.h"

namespace downhill {

class ParameterChoice;

/// Why backpropagation works: one gradient as a chain of three slopes, and as a sum over paths.
class ChainView : public PassageView {
    Q_OBJECT

public:
    explicit ChainView(Intents& intents);

protected:
    void tell(const QString& whyNot) override;
    Passage passage() override;

private:
    ParameterChoice* parameter_;
    QAction* nextPath_;
    int pathCount_ = 0;
};

} // namespace downhill
