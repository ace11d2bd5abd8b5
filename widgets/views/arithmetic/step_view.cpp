#include "widgets/views/arithmetic/step_view.h"

#include "core/explain/formula_lines.h"
#include "core/explain/network_lines.h"
#include "core/explain/numbers.h"
#include "core/explain/phase_text.h"
#include "core/explain/update_lines.h"
#include "core/practice/class_homework.h"
#include "core/practice/progress.h"
#include "widgets/controls/layouts.h"
#include "widgets/figure_mode.h"
#include "widgets/theme.h"
#include "widgets/typesetting/passage_box.h"
#include "widgets/views/arithmetic/practice_panel.h"

#include <QAction>

namespace downhill {

namespace {

constexpr int linePixels = 20;
constexpr int wordPixels = 15;

std::optional<StepCount> bestStepOf(const Frame& frame) {
    return frame.verdict && frame.verdict->heldOutRise ? std::optional(frame.verdict->heldOutRise->bestStep)
                                                       : std::nullopt;
}

} // namespace

StepView::StepView(Intents& intents)
    : View(intents),
      lines_(new PassageBox("stepLines", tr("The arithmetic"), intents)),
      words_(new PassageBox("stepWords", tr("In words"), intents)),
      practice_(new PracticePanel(intents)),
      another_(addOption("anotherOne", tr("Another one"),
                         tr("A fresh exercise on the same model, with friendly numbers"),
                         [this] { askAnother(this->intents(), *this); })),
      stop_(addOption("stopAsking", tr("Stop practising"),
                      tr("Show everything again. The report counts what was still open as shown."),
                      [this] { stopPractising(this->intents(), moment()); })),
      practise_(addOption("startAsking", tr("Practise"),
                          tr("Work this step out yourself, and have each value checked"),
                          [&intents] { intents.practise(startAsking); })),
      rename_(addOption("notMyName", tr("Change name"),
                        tr("Correct the name that this homework is done under"),
                        [&intents] { intents.practise(askForName); })),
      handIn_(addOption("handInNow", tr("Hand in"), tr("Save the file to send to your instructor"),
                        [&intents] { intents.askForReport(); })),
      toBest_(addOption("toBestStep", tr("Back to the best step"),
                        tr("Go to the step at which the error on the rows held out was lowest"),
                        [this] {
                            if (const auto step = bestStepOf(*moment().frame))
                                this->intents().moveTo({*step, 0});
                        })),
      fewerDigits_(addOption("fewerDigits", tr("Fewer decimals"), tr("Show one decimal place fewer"),
                             [&intents] { intents.changeDecimals(-1); })),
      moreDigits_(addOption("moreDigits", tr("More decimals"), tr("Show one decimal place more"),
                            [&intents] { intents.changeDecimals(1); })) {
    QBoxLayout* layout = row(this, {lines_, words_, practice_}, 24);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->setStretch(0, 13);
    layout->setStretch(1, 8);
    practice_->hide();
}

/// The selected parameter and the surface's two axes first, or for pictures the weights of some ink; then, in
/// a small model, the rest.
std::vector<int> StepView::parametersToShow() const {
    constexpr int mostShown = 3;
    const SurfaceAxes& axes = moment().scene->surface;
    const std::vector<int> free =
        moment().frame->training.freeParameters(moment().problem().parameterCount());
    std::vector<int> shown;
    const auto add = [&](int index) {
        if (std::ranges::binary_search(free, index) && std::ranges::count(shown, index) == 0)
            shown.push_back(index);
    };
    add(free.size() > mostShown ? moment().attention.selected.parameter : -1);
    if (moment().problem().hasPictures() && moment().frame->next) {
        for (std::size_t i = 0; i < free.size() && shown.size() < 2; ++i)
            if (!weighsBlankPixel(*moment().frame, free[i]))
                add(free[i]);
    } else {
        add(axes.x);
        add(axes.y);
    }
    for (std::size_t i = 0; i < free.size() && (free.size() <= mostShown || shown.size() < 2); ++i)
        add(free[i]);
    return shown;
}

std::optional<Advice> StepView::advice() const {
    const Frame& frame = *moment().frame;
    if (frame.verdict)
        return adviceOn(*frame.verdict, frame.obstacle, frame.stop,
                        moment().landscape.surface &&
                            moment().landscape.surface->hasGroundBelow(frame.verdict->bottomLoss));
    return frame.obstacle.kind == Obstacle::None ? std::nullopt : std::optional(adviceOn(frame.obstacle));
}

Passage StepView::advicePassage(const Advice& advice) const {
    const Frame& frame = *moment().frame;
    const QColor colour = frame.verdict ? theme().of(frame.verdict->outcome) : theme().faint;
    QStringList next{advice.whatToTry};
    if (moment().scene->looksAhead() &&
        moment().offers("forecast")) // a rate that works may be what a class is to guess
        next << withOwnLetters(frame.problem(), advice.evidence);
    if (frame.verdict && frame.next && frame.obstacle.kind == Obstacle::None)
        next << tr("Next or Play goes on from here.");
    const Text why = Text(math::strong(math::words(advice.headline + '.'))) + Text(advice.why);
    return {{Paragraph{.text = why, .font = textFont(wordPixels), .mark = "●", .markColour = colour},
             Paragraph{Text(next.join(' ').simplified()), textFont(wordPixels), theme().muted}}};
}

bool StepView::showPractice() {
    const Scene& scene = *moment().scene;
    const bool asking = scene.practice && scene.practice->asking;
    another_->setVisible(moment().isAsking() && !isSetHomework(scene));
    stop_->setVisible(asking && !isSetHomework(scene));
    for (QAction* option : {rename_, handIn_})
        option->setVisible(termsOf(scene) && !awaitsName(scene));
    practise_->setVisible(!asking && !termsOf(scene) && scene.display.unit == Unit::Phase &&
                          pencilRefusal(scene).isEmpty());
    const bool shown = PracticePanel::hasTheFloor(moment());
    if (shown) {
        lines_->hide();
        setCaption(PracticePanel::caption(moment()));
    }
    words_->setVisible(!shown);
    practice_->present(moment());
    practice_->setVisible(shown);
    return shown;
}

void StepView::refresh(const Moment& before) {
    const Frame& frame = *moment().frame;
    const bool wasPractising = !practice_->isHidden();
    toBest_->setVisible(bestStepOf(frame) && !moment().isAsking());
    for (QAction* option : {fewerDigits_, moreDigits_}) // a lesson's page may list them for any unit
        option->setVisible(moment().display().unit == Unit::Phase || moment().offer.only);
    if (showPractice())
        return;
    if (!wasPractising && before.frame == moment().frame && before.step() == moment().step() &&
        before.display().decimals == moment().display().decimals && before.known() == moment().known() &&
        before.attention == moment().attention && before.scene->surface == moment().scene->surface &&
        (!frame.verdict || before.landscape.surface == moment().landscape.surface))
        return;
    const auto phase = frame.next ? moment().known().phase() : std::nullopt;
    if (!moment().attention.isHolding)
        static_cast<QBoxLayout*>(layout())->setStretch(1, !phase && advice() ? 13 : 8);
    if (phase)
        showPhase(*phase);
    else
        showStep();
    if (const auto words = advice(); words && (!phase || moment().scene->position.phase == 0))
        words_->setPassage(advicePassage(*words));

    QStringList caption;
    if (phase)
        caption << titleOf(*phase, frame.problem(), frame.next->batchSize);
    if (moment().step() > frame.step()) // the others in a race have gone on
        caption
            << tr("step %1: this run stopped at %2").arg(countText(moment().step()), countText(frame.step()));
    else if (frame.next)
        caption << tr("from step %1 to %2").arg(countText(frame.step()), countText(frame.step() + 1));
    if (frame.next && frame.next->batchSize < frame.problem().rows())
        caption << tr("epoch %1").arg(countText(frame.state.epoch + 1));
    if (frame.next && frame.training.schedule != Schedule::Constant)
        caption << withOwnLetters(frame.problem(), tr("the schedule makes α = %1"))
                       .arg(shortText(frame.next->rate, 4));
    const auto free = frame.problem().parameterCount() - std::ssize(frame.training.frozen);
    if (const auto shown = std::ssize(parametersToShow()); frame.next && !phase && shown < free)
        caption << (isInFigure(*this) || !moment().offers("units")
                        ? tr("%1 of %2 parameters")
                        : tr("%1 of %2 parameters; Phase shows all"))
                       .arg(shown)
                       .arg(countText(free));
    setCaption(caption.join("  ·  "));
}

void StepView::showStep() {
    const Frame& frame = *moment().frame;
    const int decimals = moment().display().decimals;
    const std::vector<int> shown = frame.next ? parametersToShow() : std::vector<int>();
    std::vector<Line> lines;
    for (const int index : shown) {
        // Where a rule's working is too long for the card, its last line is the one that matters.
        const std::vector<Line> working = updateLines(frame, index);
        const bool fits = 28 * std::ssize(working) * std::ssize(shown) <= height();
        lines.insert(lines.end(), fits ? working.begin() : working.end() - 1, working.end());
    }
    if (!moment().attention.isHolding) // a verdict must be read whole, but a number in the hand must stay
        lines_->setVisible(!lines.empty() && (!frame.verdict || height() > 110));
    lines_->setPassage({{workingOf(lines, decimals, linePixels)}}, moment().attention.hovered);
    if (!shown.empty() && !advice()) {
        const int farthest = std::ranges::max(
            shown, {}, [&](int index) { return std::abs(frame.next->update.change[index]); });
        const Text sentence = moment().display().pathAhead ? stepSentence(frame, farthest, decimals)
                                                           : moveSentence(frame, farthest);
        words_->setPassage({{Paragraph{sentence, textFont(wordPixels)}}});
    }
}

void StepView::showPhase(const Phase& phase) {
    const int decimals = moment().display().decimals;
    // While it plays there is no time to read, or to scroll.
    const int mostItems = moment().playing ? 2 : (height() > 300 ? 60 : 12);
    const PhaseText text =
        describePhase(*moment().frame, phase, {moment().attention.selected, mostItems, decimals});
    // A formula's derivative stands nowhere else, so it is never left out for want of room.
    const bool isDerivative = phase.kind == Phase::WeightGradient && !moment().problem().hasNetwork();
    Passage lines{{workingOf(text.lines, decimals, linePixels,
                             isDerivative ? Working::Always : Working::IfThereIsRoom)}};
    if (text.omitted > 0)
        lines << remark((isInFigure(*this) ? tr("… and %1 more.")
                                           : tr("And %1 more: select one in the diagram to see it first."))
                            .arg(countText(text.omitted)));
    lines_->setVisible(!text.lines.empty());
    lines_->setPassage(std::move(lines), moment().attention.hovered);
    Passage words;
    if (phase.kind != Phase::TakeRows)
        words << formulaParagraph(text.formula, 18);
    if (!isForHall() || words.blocks.empty())
        words << Paragraph{.text = text.sentence, .font = textFont(wordPixels), .above = 3};
    words_->setPassage(std::move(words));
}

void StepView::resizeEvent(QResizeEvent*) {
    const bool isNarrow = width() < 620;
    static_cast<QBoxLayout*>(layout())->setDirection(isNarrow ? QBoxLayout::TopToBottom
                                                              : QBoxLayout::LeftToRight);
    layout()->setSpacing(isNarrow ? 2 : 24);
    layout()->activate();
    if (moment().frame)
        refresh({});
}

} // namespace downhill
