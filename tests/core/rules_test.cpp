#include "core/scene/edits.h"
#include "core/training/separability.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace downhill::test {

class RulesTest : public QObject {
    Q_OBJECT

    static constexpr const char* corners = "[[0, 0], [0, 1], [1, 0], [1, 1]]";

    static Scene line(const QString& inputs, const QString& targets) {
        return sceneWith(
            QString(
                R"("data": {"inputs": %1, "targets": %2}, "training": {"rule": "slope-correction", "rate": 0.001},
            "network": {"layers": [{"activation": "linear", "weights": [[0.4]]}]})")
                .arg(inputs, targets));
    }

private slots:
    void thePerceptronOnThreeRows() {
        const Vector afterAnEpoch = trained(threeRowPerceptron(), 3).state().parameters;
        COMPARE_NEAR(distance(afterAnEpoch, vectorOf({0.3, -0.5, 0})), 0, 1e-15);
        const Ending ending = trainedToVerdict(threeRowPerceptron());
        QCOMPARE(ending.verdict.outcome, Outcome::Separated);
        QCOMPARE(ending.trainer.state().step, 30);
        COMPARE_NEAR(distance(ending.trainer.state().parameters, vectorOf({1.6, -3.1, 1})), 0, 1e-14);
    }

    void theTieRuleChangesTheResult() {
        QCOMPARE(trainedToVerdict(perceptronOn(corners, "[[0], [0], [0], [1]]")).trainer.state().parameters,
                 vectorOf({2, 1, -2}));
        QCOMPARE(trainedToVerdict(perceptronOn(corners, "[[0], [0], [0], [1]]", "hardlim"))
                     .trainer.state()
                     .parameters,
                 vectorOf({2, 1, -3}));
    }

    void aSmallerRateOnlyScalesThePerceptron() {
        Scene scene = perceptronOn(corners, "[[0], [0], [0], [1]]");
        scene.plan.training.rate = 0.1; // its ties are no longer exact in binary
        COMPARE_NEAR(distance(trainedToVerdict(scene).trainer.state().parameters, vectorOf({0.2, 0.1, -0.2})),
                     0, 1e-15);
    }

    void rowsThatNoLineSeparatesAreSaidToBe() {
        const Ending exclusive = trainedToVerdict(perceptronOn(corners, "[[0], [1], [1], [0]]"));
        QCOMPARE(exclusive.verdict.reason, StopReason::Repeats);
        QCOMPARE(exclusive.verdict.outcome, Outcome::Oscillating);
        QCOMPARE(exclusive.verdict.detail, Verdict::Inseparable);
        // These weights never repeat exactly, so the proof has to come from the rows.
        QCOMPARE(trainedToVerdict(perceptronOn("[[0.13, 0.07], [0.11, 1.03], [0.97, 0.17], [1.09, 0.83]]",
                                               "[[0], [1], [1], [0]]"))
                     .verdict.detail,
                 Verdict::Inseparable);
    }

    void aPerceptronWithoutABiasIsToldToGetOne() {
        Scene scene = perceptronOn(corners, "[[0], [0], [0], [1]]");
        setLayers(scene, {{1, Activation::Step, false}});
        QCOMPARE(trainedToVerdict(scene).verdict.detail, Verdict::LineIsPinned);
    }

    void correctionsLostInRoundingAreNoCycle() {
        Scene scene = threeRowPerceptron();
        scene.plan.start = vectorOf({0.5, 0.5, 0.5});
        scene.plan.training.rate = 1e-20;
        const Verdict verdict = trainedToVerdict(scene).verdict;
        QCOMPARE(verdict.reason, StopReason::Repeats);
        QCOMPARE(verdict.detail, Verdict::None);
        QCOMPARE(verdict.outcome, Outcome::Plateau);
    }

    void aNarrowGapIsNotCalledInseparable() {
        const Scene narrow = perceptronOn("[[0, 0], [1, 1], [0.5, 0.5001], [0, 1]]", "[[0], [0], [1], [1]]");
        QCOMPARE(trainedToVerdict(narrow).verdict.outcome, Outcome::StepLimit);
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            Examples examples =
                randomScene({3, 1}, Activation::Step, 60, seed).plan.problem.data()->examples();
            for (int row = 0; row < 60; ++row)
                examples.targets(0, row) =
                    examples.inputs(0, row) - 2 * examples.inputs(2, row) > 0.1 ? 1 : 0;
            QVERIFY(!provablyInseparable(std::make_shared<const Dataset>(examples)));
            for (int row = 0; row < 30; ++row)
                examples.targets(0, row) = row % 2;
            QVERIFY(provablyInseparable(std::make_shared<const Dataset>(examples)));
        }
    }

    void slopeCorrectionDividesByX() {
        COMPARE_NEAR(trained(line("[[1], [2], [3], [3.5], [4], [6], [7.5], [8.5], [9]]",
                                  "[[2.4], [4.5], [5.5], [6.4], [8.5], [11.7], [16.1], [16.5], [18.3]]"),
                             27000)
                         .state()
                         .parameters[0],
                     2.0562708725692196, 1e-12);
    }

    void aRuleThatDoesNotFitSaysWhy() {
        const Obstacle atZero = trained(line("[[1], [0]]", "[[2], [1]]"), 5).obstacle();
        QCOMPARE(atZero.kind, Obstacle::SlopeAtZero);
        QCOMPARE(atZero.row, 1);
        Scene deep = mazur();
        deep.plan.training.rule = Rule::Perceptron;
        QCOMPARE(trained(deep, 5).obstacle().kind, Obstacle::PerceptronNeedsOneLayer);
        QCOMPARE(trained(deep, 5).state().step, 0);
        QCOMPARE(trained(perceptronOn(corners, "[[0], [0], [0], [1]]", "sigmoid"), 1).obstacle().kind,
                 Obstacle::PerceptronNeedsThreshold);
        QCOMPARE(trained(perceptronOn(corners, "[[-1], [-1], [-1], [1]]"), 1).obstacle().kind,
                 Obstacle::PerceptronNeedsClasses);
    }

    /// The expected values follow torch.optim's definitions, for a weight of Hagan's 1-2-1 network after 30
    /// steps.
    void optimisersMatchPyTorch_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<double>("rate");
        QTest::addColumn<double>("weight");
        QTest::newRow("momentum") << "momentum" << 10.0 << 0.7133288438391618;
        QTest::newRow("nesterov") << "nesterov" << 10.0 << 0.9450920638894348;
        QTest::newRow("adagrad") << "adagrad" << 0.05 << 2.499781065274915;
        QTest::newRow("rmsprop") << "rmsprop" << 0.05 << 0.9923494588213718;
        QTest::newRow("adam") << "adam" << 0.05 << 1.4614706174625132;
    }

    void optimisersMatchPyTorch() {
        QFETCH(QString, rule);
        QFETCH(double, rate);
        QFETCH(double, weight);
        const auto sigmoid = [](double z) { return 1 / (1 + std::exp(-z)); };
        Examples examples{{}, Matrix(1, 41), Matrix(1, 41)};
        for (int row = 0; row < 41; ++row) {
            const double x = examples.inputs.edit()(0, row) = (row - 20) / 10.0;
            examples.targets(0, row) = sigmoid(sigmoid(10 * x - 5) + sigmoid(10 * x + 5) - 1);
        }
        Scene scene;
        scene.plan.problem = Fitting{std::make_shared<const Dataset>(examples), Network(1, {{2}, {1}})};
        scene.plan.start = vectorOf({12, -5, 10, 5, 3, 1, -1});
        scene.plan.training = {.rate = rate, .frozen = {1, 2, 3, 5, 6}};
        setRule(scene.plan.training, *fromName<Rule>(rule));
        COMPARE_NEAR(trained(scene, 30).state().parameters[4], weight, 1e-9);
    }

    void quasiHyperbolicRulesHoldTheOthersAsSpecialCases() {
        const auto after = [](Rule rule, double rate, const Tuning& tuning) {
            Scene scene = fourValleys(4, 3);
            scene.plan.training = {.rule = rule, .rate = rate, .tuning = tuning};
            return trained(scene, 40).state().parameters;
        };
        COMPARE_NEAR(distance(after(Rule::Qhm, 2, {.nu1 = 0}), after(Rule::GradientDescent, 2, {})), 0,
                     1e-12);
        COMPARE_NEAR(distance(after(Rule::Qhm, 2, {.nu1 = 1}), after(Rule::Momentum, 0.2, {})), 0, 1e-12);
        COMPARE_NEAR(distance(after(Rule::Qhm, 2, {.nu1 = 0.9}), after(Rule::Nesterov, 0.2, {})), 0, 1e-12);
        COMPARE_NEAR(distance(after(Rule::QhAdam, 0.1, {}), after(Rule::Adam, 0.1, {})), 0, 1e-12);
        QVERIFY(distance(after(Rule::QhAdam, 0.1, {.nu1 = 0.7}), after(Rule::Adam, 0.1, {})) > 1e-3);
    }

    /// On a steady slope each of Adam's steps is as long as the rate, whenever a parameter joins in.
    void adamCountsEachParametersOwnUpdates() {
        for (const Rule rule : {Rule::Adam, Rule::QhAdam}) {
            Scene scene = formulaScene("x + 3*y", {1, 1}, 0.01);
            setRule(scene.plan.training, rule);
            const Training free = scene.plan.training;
            scene.plan.training.frozen = {1};
            scene.plan.setTraining(1000, free);
            scene.plan.setTraining(1010, scene.plan.training);
            scene.plan.setTraining(1500, free);
            const State state = trained(scene, 1505).state();
            COMPARE_NEAR(distance(state.parameters, vectorOf({1 - 15.05, 1 - 0.15})), 0, 1e-6);
            QCOMPARE(state.memory.updatesOf(1), 15);

            scene.plan.saved = {state.step, state.parameters, state.memory};
            QVERIFY(parseScene(sceneText(scene)).plan.saved == scene.plan.saved);
        }
    }

    void vectorsOfTwoSizesAreUnequal() {
        QVERIFY(vectorOf({1, 2}) != vectorOf({1, 2, 3}) && !(Vector() == vectorOf({0})));
        QVERIFY(RuleMemory{} != RuleMemory{.momentum = vectorOf({0})});
    }

    void schedulesShrinkTheRate() {
        QCOMPARE((Training{.rate = 8, .schedule = Schedule::Step, .period = 10}.rateAt(29)), 2);
        QCOMPARE((Training{.rate = 8, .schedule = Schedule::Exponential, .period = 10}.rateAt(5)),
                 8 / std::sqrt(2));
        QCOMPARE((Training{.rate = 8, .schedule = Schedule::Cosine, .period = 10}.rateAt(5)), 4);
        Scene scene = formulaScene("x", {0}, 8);
        scene.plan.training.schedule = Schedule::Step;
        scene.plan.training.period = 2;
        COMPARE_NEAR(trained(scene, 5).state().parameters[0], -(8 + 8 + 4 + 4 + 2), 1e-8);
    }
};

DOWNHILL_TEST(RulesTest);

} // namespace downhill::test

#include "rules_test.moc"
