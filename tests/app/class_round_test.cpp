#include "core/grading/gradebook.h"
#include "core/support/save_file.h"
#include "tests/app/driver.h"
#include "tests/support/class_work.h"
#include "tests/support/practice.h"
#include "tests/support/registry.h"
#include "tests/support/text_files.h"
#include "widgets/controls/notice.h"
#include "widgets/practice/gradebook_dialog.h"

#include <QAction>
#include <QDialog>
#include <QDir>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>

namespace downhill::test {

/// A class's homework in the window and on the command line.
class ClassRoundTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static void sign(Driver& user, const QString& name) {
        user.type("student", name);
        QTRY_VERIFY(!awaitsName(user.scene()));
        user.settle();
    }

    static void answer(Driver& user, double factor = 1) {
        const Query& question = user.moment().exercise->questions[openQuestion(user.moment().work())];
        user.type("answer", QString::number(factor * question.line.result.value, 'g', 8));
    }

    static void open(Driver& user, const QString& path) {
        user.session().document().open(loadScene(path), {path});
        user.settle();
    }

    static void save(Driver& user, const QString& path) {
        user.chooseFile(path);
        user.window().files().chooser().saver().finish();
        user.settle();
    }

    static void pick(Driver& user, const QString& dialog, const QString& path) {
        auto* chooser = user.find<QDialog>(dialog);
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        chooser->accept();
        user.settle();
    }

    static bool isOffered(Driver& user, const char* command) {
        return user.window().findChild<QAction*>(command)->isEnabled();
    }

    struct Ran {
        int status;
        QString said;
    };

    Ran run(const QString& line) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(QFileInfo(DOWNHILL_PROGRAM).absoluteFilePath(), line.split(' '));
        process.waitForFinished(120'000);
        return {process.exitCode(), QString::fromUtf8(process.readAll())};
    }

private slots:
    void aSpareFileIsListedUnderItsStudentsName() {
        QWidget window;
        auto* dialog = new GradebookDialog(&window);
        Gradebook book;
        book.grades = {{Grade::Doubled, {}, "Ann Lee", "a/week.downhill", {}},
                       {Grade::Damaged, {}, {}, "b/week.downhill", {}}};
        dialog->showGradebook(std::make_shared<const Gradebook>(book));
        const QAbstractItemModel* rows = dialog->findChild<QTableView*>()->model();
        QCOMPARE(rows->index(0, 0).data().toString(), "Ann Lee");
        QCOMPARE(rows->index(1, 0).data().toString(), "week.downhill");
    }

    void goesFromInstructorToGradebook() {
        const QString homework = folder_.filePath("week.downhill");
        const QString in = folder_.filePath("in");
        QDir().mkpath(in);
        Scene example = oneWeight();
        example.title = example.notes = "From a book";
        Driver user(example, {1366, 740});
        user.trigger("saveHomework");
        user.find<QLineEdit>("homeworkTitle")->setText("Week 3");
        user.find<QPlainTextEdit>("instructions")->setPlainText("Due on Friday.");
        auto* points = user.find<QDoubleSpinBox>("points");
        points->selectAll();
        QTest::keyClicks(points, "12,0");
        user.find<QSpinBox>("attempts")->setValue(2);
        auto* seed = user.find<QDoubleSpinBox>("variantSeed");
        QCOMPARE(seed->maximum(), 4294967295.0); // any that a file may have
        seed->setValue(7);
        user.click("accept");
        save(user, homework);
        QVERIFY(!readTextFile(homework).contains("From a book"));

        open(user, homework);
        QCOMPARE(user.scene().notes, "Due on Friday.");
        sign(user, "Ann Lee");
        QCOMPARE(user.window().focusWidget(), user.find<QWidget>("answer"));
        while (user.moment().isAsking())
            answer(user);
        QVERIFY(user.text("question").contains("Points: 12 of 12"));
        user.click("handInButton");
        save(user, in + "/ann.downhill");
        QVERIFY(!user.window().isWindowModified());

        user.trigger("changeName");
        QVERIFY(user.text("namePrompt").contains("begin again"));
        sign(user, "Cy Fox");
        user.trigger("handIn");
        user.click("handInUnfinished");
        save(user, in + "/cy.downhill");

        open(user, homework);
        sign(user, "Bob Ray");
        answer(user, -1);
        QVERIFY(user.text("coaching").contains("Attempts left: 1"));
        answer(user, 77);
        QVERIFY(user.text("coaching").contains("No attempts are left"));
        user.click("coach", 2);
        QCOMPARE(openQuestion(user.moment().work()), 1);
        answer(user);
        user.trigger("stopPractice");
        user.click("showAllAnswers");
        user.click("handInButton");
        save(user, in + "/bob.downhill");

        user.trigger("markHandIns"); // whose terms must not be those of the student's copy that is open
        QVERIFY(!user.text("chosenHomework").contains("Week 3"));
        user.click("chooseHomework");
        pick(user, "openFile", homework);
        user.click("chooseHandInFolder");
        pick(user, "openFiles", in);
        user.click("chooseClassList");
        pick(user, "openFile",
             writeFile(folder_.filePath("list.txt"), "Lee Ann\nRay Bob\nFox Cy\n<b>Di</b>"));
        QTRY_COMPARE(user.text("markingStatus"), "Students marked: 3. Mean: 4.67 of 12. Rows to look at: 2.");
        QCOMPARE(user.find<QTableView>("gradebook")->model()->rowCount(), 4);
        QVERIFY(user.text("classSlips").contains("wrong sign"));
        user.click("saveGradebook");
        save(user, folder_.filePath("window.csv"));

        const Ran graded = run("grade week.downhill in --class list.txt -o line.csv");
        QVERIFY2(graded.status == 0 && graded.said.contains("wrong sign"), qPrintable(graded.said));
        const QString table = readTextFile(folder_.filePath("line.csv"));
        QCOMPARE(readTextFile(folder_.filePath("window.csv")), table);
        for (const char* row :
             {"Lee Ann,12,12,done", "Ray Bob,2,12,done", "Fox Cy,0,12,copied", "<b>Di</b>,,12,missing"})
            QVERIFY2(QString(table).replace(';', ',').contains(row), row);
        QCOMPARE(run("grade week.downhill").status, 2);
        QCOMPARE(run("grade week.downhill in -o in/ann.downhill").status, 2);
        QCOMPARE(run("grade week.downhill nowhere -o line.csv").status, 1);
        QCOMPARE(readTextFile(folder_.filePath("line.csv")), table);
    }

    void aChangeOfNameCanBeCancelledButNotUndone() {
        Driver user(setForClass(oneWeight()), {360, 740});
        user.session().edit("Title", [](Scene& scene) { scene.title = "Mine"; });
        user.settle();
        user.type("student", "?");
        QTRY_VERIFY(user.window().notice().text().contains("a letter or a digit"));
        sign(user, "Ann");
        answer(user);
        const Scene before = user.scene();
        user.trigger("changeName");
        user.click("keepName");
        user.trigger("undo");
        user.trigger("rateUp");
        QVERIFY(user.scene().plan == before.plan && user.scene().practice == before.practice);
        QCOMPARE(openQuestion(user.moment().work()), 1);
    }

    void theWindowGivesNoAnswerAway() {
        Driver user(setForClass(mazur()));
        for (const bool isNamed : {false, true}) {
            if (isNamed)
                sign(user, "Ann");
            for (const char* command :
                 {"workedSolution", "worksheets", "practiseAnother", "practiceQuestions", "export-animation",
                  "export-script", "export-torch", "export-trace", "export-latex", "export-markdown",
                  "copy-latex", "copy-markdown", "tryRow", "answerFile"})
                QVERIFY2(!isOffered(user, command), command);
            QCOMPARE(isOffered(user, "stopPractice"), isNamed);
            QCOMPARE(isOffered(user, "saveHomework"), !isNamed);
        }
    }

    void noCommandGivesAnAnswerAway() {
        const Scene homework = setForClass(oneWeight());
        saveScene(homework, folder_.filePath("class.downhill"));
        saveScene(signedAs(homework, "Ann"), folder_.filePath("open.downhill"));
        saveScene(workedOn(signedAs(homework, "Ann")), folder_.filePath("done.downhill"));
        for (const char* line :
             {"explain open.downhill", "explain class.downhill", "train open.downhill --steps 1",
              "export open.downhill -o a.tex", "predict open.downhill --input 1", "surface open.downhill",
              "render open.downhill --step 1 -o a.png", "render open.downhill -o a.gif",
              "worksheet open.downhill --answers -o a.pdf"}) {
            const Ran ran = run(line);
            QVERIFY2(ran.status == 1 && ran.said.contains("still to be done"), line);
        }
        for (const char* line : {"explain done.downhill", "render open.downhill -o a.png",
                                 "worksheet class.downhill --variants 2 --answers -o a.pdf"})
            QVERIFY2(run(line).status == 0, line);
    }
};

DOWNHILL_TEST(ClassRoundTest);

} // namespace downhill::test

#include "class_round_test.moc"
