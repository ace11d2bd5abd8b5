#include "widgets/views/arithmetic/practice_panel.h"

#include "core/explain/numbers.h"
#include "core/explain/phase_text.h"
#include "core/explain/symbols.h"
#include "core/practice/practice_words.h"
#include "core/practice/progress.h"
#include "core/scene/homework_terms.h"
#include "core/support/input_error.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/narrow.h"
#include "widgets/controls/notice.h"
#include "widgets/theme.h"
#include "widgets/typesetting/formula_label.h"
#include "widgets/typesetting/passage_box.h"
#include "widgets/views/arithmetic/name_panel.h"

#include <QAbstractSlider>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QStyleHints>

namespace downhill {

namespace {

constexpr int practicePixels = 19;

/// The exercise on show is a class's homework, and not further practice after it.
bool isForMarks(const Moment& moment) {
    const Scene& scene = *moment.scene;
    return termsOf(scene) && moment.exercise &&
           (isOpenHomework(scene) || (!moment.isAsking() && moment.work() == scene.practice->work.front()));
}

} // namespace

PracticePanel::PracticePanel(Intents& intents)
    : Panel(intents),
      question_(new PassageBox("question", tr("The question"), intents)),
      coaching_(new PassageBox("coaching", tr("What became of your answer"), intents)),
      subject_(new FormulaLabel("subject")),
      field_(new QLineEdit),
      help_(pushButton("coach", {}, [this] { help(); })) {
    field_->setObjectName("answer");
    field_->setMaxLength(40);
    field_->setMinimumWidth(72);
    field_->setMaximumWidth(150);
    connect(field_, &QLineEdit::returnPressed, this, &PracticePanel::check);
    QPushButton* check = pushButton("checkAnswer", tr("Check"), [this] { this->check(); });
    answerButtons_ = rowOf({check, help_, nullptr}, 6);
    answerLine_ = row(nullptr, {subject_, field_, answerButtons_, nullptr}, 6);
    answerLine_->setStretchFactor(field_, 4);
    answering_ = new QWidget;
    column(answering_, {}, 6)->addLayout(answerLine_);
    afterwards_ = wrappingRowOf(
        {pushButton("anotherExercise", tr("Another one"), [this] { askAnother(this->intents(), *this); }),
         pushButton("practiseNextStep", tr("Try the next step"), [this] { takeNextStep(); }),
         pushButton("reportButton", tr("Save a report…"), [&intents] { intents.askForReport(); })},
        6);
    QPushButton* handIn = pushButton("handInButton", tr("Hand in…"), [&intents] { intents.askForReport(); });
    setRole(*handIn, "primary");
    handingIn_ = wrappingRowOf({handIn}, 6);
    for (QWidget* buttons : {afterwards_, handingIn_})
        buttons->layout()->addWidget(linkButton("weakPointsButton", tr("My weak points…"),
                                                [&intents] { intents.askForWeakPoints(); }));
    naming_ = new NamePanel(intents);
    naming_->hide();
    QBoxLayout* left = column(nullptr, {question_, naming_, answering_, afterwards_, handingIn_}, 2);
    left->setStretch(0, 1);
    left->setStretch(1, 1);
    QBoxLayout* layout = row(this, {coaching_}, 24);
    layout->insertLayout(0, left, 1);
    layout->setStretch(1, 1);
}

Paragraph PracticePanel::words(const QString& text) const {
    return {.text = Text(text), .font = textFont(isLow() ? 13 : 15), .leading = isLow() ? 1.3 : 1.4};
}

Paragraph PracticePanel::marked(const QString& mark, const QColor& colour, const QString& text) const {
    Paragraph paragraph = words(text);
    paragraph.mark = mark;
    paragraph.markColour = colour;
    return paragraph;
}

void PracticePanel::resizeEvent(QResizeEvent*) {
    const bool isUpright = width() < 460;
    auto& both = static_cast<QBoxLayout&>(*layout());
    both.setDirection(isUpright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    both.setSpacing(isUpright ? 2 : 24);
    both.setStretch(0, isUpright ? 2 : 1);
    const bool isOnOneLine = answerLine_->indexOf(answerButtons_) >= 0;
    if (isOnOneLine && width() < 380) // on a phone the buttons have a line of their own
        answering_->layout()->addWidget(answerButtons_);
    else if (!isOnOneLine && width() >= 380)
        answerLine_->insertWidget(2, answerButtons_);
    if (moment().frame)
        refresh({});
}

void PracticePanel::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) // coming back to a question is like coming to a new one
        asked_.reset();
}

bool PracticePanel::hasTheFloor(const Moment& moment) {
    const Scene& scene = *moment.scene;
    if (awaitsName(scene))
        return true;
    if (moment.isAsking())
        return moment.earned->isPending();
    if (moment.exercise)
        return scene.display.unit == Unit::Phase &&
               scene.position.phase == moment.exercise->questions.back().phase;
    return scene.practice && scene.practice->asking && !isAsking(scene);
}

QString PracticePanel::caption(const Moment& moment) {
    if (awaitsName(*moment.scene))
        return {};
    QString student = isForMarks(moment) ? moment.scene->practice->student : QString();
    if (!moment.isAsking())
        return student;
    const StepRecord& next = *moment.frame->next;
    const int open = openQuestion(moment.work());
    QStringList caption{tr("question %1 of %2").arg(open + 1).arg(moment.exercise->questions.size()),
                        titleOf(*moment.earned->phase(), moment.problem(), next.batchSize)};
    if (moment.problem().rows() > 1 && (next.batchSize == 1 || !moment.exercise->questions[open].ofBatch))
        caption << tr("row %1").arg(countText(next.followedExample + 1));
    if (!student.isEmpty())
        caption.insert(1, student);
    return caption.join("  ·  ");
}

void PracticePanel::refresh(const Moment& before) {
    if (!hasTheFloor(moment()))
        return;
    const bool heldBack = moment().attention.heldBack > before.attention.heldBack && before.frame;
    if (before.frame && !heldBack && before.scene == moment().scene && before.frame == moment().frame &&
        before.attention.hovered == moment().attention.hovered)
        return;
    QWidget* focused =
        window()->focusWidget(); // showing the buttons may resize the panel, and so come back here
    const bool wasAnswering = answering_->isAncestorOf(focused);
    const bool isNaming = awaitsName(*moment().scene);
    const bool isOver = moment().exercise && !moment().isAsking() && !isNaming;
    afterwards_->setVisible(isOver && !isForMarks(moment()));
    afterwards_->findChild<QWidget*>("reportButton")->setVisible(!termsOf(*moment().scene));
    handingIn_->setVisible(isOver && isForMarks(moment()));
    if (!isNaming && naming_->isAncestorOf(focused))
        focused->clearFocus();
    if (wasAnswering && !moment().isAsking()) // or the keyboard would land on whatever comes next
        focused->clearFocus();
    answering_->setVisible(moment().isAsking() && !isNaming);
    coaching_->setVisible(moment().exercise && !isNaming);
    question_->setVisible(!isNaming);
    naming_->present(moment());
    naming_->setVisible(isNaming);
    if (moment().isAsking() && !isNaming)
        return showQuestion(moment().work(), heldBack);
    asked_.reset();
    if (isNaming)
        return;
    if (moment().exercise)
        showSummary(moment().work());
    else
        question_->setPassage(
            {{marked(tr("This cannot be practised."), theme().ink, pencilRefusal(*moment().scene))}});
}

Passage PracticePanel::worked(const Work& work, int index) const {
    const bool right = work.answers[index].state == Answer::Right;
    const std::vector<Attempt>& attempts = work.answers[index].attempts;
    Paragraph shown = marked(tr("This is how it is worked out:"), theme().muted, {});
    if (isForMarks(moment()) && !attempts.empty() &&
        std::ssize(attempts) >= termsOf(*moment().scene)->attemptsAt(index))
        shown = marked(tr("No attempts are left."), theme().negative,
                       attempts.back().slip == Slip::Unknown ? tr("This is how it is worked out:")
                                                             : diagnosisOf(attempts.back()));
    return {
        {right ? marked(tr("Right."), theme().of(Outcome::Minimum), {}) : shown,
         workingOf({moment().exercise->questions[index].line}, moment().display().decimals, practicePixels)}};
}

void PracticePanel::showQuestion(const Work& work, bool heldBack) {
    const Frame& frame = *moment().frame;
    const Practice& practice = *moment().scene->practice;
    const int decimals = moment().display().decimals;
    const int open = openQuestion(work);
    const Query& question = moment().exercise->questions[open];
    const Answer& answer = work.answers[open];

    std::vector<Math> given = operandsOf(question, decimals);
    if (!frame.problem().hasNetwork() && question.topic != Topic::Update)
        given.insert(given.begin(), lossFormula(frame.problem()));
    const Part& lit = moment().attention.hovered;
    const Paragraph numbers = formulaParagraph(math::list(std::move(given)), practicePixels);
    question_->setPassage({{words(promptFor(frame, question)), numbers}}, lit);
    field_->setAccessibleDescription(question_->text());
    if (isLow() && question_->scrolls()) // the numbers matter more than the words
        question_->setPassage({{numbers}}, lit);
    subject_->setFormula(subjectOf(question), {18, isLow()});
    field_->setAccessibleName(tr("Your answer for %1").arg(plainText(question.name)));
    field_->setPlaceholderText(tr("%n decimal(s)", nullptr, checkedDecimals(*moment().scene)));
    const std::optional<int> left = attemptsLeft(*moment().scene, work);
    const bool hasHint = practice.hints && !answer.hinted;
    help_->setText(hasHint ? tr("Hint") : (practice.hints && !left ? tr("Worked line") : tr("Give up")));
    help_->setToolTip(hasHint ? tr("Show the formula. The report counts hints.")
                      : left  ? tr("Show the answer, which then earns no points.")
                              : tr("Show the answer. The report says that it was shown."));

    const auto feedbackOn = [&](const Attempt& attempt) {
        QStringList said{diagnosisOf(attempt)};
        if (attempt.slip == Slip::TooRough)
            said << tr("Answers are checked to %n decimal(s).", nullptr, checkedDecimals(*moment().scene));
        if (attempt.slip == Slip::TooRough && decimals > 1 && !isSetHomework(*moment().scene))
            said << tr("“Fewer decimals” changes that.");
        if (left)
            said << tr("Attempts left: %1.").arg(*left);
        return said.join(' ');
    };
    Passage coaching;
    if (heldBack)
        coaching << marked(
            tr("Answer first."), theme().ink,
            isSetHomework(*moment().scene)
                ? tr("Until this homework is done, the run and its numbers stay as they were set.")
                : tr("The run waits here, as going on would give the answer away."));
    else if (!answer.attempts.empty())
        coaching << marked(shortText(answer.attempts.back().value, 10) + ':', theme().negative,
                           feedbackOn(answer.attempts.back()));
    if (answer.hinted && (coaching.blocks.empty() || !isLow()))
        coaching << marked(tr("Hint:"), theme().muted, hintFor(frame, question));
    if (answer.hinted)
        coaching << formulaParagraph(formulaFor(frame, question), practicePixels);
    if (coaching.blocks.empty() && open > 0)
        coaching = worked(work, open - 1);
    if (coaching.blocks.empty()) {
        coaching << remark(tr("Work it out from the numbers shown, type it and press Enter."));
        if (left)
            coaching << remark(tr("Attempts left: %1.").arg(*left));
        else if (moment().scene->shows(ViewId::Top))
            coaching << remark(tr("You can also click on the map where you think the step will land."));
    }
    coaching_->setPassage(std::move(coaching), lit);

    const bool fresh =
        std::exchange(asked_, std::pair(work.given, question.name)) != std::pair(work.given, question.name);
    if (fresh)
        field_->clear();
    const QWidget* focused = window()->focusWidget();
    // A guess made with Ctrl and the arrows leaves the keyboard on the map, for the next arrow.
    const bool clickedMap = std::exchange(guess_, work.guess) != work.guess &&
                            !QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier);
    if (heldBack || clickedMap ||
        (fresh && !qobject_cast<const QLineEdit*>(focused) && !qobject_cast<const QAbstractSlider*>(focused)))
        field_->setFocus();
}

void PracticePanel::showSummary(const Work& work) {
    Passage summary{{marked(tr("Done."), theme().ink, summaryOf(work))}};
    if (isForMarks(moment())) {
        const HomeworkTerms& terms = *termsOf(*moment().scene);
        const int asked = static_cast<int>(work.answers.size());
        summary = {{marked(tr("Done."), theme().ink,
                           tr("Right: %1 of %2. Points: %3 of %4. They count once you hand the file in.")
                               .arg(QString::number(work.count(Answer::Right)), QString::number(asked),
                                    shortText(terms.pointsFor(work.count(Answer::Right), asked)),
                                    shortText(terms.points)))}};
    }
    if (work.guess)
        summary << words(tr("Your guess on the map was %1.").arg(titleOf(work.guess->miss)));
    question_->setPassage(std::move(summary));
    coaching_->setPassage(worked(work, static_cast<int>(work.answers.size()) - 1),
                          moment().attention.hovered);
}

void PracticePanel::act(const std::function<void(Scene&, const Exercise&)>& change) {
    if (const auto exercise = moment().exercise)
        intents().practise([&](Scene& scene) { change(scene, *exercise); });
}

void PracticePanel::check() {
    if (!moment().isAsking())
        return;
    const auto value = parseAnswer(field_->text());
    const Work work = moment().work();
    const std::vector<Attempt>& attempts = work.answers[openQuestion(work)].attempts;
    field_->selectAll();
    field_->setFocus();
    if (!value)
        coaching_->setPassage({{words(tr(
            "That gives no number. Type one, such as −0.25 or 3*2/8. This does not count as an attempt."))}});
    else if (attempts.empty() || attempts.back().value != *value) // Enter pressed twice is one attempt
        act([&value](Scene& scene, const Exercise& exercise) { giveAnswer(scene, exercise, *value); });
}

void PracticePanel::help() {
    const Work work = moment().work();
    field_->setFocus();
    if (moment().scene->practice->hints && !work.answers[openQuestion(work)].hinted) {
        sinceHint_.start();
        return act(takeHint);
    }
    const bool isDoubleClick = // on Hint, which must not cost points
        sinceHint_.isValid() &&
        !sinceHint_.hasExpired(QGuiApplication::styleHints()->mouseDoubleClickInterval());
    if (!isDoubleClick || !isForMarks(moment()))
        act(showAnswer);
}

void PracticePanel::takeNextStep() {
    intents().practise([](Scene& scene) {
        scene.position = {scene.position.step + 1, 0};
        startAsking(scene);
    });
}

void askAnother(Intents& intents, const QWidget& control) {
    try {
        intents.edit(PracticePanel::tr("Another exercise"),
                     [](Scene& scene) { anotherExercise(scene, QRandomGenerator::global()->generate()); });
    } catch (const InputError& error) {
        Notice::complain(control, error.message());
    }
}

void stopPractising(Intents& intents, const Moment& moment) {
    intents.practise([exercise = moment.exercise](Scene& scene) { stopAsking(scene, exercise.get()); });
}

} // namespace downhill
