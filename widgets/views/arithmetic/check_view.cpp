#include "widgets/views/arithmetic/check_view.h"

#include "core/explain/gradient_check.h"
#include "core/explain/numbers.h"
#include "core/explain/phase_text.h"
#include "core/explain/quantities.h"
#include "core/support/ticks.h"
#include "widgets/controls/labelled_slider.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/parameter_choice.h"

namespace downhill {

CheckView::CheckView(Intents& intents)
    : PassageView(intents, "checkText"),
      parameter_(new ParameterChoice("checkParameter", tr("The weight to check"),
                                     [&intents](int index) { intents.select(Part::ofParameter(index)); })),
      // The slider runs over powers of ten.
      nudge_(new LabelledSlider(
          "nudge", lettered(tr("Nudge h")), {{-12, 0}, false, 1}, intents, [&intents](double power) {
              intents.changeDisplay([power](Display& display) { display.nudge = tidy(std::pow(10, power)); });
          })) {
    QWidget* controls = asControls(rowOf({parameter_, nudge_}, 12));
    static_cast<QBoxLayout*>(controls->layout())->setStretch(1, 1);
    column().addWidget(controls);
}

void CheckView::tell(const QString& whyNot) {
    const Display& display = moment().display();
    parameter_->showParameter(moment().problem(), display.selected);
    nudge_->setValue(std::log10(display.nudge), shortText(display.nudge));
    PassageView::tell(whyNot);
}

Passage CheckView::passage() {
    const Frame& frame = *moment().frame;
    const Problem& problem = frame.problem();
    if (!frame.next->check)
        return {};
    const Nudged& nudged = *frame.next->check;
    const bool isBias = problem.isBias(nudged.index);
    if (isWithheld(nudged.slope) && goesRowByRow(frame.training.rule))
        return {{laterNote(titleOf({Phase::Update}, problem, 1))}};
    if (isWithheld(nudged.slope))
        return {{remark(tr("A gradient can be checked without calculus: nudge the weight both ways, and see "
                           "how much the error changes.")),
                 laterNote(titleOf({isBias ? Phase::BiasGradient : Phase::WeightGradient}, problem, 1))}};

    const Quantity gradient = Quantities(frame).gradient(nudged.index);
    const int decimals = std::min(moment().display().decimals + 4, 10);
    constexpr int pixels = 17;
    return {{remark(problem.formula() ? tr("As descent uses it") : tr("By backpropagation")),
             workingOf({{gradient, gradient}}, decimals, pixels), remark(tr("By nudging it both ways")),
             workingOf({nudgeLine(problem, nudged)}, decimals, pixels),
             remark(checkSentence(frame.next->gradient[nudged.index], nudged))}};
}

} // namespace downhill
