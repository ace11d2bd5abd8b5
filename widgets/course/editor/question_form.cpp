#include "widgets/course/editor/question_form.h"

#include "core/explain/numbers.h"
#include "core/lesson/asked_value.h"
#include "core/lesson/page_checks.h"
#include "core/lesson/step_values.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/layouts.h"
#include "widgets/course/editor/formula_preview.h"
#include "widgets/course/editor/reply_rows.h"
#include "widgets/course/prose.h"

#include <QLabel>

namespace downhill {

QuestionForm::QuestionForm(const PageEditing& editing)
    : editing_(editing),
      ofQuestion_(editing.where([](const Page& page) { return page.question.has_value(); })),
      kind_(new Choice("lectureQuestionKind", tr("Kind of question"),
                       {tr("none"), tr("to discuss"), tr("with choices"), tr("with a number")},
                       [this](int kind) { switchTo(static_cast<Kind>(kind)); })),
      text_(new MarkupField("lectureQuestion", tr("What you ask"), ofQuestion_,
                            [](Page& page) -> QString& { return page.question->text; })),
      value_(new Choice("lectureValue", tr("The value of the step that is asked for"), {},
                        [this](int index) {
                            ofQuestion_.edit({}, [&](Page& page) {
                                if (frame_)
                                    askFor(page, valueNames_[index], *frame_);
                            });
                        })),
      choices_(new ReplyRows(ReplyRows::Choices, ofQuestion_)),
      answer_(new TypedNumber("lectureNumber", tr("The right answer"),
                              [this](const QString& typed) {
                                  ofQuestion_.edit("number",
                                                   [&](Page& page) { typeAnswer(*page.question, typed); });
                              })),
      within_(new TypedNumber("lectureWithin", tr("How far off an answer may be"), {0, 1e150}, false,
                              [this](std::optional<double> within) {
                                  ofQuestion_.edit("within",
                                                   [=](Page& page) { page.question->within = *within; });
                              })),
      accepted_(wrappingCaption("lectureAccepted")),
      misses_(new ReplyRows(ReplyRows::Misses, ofQuestion_)),
      numberPart_(makeNumberPart()),
      say_(new MarkupField("lectureAnswer", tr("Shown with the answer"), ofQuestion_,
                           [](Page& page) -> QString& { return page.question->say; })),
      warning_(warningProse("questionWarning")) {
    value_->setToolTip(value_->accessibleName());
    column(this, {formHeading(tr("Question"), kind_), value_, text_, choices_, numberPart_, say_, warning_},
           6);
}

QWidget* QuestionForm::makeNumberPart() {
    answer_->setPlaceholderText(tr("Answer"));
    within_->setFixedWidth(92);
    auto* part = new QWidget;
    column(part, {rowOf({answer_, new QLabel("±"), within_}, 6), accepted_, misses_}, 4);
    return part;
}

QuestionForm::Kind QuestionForm::kindOf(const std::optional<Question>& question) {
    if (!question)
        return None;
    if (!question->choices.empty())
        return Choices;
    return question->answer || question->draft ? Number : Open;
}

void QuestionForm::switchTo(Kind kind) {
    const auto takeNumbers = [](Question& to, const Question& from) {
        std::tie(to.answer, to.draft, to.within, to.misses) =
            std::tie(from.answer, from.draft, from.within, from.misses);
    };
    editing_.edit({}, [&](Page& page) {
        const Kind before = kindOf(page.question);
        if (before == kind)
            return;
        if (before != None) {
            const Question earlier = std::exchange(aside_, *page.question);
            if (before != Choices)
                aside_.choices = earlier.choices;
            if (before != Number)
                takeNumbers(aside_, earlier);
        }
        page.question.reset();
        if (kind == None)
            return;
        Question& question = page.question.emplace(aside_);
        question.choices.resize(kind == Choices ? std::max<std::size_t>(2, question.choices.size()) : 0);
        if (kind != Number)
            takeNumbers(question, {});
        else if (!question.answer && !question.draft)
            question.draft = QString();
        if (!question.asks.isEmpty() && !standAtAskedValue(page))
            question.asks.clear();
        if (question.draft && frame_)
            askFor(page, QString(question.asks), *frame_);
    });
    // A pick with the mouse leaves the keyboard with the window, where each letter is a command.
    if (kind != None && !kind_->hasFocus())
        text_->setFocus();
}

void QuestionForm::listValues(const Page& page) {
    const QString& asks = page.question->asks;
    if (std::exchange(listedFor_, frame_) != frame_ || !valueNames_.contains(asks)) {
        valueNames_ = {QString()};
        QStringList labels{tr("Ask for a value of the step…")};
        for (const StepValue& value : frame_ ? stepValues(page.scene, *frame_) : std::vector<StepValue>()) {
            valueNames_ << value.name;
            labels << value.label;
        }
        if (!valueNames_.contains(asks)) { // a file may ask for one that is not offered
            const auto value = frame_ ? stepValue(asks, page.scene, *frame_) : std::nullopt;
            valueNames_ << asks;
            labels << (value ? value->label : asks);
        }
        value_->clear();
        value_->addItems(labels);
    }
    value_->setItemText(0, asks.isEmpty() ? tr("Ask for a value of the step…") : tr("No value of the step"));
    value_->setCurrentIndex(static_cast<int>(valueNames_.indexOf(asks)));
    value_->setEnabled(value_->count() > 1 && frame_);
}

void QuestionForm::present(const Page& page, const PageTrial& trial) {
    const Kind kind = kindOf(page.question);
    const Question question = page.question.value_or(Question{});
    frame_ = trial.frame;
    kind_->setCurrentIndex(kind);
    const bool asksForValue = kind == Number || !question.asks.isEmpty();
    if (asksForValue)
        listValues(page);
    value_->setVisible(asksForValue);
    text_->setVisible(kind != None);
    text_->showText(question.text);
    choices_->setVisible(kind == Choices);
    choices_->present(question);
    numberPart_->setVisible(kind == Number);
    answer_->showNumber(question.answer, question.draft.value_or(QString()));
    within_->showNumber(question.answer || question.within > 0 || within_->hasFocus()
                            ? std::optional(question.within)
                            : std::nullopt);
    accepted_->setVisible(question.answer.has_value());
    if (question.answer)
        accepted_->setText(question.within == 0
                               ? tr("Only this very number is right.")
                               : tr("Right from %1 to %2.")
                                     .arg(shortText(*question.answer - question.within, 10),
                                          shortText(*question.answer + question.within, 10)));
    misses_->present(question);
    say_->setVisible(kind != None);
    say_->showText(question.say);
    const QString lack = page.question ? lackIn(question) : QString();
    showWarning(*warning_, lack.isEmpty() ? doubtAboutQuestion(page, trial) : lack);
}

} // namespace downhill
