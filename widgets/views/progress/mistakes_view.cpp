#include "widgets/views/progress/mistakes_view.h"

#include "core/support/ticks.h"
#include "widgets/drawing.h"
#include "widgets/figure_mode.h"
#include "widgets/theme.h"

namespace downhill {

void MistakesView::refresh(const Moment& before) {
    if (before.frame == moment().frame)
        return;
    const Frame& frame = *moment().frame;
    double most = std::max(2, frame.state.watch.mistakesSoFar());
    for (const Sample& sample : frame.mistakes)
        most = std::max(most, sample.value);
    const double epochs = roundStep(std::max(5.0, static_cast<double>(frame.state.epoch + 1)));
    setCaption(tr("in each epoch"));
    plot().redraw({{0.4, epochs + 0.6}, tr("epoch"), false, true},
                  {roundedOutward({0, most}), isInFigure(*this) ? tr("mistakes") : QString(), false, true},
                  false);
}

void MistakesView::draw(QPainter& painter, const PlotMap& map) {
    const Frame& frame = *moment().frame;
    if (!countsMistakes(frame.training.rule))
        return drawEmptyNote(painter, map.area, tr("Only the perceptron rules count mistakes."));
    const auto bar = [&](StepCount epoch, double mistakes, const QColor& colour) {
        const auto at = static_cast<double>(epoch);
        const QRectF box(map(at - 0.36, mistakes), map(at + 0.36, 0));
        // An epoch without mistakes still leaves a mark.
        painter.fillRect(
            box.adjusted(0, mistakes == 0 ? -3 : 0, std::max(0.0, 1 - box.width()), 0) & map.area, colour);
    };
    for (const Sample& sample : frame.mistakes)
        bar(frame.state.epoch - (frame.step() - sample.step) / frame.problem().rows(), sample.value,
            sample.value == 0 ? theme().of(Outcome::Separated) : theme().accent);
    if (frame.state.watch.mistakesSoFar() > 0)
        bar(frame.state.epoch + 1, frame.state.watch.mistakesSoFar(),
            mixed(theme().accent, theme().card, 0.6));
}

} // namespace downhill
