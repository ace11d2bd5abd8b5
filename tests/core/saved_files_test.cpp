#include "core/lesson/lesson_file.h"
#include "core/practice/progress.h"
#include "core/source.h"
#include "core/support/language.h"
#include "tests/support/practice.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/text_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace downhill::test {

/// The files in tests/saved stand for all that users have saved. They must never be changed.
class SavedFilesTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString& name) {
        return QFINDTESTDATA("../saved/format-1/" + name + ".downhill");
    }

    /// What names an exercise and its values is migrated, and has tests of its own below.
    static QJsonObject withoutNames(QJsonObject file) {
        const auto changeEach = [](QJsonValueRef list, const auto& change) {
            QJsonArray items;
            for (const auto item : list.toArray())
                items << change(item.toObject());
            list = items;
        };
        QJsonObject practice = file["practice"].toObject();
        changeEach(practice["work"], [&](QJsonObject work) {
            work.remove(work.contains("given") ? "given" : "from");
            changeEach(work["answers"], [](QJsonObject answer) {
                answer.remove(answer.contains("name") ? "name" : "symbol");
                return answer;
            });
            return work;
        });
        file["practice"] = practice;
        return file;
    }

    /// A state is only written again if its old fingerprint was accepted, and then it gets one of today's.
    static QJsonObject withoutFingerprints(const QByteArray& text) {
        static const QRegularExpression digits(R"-(("fingerprint": )"\w+")-");
        return QJsonDocument::fromJson(QString::fromUtf8(text).replace(digits, "\\1null").toUtf8()).object();
    }

private slots:
    void nothingInThemIsLost_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"scene", "homework", "lecture", "adam-thawed", "wide-run", "homework-adam",
                                 "homework-perceptron", "browser", "lecture-authored"})
            QTest::newRow(name) << name;
    }

    void nothingInThemIsLost() {
        QFETCH(QString, name);
        const Opened opened = openSource(pathOf(name));
        QCOMPARE(withoutNames(withoutFingerprints(opened.lesson ? lessonText(*opened.lesson)
                                                                : sceneText(opened.scene))),
                 withoutNames(withoutFingerprints(readTextFile(pathOf(name)).toUtf8())));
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

    void homeworkGoesOnWhereItWasLeft_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"homework", "homework-adam", "homework-formula", "homework-perceptron", "homework-wide"})
            QTest::newRow(name) << name;
    }

    void homeworkGoesOnWhereItWasLeft() {
        QFETCH(QString, name);
        const auto english = qScopeGuard([] { setLanguage(Language::English); });
        const Scene saved = loadScene(pathOf(name));
        for (const Language language : {Language::English, Language::Russian})
            for (const Scene& scene : {saved, parseScene(sceneText(saved))}) {
                setLanguage(language);
                QCOMPARE(scene.practice, saved.practice);
                QCOMPARE(openQuestion(workOn(*scene.practice, exerciseIn(scene)).value()), 1);
            }
    }

    /// The run is so unstable that the two systems' rounding had parted it long before the saved step.
    void homeworkFromAnotherSystemKeepsItsNumbers_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("firstSum");
        QTest::newRow("Linux") << "homework-from-linux" << -0.4601;
        QTest::newRow("Windows") << "homework-from-windows" << -0.4991;
    }

    void homeworkFromAnotherSystemKeepsItsNumbers() {
        QFETCH(QString, name);
        QFETCH(double, firstSum);
        const Scene saved = loadScene(pathOf(name));
        for (const Scene& scene : {saved, parseScene(sceneText(saved))}) {
            const Exercise exercise = exerciseIn(scene);
            QCOMPARE(exercise.frame->parameters(), saved.plan.saved.value().parameters);
            COMPARE_NEAR(exercise.questions.front().line.result.value, firstSum, 1e-4);
            const Work work = workOn(*scene.practice, exercise).value();
            QCOMPARE(openQuestion(work), 1);
            QCOMPARE(work.answers.front().attempts.size(), 2);
        }
    }

    void homeworkIsNotTakenForAnotherExercise() {
        Scene scene = loadScene(pathOf("homework"));
        scene.plan.start[0] = 0.6;
        QCOMPARE(openQuestion(workOn(*scene.practice, exerciseIn(scene)).value()), 0);
    }

    void theReportStillGivesTheNumbers() {
        QVERIFY(
            reportText(loadScene(pathOf("homework")))
                .contains(
                    "Gradient descent; J = 1/(2n) · Σ (ŷ − y)²; linear; α = 0.1; w = 0.5; x = 2,  y = 4"));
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
