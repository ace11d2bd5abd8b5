#include "core/scene/scene_file.h"
#include "tests/support/registry.h"
#include "tests/support/text_files.h"

#include <QJsonDocument>
#include <QTest>

namespace downhill::test {

class FingerprintTest : public QObject {
    Q_OBJECT

    /// Whether the scene's own run and each pinned one has its saved state, as in "101".
    static QString statesIn(const QString& text) {
        const Scene scene = parseScene(text);
        QString kept = scene.plan.saved ? "1" : "0";
        for (const PinnedRun& run : scene.pinned)
            kept += run.plan.saved ? '1' : '0';
        return kept;
    }

private slots:
    /// A run with every key of format 1, beside a formula and a run on the same data.
    void initTestCase_data() {
        QTest::addColumn<QString>("text");
        const QString first = readTextFile(QFINDTESTDATA("../saved/format-1/wide-run.downhill"));
        QTest::newRow("as the first Downhill saved it") << first;
        QTest::newRow("saved again") << QString::fromUtf8(sceneText(parseScene(first)));
    }

    void layoutDoesNotCount() {
        QFETCH_GLOBAL(QString, text);
        QCOMPARE(statesIn(text), "111");
        // Qt sorts the keys, and spells numbers in its own way.
        const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
        QCOMPARE(statesIn(document.toJson(QJsonDocument::Compact)), "111");
        QCOMPARE(statesIn(document.toJson(QJsonDocument::Indented)), "111");
        QCOMPARE(statesIn(text.replace("\"l1\": 0.001", "\"l1\": 1.0e-3")), "111");
    }

    void onlyWhatDecidesARunCounts_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("kept");
        const auto edit = [](const char* from, const char* to, const char* kept) {
            QTest::newRow(from) << from << to << kept;
        };
        edit("A run with everything", "Another title", "111");
        edit("\"steps\": 10000", "\"steps\": 50", "111");
        edit("\"l2\": 0.002", "\"l2\": 0.003", "011");
        edit("\"w[1,1,2]\": -0.5", "\"w[1,1,2]\": 0.5", "011");
        edit("\"tanh\"", "\"relu\"", "011");
        edit("\"b[2,3]\"", "\"b[2,2]\"", "011");
        edit("3*rate", "4*rate", "101");
        edit("sin(x2)", "sin(x1)", "010");
        edit("\"range\"", "\"standard\"", "010");
        edit("[1, 0, 0]", "[0, 1, 0]", "010");
    }

    void onlyWhatDecidesARunCounts() {
        QFETCH_GLOBAL(QString, text);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QVERIFY(text.contains(from));
        QTEST(statesIn(text.replace(from, to)), "kept");
    }
};

DOWNHILL_TEST(FingerprintTest);

} // namespace downhill::test

#include "fingerprint_test.moc"
