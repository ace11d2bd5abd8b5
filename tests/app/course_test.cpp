#include "core/lesson/built_in.h"
#include "core/lesson/lesson_file.h"
#include "core/notation/markup.h"
#include "core/scene/starter.h"
#include "core/support/input_error.h"
#include "core/support/language.h"
#include "tests/app/driver.h"
#include "tests/support/registry.h"
#include "widgets/controls/notice.h"
#include "widgets/stage/board.h"
#include "widgets/theme.h"
#include "widgets/typesetting/galley.h"

#include <QCryptographicHash>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>

namespace downhill::test {

class CourseTest : public QObject {
    Q_OBJECT

    static QString sample() {
        return R"({"format": 1, "title": "Sample", "pages": [
            {"title": "First", "clicks": 2, "text": "<img src='/etc/hostname'> costs $5 or $6, and $w_{1}$ is **bold**.",
             "scene": {"data": {"inputs": [[2]], "targets": [[3]]}, "display": {"speed": 0},
                       "network": {"layers": [{"activation": "linear", "weights": [[0.5]]}]}},
             "question": {"text": "Which way?", "choices": [{"text": "Up", "right": true, "say": "The output is too small."},
                                                            {"text": "Down", "say": "That would shrink the output."}]}},
            {"title": "Second", "controls": ["rule"],
             "question": {"text": "How far?", "answer": 0.9, "within": 0.005,
                          "misses": [{"answer": 0.1, "say": "Subtract the slope."}]}},
            {"title": "Third", "change": {"training": {"rate": 1}},
             "task": {"text": "Settle.", "goal": {"verdict": "minimum"}, "praise": "It settles.",
                      "slips": [{"when": {"verdict": "diverged"}, "say": "Lower still."}]}}]})";
    }

    static void open(Driver& user, int page) {
        user.window().course().open(std::make_shared<const Lesson>(readLesson(JsonField::parse(sample()))),
                                    page);
        user.settle();
    }

    static bool isDone(Driver& user, int page) {
        return user.window().course().guidance().done.value({}).contains(page);
    }

    static bool isOnShow(Driver& user, const QString& id) {
        return std::ranges::any_of(user.window().findChildren<QWidget*>(id) +
                                       user.window().stage().findChildren<QWidget*>(id),
                                   &QWidget::isVisible);
    }

private slots:
    void aLessonThatWasAdaptedOutlastsAChangeOfLanguage() {
        const auto english = qScopeGuard([] {
            setLanguage(Language::English);
            QSettings().clear();
        });
        Driver user(starterScene());
        LectureDesk& desk = user.window().desk();
        user.window().course().openLesson("neuron");
        desk.takeOpenLesson();
        desk.edit([](Lesson& lecture) { lecture.pages.emplace_back(lecture.pages.front()).title = "Mine"; });
        desk.tryOut(static_cast<int>(desk.lecture()->pages.size()) - 1);
        user.trigger("language-ru");
        QCOMPARE(user.text("pageTitle"), "Mine");
    }

    void undoingAnEditNeverSendsALectureBackToItsOldFile() {
        const QTemporaryDir folder;
        Driver user(starterScene());
        LectureDesk& desk = user.window().desk();
        desk.edit([&desk](Lesson& lecture) { lecture.pages = {desk.capture()}; });
        QVERIFY(desk.saveTo(folder.filePath("a.downhill")));
        desk.edit([](Lesson& lecture) { lecture.title = "Other"; });
        QVERIFY(desk.saveTo(folder.filePath("b.downhill")));
        desk.undo();
        QCOMPARE(desk.lecture()->source, folder.filePath("b.downhill"));
        QVERIFY(desk.isModified() && desk.lecture()->title.isEmpty());
    }

    void workOnAPageOutlastsNewWordsButNotANewScene() {
        Page page{"Ask", "Words", starterScene()};
        const auto origin = [&page] {
            return Origin{.lesson = std::make_shared<const Lesson>(Lesson{{}, "Mine", {page}})};
        };
        Notebook notebook(false);
        notebook.note(origin(), {page.scene, {.taskDone = true}}, false);
        page.text = "Other words";
        page.notes = "For the speaker";
        QVERIFY(notebook.find(origin()));
        page.scene.plan.training.rate *= 2;
        QVERIFY(!notebook.find(origin()));
    }

    void workThatWasFiledWithAPagesNotesIsFound() {
        const auto md5 = [](const QByteArray& bytes) {
            return QString(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
        };
        Lesson lesson{.pages = {{"Ask", {}, starterScene()}}};
        lesson.pages.front().notes = "For the speaker";
        const QString substance = md5(lessonText(lesson).simplified().replace(' ', ""));
        QSettings().setValue("pages/" + md5("mine.downhill\nAsk\n0"),
                             QVariantHash{{"substance", substance}, {"file", "gone"}, {"taskDone", true}});
        lesson.source = "mine.downhill";
        SpareWriter writer;
        Notebook notebook(true);
        notebook.keepWith(&writer);
        const auto work = notebook.find({.lesson = std::make_shared<const Lesson>(lesson)});
        QVERIFY(work && work->progress.taskDone);
    }

    void anExerciseOutlastsALookAtAnotherPageButNotARestart() {
        Driver user(starterScene());
        const LessonPtr lesson = builtInLesson("tangent");
        const int last = static_cast<int>(lesson->pages.size()) - 2; // before the recap
        user.window().course().open(lesson, last);
        user.settle();
        user.type("answer", "1");
        for (const int page : {0, last}) {
            user.window().course().turnTo(page);
            user.settle();
        }
        QVERIFY(user.text("stepCaption").startsWith("question 2"));
        for (int restart = 0; restart < 2; ++restart) {
            user.click("restartPage");
            QVERIFY(user.text("stepCaption").startsWith("question 1"));
            QVERIFY(user.find<QLineEdit>("answer")->isEnabled());
        }
    }

    void aDemonstrationIsOneChoiceFromTheProjector() {
        Driver user(starterScene());
        QMenu* list = user.window().findChild<QAction*>("demonstrations")->menu();
        Q_EMIT list->aboutToShow();
        const QList<QAction*> items = list->actions();
        (*std::ranges::find(items, "The kangaroo", &QAction::text))->trigger();
        user.settle();
        QVERIFY(user.window().presenter().isOn());
        QCOMPARE(user.scene().title, "The kangaroo");
    }

    void aMenuInTheHallIsAWindowOfItsOwn() {
        Driver user(starterScene());
        user.trigger("present");
        QMenu* menu = user.find<QToolButton>("surfaceTitle")->defaultAction()->menu();
        menu->popup({10, 10});
        QCOMPARE(QApplication::activePopupWidget(), menu);
        QVERIFY(!menu->graphicsProxyWidget());
        menu->close();
    }

    void noPageNeedsScrollingOnASmallLaptop() {
        const auto english = qScopeGuard([] { setLanguage(Language::English); });
        for (const Language language : {Language::English, Language::Russian}) {
            setLanguage(language);
            Driver user(starterScene(), {1366, 768});
            const QScrollBar* bar = user.find<QScrollArea>("sidebarScroller")->verticalScrollBar();
            const auto scrolls = [bar] {
                return !QTest::qWaitFor([bar] { return bar->maximum() == 0; }, 500);
            };
            QStringList tooLong;
            for (const LessonEntry& entry : builtInLessons()) {
                const LessonPtr lesson = builtInLesson(entry.id);
                for (int page = 0; page < entry.pages; ++page) {
                    user.window().course().open(lesson, page);
                    QApplication::processEvents();
                    const bool atFirst = scrolls();
                    user.window().course().revealAnswer();
                    QApplication::processEvents();
                    if (atFirst || scrolls())
                        tooLong << QString("%1 %2 %3").arg(nameOf(language), entry.id).arg(page + 1);
                }
            }
            QCOMPARE(tooLong.join(", "), QString());
        }
    }

    void cleanup() { setLanguage(Language::English); }

    void thePathAheadIsHiddenUntilAPrediction() {
        Driver user(starterScene());
        open(user, 0);
        QVERIFY(!user.moment().frame->ahead && !user.moment().landscape.rates);
        QVERIFY(!isOnShow(user, "step"));
        user.press(Qt::Key_H);
        QVERIFY(!user.moment().frame->ahead);
        user.click("choice2");
        QCOMPARE(user.text("questionReply"), "That would shrink the output.");
        QVERIFY(user.moment().frame->ahead);
        QVERIFY(!isDone(user, 0));
        user.click("choice1");
        QVERIFY(isDone(user, 0));
    }

    void aTypedAnswerTakesACommaAndKnowsItsMisses() {
        Driver user(starterScene());
        open(user, 1);
        user.type("typedAnswer", "0.1");
        QCOMPARE(user.text("questionReply"), "Subtract the slope.");
        user.type("typedAnswer", "0.91");
        QVERIFY(!isDone(user, 1));
        user.type("typedAnswer", "0,9");
        QVERIFY(isDone(user, 1));
    }

    void aTaskTellsAWrongAttemptFromARightOne() {
        Driver user(starterScene());
        open(user, 2);
        user.playToStop();
        QCOMPARE(user.text("taskRemark"), "Lower still.");
        QVERIFY(!isDone(user, 2));
        user.click("reset");
        user.type("rateField", "0,2");
        user.playToStop();
        QCOMPARE(user.text("taskRemark"), "✓ It settles.");
        QVERIFY(isDone(user, 2));
    }

    void aPageShowsOnlyItsControlsUntilAllAreAskedFor() {
        Driver user(starterScene());
        open(user, 1);
        QVERIFY(isOnShow(user, "rule") && !isOnShow(user, "rate") && !isOnShow(user, "l2") &&
                !isOnShow(user, "dataHeader"));
        user.click("allControls");
        QVERIFY(isOnShow(user, "rate") && isOnShow(user, "dataHeader"));
    }

    void everyControlThatAPageCanNameExists() {
        Driver user(starterScene());
        open(user, 1);
        for (const QString& id : controlIds())
            QVERIFY2(user.window().findChild<QWidget*>(id), qPrintable(id));
    }

    void aStudentCanWanderOffAndComeBack() {
        Driver user(starterScene());
        open(user, 0);
        user.click("nextPage");
        user.trigger("examples");
        user.click("example-starter");
        QCOMPARE(user.text("pageTitle"), "Rolling downhill");
        user.click("resumeCourse");
        QCOMPARE(user.text("pageTitle"), "Second");
        user.trigger("undo");
        user.trigger("undo");
        user.trigger("undo");
        QCOMPARE(user.text("pageTitle"), "First");
    }

    void textFromAFileStaysText() {
        Driver user(starterScene());
        open(user, 0);
        QCOMPARE(user.text("pageText"), "<img src='/etc/hostname'> costs $5 or $6, and w₁ is bold.");
    }

    void symbolsExplainThemselvesAndWordsDoNot() {
        const auto tipOn = [](const QString& markup) {
            const Galley galley({{Paragraph{readText(markup), textFont(14)}}}, 200);
            return galley.signAt({3, galley.size().height() / 2}).meaning();
        };
        QVERIFY(tipOn("α = 1").contains("learning rate"));
        QVERIFY(tipOn("$a = 1$").contains("activation"));
        QVERIFY(tipOn("w₁").contains("weight"));
        QCOMPARE(tipOn("a cat"), "");
        QCOMPARE(tipOn("water"), "");
    }

    void aClickerAnswersStepsAndTurnsThePage() {
        Driver user(starterScene());
        open(user, 0);
        user.press(Qt::Key_F5);
        QVERIFY(user.window().isFullScreen());

        QVERIFY(isOnShow(user, "timeline") && isOnShow(user, "captionTitle"));
        user.press(Qt::Key_PageDown);
        QVERIFY(user.text("questionReply").contains("too small"));
        user.press(Qt::Key_PageDown, 2);
        QCOMPARE(user.moment().step(), 2);
        user.press(Qt::Key_PageUp);
        QCOMPARE(user.moment().step(), 1);
        user.press(Qt::Key_B);
        QVERIFY(isOnShow(user, "blank"));
        user.press(Qt::Key_PageDown, 3); // the first only brings the picture back
        QCOMPARE(user.text("captionTitle"), "Second");
        user.press(Qt::Key_Up);
        QCOMPARE(user.scene().plan.training.rate, 0.13);
        user.press(Qt::Key_Question);
        QVERIFY(isOnShow(user, "keyList"));
        user.press(Qt::Key_Escape, 2);
        QVERIFY(!user.window().isFullScreen());
        QTRY_VERIFY(isOnShow(user, "pageTitle"));
    }

    void aLectureIsCapturedReorderedSavedAndOpened() {
        const QTemporaryDir folder;
        Driver teacher(starterScene());
        teacher.trigger("buildLecture");
        teacher.click("next", 3);
        teacher.click("capturePage");
        teacher.type("lecturePageTitle", "Three steps");
        teacher.find<QPlainTextEdit>("lectureNote")->setPlainText("Watch the ball.");
        teacher.choose("lectureQuestionKind", "to discuss");
        teacher.find<QPlainTextEdit>("lectureQuestion")->setPlainText("Why?");
        const Vector theta = teacher.moment().frame->parameters();
        teacher.window().files().openBuiltIn(bowl(0.1), {});
        teacher.click("capturePage");
        teacher.click("pageUp");
        teacher.click("removePage");
        teacher.click("undoLecture");
        QVERIFY(teacher.window().desk().saveTo(folder.filePath("mine.downhill")));

        Driver student(starterScene());
        student.window().files().open(folder.filePath("mine.downhill"));
        QTRY_VERIFY(!student.window().files().isReading());
        student.settle();
        QCOMPARE(student.moment().problem().rows(), 2);
        QCOMPARE(student.session().document().path(),
                 ""); // or Save would put one page in the lecture's place
        student.click("nextPage");
        QCOMPARE(student.text("pageTitle"), "Three steps");
        QCOMPARE(student.text("pageText"), "Watch the ball.");
        QCOMPARE(student.text("questionText"), "Predict: Why?");
        QCOMPARE(student.moment().frame->parameters(), theta);
    }

    void everyBuiltInLessonSurvivesSaving() {
        for (const LessonEntry& entry : builtInLessons()) {
            const QByteArray text = lessonText(*builtInLesson(entry.id));
            QCOMPARE(lessonText(readLesson(JsonField::parse(text))), text);
        }
    }

    void aFaultInALessonIsNamed_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("fact") << R"("verdict": "minimum")"
                              << R"("verdikt": "minimum")"
                              << "pages[3].task.goal.verdikt: unknown fact";
        QTest::newRow("control") << R"(["rule"])"
                                 << R"(["ruler"])"
                                 << "pages[2].controls[1]: expected one of rate";
        QTest::newRow("change") << R"("rate": 1})"
                                << R"("rate": -1})"
                                << "pages[3].change.training.rate: expected a number above 0";
        QTest::newRow("no right choice") << R"("right": true)"
                                         << R"("right": false)"
                                         << "pages[1].question: a question with choices";
    }
    void aFaultInALessonIsNamed() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        try {
            readLesson(JsonField::parse(sample().replace(from, to)));
            QFAIL("It was accepted");
        } catch (const InputError& error) {
            QVERIFY2(error.message().startsWith(message), error.what());
        }
    }

    void theLanguageSwitchesMidRun() {
        Driver user(starterScene());
        user.session().document().setOrigin({"starter"});
        user.click("next", 3);
        const Vector theta = user.moment().frame->parameters();
        user.trigger("language-ru");
        user.settle();
        QCOMPARE(user.text("next"), "Далее →");
        QVERIFY(user.text("pageTitle").contains(QRegularExpression("^[А-я ё]+$")));
        QVERIFY(user.moment().problem().data()->examples().name.contains(QRegularExpression("^[А-я ё]+$")));
        QCOMPARE(user.moment().frame->parameters(), theta);
        QVERIFY(!user.window().isWindowModified());
        user.trigger("language-system");
    }
};

DOWNHILL_TEST(CourseTest);

} // namespace downhill::test

#include "course_test.moc"
