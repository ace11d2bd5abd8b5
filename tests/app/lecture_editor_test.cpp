#include "app/course/handout_camera.h"
#include "app/export/vector_marks.h"
#include "core/lesson/built_in.h"
#include "core/lesson/lesson_file.h"
#include "core/lesson/step_values.h"
#include "core/source.h"
#include "tests/app/driver.h"
#include "tests/support/registry.h"
#include "widgets/controls/notice.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace downhill::test {

class LectureEditorTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static void write(Driver& user, const QString& id, const QString& text) {
        auto* field = user.find<QPlainTextEdit>(id);
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, text);
        user.settle();
    }

    static bool isOnShow(Driver& user, const QString& id) {
        return std::ranges::any_of(user.window().findChildren<QWidget*>(id), &QWidget::isVisible);
    }

    static void begin(Driver& user) {
        user.trigger("buildLecture");
        user.click("capturePage");
    }

    static const Page& firstPage(Driver& user) { return user.window().desk().lecture()->pages.front(); }

    static std::vector<HandoutScene> scenesOf(const Lesson& lesson) {
        HandoutCamera camera(std::make_shared<const Lesson>(lesson), nullptr);
        for (; !camera.isDone(); camera.advance())
            camera.settle();
        return camera.takeScenes();
    }

    /// All that is drawn, without pictures, dates and the like.
    static QByteArray inkOf(const Lesson& lesson, bool answers = false, bool notes = false) {
        const QByteArray pdf = handoutPdf({std::make_shared<const Lesson>(lesson), answers, notes},
                                          std::vector<HandoutScene>(lesson.pages.size()));
        QByteArray ink;
        for (auto at = pdf.indexOf("stream\nx"); at >= 0; at = pdf.indexOf("stream\nx", at + 1))
            ink += pdf.mid(at, pdf.indexOf("endstream", at) - at);
        return ink;
    }

    static qsizetype sheetsOf(const std::vector<Page>& pages) {
        const QByteArray pdf = handoutPdf({std::make_shared<const Lesson>(Lesson{.pages = pages})},
                                          std::vector<HandoutScene>(pages.size()));
        return pdf.count("/Type /Page\n");
    }

private slots:
    void aLectureIsWrittenInTheWindowAndDoneByAStudent() {
        Driver teacher(mazur(), {1366, 740});
        begin(teacher);
        teacher.choose("lectureQuestionKind", "with choices");
        write(teacher, "lectureQuestion", "Which way?");
        write(teacher, "lectureChoice1", "Up");
        write(teacher, "lectureChoice1Reply", "That is uphill.");
        write(teacher, "lectureChoice2", "Down");
        QCOMPARE(teacher.text("questionWarning"), "Tick the choice that is right.");
        teacher.click("lectureChoice2Right");
        QVERIFY(!isOnShow(teacher, "questionWarning"));
        write(teacher, "lectureSpeakerNotes", "Let them vote.");

        teacher.click("capturePage");
        teacher.choose("lectureQuestionKind", "with a number");
        QTRY_VERIFY(teacher.find<QComboBox>("lectureValue")->isEnabled());
        teacher.choose("lectureValue", "ŷ₁ = 0.7514");
        teacher.type("lectureWithin", "0,01");
        QCOMPARE(teacher.text("lectureAccepted"), "Right from 0.7414 to 0.7614.");
        teacher.click("addMiss");
        teacher.type("lectureMiss1", "1,106");
        write(teacher, "lectureMiss1Reply", "That is the sum.");

        teacher.click("capturePage");
        teacher.choose("lectureGoal", "Lower the error");
        teacher.type("goalAmount", "5");
        QTRY_VERIFY(isOnShow(teacher, "taskWarning"));
        teacher.type("goalAmount", "0,28");
        QTRY_VERIFY(isOnShow(teacher, "goalRemark") && !isOnShow(teacher, "taskWarning"));
        teacher.click("keepSolution");
        QVERIFY(teacher.window().notice().text().startsWith("The screen does not meet"));
        teacher.click("next", 4);
        teacher.click("keepSolution");
        QVERIFY(teacher.window().desk().saveTo(folder_.filePath("mine.downhill")));

        const Opened opened = openSource(folder_.filePath("mine.downhill"));
        QCOMPARE(opened.lesson->pages.front().notes, "Let them vote.");
        Driver student(opened.scene, {1366, 740}, {}, {.lesson = opened.lesson});
        student.click("choice1");
        QCOMPARE(student.text("questionReply"), "That is uphill.");
        student.click("choice2");
        student.click("nextPage");
        student.type("typedAnswer", "1.1");
        QCOMPARE(student.text("questionReply"), "That is the sum.");
        QVERIFY(student.moment().coversStep());
        student.type("typedAnswer", "0,76");
        QVERIFY(student.text("questionReply").contains("0.76 is right"));
        student.click("nextPage");
        QCOMPARE(student.text("taskText"), "Try: Bring the error down to 0.28 or less.");
        student.click("showSolution");
        QTRY_VERIFY_WITH_TIMEOUT(student.window().course().guidance().progress.taskDone, 30'000);
        student.session().setPlaying(false);
    }

    void aFormulaIsTypesetAsItIsTyped() {
        Driver user(bowl(0.1));
        begin(user);
        write(user, "lectureNote", "Plain words");
        QVERIFY(!isOnShow(user, "formulaPreview"));
        write(user, "lectureNote", "So $w_1^2");
        QCOMPARE(user.text("previewText").trimmed(), "So w₁²");
        QCOMPARE(user.text("previewFault"), "A formula needs a dollar sign at each end.");
        write(user, "lectureNote", R"(So $\alpha$)");
        QCOMPARE(user.text("previewText"), "So α");
        QVERIFY(!isOnShow(user, "previewFault"));
    }

    void whatIsHalfTypedOutlastsUndoAndOtherPages() {
        Driver user(bowl(0.1));
        begin(user);
        user.choose("lectureQuestionKind", "with a number");
        user.type("lectureNumber", "0,5/");
        user.click("capturePage");
        user.click("undoLecture");
        QCOMPARE(user.text("lectureNumber"), "0,5/");
        user.type("lectureNumber", "0,5");
        QCOMPARE(user.text("lectureNumber"), "0,5");
        user.type("lectureWithin", "-1");
        user.find<QLineEdit>("lectureNumber")->setFocus();
        QCOMPARE(user.text("lectureWithin"), "0.005");
        user.click("undoLecture");
        QCOMPARE(firstPage(user).question->draft, "0,5/");
    }

    void aLookThroughTheKindsLosesNothingOfABuiltInPage() {
        Driver user(bowl(0.1));
        LectureDesk& desk = user.window().desk();
        user.trigger("buildLecture");
        for (const char* id : {"backpropagation", "rate"}) {
            user.window().course().open(builtInLesson(id), 0);
            desk.takeOpenLesson();
            const Lesson before = *desk.lecture();
            for (int page = 0; page < std::ssize(before.pages); ++page) {
                user.find<QListWidget>("lecturePages")->setCurrentRow(page);
                for (const char* list : {"lectureQuestionKind", "lectureGoal"}) {
                    auto* kinds = user.find<QComboBox>(list);
                    const int own = kinds->currentIndex();
                    for (const int item : {2, 0, own})
                        user.choose(list, kinds->itemText(item));
                }
            }
            QCOMPARE(lessonText(*desk.lecture()), lessonText(before));
            QVERIFY(desk.saveTo(folder_.filePath(QString(id) + ".downhill")));
        }
    }

    void aFieldWhosePartHasGoneChangesNothing() {
        Driver user(bowl(0.1));
        begin(user);
        const auto pasteIntoEach = [&user](const QRegularExpression& ids) {
            const Page before = firstPage(user);
            for (QPlainTextEdit* field : user.window().findChildren<QPlainTextEdit*>(ids))
                field->insertPlainText("late");
            for (QLineEdit* field : user.window().findChildren<QLineEdit*>(ids))
                field->insert("1");
            for (QAction* remove : user.window().findChildren<QAction*>(ids))
                remove->trigger();
            return firstPage(user) == before;
        };
        QVERIFY(pasteIntoEach(
            QRegularExpression("^(lecture(Question|Answer|Number|Within|Choice|Miss|Task|Praise)|goal)")));
        user.choose("lectureQuestionKind", "with choices");
        QVERIFY(pasteIntoEach(QRegularExpression("^lecture(Choice3|Miss)")));
        QVERIFY(!pasteIntoEach(QRegularExpression("^lectureChoice2$")));
    }

    void everyListedPageIsInSight() {
        Driver user(bowl(0.1), {360, 740});
        begin(user);
        user.click("capturePage", 4);
        user.choose("lectureQuestionKind", "to discuss"); // which marks it as unfinished
        const auto* pages = user.find<QListWidget>("lecturePages");
        for (const int row : {0, 4})
            QVERIFY(pages->viewport()->rect().contains(pages->visualItemRect(pages->item(row))));
    }

    void theFormFollowsThePagesAsTheyAreTurned() {
        Driver user(bowl(0.1));
        begin(user);
        user.click("capturePage", 2);
        auto* pages = user.find<QListWidget>("lecturePages");
        pages->setCurrentRow(0);
        user.click("tryPage");
        user.click("nextPage");
        QCOMPARE(pages->currentRow(), 1);
        pages->setCurrentRow(2);
        user.click("next");
        user.type("lecturePageTitle", "Last");
        QCOMPARE(user.window().desk().lecture()->pages[2].title, "Last");
    }

    void theScreenAndTheFormKeepToOnePageThroughEdits() {
        Driver user(bowl(0.1));
        user.trigger("buildLecture");
        const auto typeOn = [&user](const QString& text) {
            for (const QChar letter : text)
                QTest::keyClicks(user.window().focusWidget(), letter);
        };
        for (const char* title : {"Alpha", "Beta", "Gamma"}) {
            user.click("capturePage");
            typeOn(title);
        }
        const auto bothTitles = [&user] {
            const Page* shown = user.window().course().guidance().page();
            return (shown ? shown->title : "none") + ' ' + user.find<QLineEdit>("lecturePageTitle")->text();
        };
        user.find<QListWidget>("lecturePages")->setCurrentRow(1);
        user.click("tryPage");
        user.click("pageUp");
        QCOMPARE(bothTitles(), "Beta Beta");
        user.click("undoLecture");
        QCOMPARE(bothTitles(), "Beta Beta");

        user.click("next");
        user.click("retakePage");
        user.click("nextPage");
        QCOMPARE(bothTitles(), "Gamma Gamma");
        user.click("previousPage");
        QCOMPARE(bothTitles(), "Beta Beta");
        user.find<QLineEdit>("lecturePageTitle")->setFocus();
        typeOn("New ");
        QCOMPARE(bothTitles(), "New Beta New Beta");
        QCOMPARE(user.scene().position.step, 1);

        user.click("removePage");
        QCOMPARE(bothTitles(), "Gamma Gamma");
        user.click("removePage", 2);
        QVERIFY(!user.window().course().guidance().lesson);
    }

    void theFirstKeyInAnAdaptedLessonLeavesTheFormOnItsPage() {
        Driver user(bowl(0.1));
        user.window().course().openLesson("rate");
        user.trigger("buildLecture");
        user.trigger("editOpenLesson");
        auto* pages = user.find<QListWidget>("lecturePages");
        pages->setCurrentRow(2);
        user.type("lecturePageTitle", "Mine");
        QCOMPARE(user.window().desk().lecture()->pages[2].title, "Mine");
    }

    void anEarlierStateOfTheLectureDoesNotStayOnScreen() {
        Driver user(bowl(0.1));
        begin(user);
        user.type("rateField", "0.2");
        user.click("capturePage");
        user.click("tryPage");
        user.click("previousPage");
        user.type("lecturePageTitle", "Newer");
        const Guidance& shown = user.window().course().guidance();
        user.trigger("undo");
        QTRY_COMPARE(shown.lesson, user.window().desk().lecture());
        QCOMPARE(user.find<QListWidget>("lecturePages")->currentRow(), 1);

        const QString path = folder_.filePath("again.downhill");
        QVERIFY(user.window().desk().saveTo(path));
        user.window().files().open(path);
        QTRY_COMPARE(shown.pageIndex, 0);
        QTRY_COMPARE(shown.lesson, user.window().desk().lecture());

        user.click("removePage");
        user.trigger("undo");
        QTRY_VERIFY(!shown.lesson);
        QCOMPARE(user.moment().frame->training.rate, 0.1);
    }

    void presentingShowsWhatWasTypedLast() {
        Driver user(bowl(0.1));
        begin(user);
        user.click("tryPage");
        user.type("lecturePageTitle", "Newer");
        user.trigger("present");
        QCOMPARE(user.text("captionTitle"), "Newer");
    }

    void aPictureHidesWhatItsQuestionHides() {
        Page page{.scene = mazur(), .question = Question{.draft = QString()}};
        page.scene.display.views = {ViewId::Network, ViewId::Matrices};
        askFor(page, "signal:2,1", *trialOf(page).frame);
        Page told = page;
        told.question.reset();
        QStringList drawn;
        for (const HandoutScene& scene : scenesOf({.pages = {page, told}})) {
            QString words;
            for (const HandoutScene::Picture& picture : scene.pictures)
                for (const VectorMark& mark : marksOf({1000, 1000}, picture.paint))
                    if (const auto* written = std::get_if<VectorMark::Words>(&mark.content))
                        words += written->text + ' ';
            drawn << words + plainText(scene.given);
        }
        QVERIFY2(drawn[0].contains("0.77") && drawn[0].contains("α = 0.5") && !drawn[0].contains("0.75"),
                 qPrintable(drawn[0]));
        QVERIFY2(drawn[1].contains("0.75"), qPrintable(drawn[1]));
    }

    void theStudentsCopyOwesNothingToAnswersOrNotes() {
        const Lesson lesson =
            *openSource(QFINDTESTDATA("../saved/format-1/lecture-authored.downhill")).lesson;
        Lesson otherNotes = lesson;
        Lesson otherAnswers = lesson;
        otherNotes.pages.front().notes = "Other";
        for (Page& page : otherAnswers.pages) {
            if (!page.question)
                continue;
            page.question->say = "Other";
            page.question->answer = page.question->answer ? std::optional(77.0) : std::nullopt;
            for (Question::Choice& choice : page.question->choices)
                choice = {choice.text, !choice.right, "Other"};
        }
        QVERIFY(inkOf(lesson) == inkOf(otherNotes) && inkOf(lesson) == inkOf(otherAnswers));
        QVERIFY(inkOf(lesson, true) == inkOf(otherNotes, true) &&
                inkOf(lesson, true) != inkOf(otherAnswers, true));
        QVERIFY(inkOf(lesson, false, true) != inkOf(otherNotes, false, true));
    }

    void aPageIsCutOnlyIfNoSheetHoldsIt() {
        const Page overHalf{.text = QString("A line.\n").repeated(27)};
        QCOMPARE(sheetsOf({overHalf, overHalf, overHalf}), 3);
        QCOMPARE(sheetsOf({{.text = QString("Many words. ").repeated(600)}}), 2);
    }

    void aHandoutIsWrittenWhileTheWindowStaysAsItWas() {
        Driver user(bowl(0.1));
        user.trigger("export-handout");
        QCOMPARE(user.window().notice().text(), "Open a lesson or a lecture first.");
        begin(user);
        const Scene before = user.scene();
        const QString path = folder_.filePath("handout.pdf");
        user.trigger("lectureHandout");
        user.click("accept");
        user.chooseFile(path);
        QTRY_VERIFY_WITH_TIMEOUT(!user.window().isExporting(), 60'000);
        QVERIFY2(user.window().notice().text().startsWith("Saved"),
                 qPrintable(user.window().notice().text()));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll().contains("/Subtype /Image"));
        QVERIFY(user.scene() == before);
    }
};

DOWNHILL_TEST(LectureEditorTest);

} // namespace downhill::test

#include "lecture_editor_test.moc"
