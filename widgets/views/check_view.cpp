#include "widgets/views/check_view.h"

#include "core/explain/gradient_check.h"
#include "core/explain/numbers.h"
#include "core/explain/phase_text.h"
#include "core/explain/quantities.h"
#include "core/support/ticks.h"
#include "widgets/controls/labelled_slider.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/parameter_choice.h"
#include "widgets/controls/rich_text.h"
#include "widgets/theme.h"

namespace downhill {

CheckView::CheckView(Intents& intents)
    : TextView(intents, "checkText", mathFont(17)),
      parameter_(new ParameterChoice("checkParameter", tr("The weight to check"),
                                     [&intents](int index) { intents.select(Part::ofParameter(index)); })),
      // The slider runs over powers of ten.
      nudge_(
          new LabelledSlider("nudge", tr("Nudge h"), {{-12, 0}, false, 1}, intents, [&intents](double power) {
              intents.changeDisplay([power](Display& display) { display.nudge = tidy(std::pow(10, power)); });
          })) {
    QWidget* controls = asControls(rowOf({parameter_, nudge_}, 12));
    static_cast<QBoxLayout*>(controls->layout())->setStretch(1, 1);
    column().addWidget(controls);
}

QString CheckView::html() {
    const Frame& frame = *moment().frame;
    const Problem& problem = frame.problem();
    const Display& display = moment().display();
    parameter_->showParameter(problem, display.selected);
    nudge_->setValue(std::log10(display.nudge), shortText(display.nudge));
    if (!frame.next->check)
        return {};
    const Nudged& nudged = *frame.next->check;
    const bool isBias = !problem.formula && problem.network.placeOf(nudged.index).isBias();
    if (goesRowByRow(frame.training.rule) && moment().isAsking())
        return laterNote(titleOf({Phase::Update}, problem, 1));
    if (!goesRowByRow(frame.training.rule) && !moment().known().gradient(isBias))
        return mutedHtml(tr("A gradient can be checked without calculus: nudge the weight both ways, and see "
                            "how much the error changes.")) +
               laterNote(titleOf({isBias ? Phase::BiasGradient : Phase::WeightGradient}, problem, 1));

    const Quantity gradient = Quantities(frame).gradient(nudged.index);
    const int decimals = std::min(display.decimals + 4, 10);
    return mutedHtml(problem.formula ? tr("As descent uses it") : tr("By backpropagation")) +
           linesHtml({{gradient, gradient}}, decimals, moment().attention.hovered) +
           mutedHtml(tr("By nudging it: (J(w + h) − J(w − h)) / 2h")) +
           linesHtml({nudgeLine(problem, nudged)}, decimals, moment().attention.hovered, 0) +
           mutedHtml(checkSentence(gradient.value, nudged));
}

} // namespace downhill
