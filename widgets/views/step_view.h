#pragma once

#include "core/explain/verdict_words.h"
#include "widgets/views/view.h"

namespace downhill {

class RichText;

/// The arithmetic of the next step with one plain sentence, or at the end the verdict.
class StepView : public View {
    Q_OBJECT

public:
    explicit StepView(Intents& intents);

protected:
    void refresh(const Moment& before) override;

private:
    std::vector<int> parametersToShow() const;
    std::optional<Advice> advice() const;
    QString adviceHtml(const Advice& advice) const;

    RichText* lines_;
    RichText* words_;
};

} // namespace downhill
