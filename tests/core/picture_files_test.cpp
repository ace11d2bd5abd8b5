#include "core/answers/answer_sheet.h"
#include "core/data/bundled.h"
#include "core/export/rerun.h"
#include "core/export/run_file.h"
#include "core/import/settings_wording.h"
#include "core/import/table_pictures.h"
#include "core/model/prediction.h"
#include "core/scene/scene_file.h"
#include "core/scene/starter.h"
#include "core/share.h"
#include "core/source.h"
#include "core/support/input_error.h"
#include "core/support/random.h"
#include "core/support/save_file.h"
#include "tests/support/idx.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

namespace downhill::test {

/// Pictures on their way in and out: IDX files, tables, the bundled digits and scene files.
class PictureFilesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString put(const QString& name, const QByteArray& content) const {
        QString path = folder_->filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        saveFile(path, content);
        return path;
    }

    static QByteArray threePictures() { return idxOf({3, 2, 3}, "abcdefABCDEF012345"); }
    static QByteArray threeLabels() { return idxOf({3}, "\7\2\5"); }

    static Examples examplesAt(const QString& path, const TableRequest& request = {}) {
        return openSource(path, request).scene.plan.problem.data()->examples();
    }

    static void expectRefusal(const std::function<void()>& read, const QString& words) {
        try {
            read();
            QFAIL(qPrintable("It was not refused: " + words));
        } catch (const InputError& error) {
            QVERIFY2(error.message().contains(words), error.what());
        }
    }

    /// The first 300 of the bundled digits, a line each.
    static QByteArray digitLines(bool labelFirst, double scale = 1) {
        const Examples digits = examplesOf(Bundle::Digits);
        QByteArray text;
        for (int row = 0; row < 300; ++row) {
            QByteArrayList cells;
            for (const double pixel : digits.inputs.col(row))
                cells << QByteArray::number(pixel * scale);
            cells.insert(labelFirst ? 0 : 64, QByteArray::number(classOf(digits.targets, row)));
            text += cells.join(',') + '\n';
        }
        return text;
    }

    static QByteArray namesOf64(const std::function<QString(int)>& name) {
        QStringList names;
        for (int pixel = 0; pixel < 64; ++pixel)
            names << name(pixel);
        return names.join(',').toUtf8();
    }

    static Scene digitsScene() {
        Scene scene;
        useDigits(scene);
        return scene;
    }

private slots:
    void init() { folder_.emplace(); }

    void eitherFileFindsTheOthers_data() {
        QTest::addColumn<QString>("names");
        QTest::newRow("as downloaded") << "train-images-idx3-ubyte.gz|train-labels-idx1-ubyte.gz|"
                                          "t10k-images-idx3-ubyte.gz|t10k-labels-idx1-ubyte.gz";
        QTest::newRow("mixed") << "train-images.idx3-ubyte|train-labels-idx1-ubyte.gz|"
                                  "T10K-images-idx3-ubyte|test-labels.idx1-ubyte";
        QTest::newRow("a folder each") << "train-images-idx3-ubyte/train-images.idx3-ubyte|"
                                          "train-labels-idx1-ubyte/train-labels.idx1-ubyte|"
                                          "t10k-images-idx3-ubyte/t10k-images-idx3-ubyte|"
                                          "t10k-labels-idx1-ubyte/t10k-labels-idx1-ubyte";
        QTest::newRow("downloaded again") << "train-images-idx3-ubyte (1).gz|train-labels-idx1-ubyte.gz|"
                                             "t10k-images-idx3-ubyte(2).gz|t10k-labels-idx1-ubyte.gz.1";
    }

    void eitherFileFindsTheOthers() {
        QFETCH(const QString, names);
        const QByteArrayList contents{threePictures(), threeLabels(), idxOf({1, 2, 3}, "uvwxyz"),
                                      idxOf({1}, "\2")};
        QStringList paths;
        for (const QString& name : names.split('|'))
            paths << put(name,
                         name.contains(".gz") ? gzipOf(contents[paths.size()]) : contents[paths.size()]);
        for (const QString& path : paths.first(2)) {
            const Examples read = examplesAt(path);
            QCOMPARE(read.picture, (PictureSize{3, 2}));
            QVERIFY(read.inputs == Inputs::ofBytes(6, "abcdefABCDEF012345uvwxyz"));
            QCOMPARE(read.testSet, (TestSet{3, 1}));
            QCOMPARE(read.classNames, (QStringList{"2", "5", "7"}));
            QCOMPARE(classOf(read.targets, 0), 2);
            QCOMPARE(classOf(read.targets, 3), 0);
        }
        QCOMPARE(readTable(paths[3]).rows, 1);
    }

    void twoSetsWithTheSameNamesStayApart() {
        put("train-images-idx3-ubyte.gz", gzipOf(threePictures()));
        put("train-labels-idx1-ubyte.gz", gzipOf(threeLabels()));
        const QString other =
            put("train-images-idx3-ubyte (1).gz", gzipOf(idxOf({3, 2, 3}, QByteArray(18, 'x'))));
        expectRefusal([&] { openSource(other); }, "Put “train-labels-idx1-ubyte (1).gz” in the same folder");
        put("train-labels-idx1-ubyte (1).gz", gzipOf(idxOf({3}, "\1\3\4")));
        QCOMPARE(examplesAt(other).classNames, (QStringList{"1", "3", "4"}));
    }

    void emnistIsTurnedUprightAndHasLetters() {
        put("emnist-letters-train-labels-idx1-ubyte", idxOf({3}, "\1\2\x1A"));
        const Examples read =
            examplesAt(put("emnist-letters-train-images-idx3-ubyte", idxOf({3, 2, 2}, "abcdABCD0123")));
        QVERIFY(read.inputs == Inputs::ofBytes(4, "acbdACBD0213"));
        QCOMPARE(read.classNames, (QStringList{"A", "B", "Z"}));
    }

    void badIdxFilesAreRefused_data() {
        QTest::addColumn<QByteArray>("pictures");
        QTest::addColumn<QString>("words");
        QByteArray flipped = gzipOf(threePictures());
        flipped[flipped.size() - 6] = static_cast<char>(~flipped[flipped.size() - 6]);
        QTest::newRow("truncated") << threePictures().chopped(1) << "cut short";
        QTest::newRow("truncated gzip") << gzipOf(threePictures()).chopped(3) << "cut short";
        QTest::newRow("wrong checksum") << flipped << "damaged";
        QTest::newRow("too long") << threePictures() + "x"
                                  << "more than the 3 items";
        QTest::newRow("a web page") << QByteArray("<html>403</html>") << "not an IDX file";
        QTest::newRow("fewer") << idxOf({2, 1, 1}, "ab") << "do not belong together";
        QTest::newRow("labels twice") << threeLabels() << "should hold pictures, but holds labels";
        QTest::newRow("colours") << idxOf({3, 1, 1, 3}, "abcdefghi") << "neither grey pictures";
        QTest::newRow("huge pictures")
            << idxOf({3, 0xFFFFFFFF, 0xFFFFFFFF}, {}) << "more pixels than the limit";
        QTest::newRow("a bomb") << gzipOf(idxOf({1'000'000, 28, 28}, QByteArray(9999, 0)))
                                << "more than the limit";
    }

    void badIdxFilesAreRefused() {
        QFETCH(const QByteArray, pictures);
        QFETCH(const QString, words);
        const QStringList paths{put("a-images-idx3-ubyte", pictures),
                                put("a-labels-idx1-ubyte", threeLabels())};
        for (const QString& path : paths)
            expectRefusal([&] { openSource(path); }, words);
    }

    void aGzippedTableIsKnownForWhatItIs() {
        expectRefusal([&] { openSource(put("train.csv.gz", gzipOf(digitLines(true)))); }, "Unpack it");
    }

    void aBrowserIsToldOfItsOwnControls() {
        wordForBrowser(true);
        const auto back = qScopeGuard([] { wordForBrowser(false); });
        expectRefusal([&] { openSource(put("t10k-labels.idx1-ubyte", threeLabels())); },
                      "Choose or drop “t10k-images.idx3-ubyte” together");
        const QString notes = openSource(put("a.csv", "a,b\n1,2\n5,3\n2,2\n7,3\n")).notes.join(' ');
        QVERIFY2(notes.contains("under “Target holds”") && !notes.contains("--"), qPrintable(notes));
    }

    void picturesAreRecognisedInTables_data() {
        QTest::addColumn<QByteArray>("text");
        const auto counted = [](const char* form, int from) {
            return namesOf64([=](int pixel) { return QString(form).arg(pixel + from); });
        };
        const auto grid = [](const char* form, int from) {
            return namesOf64(
                [=](int pixel) { return QString(form).arg(pixel / 8 + from).arg(pixel % 8 + from); });
        };
        QTest::newRow("pixel0") << "label," + counted("pixel%1", 0) + '\n' + digitLines(true);
        QTest::newRow("pixel1") << counted("Pixel%1", 1) + ",class\n" + digitLines(false);
        QTest::newRow("1x1") << "label," + grid("%1x%2", 1) + '\n' + digitLines(true);
        QTest::newRow("pixel_0_0") << grid("pixel_%1_%2", 0) + ",target\n" + digitLines(false);
        QTest::newRow("from R") << counted("V%1", 1) + ",V65\n" + digitLines(false);
        QTest::newRow("from pandas") << counted("%1", 0) + ",64\n" + digitLines(false);
        QTest::newRow("label first") << digitLines(true);
        QTest::newRow("label last") << digitLines(false).replace(',', ';');
    }

    void picturesAreRecognisedInTables() {
        QFETCH(const QByteArray, text);
        const Examples read = examplesFrom(parseTable(text)).examples;
        const Examples digits = examplesOf(Bundle::Digits);
        QCOMPARE(read.picture, (PictureSize{8, 8}));
        QVERIFY(read.inputs.areBytes());
        QVERIFY(read.inputs == Inputs(digits.inputs.middleCols(0, 300)));
        QVERIFY(read.targets == Matrix(digits.targets.leftCols(300)));
    }

    void pixelsNeedNotBeBytesOrAllThere() {
        const Examples scaled = examplesFrom(parseTable(digitLines(false, 1.0 / 16))).examples;
        QCOMPARE(scaled.picture, (PictureSize{8, 8}));
        QCOMPARE(scaled.inputs(2, 0), 5.0 / 16);
        const Imported gappy =
            examplesFrom(parseTable(digitLines(false) + "NA" + QByteArray(",0").repeated(64)));
        QCOMPARE(gappy.examples.count(), 300);
        QVERIFY(gappy.examples.picture && gappy.examples.inputs.areBytes());
        QVERIFY(gappy.notes.join(' ').contains("missing value: 1 of 301"));
    }

    void ordinaryTablesAreNoPictures() {
        Random random(1);
        // What each answer takes from the one before, and from the one eight before: chance, a series, and
        // a questionnaire whose scales take turns.
        for (const auto& [width, fromLast, fromEighth] :
             {std::tuple{16, 0.9, 0.0}, {64, 0.0, 0.0}, {64, 0.95, 0.0}, {64, 0.0, 0.95}}) {
            QByteArray text;
            for (int row = 0; row < 200; ++row) {
                std::vector<double> values(8);
                while (std::ssize(values) < width + 8) {
                    values.push_back(fromLast * values.back() + fromEighth * values[values.size() - 8] +
                                     random.bell());
                    text += QByteArray::number(100 + qRound(5 * values.back())) + ',';
                }
                text += QByteArray::number(row % 3) + '\n';
            }
            QVERIFY(!parseTable(text).pictures);
        }
    }

    void theUserHasTheLastWord() {
        const QString path = put("digits.csv", digitLines(false));
        const Examples plain = examplesAt(path, {{.picture = "no"}});
        QVERIFY(!plain.picture && plain.inputs.rows() < 64);
        QCOMPARE(examplesAt(path, {{}, {{"3", "4"}}}).inputs.rows(), 2);
        QCOMPARE(examplesAt(path, {{.picture = "16x4"}}).picture, (PictureSize{16, 4}));
        expectRefusal([&] { examplesAt(path, {{.picture = "7x7"}}); }, "takes 49 neighbouring columns");
        expectRefusal([&] { examplesAt(path, {{.picture = "big"}}); }, "such as 28x28");
    }

    void theDigitsAreLearnt() {
        Scene scene = digitsScene();
        QCOMPARE(scene.plan.problem.rows() + scene.plan.problem.data()->test()->rows(), 1797);
        for (const std::uint32_t seed : {1, 2, 3}) {
            scene.plan.training.seed = seed;
            scene.plan.start = scene.plan.problem.network().randomParameters(seed);
            Rerun rerun(scene, std::llround(5 * scene.display.speed), {}); // five seconds of Play
            rerun.run();
            const double right =
                predictTestRows(scene.plan.problem, rerun.trainer().state().parameters).percentRight();
            QVERIFY2(right >= 95, qPrintable(QString::number(right)));
        }
    }

    void theDigitsAreSavedByNameUntilTheyAreEdited() {
        Scene scene = digitsScene();
        QVERIFY(sceneText(scene).contains(R"("bundled": "digits")"));
        QVERIFY(shareablesOf(scene, {}, 0).front().linkAt("https://example.edu/"));
        Examples examples = scene.plan.problem.data()->examples();
        examples.removeRow(5);
        examples.testSet = {1500, 200};
        scene.plan.problem.fitting().data =
            std::make_shared<const Dataset>(examples, Preparation{Scaling::Range});
        scene.plan.saved = {7, scene.plan.start};
        const QByteArray text = sceneText(scene);
        QVERIFY(text.contains("\"packed\"") && text.size() < 100000);
        const Scene read = parseScene(text);
        const Examples& again = read.plan.problem.data()->examples();
        QVERIFY(again.inputs == examples.inputs && again.targets == examples.targets);
        QCOMPARE(again.testSet, examples.testSet);
        QVERIFY(read.plan.saved);
        QVERIFY(!parseScene(QByteArray(text).replace("\"first\": 1500", "\"first\": 1499")).plan.saved);
        expectRefusal(
            [&] { parseScene(QByteArray(text).replace(text.indexOf("\"packed\"") + 900, 4, "AAAA")); },
            "data.packed: block 1 is damaged");
    }

    void everyByteSurvivesPacking() {
        Random random(2);
        QByteArray bytes(35LL * 40000, 0); // several blocks
        std::ranges::generate(bytes, [&random] { return static_cast<char>(random.below(256)); });
        Examples examples{
            .inputs = Inputs::ofBytes(35, bytes), .targets = Matrix(1, 40000), .picture = PictureSize{5, 7}};
        examples.targets(0, 1) = 1;
        const Scene read = parseScene(sceneText(sceneFor(examples, Scaling::Range)));
        QVERIFY(read.plan.problem.data()->examples().inputs == examples.inputs);
    }

    void aFewLettersAreSavedAsTheyLook() {
        const Scene scene = parseScene( // moc cannot read a raw string with # in it
            QString("{'format': 1, 'data': {'picture': {'width': 3, 'height': 2}, 'targets': [[0], [1]],"
                    "'drawn': [['###', '.#.'], ['#..', '#-#']]},"
                    "'network': {'layers': [{'activation': 'step', 'neurons': 1}]}}")
                .replace('\'', '"'));
        QCOMPARE(scene.plan.problem.data()->examples().row(1), (std::vector<double>{1, 0, 0, 1, -1, 1, 1}));
        QVERIFY2(sceneText(scene).contains("      [\"###\",\n       \".#.\"],\n"), sceneText(scene));
    }

    void exportedPicturesAreReadAndAnsweredAgain() {
        put("a-labels-idx1-ubyte", threeLabels());
        const QString idx = put("a-images-idx3-ubyte", threePictures());
        const Scene scene = openSource(idx).scene;
        const QString csv = folder_->filePath("data.csv");
        saveRunFile(scene, {RunFile::Data}, csv);
        QCOMPARE(examplesAt(csv).picture, (PictureSize{3, 2}));
        const Matrix expected = outputsFor(scene.plan.problem, scene.plan.start,
                                           scene.plan.problem.data()->examples().inputs.middleCols(0, 3));
        for (const QString& rows : {idx, csv}) {
            AnswerSheet sheet(scene.plan.problem, rows);
            sheet.answer(scene.plan.start);
            QVERIFY(sheet.outputs() == expected);
            QCOMPARE(sheet.score().value().count, 3);
        }
        QFile::remove(folder_->filePath("a-labels-idx1-ubyte"));
        AnswerSheet unlabelled(scene.plan.problem, idx);
        unlabelled.answer(scene.plan.start);
        QVERIFY(unlabelled.outputs() == expected && !unlabelled.score());
        expectRefusal([&] { const AnswerSheet other(digitsScene().plan.problem, idx); },
                      "reads those of 8×8");
    }
};

DOWNHILL_TEST(PictureFilesTest);

} // namespace downhill::test

#include "picture_files_test.moc"
