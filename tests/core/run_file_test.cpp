#include "core/export/arithmetic.h"
#include "core/export/latex.h"
#include "core/export/run_file.h"
#include "core/import/table_choice.h"
#include "core/support/input_error.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QBuffer>
#include <QDir>
#include <QTemporaryDir>

namespace downhill::test {

class RunFileTest : public QObject {
    Q_OBJECT

    static QByteArray written(CsvStyle style, const std::function<void(CsvWriter&)>& write) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        CsvWriter csv(buffer, style);
        write(csv);
        csv.endRow();
        return csv.finish() ? buffer.data() : QByteArray();
    }

    static Table readBack(const Scene& scene, const RunFileRequest& request) {
        const QTemporaryDir folder;
        saveRunFile(scene, request, folder.filePath("table.csv"));
        return readTable(folder.filePath("table.csv"));
    }

private slots:
    void theLocaleChoosesTheMarks() {
        const auto row = [](CsvWriter& csv) {
            csv.text("a;b").number(-1.5).number(1.234).number(2e-9).number(1e5).number(NAN).number(-1e-9, 4);
        };
        QCOMPARE(written(CsvStyle::of(QLocale("en_US")), row), "\"a;b\",-1.5,1.234,2e-09,100000,,0\n");
        QCOMPARE(written(CsvStyle::of(QLocale("ru_RU")), row), "\"a;b\";-1,5;1,2340;2e-09;100000;;0\n");
    }

    void namesStayText() {
        QCOMPARE(
            written({},
                    [](CsvWriter& csv) { csv.text("=1+1").text("\t@A1").text("-x").text("+\"").text("-1"); }),
            "'=1+1,\"'\t@A1\",'-x,\"'+\"\"\",-1\n");
    }

    void guardedNamesAreReadBackAsTheyWere() {
        const QStringList names{"=1+1", "'=a", "'b", "-US$5"};
        const QByteArray text = written({}, [&names](CsvWriter& csv) {
            for (const QString& name : names)
                csv.text(name);
        });
        QCOMPARE(text, "'=1+1,''=a,'b,'-US$5\n");
        QCOMPARE(namesOfColumns(parseTable(text + "1,2,3,4\n"), {0, 1, 2, 3}), names);
    }

    void theByteOrderMarkComesWhereItIsNeeded() {
        QCOMPARE(written({}, [](CsvWriter& csv) { csv.text("вес"); }), "\xEF\xBB\xBFвес\n");
        const QByteArray late = written({}, [](CsvWriter& csv) {
            for (int row = 0; row < 2000; ++row)
                csv.text(QString(1000, 'a')).endRow();
            csv.text("вес");
        });
        QVERIFY(late.startsWith("\xEF\xBB\xBF"
                                "aaa"));
        QCOMPARE(late.count('\xEF'), 1);
    }

    void theTraceReadsBackExactlyInEitherStyle() {
        for (const CsvStyle style : {CsvStyle{}, CsvStyle{';', ','}}) {
            const Table table = readBack(mazur(), {RunFile::Trace, 30, style});
            QCOMPARE(table.rows, 31);
            QCOMPARE(table.notes, QStringList());
            QCOMPARE(table.columns[2].name, "w[1,1,1]");
            Trainer trainer = trained(mazur(), 30);
            QVERIFY(table.columns[1].values[30] == trainer.loss());
            for (int index = 0; index < 12; ++index)
                QVERIFY(table.columns[2 + index].values[30] == trainer.state().parameters[index]);
        }
    }

    void theWeightsAreThoseOfTheStep() {
        const Table table = readBack(mazur(), {RunFile::Weights, 1, {';', ','}});
        QCOMPARE(table.columns[0].leading[6], "w[2,1,1]");
        QCOMPARE(table.columns[3].leading.mid(0, 3), QStringList({"x₁", "x₂", "bias"}));
        QCOMPARE(table.columns[4].values[6], 0.4);
        COMPARE_NEAR(table.columns[5].values[6], 0.35891648, 1e-8);
    }

    void theDataKeepsItsUnitsNamesAndHeldOutRows() {
        const Scene scene = sceneWith(R"(
            "data": {"inputs": [[1.234], [2.5], [1000], [4]], "targets": [[0], [1], [1], [0]], "scaling": "standard",
                     "input_names": ["длина, см"], "class_names": ["pear", "plum"], "test_share": 0.25},
            "network": {"layers": [{"activation": "sigmoid", "neurons": 1}]})");
        const Table table = readBack(scene, {RunFile::Data, {}, {';', ','}});
        QCOMPARE(table.columns[0].leading.indexOf("test"), scene.plan.problem.data()->testExamples().front());
        QCOMPARE(table.columns[1].name, "длина, см");
        QCOMPARE(table.columns[1].values, std::vector<double>({1.234, 2.5, 1000, 4}));
        QCOMPARE(table.columns[2].leading, QStringList({"pear", "plum", "plum", "pear"}));
    }

    void aFailedOrCancelledExportChangesNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("kept.csv");
        saveRunFile(bowl(0.1), {RunFile::Trace, 2}, path);
        const auto stopHalfWay = [](double share) {
            if (share > 0.5)
                throw std::range_error("cancelled");
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error,
                                 saveRunFile(bowl(0.1), {RunFile::Trace, 100'000}, path, stopHalfWay));
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 saveRunFile(formulaScene("x^2", {1}, 0.1), {RunFile::Data}, path));
        QVERIFY_THROWS_EXCEPTION(InputError, saveRunFile(bowl(0.1), {}, folder.filePath("no/such.csv")));
        QCOMPARE(readTable(path).rows, 3);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"kept.csv"});
    }

    void aTitleStaysText() {
        Scene scene = bowl(0.1);
        scene.title = "\\input{x} 5% $a_b$ <i>é 中\n# Вес";
        const Arithmetic arithmetic(scene);
        const QString latex = arithmetic.written(Notation::Latex);
        QVERIFY(latex.contains(
            R"(\section*{\textbackslash{}input\{x\} 5\% \$a\_b\$ \textless{}i\textgreater{}\'{e} {[U+4E2D]} \# Вес})"));
        QVERIFY(latex.contains("[T2A]"));
        QCOMPARE(arithmetic.written(Notation::Markdown).section('\n', 0, 0),
                 R"(# \\input\{x\} 5% \$a\_b\$ \<i\>é 中 \# Вес)");
    }

    void everyNotationHasEveryLine() {
        const Arithmetic arithmetic(mazur());
        const QString latex = arithmetic.written(Notation::Latex, false);
        const QString markdown = arithmetic.written(Notation::Markdown);
        qsizetype lines = 0;
        for (const PhaseText& phase : arithmetic.phases())
            lines += std::ssize(phase.lines);
        QCOMPARE(latex.count("\\item $"), lines);
        QCOMPARE(markdown.count("\n## "), 10);
        for (const QString& text : {latex, markdown})
            QVERIFY(
                text.contains(QRegularExpression(R"(w\^\{\(2\)\}_\{11\} &?\\leftarrow[^$]*?= 0\.3589\b)")));
        QVERIFY(!latex.contains("U+") && !latex.contains("\\documentclass"));
    }
};

DOWNHILL_TEST(RunFileTest);

} // namespace downhill::test

#include "run_file_test.moc"
