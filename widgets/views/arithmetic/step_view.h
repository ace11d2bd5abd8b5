#pragma once

#include "core/explain/verdict_words.h"
#include "widgets/views/view.h"

namespace downhill {

class PracticePanel;
class PassageBox;
struct Passage;

/// The arithmetic of the next step, or of one of its phases, with one plain sentence, or at the end the
/// verdict.
class StepView : public View {
    Q_OBJECT

public:
    explicit StepView(Intents& intents);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void refresh(const Moment& before) override;

private:
    /// True if practice takes the place of the arithmetic.
    bool showPractice();
    void showStep();
    void showPhase(const Phase& phase);
    std::vector<int> parametersToShow() const;
    std::optional<Advice> advice() const;
    Passage advicePassage(const Advice& advice) const;

    PassageBox* lines_;
    PassageBox* words_;
    PracticePanel* practice_;
    QAction* another_;
    QAction* stop_;
    QAction* practise_;
    QAction* rename_;
    QAction* handIn_;
    QAction* toBest_;
    QAction* fewerDigits_;
    QAction* moreDigits_;
};

} // namespace downhill
