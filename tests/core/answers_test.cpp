#include "core/answers/answer_sheet.h"
#include "core/model/prediction.h"
#include "core/scene/column_edits.h"
#include "core/scene/edits.h"
#include "core/source.h"
#include "core/support/input_error.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace downhill::test {

class AnswersTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// With the weights 1, 10, 100, … on its inputs, so that an answer shows where each value went.
    static Scene telltale(const QByteArray& table, const ColumnChoice& columns = {}) {
        Scene scene = openTable(parseTable(table), {{}, columns, Scaling::None}).scene;
        for (int k = 0; k < scene.plan.problem.data()->inputCount(); ++k)
            scene.plan.start[k] = std::pow(10, k);
        return parseScene(sceneText(scene));
    }

    /// Its inputs are area, pool = yes, town = Ely, town = Rye and town = Wye.
    static Scene houses() {
        return telltale("pool,area,town,price\nyes,1.5,Ely,7.5\nno,3,Rye,9.5\nno,2,Wye,8.1\nyes,5,Ely,3.3\n"
                        "no,4,Rye,1.7\nno,7,Wye,2.9\n");
    }

    AnswerSheet answered(const Scene& scene, const QByteArray& rows) const {
        QFile file(folder_.filePath("rows.csv"));
        if (file.open(QIODevice::WriteOnly))
            file.write(rows);
        file.close();
        AnswerSheet sheet(scene.plan.problem, file.fileName());
        sheet.answer(scene.plan.start);
        return sheet;
    }

    static QByteArray written(const AnswerSheet& sheet) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        CsvWriter csv(buffer, sheet.style());
        sheet.write(csv);
        return csv.finish() ? buffer.data() : QByteArray();
    }

    static QString refusal(const std::function<void()>& attempt) {
        try {
            attempt();
        } catch (const InputError& error) {
            return error.message();
        }
        return {};
    }

private slots:
    void aFileGivesTheSameAnswersHoweverItIsWritten_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::newRow("plain") << QByteArray("pool,area,town\nyes,2.5,Rye\nno,4,Ely\n");
        QTest::newRow("other order and case, and more")
            << QByteArray("Town,id,AREA,pool\nrye,7,2.5,Y\nEly.,8,4,n\n");
        QTest::newRow("decimal commas") << QByteArray("pool;area;town\r\nyes;2,5;Rye\r\nno;4;Ely\r\n");
        QTest::newRow("no header") << QByteArray("yes,2.5,Rye\nno,4,Ely\n");
        QTest::newRow("no header, in the network's order") << QByteArray("2.5,yes,Rye\n4,no,Ely\n");
        QTest::newRow("no header, with targets") << QByteArray("yes,2.5,Rye,3\nno,4,Ely,5\n");
        QTest::newRow("empty targets") << QByteArray("pool,area,town,price\nyes,2.5,Rye,\nno,4,Ely,?\n");
        QTest::newRow("as the data is exported")
            << QByteArray("area,pool = yes,town = Ely,town = Rye,town = Wye\n2.5,1,0,1,0\n4,0,1,0,0\n");
    }

    void aFileGivesTheSameAnswersHoweverItIsWritten() {
        QFETCH(QByteArray, rows);
        const AnswerSheet sheet = answered(houses(), rows);
        QCOMPARE(sheet.rows(), 2);
        QCOMPARE(sheet.outputs()(0, 0), 1012.5);
        QCOMPARE(sheet.outputs()(0, 1), 104);
    }

    void aRowThatCannotBeAnsweredKeepsItsPlaceAndSaysWhy() {
        const AnswerSheet sheet =
            answered(houses(), "who,pool,area,town,price\n=1+1,no,1,Ely,100\n007,no,,Ely,1\n"
                               "\"a, b\",maybe,1,Ely,1\nd,no,big,Ely,1\ne,no,2,Rye,\n");
        QCOMPARE(written(sheet), "\xEF\xBB\xBF"
                                 "who,pool,area,town,price,predicted price,miss price,note\n"
                                 "'=1+1,no,1,Ely,100,101,1,\n"
                                 "007,no,,Ely,1,,,column “area”: there is no value.\n"
                                 "\"a, b\",maybe,1,Ely,1,,,\"column “pool”: “maybe” is none of the labels "
                                 "that the network knows: no, yes.\"\n"
                                 "d,no,big,Ely,1,,,column “area”: “big” cannot be read as a number.\n"
                                 "e,no,2,Rye,,1002,,\n");
        QCOMPARE(sheet.score().value().count, 1);
        QVERIFY(sheet.notes().join(' ').contains("Rows without an answer: 3. Line 3, column “area”"));
    }

    void aRowThatIsNotScoredSaysWhy() {
        const AnswerSheet sheet =
            answered(houses(), "pool,area,town,price\nno,1,Ely,100\nno,2,Ely,\nno,3,Ely,sold\n"
                               "no,4,Ely,5\nno,5,Ely,6\nno,6,Ely,7\n");
        const QString why = "column “price”: “sold” cannot be read as a number.";
        QVERIFY(sheet.notes().join(' ').contains("Line 4, " + why));
        QVERIFY(written(sheet).contains(why.toUtf8()));
    }

    void aFootnoteBelowTotalsKeepsItsOwnCells() {
        const AnswerSheet sheet =
            answered(houses(), "who,pool,area,town\nAnn,no,1,Ely\nBob,no,2,Ely\nTotal,,3,\nAs of May,,,\n");
        QCOMPARE(sheet.rows(), 3);
        QCOMPARE(sheet.lineOf(2), 5);
        QVERIFY(written(sheet).contains("\nBob,no,2,Ely,102,\nAs of May,,,,,"));
    }

    void aRenamedInputKeepsItsTwoLabels() {
        for (const char* name : {"pond", "pond = yes"}) {
            Scene scene = houses();
            renameColumn(scene, ColumnGroup::Input, 1, name);
            const AnswerSheet sheet = answered(scene, "pond,area,town\nyes,2.5,Rye\nno,4,Ely\n");
            QCOMPARE(sheet.outputs()(0, 0), 1012.5);
            QCOMPARE(sheet.outputs()(0, 1), 104);
        }
    }

    void columnsThatDoNotFitAreNamed() {
        QVERIFY(refusal([&] { answered(houses(), "pool,size,town\nyes,2,Rye\n"); }).contains("lacks: area."));
        QVERIFY(refusal([&] { answered(houses(), "1,2\n3,4\n"); }).contains("takes 3 (area, pool, town)"));
        QVERIFY(refusal([&] {
                    answered(houses(), "pool,area,town\nyes,2,York\n");
                }).contains("Line 2, column “town”: “York”"));
    }

    void aTableWithoutAHeaderIsLaidOutAsTheOneTrainedOn() {
        const Scene scene = telltale("5.5,1,2\n6.5,3,1\n9.5,2,7\n", {.targets = {"1"}});
        QCOMPARE(answered(scene, "30,4,2\n").outputs()(0, 0), 24);
        QCOMPARE(answered(scene, "30,4,2\n").score().value().rmse, 6);
        QCOMPARE(answered(scene, "4,2\n").outputs()(0, 0), 24);
    }

    void aFirstRowOfLabelsIsNoHeader() {
        const Scene scene =
            telltale("sky,wind,play\nsun,weak,yes\nrain,strong,no\nsun,strong,no\nrain,weak,yes\n");
        QCOMPARE(answered(scene, "sun,weak\nrain,strong\n").rows(), 2);
        const AnswerSheet one = answered(scene, "sun,weak,no\n");
        QVERIFY(written(one).startsWith(
            "sky,wind,play,predicted play,output play,right\nsun,weak,no,yes,0.99998"));
        QCOMPARE(one.score().value().right, 0);
    }

    void newRowsArePreparedAsTheTrainingRowsWere() {
        Scene scene = sceneWith(R"json(
            "data": {"generated": {"shape": "three-classes", "count": 600}, "scaling": "standard", "test_share": 0.25,
                     "derived": ["x1*x2", "sin(x2)"]},
            "network": {"layers": [{"activation": "tanh", "neurons": 3}, {"activation": "softmax", "neurons": 3}]})json");
        const Problem& problem = scene.plan.problem;
        const Matrix outputs =
            outputsFor(problem, scene.plan.start, *problem.data()->examples().inputs.numbers());
        const Predictions trained = predictRows(problem, scene.plan.start);
        for (int row = 0; row < problem.rows(); ++row)
            QVERIFY(outputs.col(problem.data()->exampleOf(row)).isApprox(trained.outputs.col(row), 1e-14));
        const Signals pass = passOf(problem, scene.plan.start, problem.data()->examples().row(599));
        QVERIFY(pass.a.back().col(0).isApprox(outputs.col(599), 1e-14));
        QCOMPARE(std::ssize(trained.wrong), trained.count - trained.right);
    }

    void rmseAndRSquaredHoldInAnyUnits() {
        for (const double unit : {1.0, 1e-200, 1e200}) {
            Scene scene = sceneWith(R"("data": {"inputs": [[1], [2], [3]], "targets": [[2], [4], [9]]},
                "network": {"layers": [{"activation": "linear", "weights": [[0]]}]})");
            Examples examples = scene.plan.problem.data()->examples();
            examples.targets *= unit;
            setExamples(scene, examples);
            // The misses are 0, 0 and −3, and the squares about the mean add up to 26.
            const Predictions score = predictRows(scene.plan.problem, vectorOf({2 * unit}));
            COMPARE_NEAR(score.rmse.value() / unit, std::sqrt(3), 1e-14);
            COMPARE_NEAR(score.r2.value(), 1 - 9.0 / 26, 1e-14);
        }
        QVERIFY(!predictRows(mazur().plan.problem, mazur().plan.start).r2);
    }

    void aScoreOnRowsThatWereTrainedOnSaysSo() {
        const QByteArray header = "pool,area,town,price\n";
        QVERIFY(
            answered(houses(), header + "no,3,Rye,9.5\nno,3,Rye,9\n").summary().endsWith("trained on 1."));
        QVERIFY(!answered(houses(), header + "no,3,Rye,9\n").summary().contains("trained on"));
    }

    void aTypedRowIsReadOrItsFaultIsNamed() {
        const Problem problem = houses().plan.problem;
        for (const char* line :
             {"2.5,yes,Rye", "yes, 2.5, rye", "2,5; yes; Rye", "2,5 yes Rye", "5/2\tyes\tRye", "2.5,1,0,1,0"})
            QVERIFY2(readInputs(problem, line) == (std::vector<double>{2.5, 1, 0, 1, 0}), line);
        QVERIFY(refusal([&] { readInputs(problem, "1,2"); }).contains("takes 3: area, pool, town"));
        QVERIFY(
            refusal([&] { readInputs(problem, "5 2;yes;Rye"); }).startsWith("Value 1, for “area”: “5 2”"));
        QVERIFY(refusal([&] { readInputs(problem, "5,,Rye"); }).startsWith("Value 2, for “pool”"));
    }
};

DOWNHILL_TEST(AnswersTest);

} // namespace downhill::test

#include "answers_test.moc"
