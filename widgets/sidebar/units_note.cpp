#include "widgets/sidebar/units_note.h"

#include "core/explain/equation.h"
#include "widgets/controls/layouts.h"
#include "widgets/theme.h"

#include <QLabel>

namespace downhill {

UnitsNote::UnitsNote(Intents& intents)
    : Panel(intents), heading_(wrappingLabel({})), lines_(wrappingLabel("dataUnits")) {
    heading_->setFont(textFont(13, true));
    lines_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    lines_->setFocusPolicy(Qt::NoFocus);
    for (QLabel* label : {heading_, lines_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column(this, {heading_, lines_}, 4)->setContentsMargins(2, 12, 0, 0);
}

void UnitsNote::refresh(const Moment& before) {
    if (before.frame == moment().frame)
        return;
    const Problem& problem = moment().frame->problem();
    const bool isScaled = problem.data() && problem.data()->scaling() != Scaling::None;
    heading_->setVisible(isScaled);
    lines_->setVisible(isScaled);
    if (!isScaled)
        return;
    constexpr int mostTerms = 40;
    const Network& network = problem.network();
    const bool asEquations = network.depth() == 1 && network.parameterCount() <= mostTerms;
    QStringList lines = asEquations ? QStringList() : scalingTexts(problem, mostTerms);
    for (int neuron = 0; asEquations && neuron < network.width(1); ++neuron)
        lines << equationText(problem, moment().frame->parameters(), neuron, 4);
    if (!asEquations && lines.size() == mostTerms && problem.data()->ownInputCount() > mostTerms)
        lines << "…";
    heading_->setText(asEquations ? tr("In the data's own units") : tr("The weights take scaled inputs"));
    // A line breaks before a sign, which is then not overlooked.
    lines_->setText(
        lines.join(asEquations ? "\n\n" : "\n").replace(" + ", " +\u00A0").replace(" − ", " −\u00A0"));
}

} // namespace downhill
