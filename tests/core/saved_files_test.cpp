#include "core/lesson/lesson_file.h"
#include "core/practice/progress.h"
#include "core/source.h"
#include "core/support/text_file.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QJsonDocument>

namespace downhill::test {

/// The files in tests/saved stand for all that users have saved. They must never be changed.
class SavedFilesTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString& name) {
        return QFINDTESTDATA("../saved/format-1/" + name + ".downhill");
    }

private slots:
    void nothingInThemIsLost_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"scene", "homework", "lecture", "adam-thawed"})
            QTest::newRow(name) << name;
    }

    void nothingInThemIsLost() {
        QFETCH(QString, name);
        const Opened opened = openSource(pathOf(name));
        QCOMPARE(
            QJsonDocument::fromJson(opened.lesson ? lessonText(*opened.lesson) : sceneText(opened.scene)),
            QJsonDocument::fromJson(readTextFile(pathOf(name)).toUtf8()));
    }

    void theHomeworkGoesOnWhereItWasLeft() {
        const Scene scene = loadScene(pathOf("homework"));
        Run run(std::make_shared<const Plan>(scene.plan), scene.stop);
        const Exercise exercise(std::make_shared<const Frame>(frameOf(run)), *scene.practice);
        QCOMPARE(openQuestion(workOn(*scene.practice, exercise).value()), 1);
    }

    /// It was saved when all parameters shared one count of updates, and so y had moved too far.
    void aThawedRunOpensAtItsSavedNumbers() {
        const Scene scene = loadScene(pathOf("adam-thawed"));
        const State state = trained(scene, scene.position.step).state();
        QCOMPARE(state.step, 1010);
        QCOMPARE(state.parameters, scene.plan.saved.value().parameters);
        QVERIFY(state.parameters[1] < 0.6);
        COMPARE_NEAR(trained(scene, 1011).state().parameters[1] - state.parameters[1], -0.01, 1e-8);
    }

    void theSceneStillTrainsToItsSavedNumbers() {
        Scene scene = loadScene(pathOf("scene"));
        const Vector saved = std::exchange(scene.plan.saved, {}).value().parameters;
        QVERIFY(distance(trained(scene, scene.position.step).state().parameters, saved) < 1e-12);
    }
};

DOWNHILL_TEST(SavedFilesTest);

} // namespace downhill::test

#include "saved_files_test.moc"
