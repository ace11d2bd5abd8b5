#include "core/explain/numbers.h"
#include "core/practice/marking.h"
#include "core/practice/practice_words.h"
#include "core/practice/progress.h"
#include "core/practice/sheet_words.h"
#include "core/scene/terrain.h"
#include "core/support/input_error.h"
#include "tests/support/class_work.h"
#include "tests/support/practice.h"
#include "tests/support/registry.h"

namespace downhill::test {

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void diagnosesEachSlip_data() {
        QTest::addColumn<int>("scene");
        QTest::addColumn<QString>("value");
        QTest::addColumn<double>("typed");
        QTest::addColumn<QString>("slip");
        enum { Mazur, Perceptron, Line, OneWeight, Bowl, Formula };
        const auto add = [](int scene, const char* value, double typed, const char* slip) {
            QTest::addRow("%d %s %g", scene, value, typed) << scene << value << typed << slip;
        };
        add(Mazur, "z⁽¹⁾₁", 0.3775, "none");
        add(Mazur, "z⁽¹⁾₁", 0.0275, "bias-left-out");
        add(Mazur, "z⁽¹⁾₁", 0.9, "unknown");
        add(Mazur, "z⁽¹⁾₁", 0.37, "too-rough");
        add(Mazur, "w⁽¹⁾₁₁", 0.15, "unknown");
        add(Mazur, "z⁽¹⁾₁", 0.3776, "unknown");
        add(Mazur, "a⁽¹⁾₁", 0.593269992, "none");
        add(Mazur, "a⁽¹⁾₁", 0.5932, "none");
        add(Mazur, "a⁽¹⁾₁", 0.59, "too-rough");
        add(Mazur, "a⁽¹⁾₁", 0.3775, "activation-left-out");
        add(Mazur, "a⁽¹⁾₁", 0.5069, "bias-left-out");
        add(Mazur, "J", 0.5967, "half-left-out");
        add(Mazur, "δ⁽²⁾₁", 0.1385, "none");
        add(Mazur, "δ⁽²⁾₁", -0.1385, "descent-delta");
        add(Mazur, "δ⁽²⁾₁", 0.7414, "slope-left-out");
        add(Mazur, "δ⁽²⁾₁", 0.74, "slope-left-out");
        add(Mazur, "δ⁽²⁾₁", 0.1615, "slope-at-a");
        add(Mazur, "δ⁽²⁾₁", 0.0692, "half-kept");
        add(Mazur, "δ⁽¹⁾₁", 0.0088, "none");
        add(Mazur, "δ⁽¹⁾₁", 0.0073, "updated-weights");
        add(Mazur, "δ⁽¹⁾₁", 0.0364, "slope-left-out");
        add(Mazur, "∂J/∂w⁽¹⁾₁₁", 0.0004, "none");
        add(Mazur, "∂J/∂w⁽¹⁾₁₁", 0.00036, "updated-weights");
        add(Mazur, "∂J/∂w⁽²⁾₁₁", 0.1385, "input-left-out");
        add(Mazur, "w⁽²⁾₁₁", 0.3589, "none");
        add(Mazur, "w⁽²⁾₁₁", 0.3178, "rate-left-out");
        add(Mazur, "w⁽²⁾₁₁", 0.4411, "wrong-way");
        add(Mazur, "w⁽²⁾₁₁", -0.0411, "change-alone");
        add(Mazur, "w⁽¹⁾₁₁", 0.1496, "rate-left-out");
        add(Bowl, "J", 0.3125, "none");
        add(Bowl, "J", 0.625, "sum-for-mean");
        add(Bowl, "∂J/∂w", 0.7, "sum-for-mean");
        add(Bowl, "w", -0.21, "sum-for-mean");
        add(Perceptron, "ŷ", 0, "none");
        add(Perceptron, "ŷ", 1, "other-tie");
        add(Perceptron, "E", -1, "wrong-sign");
        add(Perceptron, "w₂", 0.3, "none");
        add(Perceptron, "w₂", -0.3, "wrong-way");
        add(Line, "w", 0.89, "none");
        add(Line, "w", 1.8, "rate-left-out");
        add(OneWeight, "∂J/∂w", 2.625, "none");
        add(OneWeight, "w", 1.7625, "wrong-way");
        add(Formula, "∂J/∂y", -7.1, "none");
    }

    void diagnosesEachSlip() {
        QFETCH(int, scene);
        QFETCH(QString, value);
        QFETCH(double, typed);
        QFETCH(QString, slip);
        const Exercise exercise = exerciseIn(pencilScenes()[scene]);
        const auto question =
            std::ranges::find(exercise.questions, value, [](const Query& q) { return plainText(q.name); });
        QVERIFY(question != exercise.questions.end());
        QCOMPARE(nameOf(markAnswer(*exercise.frame, *question, typed, 4).slip), slip);
    }

    void acceptsWhatAPencilGetsFromTheScreen() {
        for (Scene scene : pencilScenes())
            for (const StepCount step : {0, 3}) {
                scene.position.step = step;
                const Exercise exercise = exerciseIn(scene);
                QSet<QString> names;
                for (const Query& question : exercise.questions) {
                    names << plainText(question.name);
                    const double exact = question.line.result.value;
                    for (const int decimals : {2, 4, 6})
                        for (const double worked : {exact, question.line.expression.byPencil(decimals, 0)})
                            if (worked == exact || std::isfinite(worked))
                                QVERIFY2(markAnswer(*exercise.frame, question,
                                                    printNumber(worked, decimals).value, decimals)
                                                 .slip == Slip::None,
                                         qPrintable(print(question.line, decimals).text()));
                    QVERIFY2(
                        markAnswer(*exercise.frame, question, exact + 0.05 * (1 + std::abs(exact)), 4).slip !=
                            Slip::None,
                        qPrintable(print(question.line, 4).text()));
                    QVERIFY(!formulaFor(*exercise.frame, question).isEmpty());
                }
                QCOMPARE(names.size(), std::ssize(exercise.questions));
            }
    }

    void aRoundedOperandExcusesNoErrorOnTheOtherSide() {
        Scene scene = oneWeight();
        scene.plan.training.rule = Rule::Adam;
        scene.plan.start = vectorOf({1.0444}); // v is 0.00256, shown as 0.0026, and v′ is 2.56
        const Exercise exercise = exerciseIn(scene);
        const Query& question =
            *std::ranges::find(exercise.questions, "v′(w)", [](const Query& q) { return plainText(q.name); });
        QCOMPARE(markAnswer(*exercise.frame, question, 2.6, 4).slip, Slip::None);
        QCOMPARE(markAnswer(*exercise.frame, question, 2.53, 4).slip, Slip::Unknown);
    }

    void anAcceptedAnswerMayBeCarriedOn() {
        const Scene start = practised(sceneWith(R"("data": {"inputs": [[-0.5, 1.5]], "targets": [[0]]},
            "network": {"layers": [{"activation": "sigmoid", "weights": [[0.4, 0.7]]}]}, "training": {"rate": 12})"));
        const Exercise exercise = exerciseIn(start);
        const auto rightOf = [&](double gradient, double weight) {
            Scene scene = start;
            for (const double typed : {0.85, 0.7006, 0.2454, 0.147, -0.0735, gradient, 1.282, weight})
                giveAnswer(scene, exercise, typed);
            return scene.practice->work.front().count(Answer::Right);
        };
        // The gradient is 0.22044, but 0.147 · 1.5 is 0.2205, and the rate makes that 0.0007 in the weight.
        QCOMPARE(rightOf(0.2205, -1.946), 8);
        QCOMPARE(rightOf(0.2205, -1.9448), 8);
        QCOMPARE(rightOf(0.2204, -1.946), 7);
        QCOMPARE(rightOf(0.2205, -1.9462), 7);
    }

    void aLongBatchGivesTheRowThatIsFollowed() {
        const Scene scene = sceneWith(R"("data": {"inputs": [[7], [1], [1], [1], [1], [1], [1], [1], [1]],
            "targets": [[3], [0], [0], [0], [0], [0], [0], [0], [0]]},
            "network": {"layers": [{"activation": "linear", "weights": [[0.5]]}]})");
        const GivenLine row = givensOf(*exerciseIn(scene).frame).at(1);
        QCOMPARE(row.label, "Row 1");
        QCOMPARE(plainText(row.text).simplified(), "x = 7, y = 3");
    }

    void isFinishedOnceAllIsAnsweredOrShown() {
        Scene scene = practised(oneWeight());
        scene.practice->topics = {Topic::Gradient, Topic::Update};
        const Exercise exercise = exerciseIn(scene);
        giveAnswer(scene, exercise, -2.625);
        takeHint(scene, exercise);
        giveAnswer(scene, exercise, 2.625);
        QVERIFY(isAsking(scene) && !isPracticeFinished(scene));

        scene = parseScene(sceneText(scene));
        const Answer gradient{Symbol::derivative({Symbol::Error}, {Symbol::Weight}),
                              Answer::Right,
                              {{-2.625, Slip::WrongSign}, {2.625, Slip::None}},
                              true};
        QVERIFY(workOn(*scene.practice, exerciseIn(scene))->answers.front() == gradient);
        QVERIFY(!sceneText(scene).contains("1.2375"));
        showAnswer(scene, exerciseIn(scene));
        QVERIFY(!isAsking(scene) && isPracticeFinished(scene));
        QVERIFY(parseScene(sceneText(scene)).practice == scene.practice);
    }

    void keepsAnswersWithTheirNumbers() {
        Scene scene = practised(oneWeight());
        giveAnswer(scene, exerciseIn(scene), 2.25);
        scene.plan.training.rate = 0.2;
        const Exercise other = exerciseIn(scene);
        QCOMPARE(openQuestion(*workOn(*scene.practice, other)), 0);
        stopAsking(scene, &other);
        QCOMPARE(scene.practice->work[0].count(Answer::Right), 1);
        QCOMPARE(scene.practice->work[0].count(Answer::Skipped), 5);
        QCOMPARE(scene.practice->work[1].count(Answer::Shown), 6);
    }

    void anExerciseOfAnotherSceneChangesNothing() {
        const Scene shown = practised(bowl(0.3));
        const Exercise exercise = exerciseIn(shown);
        std::vector<Scene> others(4, shown);
        others[0].plan.training.rate = 0.2;
        others[1].position.step = 1;
        others[2].display.followed = 1;
        others[3].practice->topics = {Topic::Update};
        Scene larger = practised(mazur());
        larger.surface = fittedToRun({.principal = true}, larger, larger.plan.start);
        others.insert(others.end(), {larger, signedAs(setForClass(mazur()), "Ann")});
        for (const Scene& other : others) {
            Scene scene = other;
            guessLanding(scene, exercise, {0, 0});
            giveAnswer(scene, exercise, 1);
            takeHint(scene, exercise);
            showAnswer(scene, exercise);
            stopAsking(scene, &exercise);
            QVERIFY(scene == other);
        }
        guessLanding(larger, exerciseIn(larger), {0, 0});
        QVERIFY(larger.practice->work.at(0).guess);
    }

    void reportsAttemptsHintsAndWhatWasShown() {
        Scene scene = practised(oneWeight());
        scene.practice->student = "<b>Ann";
        const Exercise exercise = exerciseIn(scene);
        giveAnswer(scene, exercise, -2.25);
        takeHint(scene, exercise);
        giveAnswer(scene, exercise, 2.25);
        showAnswer(scene, exercise);
        const QString report = reportText(scene);
        for (const char* part : {"Student: <b>Ann", "−2.25 (wrong sign)", "Right: 1 of 6, and 0 at",
                                 "Hints taken: 1. Answers shown: 1."})
            QVERIFY2(report.contains(part), part);
        QCOMPARE(report.count("not answered"), 4);
        QVERIFY(!report.contains("2.625"));
    }

    void judgesAGuessOnTheMap() {
        const FramePtr frame = exerciseIn(formulaScene("x^2 + y^2", {2, 0}, 0.25)).frame;
        const auto miss = [&](double x, double y) {
            return nameOf(
                markGuess(*frame, Plane::along(0, 1, vectorOf({2, 0})), {{-3, 3}, {-3, 3}}, {x, y}));
        };
        QCOMPARE(miss(1.1, 0.1), "none");
        QCOMPARE(miss(3, 0), "wrong-way");
        QCOMPARE(miss(1.6, 0), "short");
        QCOMPARE(miss(0, 0), "far");
        QCOMPARE(miss(1.2, 1), "aside");
    }

    void refusesWhatIsTooMuchForAPencil() {
        QCOMPARE(pencilRefusal(randomScene({5, 4}, Activation::Tanh, 8)), QString());
        QVERIFY(pencilRefusal(randomScene({4, 5}, Activation::Tanh, 8))
                    .contains("number 25, and the limit is 24"));
        const Scene tall = practised(randomScene({2, 1}, Activation::Tanh, 9));
        QVERIFY(pencilRefusal(tall).contains("number 9, and the limit is 8"));
        QVERIFY(!isAsking(tall));
        Scene perceptron = practised(threeRowPerceptron());
        perceptron.practice->topics = {Topic::Delta};
        QVERIFY(pencilRefusal(perceptron).contains("none of the kinds"));
    }

    void readsItsKeyStrictly() {
        const QString formula = R"("formula": {"expression": "x^2"}, "practice": )";
        QVERIFY(sceneWith(formula + "{}").practice == Practice{});
        QVERIFY(parseScene(sceneText(sceneWith(formula + "{}"))).practice == Practice{});
        for (const char* bad : {"true", R"({"ask": []})", R"({"ask": ["all"]})", R"({"hint": true})",
                                R"({"work": [{"step": 0, "given": "", "answers": []}]})"})
            QVERIFY_THROWS_EXCEPTION(InputError, sceneWith(formula + bad));
    }
};

DOWNHILL_TEST(PracticeTest);

} // namespace downhill::test

#include "practice_test.moc"
