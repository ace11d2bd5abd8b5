#include "core/scene/edits.h"
#include "core/scene/starter.h"
#include "core/support/input_error.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace downhill::test {

class SceneFileTest : public QObject {
    Q_OBJECT

    static constexpr const char* smallest =
        R"({"format": 1, "data": {"inputs": [[1, 2], [3, 4]], "targets": [[0], [1]]},
        "network": {"layers": [{"activation": "sigmoid", "weights": [[5, 6]]}]}})";

private slots:
    void savingAndOpeningGivesBackEverything() {
        Scene scene = starterScene();
        scene.title = "Яблоки \"и\" груши\n<b>";
        scene.plan.problem.fitting().penalty.l2 = 0.1 + 0.2;
        Training training{
            .rule = Rule::Adam, .rate = 1.0 / 3, .batch = 7, .shuffle = true, .seed = 4'000'000'000};
        scene.plan.setTraining(5, training);
        training.tuning.beta1 = 0.5;
        training.frozen = {1};
        scene.plan.setTraining(9, training);
        scene.plan.setParameter(9, 0, 1e-300);
        scene.pinned.push_back({"same data", starterScene().plan});
        scene.pinned.back().plan.problem.fitting().data = scene.plan.problem.data();
        scene.position = {12, 3};
        const State state = trained(scene, 12).state();
        scene.plan.saved = {12, state.parameters, state.memory};
        scene.display = {.views = {ViewId::Top, ViewId::Data},
                         .enlarged = ViewId::Data,
                         .unit = Unit::Phase,
                         .camera = {-17.25, 61, 2},
                         .logHeight = true,
                         .selected = 1};

        Scene opened = parseScene(sceneText(scene));
        QCOMPARE(sceneText(opened), sceneText(scene));
        QVERIFY(opened.plan.problem.data()->inputs() == scene.plan.problem.data()->inputs());
        opened.plan.problem.fitting().data = opened.pinned[0].plan.problem.fitting().data =
            scene.plan.problem.data();
        QVERIFY(opened == scene);
    }

    void aSavedStateOverrulesTheReplayUntilTheFileIsEdited() {
        Scene scene = bowl(0.25);
        scene.plan.saved = {3, vectorOf({7, 8}), {}}; // as if another processor had rounded very differently
        QByteArray text = sceneText(scene);
        QCOMPARE(trained(parseScene(text), 3).state().parameters, vectorOf({7, 8}));
        text.replace("\"rate\": 0.25", "\"rate\": 0.5");
        QCOMPARE(trained(parseScene(text), 3).state().parameters, trained(bowl(0.5), 3).state().parameters);
    }

    void theColumnOfTheClassesIsKept() {
        const Scene scene =
            parseScene(QString(smallest).replace("\"inputs\"", R"("class_column": "kind", "inputs")"));
        QCOMPARE(parseScene(sceneText(scene)).plan.problem.data()->examples().classColumn, "kind");
    }

    void defaultsAreAsDocumented() {
        const Scene scene = parseScene(smallest);
        QVERIFY((scene.stop == StopTests{10000, 1e-9, 0}));
        QVERIFY(scene.plan.training == Training{});
        QCOMPARE(scene.plan.problem.data()->scaling(), Scaling::None);
        QVERIFY(!scene.plan.problem.network().layer(1).hasBias);
    }

    void opensAsAnyEditorSavesIt() {
        const QString typed = QString(smallest)
                                  .replace("sigmoid", " Sigmoid")
                                  .replace("\"data\"", "\"title\": \"Нейрон η\",\r\n\"data\"");
        const QTemporaryDir folder;
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QFile file(folder.filePath("typed.downhill"));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(typed));
            file.close();
            QCOMPARE(loadScene(file.fileName()).title, "Нейрон η");
        }
    }

    void refusalsNameTheKeyAndWhatWasExpected_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto added = [](const char* keys, const char* message) {
            QTest::newRow(message) << "\"data\"" << keys + QString(", \"data\"") << message;
        };
        const auto changed = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << from << to << message;
        };
        changed("\"format\": 1", "\"format\": 2, \"novelty\": 0", "format: the file has format 2");
        changed("\"format\": 1,", "", "format: missing");
        changed("sigmoid", "sigmod", "network.layers[1].activation: expected one of linear");
        changed("[3, 4]", "[3]", "data.inputs[2]: expected a list of length 2");
        changed("[3, 4]", "[3, \"4\"]", "data.inputs[2][2]: expected a number, but found the text “4”");
        changed("[[0], [1]]", "[[0]]", "data.targets: expected a list of length 2");
        changed("[[5, 6]]", "[[5, 6, 7]]", "weights[1]: expected a list of length 2");
        changed("[[5, 6]]", "[[5, 6], [7, 8]]", "one neuron for each target");
        changed("[[5, 6]]", "[[5, 6],]", "No comma may stand before");
        changed("[3, 4]", "[3, −4]", "A minus is typed as a plain hyphen");
        changed("{\"format", "```json\n{\"format", "Nothing may stand before the opening {");
        added(R"("training": {"rate": 0,5})", "Numbers take a decimal point");
        added(R"("notes": "$\\alpha \eta$")", "a backslash is written twice");
        changed("\"sigmoid\"", "“sigmoid”", "straight double quotes");
        added(R"("training": {"rait": 1})", "training.rait: unknown key; expected one of rule, rate");
        added(R"("training": {"rate": -1})", "training.rate: expected a number above 0");
        added(R"("training": {"batch": 1.5})", "training.batch: expected a whole number");
        added(R"("training": {"rate": 1, "rate": 2})", "the key “rate” is given twice");
        added(R"("training": 3)", "training: expected an object");
        added(R"("frozen": ["b[1,1]"])", "frozen[1]: there is no parameter “b[1,1]”");
        added(R"("stop": {"steps": 1e12})", "stop.steps: expected a whole number");
        added(R"("surface": {"x": {"from": 1, "to": 1}})", "surface.x.to: expected a number above");
        added(R"("changes": [{"step": 5}, {"step": 4}])", "changes[2].step: expected a whole number from 6");
        added(R"("formula": {"expression": "x"})", "give one or the other");
    }

    void aFormulaTypedWithSingleBackslashesIsReadAsMeant() {
        const auto notesOf = [](const QString& typed) {
            return parseScene(QString(smallest).insert(1, QString(R"("notes": "%1",)").arg(typed))).notes;
        };
        const QString formula = R"($\frac{\beta_1}{\theta} \nabla J$)";
        QCOMPARE(notesOf(formula), formula);
        QCOMPARE(notesOf(R"($x$\ne = 1\textra $y$)"), "$x$\ne = 1\textra $y$");
        QCOMPARE(notesOf(R"($5\tto $6, $x$\to $y$)"), "$5\tto $6, $x$\to $y$");
    }

    void refusalsNameTheKeyAndWhatWasExpected() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        try {
            parseScene(QString(smallest).replace(from, to));
            QFAIL("The scene was accepted");
        } catch (const InputError& error) {
            QVERIFY2(error.message().contains(message), error.what());
        }
    }

    void aFailedSaveSaysSo() {
        const QTemporaryDir folder;
        QVERIFY_THROWS_EXCEPTION(InputError, saveScene(bowl(1), folder.filePath("missing/scene.downhill")));
    }

    void anotherDataSetIsWorkedInTheSameBook() {
        Scene scene = starterScene();
        const Conventions conventions{.sum = true, .delta = DeltaSign::Descent};
        scene.plan.problem.fitting().conventions = conventions;
        scene.lettering = Lettering{.error = "E"};
        useShape(scene, Shape::Moons);
        useDigits(scene);
        QVERIFY(scene.plan.problem.conventions() == conventions);
        QVERIFY(scene.lettering == Lettering{.error = "E"});
        QVERIFY(scene.notes.contains("Alpaydin"));
    }

    void aFormulaTakesNoLayers() {
        Scene scene = parseScene(R"({"format": 1, "formula": {"expression": "x^2"}})");
        const Scene before = scene;
        setLayers(scene, {{1, Activation::Tanh}});
        QVERIFY(scene == before);
    }

    void newLayersKeepWhatTheyCan() {
        Scene scene = mazur();
        scene.plan.training.frozen = {7};
        scene.position.step = 4;
        setLayers(scene, {{3, Activation::Tanh, true}, {2, Activation::Sigmoid, true}});
        const int index = *scene.plan.problem.parameterNamed("w[2,1,2]");
        QCOMPARE(scene.plan.start[index], 0.45);
        QCOMPARE(scene.plan.training.frozen, std::vector{index});
        QCOMPARE(scene.position.step, 0);
    }

    void aRandomStartStaysOnTheSurfaceAndLeavesFrozenWeights() {
        Scene scene = starterScene();
        const Vector before = scene.plan.start;
        scene.plan.training.frozen = {1};
        randomiseStart(scene, 5);
        QVERIFY(scene.plan.start[0] != before[0] && scene.surface.region->x.contains(scene.plan.start[0]));
        QCOMPARE(scene.plan.start[1], before[1]);
    }
};

DOWNHILL_TEST(SceneFileTest);

} // namespace downhill::test

#include "scene_file_test.moc"
