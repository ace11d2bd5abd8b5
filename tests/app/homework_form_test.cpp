#include "app/course/solution_page.h"
#include "core/lesson/built_in.h"
#include "core/scene/column_edits.h"
#include "core/scene/starter.h"
#include "tests/app/driver.h"
#include "tests/support/practice.h"
#include "tests/support/registry.h"
#include "widgets/controls/notice.h"

#include <QClipboard>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTemporaryDir>

namespace downhill::test {

class HomeworkFormTest : public QObject {
    Q_OBJECT

    /// Uses nothing but the keys, on whatever has the keyboard, and counts what it does.
    struct Typist {
        Driver& user;
        Qt::Key onwards = Qt::Key_Return;
        int actions = 0;

        void openForm() {
            ++actions;
            user.window().activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&user.window()));
            user.press(Qt::Key_N, 1, Qt::ControlModifier);
            QVERIFY(QTest::qWaitForWindowActive(user.find<QDialog>("homeworkForm")));
        }

        void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            ++actions;
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
            user.settle();
        }

        void type(const QString& values) {
            for (const QString& value : values.split(' ')) {
                QTest::keyClicks(QApplication::focusWidget(), value);
                press(onwards);
            }
        }

        void paste(const QString& text) {
            QGuiApplication::clipboard()->setText(text);
            press(Qt::Key_V, Qt::ControlModifier);
        }
    };

    static constexpr auto twoTwoOne = "2-2-1 0.1 0.8 0 0.4 0.6 0 0.3 0.9 0 0.35 0.9 0.5 1";

    static QString solutionOf(Driver& user) {
        const auto* page = user.find<SolutionPage>("solutionPage");
        return QTest::qWaitFor([page] { return !page->isWriting(); }, 120'000) ? user.text("solution")
                                                                               : QString();
    }

    static bool shows(Driver& user, const QString& id) {
        return std::ranges::any_of(user.window().findChildren<QWidget*>(id), &QWidget::isVisible);
    }

    static bool offersSolution(Driver& user) {
        return user.window().findChild<QAction*>("workedSolution")->isEnabled();
    }

private slots:
    void init() { QSettings().clear(); }
    void cleanup() {
        setMyBook({});
        setLettering({});
    }

    void aTwoTwoOneTakesAtMostTwentyActions() {
        for (const Qt::Key onwards : {Qt::Key_Return, Qt::Key_Tab}) {
            Driver user(starterScene());
            Typist typist{user, onwards};
            typist.openForm();
            typist.type(twoTwoOne);
            if (onwards == Qt::Key_Tab) {
                typist.actions += 1;
                user.click("form-solve");
            }
            QVERIFY2(typist.actions <= 20, QByteArray::number(typist.actions));
            const QString solution = solutionOf(user);
            // The new weights, by NumPy.
            for (const char* line :
                 {"w⁽¹⁾₁₁ = 0.0991", "w⁽¹⁾₂₂ = 0.5926", "w⁽²⁾₁₁ = 0.2723", "b⁽²⁾ = −0.0407"})
                QVERIFY2(solution.contains(line), qPrintable(solution));
            QVERIFY(user.window().isWindowModified());
        }
    }

    void theSolutionGrowsPrintsAndLeadsToPractice() {
        Driver user(starterScene());
        Typist typist{user};
        typist.openForm();
        typist.type(twoTwoOne);
        const QWidget& steps = *user.find<QWidget>("solutionSteps")->parentWidget();
        QCOMPARE(steps.width(), steps.sizeHint().width()); // the field stays beside its label
        user.type("solutionSteps", "12");
        QCOMPARE(solutionOf(user).count("Update\n"), 12);
        user.type("solutionSteps", "101");
        QVERIFY(user.find<SolutionPage>("solutionPage")->notice().text().contains("from 1 to 100"));
        user.type("solutionSteps", "3");
        QCOMPARE(solutionOf(user).count("Update\n"), 3);
        QVERIFY(solutionOf(user).contains("After step 3"));

        const QTemporaryDir folder;
        user.click("solutionPdf");
        user.chooseFile(folder.filePath("solution.pdf"));
        QTRY_VERIFY_WITH_TIMEOUT(user.find<SolutionPage>("solutionPage")->notice().text().startsWith("Saved"),
                                 60'000);
        QFile pdf(folder.filePath("solution.pdf"));
        QVERIFY(pdf.open(QIODevice::ReadOnly) && pdf.readAll().count("/Type /Page\n") >= 3);

        user.click("solutionPractise");
        QVERIFY(user.moment().isAsking() && !shows(user, "solutionPage"));
        user.type("answer", "0.755");
        QCOMPARE(user.moment().work().count(Answer::Right), 1);
    }

    void anOpenQuestionIsNotGivenAway() {
        Driver user(starterScene());
        Typist typist{user};
        typist.openForm();
        typist.type(twoTwoOne);
        user.trigger("practise");
        QVERIFY(!shows(user, "solutionPage") && !offersSolution(user));

        typist.openForm();
        typist.type(twoTwoOne);
        QVERIFY(user.text("form-message").contains("the exercise that is open"));
        QVERIFY(user.moment().isAsking() && !shows(user, "solutionPage"));
        user.click("form-close");

        const LessonPtr lesson = builtInLesson(builtInLessons().front().id);
        const auto asking =
            std::ranges::find_if(lesson->pages, [](const Page& page) { return page.question.has_value(); });
        user.window().course().open(lesson, static_cast<int>(asking - lesson->pages.begin()));
        user.settle();
        QVERIFY(!offersSolution(user));
    }

    void nothingTypedIsLost() {
        {
            Driver user(starterScene());
            Typist typist{user};
            typist.openForm();
            typist.type("3-2-1 0,2 0.4 o.5");
            QCOMPARE(user.text("form-message"), "w⁽¹⁾₁₃: “o.5” is not a number.");
            QVERIFY(user.find<QLineEdit>("form-w[1,1,3]")->hasFocus());
            user.type("form-sizes", "1-1");
            user.type("form-sizes", "3-2-1");
            user.click("form-clear");
            QCOMPARE(user.text("form-w[1,1,1]"), "");
            user.click("form-offer1");
            typist.press(Qt::Key_Escape);
            QVERIFY(!shows(user, "homeworkForm"));
        }
        Driver user(starterScene());
        Typist{user}.openForm();
        QCOMPARE(user.text("form-w[1,1,1]"), "0,2");
        QCOMPARE(user.text("form-w[1,1,3]"), "o.5");
    }

    void aSolvedHomeworkCanBeChanged() {
        Driver user(starterScene());
        Typist typist{user};
        typist.openForm();
        typist.type(twoTwoOne);
        user.click("retype");
        QCOMPARE(user.text("form-x[1,1]"), "0.35");
        user.type("form-rate", "2");
        QCOMPARE(user.scene().plan.training.rate, 2.0);
        typist.openForm();
        QCOMPARE(user.text("form-x[1,1]"), "");
        user.click("form-offer1");
        QCOMPARE(user.text("form-rate"), "2");
    }

    void aPasteFillsItsMatrixAndMovesOn() {
        Driver user(starterScene());
        Typist typist{user};
        typist.openForm();
        typist.type("3-2-1");
        typist.paste("[1 2; 3 4; 5 6]");
        QCOMPARE(user.text("form-w[1,1,1]"), "");
        QCOMPARE(user.text("form-offer1"), "Paste it transposed");
        typist.paste("[1 2 3; 4 5 6]");
        typist.paste("7\n8\n");
        typist.type("[9,10] 11");
        typist.paste("0\t0\t1\t1\n1\t0\t0\t0\n");
        typist.type("0.5");
        QVERIFY(user.scene().plan.start == vectorOf({1, 2, 3, 7, 4, 5, 6, 8, 9, 10, 11}));
        QCOMPARE(user.scene().plan.problem.rows(), 2);
    }

    void theFormFollowsTheBook() {
        setMyBook({{.threshold = true}, {.rate = "η", .inputFirst = true, .straightThrough = true}});
        Driver user(starterScene());
        Typist typist{user};
        typist.openForm();
        QCOMPARE(user.find<QLineEdit>("form-w[1,2,1]")->placeholderText(), "w₁₄");
        typist.type("2-2-1 1 2 3 4 5 6 7 8 9 1 1 0 0.1");
        QVERIFY(user.scene().plan.start == vectorOf({1, 3, -5, 2, 4, -6, 7, 8, -9}));
        QVERIFY(solutionOf(user).contains("θ₃ = 5") && solutionOf(user).contains("η = 0.1"));
    }

    void namesAndNotesAreEditedAndUndone() {
        const Scene before = starterScene();
        Driver user(before);
        user.click("editWords");
        user.type("sceneTitle", "<i>Fruit</i> & co");
        user.find<QPlainTextEdit>("sceneNotes")->selectAll();
        QTest::keyClicks(user.find<QPlainTextEdit>("sceneNotes"), "n 1 r");
        user.click("wordsDone");
        QCOMPARE(user.text("pageTitle"), "<i>Fruit</i> & co");
        QCOMPARE(user.text("pageText"), "n 1 r");

        user.click("dataHeader");
        user.click("editColumns");
        user.click("rename-class");
        QTest::keyClicks(QApplication::focusWidget(), "<b>quince");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        user.settle();
        user.type("dataSeed", "2");
        user.click("add-class");
        QCOMPARE(columnLabels(user.scene().plan.problem, ColumnGroup::Class),
                 QStringList({"<b>quince", "pear", "class 3"}));
        user.click("remove-input");
        QCOMPARE(user.find<QListWidget>("list-input")->item(0)->text(), "roundness");
        user.click("remove-input");
        QVERIFY(user.window().notice().text().contains("at least one input"));

        QCOMPARE(user.session().document().history().count(), 6);
        user.session().document().history().setIndex(0);
        QVERIFY(user.scene().title == before.title && user.scene().notes == before.notes &&
                user.scene().plan == before.plan);
    }
};

DOWNHILL_TEST(HomeworkFormTest);

} // namespace downhill::test

#include "homework_form_test.moc"
