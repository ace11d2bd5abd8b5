#include "tests/app/driver.h"
#include "tests/support/registry.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace downhill::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Output {
        int status;
        QByteArray out;
        QByteArray errors;

        QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
    };

    QTemporaryDir folder_;

    QString saved(const Scene& scene) const {
        return writeFile(folder_.filePath("scene.downhill"), sceneText(scene));
    }

    /// The real program, with no display.
    Output run(const QStringList& words) const {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(QFileInfo(DOWNHILL_PROGRAM).absoluteFilePath(), words);
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

private slots:
    void aTablesClassesAreWrittenAsTheOutputGivesThem() {
        const QString scene = saved(sceneWith(R"("data": {"inputs": [[0, 0]], "targets": [[1]]},
            "network": {"layers": [{"activation": "sign", "weights": [[0, 0]], "biases": [0]}]},
            "training": {"rule": "hebb", "rate": 1})"));
        for (const auto& [high, low] : {std::pair{"yes", "no"}, {"1", "0"}, {"1", "-1"}}) {
            writeFile(folder_.filePath("and.csv"),
                      QString("a,b,c\n1,1,%1\n1,-1,%2\n-1,1,%2\n-1,-1,%2\n").arg(high, low).toUtf8());
            const QJsonObject result = run({"train", scene, "--table", "and.csv", "--json"}).json();
            QCOMPARE(result["equation"]["coefficients"]["a"], 2);
            QCOMPARE(result["equation"]["intercept"], -2);
            QCOMPARE(result["targets"], QJsonArray{"c"});
            QVERIFY(run({"train", "and.csv", "--language", "en"})
                        .out.contains("Rows right: 4 of 4 that it was trained on"));
        }
    }

    void theWindowOpensOnATable() {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux can be given a home of its own.");
#endif
        QProcess process;
        QProcessEnvironment environment;
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("HOME", folder_.path());
        process.setProcessEnvironment(environment);
        process.start(DOWNHILL_PROGRAM,
                      {writeFile(folder_.filePath("marks.csv"), "hours,mark\n1,3\n2,5\n4,8\n")});
        QVERIFY(process.waitForStarted());
        QVERIFY2(!process.waitForFinished(2000), process.readAllStandardError());
        process.kill();
        process.waitForFinished();
    }

#ifdef Q_OS_LINUX
    void theWindowSaysThatItHasNoDisplay() {
        const Output output = run({"--language", "en"});
        QCOMPARE(output.status, 1);
        QVERIFY2(output.errors.contains("The window cannot be opened"), output.errors);
        QVERIFY(run({"--language", "ru"}).errors.contains("Не удаётся открыть окно"));
    }
#endif

    void predictsAsSavedOrAtTheVerdict() {
        writeFile(folder_.filePath("marks.csv"), "hours,mark\n1,12\n2,14\n3,16\n4,18\n6,22\n7,24\n");
        const auto said = [this](const QStringList& words) {
            return run(QStringList{"predict", "--json"} + words)
                .json()["predictions"][0]["outputs"][0]
                .toDouble();
        };
        COMPARE_NEAR(said({"marks.csv", "--input", "10"}), 30, 1e-4);
        COMPARE_NEAR(said({"marks.csv", "--rows", "marks.csv"}), 12, 1e-4);
        Scene scene = bowl(0.1);
        scene.position.step = 1; // which leads to w = −0.035 and b = 0.075
        COMPARE_NEAR(said({saved(scene), "--input", "-2"}), 0.145, 1e-15);
        QCOMPARE(said({saved(scene), "--input", "-2", "--steps", "0"}), 0);
        QCOMPARE(run({"predict", "marks.csv", "--input", "1,2"}).status, 1);
        QCOMPARE(run({"predict", "marks.csv"}).status, 2);
        QCOMPARE(run({"predict", saved(scene), "--rows", "marks.csv", "-o", "marks.csv"}).status, 2);
        QCOMPARE(run({"predict", saved(scene), "--rows", "marks.csv", "-o", "out.xlsx"}).status, 2);
        const QJsonObject trained = run({"train", "marks.csv", "--hold-out", "0.3", "--json"}).json();
        COMPARE_NEAR(trained["score"]["r2"].toDouble(), 1, 1e-9);
        QCOMPARE(trained["test_score"]["rows"], 2);
    }

    void inspectsATable() {
        writeFile(folder_.filePath("codes.csv"),
                  "name;x;y\nAnn;1,5;1\nBob;NA;2\nCy;2,5;2\nDee;5;1\nEve;3;2\n");
        const QJsonObject table = run({"inspect", "codes.csv", "--json"}).json();
        QCOMPARE(table["rows"], 5);
        QCOMPARE(table["columns"][0]["kind"], "text");
        QCOMPARE(table["columns"][1]["first"], "1,5");
        QCOMPARE(table["columns"][1]["present"], 4);
        QCOMPARE(table["columns"][1]["mean"], 3);
        QVERIFY(run({"inspect", "codes.csv"}).out.contains("taken as classes"));
        QVERIFY(!run({"inspect", "codes.csv", "--classes", "no"}).out.contains("taken as classes"));
        QCOMPARE(run({"inspect", "codes.csv", "--classes", "maybe"}).status, 2);
        QCOMPARE(run({"inspect", "codes.csv", "--sheet", "2"}).status, 1);
    }

    void aTablePutIntoASceneIsReadAsOnItsOwn() {
        writeFile(folder_.filePath("codes.csv"), "a,b,y\n1,5,1\n4,2,2\n2,2,2\n5,0,1\n");
        const QStringList words{"train", saved(fourValleys(4, 4)), "--table", "codes.csv", "--steps", "0",
                                "--json"};
        const Output coded = run(words);
        QVERIFY(coded.errors.contains("taken as classes"));
        QCOMPARE(coded.out, run(words + QStringList{"--classes", "yes"}).out);
        QVERIFY(coded.out != run(words + QStringList{"--classes", "no"}).out);
    }

    void trainsToAVerdictOrForSoManySteps() {
        const QJsonObject end = run({"train", saved(bowl(0.4)), "--json"}).json();
        QCOMPARE(end["verdict"], "minimum");
        COMPARE_NEAR(end["parameters"]["w[1,1,1]"].toDouble(), -5.0 / 22, 1e-6);
        const QJsonObject exact = run({"train", saved(fourValleys(4, 4)), "--steps", "200", "--json"}).json();
        QCOMPARE(exact["steps"], 200);
        COMPARE_NEAR(exact["loss"].toDouble(), 0.04629076531715079, 1e-15);
        QVERIFY(run({"train", saved(fourValleys(-3, -3))}).out.contains("local minimum"));
    }

    void aDivergedRunIsAResultWithFiniteNumbers() {
        const Output output = run({"train", saved(bowl(0.4)), "--rate", "1,8", "--steps", "99999", "--json"});
        QCOMPARE(output.status, 0);
        QCOMPARE(output.json()["verdict"], "diverged");
        QVERIFY(output.json()["loss"].toDouble() > 1e100);
    }

    void theTraceHasALineForEachStep() {
        const QString trace = folder_.filePath("trace.csv");
        QCOMPARE(run({"train", saved(bowl(0.5)), "--steps", "1", "--trace", trace, "--csv", "point"}).status,
                 0);
        QFile file(trace);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readLine(), "step,loss,\"w[1,1,1]\",\"b[1,1]\"\n");
        QCOMPARE(file.readLine(), "0,0.3125,0,0\n");
        QVERIFY(file.readLine().endsWith(",-0.175,0.375\n") && file.atEnd());
    }

    void theSurfaceIncludesItsEnds() {
        const QJsonObject surface =
            run({"surface", saved(fourValleys(4, 4)), "--grid", "9", "--json"}).json();
        QCOMPARE(surface["x"][8], 6);
        COMPARE_NEAR(surface["loss"][5][5].toDouble(), 0.0625, 1e-6);
        COMPARE_NEAR(surface["loss"][0][8].toDouble(), 0.16924163818678647, 1e-6);
    }

    void aTableReplacesTheData() {
        const QString table = writeFile(folder_.filePath("rows.csv"), "y,noise,x\n3,7,1\n5,1,2\n7,4,3\n");
        const QJsonObject end =
            run({"train", saved(bowl(0.1)), "--table", table, "--inputs", "x", "--targets", "1", "--json"})
                .json();
        COMPARE_NEAR(end["parameters"]["w[1,1,1]"].toDouble(), 2, 1e-4);
        COMPARE_NEAR(end["parameters"]["b[1,1]"].toDouble(), 1, 1e-4);
    }

    void rendersTheWindowAndAViewAtTheSizeAsked() {
        const QString picture = folder_.filePath("picture.png");
        for (const QStringList& more :
             {QStringList{}, QStringList{"--view", "surface"}, QStringList{"--view", "error"}}) {
            QCOMPARE(run(QStringList{"render", saved(bowl(0.4)), "--step", "3", "--size", "901x601", "-o",
                                     picture} +
                         more)
                         .status,
                     0);
            const QImage image(picture);
            QCOMPARE(image.size(), QSize(901, 601));
            QVERIFY(countPixels(image, theme().accent) > 30);
        }
    }

    void theSuffixChoosesTheFormat() {
        const QString scene = saved(bowl(0.4));
        const QList<std::pair<QStringList, QByteArray>> cases{
            {{"render", "--view", "error", "-o", "a.SVG"}, "<svg "},
            {{"render", "--view", "error", "-o", "a.pdf"}, "%PDF-"},
            {{"render", "--view", "error", "--step", "2", "-o", "a.gif"}, "GIF89a"},
            {{"export", "--steps", "7", "-o", "a.py"}, "steps = 7\n"},
            {{"export", "--steps", "1", "--csv", "comma", "-o", "a.csv"}, "0;0,3125;0;0\n"},
            {{"export", "--what", "data", "--csv", "point", "-o", "a.csv"}, "x,y\n1,0.5\n-1.2,1\n"},
            {{"export", "--step", "2", "-o", "a.tex"}, "\\section*{From step 2 to step 3}"},
            {{"export", "-o", "a.md"}, "# From step 0 to step 1"}};
        for (const auto& [words, expected] : cases) {
            QCOMPARE(run(QStringList{words.front(), scene} + words.mid(1)).status, 0);
            QFile file(folder_.filePath(words.back()));
            QVERIFY2(file.open(QIODevice::ReadOnly) && file.readAll().contains(expected),
                     qPrintable(words.back()));
        }
        QVERIFY(run({"explain", scene, "--format", "latex"}).out.startsWith("\\documentclass"));
        QCOMPARE(run({"export", scene, "-o", "no/such.py"}).status, 1);
        QVERIFY(run({"export", saved(bowl(50)), "--steps", "9999", "-o", "a.py"})
                    .errors.contains("cannot go past"));
    }

    void aHandoutPrintsALectureAndOnRequestItsNotes() {
        writeFile(folder_.filePath("talk.downhill"), R"({"format": 1, "title": "A talk", "pages": [
            {"title": "One", "scene": {"formula": {"expression": "x^2"}}, "text": "A bowl.", "notes": "Go slowly."},
            {"title": "Two", "scene": {"formula": {"expression": "x^4"}}, "text": "A flat bowl."}]})");
        const auto printed = [this](const QStringList& words) {
            const Output output = run(QStringList{"handout", "-o", "talk.pdf"} + words);
            QFile file(folder_.filePath("talk.pdf"));
            return output.status == 0 && file.open(QIODevice::ReadOnly) ? file.readAll() : output.errors;
        };
        const QByteArray plain = printed({"talk.downhill"});
        QVERIFY2(plain.startsWith("%PDF-"), plain);
        QVERIFY(printed({"talk.downhill", "--notes"}).size() > plain.size());
        QVERIFY(printed({"talk.downhill", "--rate", "1"}).contains("--rate does not apply"));
        QVERIFY(printed({saved(bowl(0.4))}).contains("this has no pages"));
    }

    void explainsAStepPhaseByPhase() {
        const QJsonObject step = run({"explain", saved(mazur()), "--json"}).json();
        QCOMPARE(step["phases"].toArray().size(), 10);
        COMPARE_NEAR(step["phases"][3]["lines"][0]["value"].toDouble(), 0.2983711087600027, 1e-15);
        QVERIFY(run({"explain", saved(mazur()), "--decimals", "6"}).out.contains("= 0.358916"));
        QVERIFY(run({"explain", saved(threeRowPerceptron()), "--step", "2"})
                    .out.contains("the row is subtracted"));
        QCOMPARE(run({"explain", saved(bowl(50)), "--step", "9999"}).status, 1);
    }

    void aRuleThatDoesNotFitIsRefusedButItsSurfaceIsNot() {
        Scene scene = mazur();
        scene.plan.training.rule = Rule::Perceptron;
        const Output refused = run({"train", saved(scene)});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains("Remove the hidden layers"));
        QCOMPARE(run({"surface", saved(scene)}).status, 0);
    }

    void badInputIsOneAndBadUsageIsTwo() {
        const QString scene = saved(bowl(0.4));
        const Output missing = run({"train", "nowhere.downhill"});
        QCOMPARE(missing.status, 1);
        QVERIFY(missing.errors.contains("nowhere.downhill") && missing.out.isEmpty());
        const QList<QStringList> misuses{{"train"},
                                         {"trian", scene},
                                         {"train", scene, "--steps", "-1"},
                                         {"train", scene, "--grid", "3"},
                                         {"train", scene, "--inputs", "1"},
                                         {"train", scene, "--trace", scene},
                                         {"surface", scene, "--grid", "99999"},
                                         {"render", scene},
                                         {"render", scene, "-o", "a.jpg"},
                                         {"render", scene, "--size", "4000x3000", "-o", "a.gif"},
                                         {"inspect", "--lesson", "1"},
                                         {"inspect", "a.csv", "--table", "b.csv"},
                                         {"lessons", scene},
                                         {"handout", "--lesson", "1"},
                                         {"handout", "--lesson", "1", "-o", "a.png"},
                                         {"export", scene},
                                         {"export", scene, "-o", "a.png"},
                                         {"export", scene, "--what", "data", "-o", "a.py"},
                                         {"render", scene, "--phase", "99", "-o", "a.png"},
                                         {"render", scene, "--view", "hill", "-o", "a.png"}};
        for (const QStringList& words : misuses)
            QVERIFY2(run(words).status == 2, qPrintable(words.join(' ')));
    }
};

DOWNHILL_TEST(CommandLineTest);

} // namespace downhill::test

#include "command_line_test.moc"
