#include "core/explain/phase_text.h"
#include "core/lesson/asked_value.h"
#include "core/lesson/built_in.h"
#include "core/lesson/common_goals.h"
#include "core/lesson/lesson_file.h"
#include "core/lesson/page_checks.h"
#include "core/lesson/page_progress.h"
#include "core/lesson/page_trial.h"
#include "core/lesson/step_values.h"
#include "core/notation/markup_faults.h"
#include "core/practice/progress.h"
#include "core/scene/book.h"
#include "core/share.h"
#include "core/source.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace downhill::test {

class AuthoringTest : public QObject {
    Q_OBJECT

    static Page reopened(const Page& page) {
        return readLesson(JsonField::parse(lessonText({.pages = {page}}))).pages.front();
    }

    static Page pageWithGoal(Scene scene, const CommonGoal& goal) {
        Page page{.scene = std::move(scene), .task = Task()};
        setGoal(*page.task, goal, page.scene.plan.problem);
        return page;
    }

private slots:
    void aFaultInAFormulaIsNamed_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fault");
        const std::pair<const char*, const char*> cases[] = {
            {R"(**So $\frac{a}{b}$** on $[0, 1)$, and $$ x $$)", ""},
            {R"(It costs $5 or $6, or 7$, in C:\data\prices.)", ""},
            {R"(Fine.
                $\alpah$)",
             R"(“\alpah” is not a command)"},
            {R"(**$\frac{a}{b$**)", "“{” has no “}”"},
            {"$a}$", "“}” has no “{”"},
            {R"($\frac{a}$)", R"(missing after “\frac{a}”)"},
            {"$w_$", "missing after “w_”"},
            {R"($\left( x$)", R"(has no “\right”)"},
            {R"($\begin{pmatrix} 1$)", R"(has no “\end”)"},
            {"So $w = 2", "at each end"},
            {"So $ w $", "must touch"},
            {R"(So \alpha is small)", "only between dollar signs"}};
        for (const auto& [text, fault] : cases)
            QTest::newRow(text) << text << fault;
    }
    void aFaultInAFormulaIsNamed() {
        QFETCH(QString, text);
        QFETCH(QString, fault);
        const QString found = faultInMarkup(text);
        QVERIFY2(fault.isEmpty() ? found.isEmpty() : found.contains(fault), qPrintable(found));
    }

    void noBuiltInPageLacksAnything() {
        for (const LessonEntry& entry : builtInLessons()) {
            const LessonPtr lesson = builtInLesson(entry.id);
            for (const Page& page : lesson->pages)
                QVERIFY2(lackIn(page).isEmpty(), qPrintable(page.title + ": " + lackIn(page)));
        }
    }

    /// The answer that is marked right must be the number that the student then sees.
    void aValueOfTheStepIsTheOneThatItsPhasePrints() {
        Scene inBook = mazur();
        Book book;
        book.conventions = {.sum = true, .delta = DeltaSign::Descent, .threshold = true};
        useBook(inBook, book);
        Scene inBatches = randomScene({2, 2, 1}, Activation::Tanh, 6);
        inBatches.plan.training.batch = 2;
        inBatches.position.step = 4;
        inBatches.display.followed = 1;
        for (const Scene& scene : {mazur(), inBook, inBatches, bowl(0.1), threeRowPerceptron(),
                                   formulaScene("x^2 + 3*y^2", {1, 2}, 0.1)}) {
            const FramePtr frame = trialOf({.scene = scene}).frame;
            const std::vector<StepValue> values = stepValues(scene, *frame);
            QVERIFY(values.size() >= 4);
            for (const StepValue& value : values) {
                const Phase phase =
                    phasesOf(frame->problem(), frame->training.rule)[askedValue(value.name, scene)->phase];
                const auto isIt = [&value](const Line& line) {
                    return plainText(line.result.symbol) == plainText(value.symbol) &&
                           std::abs(line.result.value - value.value) < 6e-5;
                };
                QVERIFY2(std::ranges::any_of(describePhase(*frame, phase).lines, isIt),
                         qPrintable(value.label));
                QCOMPARE(faultInMarkup(value.question), "");
            }
        }
    }

    void anOpenExerciseOffersNoValues() {
        Scene scene = mazur();
        const FramePtr frame = trialOf({.scene = scene}).frame;
        scene.practice.emplace();
        startAsking(scene);
        QVERIFY(stepValues(scene, *frame).empty() && !isWorthATrial({.scene = scene}));
    }

    void theEngineSuppliesAnAnswerAndFollowsARetake() {
        Page page{.scene = mazur(), .question = Question{.draft = QString()}};
        askFor(page, "signal:1,1", *trialOf(page).frame);
        QCOMPARE(page.question->answer, 0.5933); // as Mazur prints it
        QVERIFY(page.question->accepts(0.59) && !page.question->accepts(0.6));
        QCOMPARE(lackIn(page), "");
        QVERIFY(page.scene.display.unit == Unit::Phase && page.scene.position.phase == 1);

        Scene other = mazur();
        other.plan.start.setZero();
        retakePage(page, other, trialOf({.scene = other}).frame.get());
        QCOMPARE(reopened(page).question->answer, 0.5);
        QCOMPARE(page.scene.position.phase, 1);
        typeAnswer(*page.question, "0,7");
        QVERIFY(doubtAboutQuestion(page, trialOf(page)).contains("= 0.5, which would be marked wrong"));

        retakePage(page, formulaScene("x^2", {1}, 0.1), nullptr);
        QCOMPARE(lackIn(reopened(page)), "The question has no answer yet.");
    }

    void aToleranceFollowsTheAnswerUntilItIsChosen() {
        Question question;
        for (const auto& [typed, within] : {std::pair{"0", 0.005},
                                            {"0,", 0.005},
                                            {"0,0", 0.005},
                                            {"0,0012", 0.00005},
                                            {"0,0012/", 0.0},
                                            {"1/4", 0.005}}) {
            typeAnswer(question, typed);
            QCOMPARE(question.within, within);
        }
        question.within = 0.1;
        typeAnswer(question, "x");
        typeAnswer(question, "−0,003");
        QCOMPARE(question.answer, -0.003);
        QCOMPARE(question.within, 0.1);
    }

    void whatIsHalfWrittenIsSavedAsItIs() {
        for (const Question& question : {Question{}, Question{.text = "Which?", .choices = {{"This"}, {}}},
                                         Question{.text = "How far?",
                                         .within = 0.1,
                                         .misses = {{2, "No."}, {0, "", "-"}},
                                         .draft = "0.9e"}}) {
            const Page page =
                reopened({.scene = bowl(0.1), .question = question, .task = Task(), .notes = "Slowly"});
            QVERIFY(page.question == question && page.task == Task() && page.notes == "Slowly");
            QVERIFY(!lackIn(question).isEmpty() && !question.missFor(0));
            PageProgress progress;
            question.choices.empty() ? progress.reveal(question) : progress.choose(question, 0);
            progress.observe(*page.task, page.scene, *trialOf(page).frame);
            QVERIFY(progress.answered && !progress.taskDone);
        }
    }

    void everyCommonGoalIsRecognisedAfterSaving() {
        Scene scene = mazur();
        Book book;
        book.conventions.threshold = true;
        useBook(scene, book);
        for (int kind = 0; kind < CommonGoal::kinds; ++kind)
            for (const std::optional<double> lastStep : {std::optional<double>(), {0}, {20}}) {
                CommonGoal goal = usualGoal(static_cast<CommonGoal::Kind>(kind), scene, nullptr);
                if (goal.kind == CommonGoal::Parameter)
                    goal = {goal.kind, 0.3, *scene.plan.problem.parameterNamed("b[1,1]"), 0.1};
                goal.lastStep = goal.mayHaveLastStep() ? lastStep : std::nullopt;
                const Page page = reopened(pageWithGoal(scene, goal));
                QVERIFY2(commonGoalIn(page.task->goal, page.scene.plan.problem) == goal,
                         qPrintable(page.task->text));
                QCOMPARE(lackIn(page), "");
                if (goal.kind == CommonGoal::Parameter && !lastStep) // a threshold is minus the bias
                    QCOMPARE(summaryOf(page.task->goal), "−0.4 ≤ b[1,1] ≤ −0.2");
            }
        QVERIFY(!commonGoalIn({{"loss", {6, 7}}}, scene.plan.problem));
        QVERIFY(!suits(CommonGoal::AllRight, bowl(0.1)) && !suits(CommonGoal::Diverge, threeRowPerceptron()));
        QVERIFY(suits(CommonGoal::AllRight, threeRowPerceptron()) && !suits(CommonGoal::TestError, mazur()));
    }

    void aGoalIsTriedByPressingPlay() {
        const Scene scene = formulaScene("x^2", {1}, 0.25); // J is 1, 1/4, 1/16…
        const Page met = pageWithGoal(scene, {CommonGoal::Error, 1});
        QCOMPARE(doubtAboutTask(met, trialOf(met)), "The goal is already met when the page opens.");
        Page page = pageWithGoal(scene, {CommonGoal::Error, 0.02});
        QCOMPARE(trialOf(page).goalMetAt, 3);
        QCOMPARE(doubtAboutTask(page, trialOf(page)), "");
        setGoal(*page.task, {.kind = CommonGoal::Error, .amount = 0.02, .lastStep = 2}, scene.plan.problem);
        QCOMPARE(page.task->text, "Bring the error down to 0.02 or less. Do it by step 2.");
        QVERIFY(!trialOf(page).goalMetAt);

        Scene solved = formulaScene("x^2", {1}, 0.5);
        solved.position.step = 1;
        page.task->solution = solutionEndingAt(solved, page);
        QVERIFY(page.task->solution->plays && !trialOf(page).solutionMisses);
        setGoal(*page.task, {CommonGoal::Diverge}, scene.plan.problem);
        QVERIFY(trialOf(page).solutionMisses);
    }

    void aGoalThatNamesWhatANewSceneLacksIsTakenBack() {
        Page page = pageWithGoal(mazur(), {CommonGoal::Parameter, 1, 7, 0.1});
        retakePage(page, bowl(0.1), nullptr);
        QCOMPARE(lackIn(reopened(page)), "Choose a goal that suits this page's scene.");
    }

    void aLectureFromTheEditorIsSharedWithoutItsNotes() {
        const QString path = QFINDTESTDATA("../saved/format-1/lecture-authored.downhill");
        const LessonPtr lecture = openSource(path).lesson;
        QCOMPARE(lecture->pages.back().question->draft, "0,0/");
        QCOMPARE(unfinishedPages(*lecture), QStringList{"5"});
        const QByteArray notes = lecture->pages.front().notes.toUtf8();
        QVERIFY(!notes.isEmpty());
        QVERIFY(!lessonText(*shareablesOf(lecture->sceneOf(0), lecture, 0).front().lesson).contains(notes));
    }
};

DOWNHILL_TEST(AuthoringTest);

} // namespace downhill::test

#include "authoring_test.moc"
