#include "widgets/views/arithmetic/chain_view.h"

#include "core/explain/chain.h"
#include "core/explain/numbers.h"
#include "core/explain/phase_text.h"
#include "core/notation/markup.h"
#include "core/support/noise.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/parameter_choice.h"

#include <QAction>
#include <QLabel>

namespace downhill {

ChainView::ChainView(Intents& intents)
    : PassageView(intents, "chainText"),
      parameter_(new ParameterChoice("chainParameter", tr("The weight to explain"),
                                     [&intents](int index) { intents.select(Part::ofParameter(index)); })),
      nextPath_(addOption("nextPath", tr("Next path"),
                          tr("Light the paths from this weight to the outputs, one at a time"), [this] {
                              const Part weight = Part::ofParameter(moment().display().selected);
                              this->intents().attend([&](Attention& attention) {
                                  attention.selected = weight;
                                  attention.path = attention.path + 1 < pathCount_ ? attention.path + 1 : -1;
                              });
                          })) {
    column().insertWidget(0, asControls(rowOf({captionLabel(tr("Pick a weight")), nullptr, parameter_}, 6)));
}

void ChainView::tell(const QString& whyNot) {
    parameter_->showParameter(moment().problem(), moment().display().selected);
    pathCount_ = 0;
    PassageView::tell(whyNot);
    nextPath_->setEnabled(pathCount_ > 0);
}

Passage ChainView::passage() {
    const Frame& frame = *moment().frame;
    const int index = moment().display().selected;
    const int decimals = moment().display().decimals;
    const bool isBias = frame.problem().network().placeOf(index).isBias();
    if (goesRowByRow(frame.training.rule))
        return {{remark(tr("This rule uses no gradient."))}};
    constexpr int pixels = 18;
    if (isWithheld(frame.next->gradient[index]))
        return {
            {formulaParagraph(chainFormula(), pixels),
             laterNote(titleOf({isBias ? Phase::BiasGradient : Phase::WeightGradient}, frame.problem(), 1))}};

    const Chain chain = chainOf(frame, index);
    pathCount_ = static_cast<int>(chain.paths.size());
    const auto lines = [&](const std::vector<Line>& some) {
        return workingOf(some, decimals, pixels, Working::Always);
    };
    Passage passage{{lines({chain.product})}};
    const int lit = moment().attention.path;
    if (lit >= 0 && lit < pathCount_) {
        double soFar = 0;
        for (const ChainPath& path : std::span(chain.paths).first(lit + 1))
            soFar = unlessNoise(soFar + path.line.result.value, soFar);
        passage
            << remark(tr("Path %1 of %2: the miss at its output, then each slope and weight on the way back.")
                          .arg(lit + 1)
                          .arg(pathCount_))
            << lines({chain.paths[lit].line})
            << remark(tr("The paths so far add up to %1.").arg(numberText(soFar, decimals)));
    } else {
        passage << remark(plainText(readText(lettered(tr("The weight moves the sum z, which moves the "
                                                         "neuron's signal $a$, which moves the error.")))))
                << lines({chain.factors.rbegin(), chain.factors.rend()});
        if (pathCount_ > 0 && !moment().playing) {
            std::vector<Line> paths;
            std::ranges::transform(chain.paths, std::back_inserter(paths), &ChainPath::line);
            passage << remark(tr("That signal reaches the error by each of these paths:")) << lines(paths);
        }
    }
    if (chain.hasMorePaths)
        passage << remark(tr("Only the first %1 paths are shown.").arg(pathCount_));
    return passage;
}

} // namespace downhill
