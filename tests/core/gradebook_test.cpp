#include "core/grading/gradebook_text.h"
#include "core/support/input_error.h"
#include "core/support/save_file.h"
#include "tests/support/class_work.h"
#include "tests/support/practice.h"
#include "tests/support/registry.h"
#include "tests/support/workbooks.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace downhill::test {

class GradebookTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    Scene homework_; ///< six values of two points each, with two attempts

    Scene doneBy(const QString& name, int questions = 6, int slips = 0) const {
        return workedOn(signedAs(homework_, name), questions, slips);
    }

    static QStringList rowsOf(const Gradebook& book) {
        QStringList rows;
        for (const Grade& grade : book.grades)
            rows << (grade.student + ' ' + nameOf(grade.status) + ' ' +
                     (grade.points ? QString::number(*grade.points) : QString()))
                        .trimmed();
        return rows;
    }

    Gradebook bookOf(const std::vector<Scene>& copies, const ClassList& list = {}) const {
        std::vector<HandIn> handIns;
        handIns.reserve(copies.size());
        for (const Scene& copy : copies)
            handIns.push_back(handInOf(copy, QString("%1.downhill").arg(handIns.size())));
        return gradebookOf(homework_, handIns, list);
    }

    static void changeTerms(Scene& copy, const std::function<void(HomeworkTerms&)>& change) {
        HomeworkTerms terms = *termsOf(copy);
        change(terms);
        copy.practice->terms = std::make_shared<const HomeworkTerms>(terms);
    }

    QString put(const QString& name, const QByteArray& bytes) const {
        QString path = folder_.filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        saveFile(path, bytes);
        return path;
    }

private slots:
    void initTestCase() { homework_ = setForClass(oneWeight()); }

    void everyKindOfStepEarnsFullMarks() {
        for (const Scene& scene : pencilScenes())
            for (const auto seed : {std::optional<std::uint32_t>(3), std::optional<std::uint32_t>()}) {
                const Scene homework = setForClass(scene, {seed, 7.5});
                const Gradebook book = gradebookOf(homework, {handInOf(workedOn(signedAs(homework, "2"))),
                                                              handInOf(workedOn(signedAs(homework, "Ann")))});
                QCOMPARE(rowsOf(book), QStringList({"2 done 7.5", "Ann done 7.5"}));
            }
    }

    void anAnswerCarriedOnEarnsItsPoints() {
        const Scene homework = setForClass(sceneWith(R"("data": {"inputs": [[-0.5, 1.5]], "targets": [[0]]},
            "network": {"layers": [{"activation": "sigmoid", "weights": [[0.4, 0.7]]}]}, "training": {"rate": 12})"),
                                           {std::nullopt, 8});
        Scene copy = signedAs(homework, "Ann");
        const Exercise exercise = exerciseIn(copy);
        for (const double typed : {0.85, 0.7006, 0.2454, 0.147, -0.0735, 0.2205, 1.282, -1.946})
            giveAnswer(copy, exercise, typed);
        QCOMPARE(rowsOf(gradebookOf(homework, {handInOf(copy)})), QStringList{"Ann done 8"});
    }

    void slipsAreCountedAndCostOnlyPastTheLimit() {
        const Gradebook book = bookOf({doneBy("Ann"), doneBy("Bob", 6, 1), workedOn(doneBy("Cy", 2, 2)),
                                       doneBy("Di", 2), doneBy("Ed", 0)});
        QCOMPARE(rowsOf(book), QStringList({"Ann done 12", "Bob done 12", "Cy done 8", "Di unfinished 4",
                                            "Ed unfinished 0"}));
        QVERIFY(book.slips[0].slip == Slip::WrongSign && book.slips[0].students == 2);
        QVERIFY(book.grades[1].wrongAttempts == 6 && book.grades[2].shown == 2);
        QVERIFY(summaryOf(book).contains("Mean: 7.2 of 12"));
    }

    void nothingThatAFileClaimsRaisesItsMark() {
        Scene forged = signedAs(homework_, "Eve");
        const Exercise exercise = exerciseOf(forged);
        const auto right = [&](int index) { return exercise.questions[index].line.result.value; };
        Work& work = forged.practice->work.front();
        for (Answer& answer : work.answers)
            answer.state = Answer::Right;
        work.decimals = 1;
        work.answers[1].attempts = {{1234}};
        work.answers[2].attempts = {{right(2) + 0.004}};
        work.answers[3].attempts = {{1234}, {1235}, {right(3)}};
        work.answers[4] = {work.answers[4].name, Answer::Shown, {{right(4)}}};
        work.answers[5].attempts = {{right(5), Slip::WrongSign}};
        changeTerms(forged, [](HomeworkTerms& terms) {
            terms.points = 500;
            terms.attempts = 50;
            terms.decimals = 1;
        });
        forged.display.decimals = 1;
        const Gradebook book = bookOf({forged});
        QCOMPARE(rowsOf(book), QStringList{"Eve done 2"});
        QCOMPARE(book.grades[0].notes.size(), 2);
        QVERIFY(summaryOf(gradebookOf(forged, {})).contains("the copy of “Eve”"));
    }

    void aSecondGoInTheSameFileEarnsNothing() {
        Scene copy = doneBy("Eve", 6, 2);
        startAsking(copy);
        const Exercise exercise = exerciseOf(copy);
        for (const Query& question : exercise.questions)
            giveAnswer(copy, exercise, question.line.result.value);
        QCOMPARE(copy.practice->work.back().count(Answer::Right), 6);
        QCOMPARE(rowsOf(bookOf({copy})), QStringList{"Eve done 0"});
    }

    void aClassmatesFileEarnsNothing() {
        const Scene ann = doneBy("Ann");
        Scene edited = ann;
        edited.practice->student = "Bob";
        Scene editedTwice = ann;
        editedTwice.practice->student = "Cy";
        changeTerms(editedTwice, [](HomeworkTerms& terms) { terms.dealtTo = "Cy"; });
        Scene grafted = signedAs(homework_, "Di");
        grafted.practice->work[0].answers = ann.practice->work[0].answers;
        const Gradebook book = bookOf({edited, editedTwice, grafted, signedAs(ann, "Ed"), ann});
        QCOMPARE(rowsOf(book),
                 QStringList({"Ann done 12", "Bob copied 0", "Cy copied 0", "Di copied 0", "Ed copied 0"}));
        for (const Grade& grade : std::span(book.grades).subspan(1))
            QVERIFY(grade.notes.join("").contains("“Ann”"));
        QVERIFY(book.slips.empty());
        QCOMPARE(rowsOf(bookOf({edited, editedTwice})), QStringList({"Bob copied 0", "Cy other-numbers 0"}));
    }

    void honestMistakesAreNotTakenForCopying() {
        const Scene homework = setForClass(threeRowPerceptron(), {5, 10, 1});
        std::vector<HandIn> handIns;
        handIns.reserve(100);
        for (int student = 1; student <= 100; ++student)
            handIns.push_back(
                handInOf(workedOn(signedAs(homework, QString::number(student)), 99, student % 2)));
        for (const Grade& grade : gradebookOf(homework, handIns).grades)
            QCOMPARE(grade.status, Grade::Done);
    }

    void aMendedNameKeepsWhatWasSpent() {
        const Scene mended = workedOn(signedAs(doneBy("Ann Le", 2, 1), "Ann Lee"), 6, 1);
        QCOMPARE(rowsOf(bookOf({mended})), QStringList{"Ann Lee renamed 8"});
    }

    void ofDoubledFilesTheFurthestCounts() {
        QCOMPARE(rowsOf(bookOf({doneBy("ann", 2), doneBy("Ann"), doneBy("Ann")})),
                 QStringList({"Ann done 12", "doubled", "doubled"}));
        QCOMPARE(rowsOf(bookOf({doneBy("Ann"), workedOn(doneBy("Ann", 1, 2))})),
                 QStringList({"Ann done 10", "doubled"}));
    }

    void noFileStopsTheRest() {
        const QByteArray ann = sceneText(doneBy("Ann"));
        put("in/Ann_11_assignsubmission_file_/week.downhill", ann);
        put("in/a/b/bob.downhill.txt",
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
                QString(sceneText(doneBy("Bob"))).replace('\n', "\r\n")));
        put("in/site.zip", zipOf({{"cy/", {}},
                                  {"cy/work.zip", zipOf({{"w.downhill", sceneText(doneBy("Cy"))}})},
                                  {"__MACOSX/._w.downhill", "x"},
                                  {"bomb.downhill", "{}", 1U << 30},
                                  {"short.downhill", ann, 10}}));
        put("in/cut.downhill", ann.left(ann.size() / 2));
        put("in/empty.downhill", {});
        put("in/broken.zip", "PK");
        put("in/huge.downhill", QByteArray(HomeworkTerms::mostHandInBytes + 1, ' '));
        put("in/report.pdf", "%PDF-1.4");
        put("in/scene.downhill", sceneText(mazur()));
        put("in/other.downhill", sceneText(workedOn(signedAs(setForClass(oneWeight(), {8}), "Di"))));
        put("in/blank.downhill", sceneText(homework_));
        put("in/.DS_Store", "x");
        const QString own = put("in/homework.downhill", sceneText(homework_));
        const QString list = put("in/class.txt", "Ann\nBob\nCy\nDi\n");
        const QString folder = folder_.filePath("in");
        const Gradebook book = gradeFiles(homework_, {{folder, folder + "/cut.downhill"}, list, {own}});
        QCOMPARE(rowsOf(book), QStringList({"Ann done 12", "Bob done 12", "Cy done 12", "Di missing",
                                            "nameless", "foreign", "foreign", "foreign", "damaged", "damaged",
                                            "damaged", "damaged", "too-large", "too-large"}));
        QCOMPARE(book.grades[2].file, "site.zip/cy/work.zip/w.downhill");
        QVERIFY_THROWS_EXCEPTION(InputError, gradeFiles(homework_, {{folder + "/nowhere"}}));
        QVERIFY_THROWS_EXCEPTION(InputError, gradeFiles(mazur(), {{folder}}));
    }

    void aFileIsTracedToItsSenderByItsName() {
        const auto send = [this](const QString& sender, const QByteArray& bytes) {
            put("sent/" + sender + "_11_assignsubmission_file_/w.downhill", bytes);
        };
        send("Ann Lee", "{");
        send("Bob Roy", sceneText(doneBy("Bob Roy")));
        send("Al Typo", sceneText(workedOn(doneBy("Bob Roy", 1, 2))));
        send("Di Orlov", sceneText(doneBy("Dee O")));
        put("sent/cy.downhill", sceneText(doneBy("Flo Ng")));
        put("sent/6.downhill", "{");
        const QString list =
            put("senders.csv",
                "No,Name\n1,Ann Mary Lee\n2,Bob Roy\n3,Al Typo\n4,Di Orlov\n5,Cy Fox\n6,Ed Low\n7,Flo Ng\n");
        const Gradebook book = gradeFiles(homework_, {{folder_.filePath("sent")}, list});
        QCOMPARE(rowsOf(book)[1], "Bob Roy done 12");
        for (const auto& [row, file] :
             {std::pair(0, "Ann Lee_11"), {2, "Al Typo_11"}, {3, "Di Orlov_11"}, {4, "cy."}}) {
            QCOMPARE(book.grades[row].status, Grade::Missing);
            QVERIFY(book.grades[row].notes.join(' ').startsWith(QString("See ") + file));
        }
        QVERIFY(book.grades[5].notes.isEmpty());
        QCOMPARE(rowsOf(book)[6], "Flo Ng other-sender 12");
        QCOMPARE(book.grades[7].notes, QStringList{"It may be from “Di Orlov”."});
    }

    void classListsAreReadAsPeopleSaveThem_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) {
            QTest::newRow(name) << name << bytes;
        };
        add("plain.txt", "Иван Петров\r\n\r\nАнна Ли\r\n");
        add("numbered.txt", "1. Петров Иван Ильич\n2) Ли Анна\n");
        add("initials.txt", "Петров И. И.\nЛи А.");
        add("commas.csv", "\"Петров, Иван\"\nЛи, Анна\n");
        add("site.csv", "\xEF\xBB\xBF\"First name\",\"Last name\",\"ID number\",\"Email address\",Groups\n"
                        "Иван,Петров,0042,ip@example.edu,A\nАнна,Ли,0043,al@example.edu,A\n");
        add("titled.csv", "Осень 2026;;\n№;Ф.И.О.;Группа\n1;Петров Иван;Б-21\n2;Ли Анна;Б-21\n");
        add("roles.tsv", "Петров\tИван\tStudent\nЛи\tАнна\tStudent\n");
        add("windows.csv", "\xCF\xE5\xF2\xF0\xEE\xE2 \xC8\xE2\xE0\xED\r\n\xCB\xE8 \xC0\xED\xED\xE0\r\n");
        add("dos.txt", "\x8F\xA5\xE2\xE0\xAE\xA2 \x88\xA2\xA0\xAD\r\n\x8B\xA8 \x80\xAD\xAD\xA0\r\n");
        add("bare.xlsx", xlsxOf({{"A", xlsxRows("Петров Иван\nЛи Анна")}}));
        add("headed.xlsx", xlsxOf({{"A", xlsxRows("№,Фамилия,Имя\n1,Петров,Иван\n2,Ли,Анна")}}));
    }

    void classListsAreReadAsPeopleSaveThem() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const ClassList list = ClassList::read(put(name, bytes), {"иван петров"});
        QCOMPARE(list.size(), 2);
        QCOMPARE(list.placesOf("иван петров"), QList<int>{0});
        QCOMPARE(list.placesOf("Анна Ли"), QList<int>{1});
        QCOMPARE(list.placesOf("Олег Петров"), QList<int>());
        QVERIFY(list.nameAt(0).contains("Петров") && !list.nameAt(0).contains('1'));
    }

    void theListJoinsNumbersToNames() {
        const ClassList list = ClassList::parse("name,id\nAnn Lee,17\nBob Lee,18\nCyrus Jones,19\nDi Fox,20");
        const Gradebook book = bookOf(
            {doneBy("017"), doneBy("ann lee", 1), doneBy("Lee"), doneBy("Cyrus Jnoes"), doneBy("fox")}, list);
        QCOMPARE(rowsOf(book),
                 QStringList({"Ann Lee done 12", "Bob Lee missing", "Cyrus Jones missing", "Di Fox done 12",
                              "Cyrus Jnoes unlisted 12", "Lee unlisted 12", "doubled"}));
        QVERIFY(book.grades[4].notes.join("").contains("Cyrus Jones"));
        QVERIFY_THROWS_EXCEPTION(InputError, ClassList::parse("Name\n"));
    }

    void namesStayTextInTheTable() {
        const QByteArrayList lines =
            gradebookCsv(bookOf({doneBy("=SUM(A1)"), doneBy("Lee, \"Ann\"", 1)}), {}).split('\n');
        QVERIFY(lines[0].contains("student,points,out of,status,right,asked,"));
        QCOMPARE(lines[2], "'=SUM(A1),12,12,done,6,6,0,0,0,'=SUM(A1),0.downhill,,1,1,1,1,1,1");
        QVERIFY(lines[1].startsWith("\"Lee, \"\"Ann\"\"\",2,12,unfinished,1,6,"));
    }

    void noControlCharacterReachesATerminal() {
        const QString name = QString("Ann\x1b[2J\nLee\a") + QChar(0x9b);
        Scene other = doneBy("Bob");
        changeTerms(other, [&name](HomeworkTerms& terms) { terms.dealtTo = name; });
        const Gradebook book =
            gradebookOf(homework_, {handInOf(doneBy(name), name + ".downhill"), handInOf(other)},
                        ClassList::parse("Cy\x1b[1m Jones\nBob"));
        QCOMPARE(book.grades.back().student, "Ann [2J Lee");
        const QString text = plainText(book);
        QVERIFY(text.contains("Jones") && text.contains("the file of “Ann [2J Lee”"));
        QVERIFY(std::ranges::none_of(
            text, [](QChar letter) { return letter != '\n' && letter.category() == QChar::Other_Control; }));
        QCOMPARE(text.count('\n'), 3); // the summary, and a line for each row
    }

    void homeworkFromBeforeVariantsIsMarkedToo() {
        const QString path = QFINDTESTDATA("../saved/format-1/homework.downhill");
        const Gradebook book = gradeFiles(loadScene(path), {{path}});
        QCOMPARE(book.grades.at(0).status, Grade::Unfinished);
        QCOMPARE(book.grades[0].points, 1.0);
    }
};

DOWNHILL_TEST(GradebookTest);

} // namespace downhill::test

#include "gradebook_test.moc"
