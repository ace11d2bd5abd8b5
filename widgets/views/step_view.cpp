#include "widgets/views/step_view.h"

#include "core/explain/numbers.h"
#include "core/explain/update_lines.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/rich_text.h"
#include "widgets/theme.h"

namespace downhill {

StepView::StepView(Intents& intents)
    : View(intents),
      lines_(new RichText("stepLines", tr("The arithmetic"), mathFont(20))),
      words_(new RichText("stepWords", tr("In words"), textFont(15))) {
    QBoxLayout* layout = row(this, {lines_, words_}, 24);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->setStretch(0, 6);
    layout->setStretch(1, 5);
}

/// The surface's two axes first; then, in a small model, the rest.
std::vector<int> StepView::parametersToShow() const {
    constexpr int mostShown = 3;
    const SurfaceAxes& axes = moment().scene->surface;
    const std::vector<int> free =
        moment().frame->training.freeParameters(moment().problem().parameterCount());
    std::vector<int> shown;
    for (const int index : {axes.x, axes.y})
        if (std::ranges::binary_search(free, index))
            shown.push_back(index);
    for (const int index : free)
        if (index != axes.x && index != axes.y && (free.size() <= mostShown || shown.size() < 2))
            shown.push_back(index);
    return shown;
}

std::optional<Advice> StepView::advice() const {
    const Frame& frame = *moment().frame;
    if (frame.verdict)
        return adviceOn(*frame.verdict, frame.obstacle, frame.stop,
                        moment().surface && moment().surface->hasGroundBelow(frame.loss));
    return frame.obstacle.kind == Obstacle::None ? std::nullopt : std::optional(adviceOn(frame.obstacle));
}

QString StepView::adviceHtml(const Advice& advice) const {
    const Frame& frame = *moment().frame;
    const QColor colour = frame.verdict ? theme().of(frame.verdict->outcome) : theme().faint;
    const QString goOn = frame.verdict && frame.next && frame.obstacle.kind == Obstacle::None
                             ? ' ' + tr("Next or Play goes on from here.")
                             : QString();
    return "<p>" + coloured("●", colour) + " <b>" + advice.headline.toHtmlEscaped() + ".</b> " +
           advice.why.toHtmlEscaped() + "</p><p>" +
           coloured((advice.whatToTry + goOn).toHtmlEscaped(), theme().muted) + "</p>";
}

void StepView::refresh(const Moment& before) {
    const Frame& frame = *moment().frame;
    const int decimals = moment().display().decimals;
    if (before.frame == moment().frame && before.display().decimals == decimals &&
        before.scene->surface == moment().scene->surface &&
        (!frame.verdict || before.surface == moment().surface))
        return;

    const std::vector<int> shown = frame.next ? parametersToShow() : std::vector<int>();
    std::vector<Line> lines;
    for (const int index : shown)
        std::ranges::move(updateLines(frame, index), std::back_inserter(lines));
    lines_->setContent(linesHtml(lines, decimals));
    lines_->setVisible(!lines.empty());

    if (const auto words = advice()) {
        words_->setContent(adviceHtml(*words));
    } else if (!shown.empty()) {
        const int farthest = std::ranges::max(
            shown, {}, [&](int index) { return std::abs(frame.next->update.change[index]); });
        words_->setContent(sentenceHtml(stepSentence(frame, farthest, decimals)));
    }
    const bool inBatches = frame.next && frame.next->batchSize < frame.problem().rows();
    const QString range = tr("from step %1 to %2").arg(countText(frame.step()), countText(frame.step() + 1));
    setCaption(!frame.next ? QString()
                           : (inBatches ? tr("%1, in epoch %2; rows in this batch: %3")
                                              .arg(range, countText(frame.state.epoch + 1),
                                                   countText(frame.next->batchSize))
                                        : range));
}

} // namespace downhill
