#include "widgets/practice/drill_page.h"

#include "core/explain/numbers.h"
#include "core/practice/marking.h"
#include "core/practice/practice_words.h"
#include "core/practice/revision_words.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/narrow.h"
#include "widgets/course/prose.h"
#include "widgets/input_events.h"
#include "widgets/theme.h"
#include "widgets/typesetting/formula_label.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QScrollBar>

namespace downhill {
namespace {

constexpr int drillPixels = 19;

Paragraph drillWords(const QString& mark, const QColor& colour, const QString& text) {
    return {.text = Text(text), .font = textFont(15), .mark = mark, .markColour = colour, .above = 8};
}

Paragraph updatedWeights(const DrillQuestion& drill) {
    std::vector<Math> list;
    list.reserve(drill.updated.size());
    for (const Quantity& weight : drill.updated)
        list.push_back(math::relation(weight.symbol, "←", weight.number(DrillQuestion::decimals)));
    return formulaParagraph(math::list(std::move(list)), drillPixels);
}

} // namespace

DrillPage::DrillPage()
    : place_(captionLabel()),
      question_(new Prose("drillQuestion", textFont(15))),
      subject_(new FormulaLabel("drillSubject")),
      field_(new QLineEdit),
      proceed_(pushButton("drillProceed", {}, [this] { proceed(); })),
      help_(pushButton("drillHelp", {}, [this] { help(); })),
      coaching_(new Prose("drillCoaching", textFont(15))) {
    place_->setObjectName("drillPlace");
    field_->setObjectName("drillAnswer");
    field_->setMaxLength(40);
    field_->setFixedWidth(140);
    field_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    field_->setPlaceholderText(tr("%n decimal(s)", nullptr, DrillQuestion::decimals));
    proceed_->setProperty("role", "primary");
    auto* content = new QWidget;
    column(content,
           {question_, wrappingRowOf({rowOf({subject_, field_}, 6), rowOf({proceed_, help_}, 6)}, 6),
            coaching_, nullptr},
           14);
    QPushButton* stop =
        pushButton("drillStop", tr("Back to the tally"), [this] { Q_EMIT finished(unaided_, done_); });
    QScrollArea* scroller = scrollerOf(content);
    // Where not all fits, what has just been said must be in sight.
    QScrollBar* bar = scroller->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this,
            [this, bar](int top, int bottom) { bar->setValue(coaching_->isHidden() ? top : bottom); });
    column(this, {place_, scroller, rowOf({nullptr, stop}, 0)}, 10);
}

void DrillPage::begin(std::vector<WeakSpot> spots) {
    spots_ = std::move(spots);
    asked_ = done_ = unaided_ = 0;
    askNext();
}

void DrillPage::askNext() {
    drill_.reset();
    while (!drill_ && asked_ < spots_.size())
        drill_ = drillQuestionFor(spots_[asked_++], myBook(), QRandomGenerator::global()->generate());
    if (!drill_) {
        Q_EMIT finished(unaided_, done_);
        return;
    }
    const Query& question = drill_->question;
    answer_ = {question.name};
    // Which slip it is set for is not said, as that would be the hint.
    place_->setText(tr("Question %1 of %2").arg(asked_).arg(spots_.size()));
    Passage passage;
    passage << drillWords({}, {}, promptFor(*drill_->frame, question))
            << formulaParagraph(math::list(operandsOf(question, DrillQuestion::decimals)), drillPixels);
    if (!drill_->updated.empty())
        passage << drillWords({}, {}, tr("The next layer's new weights have been worked out:"))
                << updatedWeights(*drill_);
    for (const Text& text : settingOf(*drill_))
        passage << Paragraph{.text = text, .font = textFont(15), .colour = theme().muted, .above = 6};
    question_->setPassage(std::move(passage));
    subject_->setFormula(subjectOf(question), {18});
    field_->clear();
    field_->setAccessibleName(tr("Your answer for %1").arg(plainText(question.name)));
    field_->setAccessibleDescription(question_->text());
    showCoaching();
    Q_EMIT questionBegun();
}

void DrillPage::showCoaching() {
    const Frame& frame = *drill_->frame;
    const Query& question = drill_->question;
    const bool isOpen = answer_.state == Answer::Open;
    Passage coaching;
    if (!isOpen)
        coaching << (answer_.state == Answer::Right
                         ? drillWords(tr("Right."), theme().of(Outcome::Minimum), {})
                         : drillWords(tr("This is how it is worked out:"), theme().muted, {}))
                 << workingOf({question.line}, DrillQuestion::decimals, drillPixels, Working::Always);
    if (isOpen && !answer_.attempts.empty())
        coaching << drillWords(shortText(answer_.attempts.back().value, 10) + ':', theme().negative,
                               diagnosisOf(answer_.attempts.back()));
    if (isOpen && answer_.hinted)
        coaching << drillWords(tr("Hint:"), theme().muted, hintFor(frame, question))
                 << formulaParagraph(formulaFor(frame, question), drillPixels);
    coaching_->setPassage(std::move(coaching));
    proceed_->setText(isOpen ? tr("Check") : asked_ < spots_.size() ? tr("Next") : tr("Finish"));
    help_->setText(answer_.hinted ? tr("Worked line") : tr("Hint"));
    help_->setEnabled(isOpen);
    field_->setReadOnly(!isOpen);
    field_->setFocus();
    isOpen ? field_->selectAll() : field_->deselect();
}

void DrillPage::proceed() {
    if (answer_.state != Answer::Open)
        return askNext();
    const auto value = parseAnswer(field_->text());
    if (!value) {
        field_->setFocus();
        return coaching_->setPlainText(
            tr("That gives no number. Type one, such as −0.25 or 3*2/8. This does not count as an attempt."));
    }
    Answer answer = answer_;
    answer.attempts.push_back(markAnswer(*drill_->frame, drill_->question, *value, DrillQuestion::decimals));
    if (answer.attempts.back().slip == Slip::None)
        answer.state = Answer::Right;
    record(answer);
}

void DrillPage::help() {
    Answer answer = answer_;
    if (std::exchange(answer.hinted, true))
        answer.state = Answer::Shown;
    record(answer);
}

void DrillPage::record(const Answer& answer) {
    const Answer before = std::exchange(answer_, answer);
    done_ += answer.state != Answer::Open ? 1 : 0;
    unaided_ += isUnaided(answer) ? 1 : 0;
    showCoaching();
    Q_EMIT answered(countsOf(*drill_->frame, drill_->question, before, answer, DrillQuestion::decimals));
}

/// Enter must not reach the dialog, whose default button would begin another drill.
void DrillPage::keyPressEvent(QKeyEvent* event) {
    if (!isEnter(*event))
        QWidget::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        proceed();
}

} // namespace downhill
