#include "core/scene/starter.h"
#include "core/scene/terrain.h"
#include "core/support/limits.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace downhill::test {

class VerdictTest : public QObject {
    Q_OBJECT

    static Outcome outcomeOf(const Scene& scene) { return trainedToVerdict(scene).verdict.outcome; }

    /// One weight and one row.
    static Scene neuron(const QString& activation, double x, double y, double w, const QString& more) {
        return sceneWith(QString(R"("data": {"inputs": [[%1]], "targets": [[%2]]},
            "network": {"layers": [{"weights": [[%3]], "activation": "%4"}]}, %5)")
                             .arg(x)
                             .arg(y)
                             .arg(w)
                             .arg(activation, more));
    }

private slots:
    void anEpochWithAHandEditInItProvesNoSeparation() {
        const Scene scene =
            sceneWith(R"("data": {"generated": {"shape": "and"}}, "training": {"rule": "perceptron"},
            "network": {"layers": [{"activation": "step", "weights": [[1, 1]], "biases": [-1.5]}]},
            "changes": [{"step": 3, "parameters": {"b[1,1]": 5}}])");
        Trainer trainer(planOf(scene));
        QCOMPARE(trainer.runTo(1000, scene.stop), StopReason::Separated);
        QCOMPARE(trainer.loss(), 0);
    }

    void theStopTestMeasuresFromAHandEdit() {
        const Trainer trainer = trained(
            sceneWith(
                R"("formula": {"expression": "x^2"}, "changes": [{"step": 3, "parameters": {"x": 5}}])"),
            4);
        QCOMPARE(trainer.state().watch.lossBefore(), 25);
    }

    void theVeryLastStepIsNoDivergence() {
        const Scene scene = formulaScene("x^2", {1}, 1e-7);
        State state = Trainer(planOf(scene)).state();
        state.step = limits::steps;
        QCOMPARE(judge(Trainer(planOf(scene), state), scene.stop, StopReason::StepLimit).outcome,
                 Outcome::StepLimit);
    }

    void aSpentScheduleIsNamedAsTheCause() {
        const Scene scene =
            sceneWith(R"("formula": {"expression": "x^2"}, "training": {"schedule": "cosine", "period": 5})");
        QCOMPARE(judge(trained(scene, 6), scene.stop, StopReason::LossChange).detail, Verdict::RateSpent);
    }

    void eachValleyHasItsMinimum() {
        const Ending best = trainedToVerdict(fourValleys(4, 4));
        QCOMPARE(best.verdict.outcome, Outcome::Minimum);
        COMPARE_NEAR(best.trainer.state().parameters[0], 0.2668950587597118, 1e-5);
        Ending worst = trainedToVerdict(fourValleys(-3, -3));
        QCOMPARE(worst.verdict.outcome, Outcome::Minimum);
        COMPARE_NEAR(worst.trainer.state().parameters[0], -5.49306, 1e-3);

        const Surface surface = computeSurface(terrainOf(fourValleys(0, 0), vectorOf({0, 0})), 64, 64);
        QVERIFY(surface.hasGroundBelow(worst.trainer.loss()));
        QVERIFY(!surface.hasGroundBelow(best.trainer.batchLoss()));
    }

    void theFirstSceneCurvesToAMinimumInAFewDozenSteps() {
        const Scene scene = starterScene();
        const Ending ending = trainedToVerdict(scene);
        QCOMPARE(scene.plan.start.size(), 2U);
        QCOMPARE(ending.verdict.outcome, Outcome::Minimum);
        QVERIFY(ending.trainer.state().step >= 20 && ending.trainer.state().step <= 60);
        const Vector& end = ending.trainer.state().parameters;
        QVERIFY(scene.surface.region->contains({end[0], end[1]}));
        QVERIFY(trained(scene, 12).state().parameters[1] < std::min(end[1], scene.plan.start[1]) - 0.3);
    }

    void aRisingErrorIsNoMinimum() {
        QCOMPARE(outcomeOf(bowl(1.8)), Outcome::Diverged);
        Scene barely = bowl(1.59); // the limit is 1.589
        barely.stop.steps = 300;
        QCOMPARE(outcomeOf(barely), Outcome::Diverged);
        barely.plan.start =
            vectorOf({-0.22727, 0.72727}); // so near the bottom that the error hardly changes at first
        barely.stop.lossChange = 1e-6;
        QCOMPARE(outcomeOf(barely), Outcome::Diverged);
    }

    void aDivergedRunKeepsItsLastFiniteStep() {
        Trainer trainer = trained(bowl(1000), 100'000);
        QVERIFY(trainer.state().step < 100);
        QVERIFY(std::isfinite(trainer.loss()) && trainer.loss() > 1e290);
        QCOMPARE(trainer.stopReason({}), StopReason::Diverged);
        QVERIFY(trainer.state() == trained(bowl(1000), trainer.state().step).state());
    }

    void aBounceIsNoMinimum() {
        QCOMPARE(outcomeOf(neuron("linear", 1, 2, 0, R"("training": {"rate": 2})")), Outcome::Oscillating);
        const Ending unwatched = trainedToVerdict(
            neuron("linear", 1, 2, 0, R"("training": {"rate": 2}, "stop": {"loss_change": 0})"));
        QCOMPARE(unwatched.verdict.reason, StopReason::Repeats);
        QCOMPARE(unwatched.verdict.outcome, Outcome::Oscillating);
    }

    void aPlateauIsNoMinimum() {
        const Ending saturated =
            trainedToVerdict(neuron("sigmoid", 1, 0, 6, R"("stop": {"loss_change": 1e-4})"));
        QCOMPARE(saturated.verdict.outcome, Outcome::Plateau);
        QCOMPARE(saturated.verdict.detail, Verdict::Saturated);
        // With a large input the tail of a sigmoid has a short Newton step, on either side.
        QCOMPARE(outcomeOf(neuron("sigmoid", 1000, 0, 0.03, R"("title": "")")), Outcome::Plateau);
        QCOMPARE(outcomeOf(neuron("sigmoid", 1000, 1.5, 0.03, R"("title": "")")), Outcome::Plateau);
        QCOMPARE(trainedToVerdict(neuron("relu", 1, 2, -1, R"("title": "")")).verdict.detail,
                 Verdict::DeadRelu);
        QCOMPARE(outcomeOf(bowl(1e-15)), Outcome::Plateau);
        QCOMPARE(outcomeOf(fourValleys(0.2669, -80)), Outcome::Plateau); // a minimum along one weight only
    }

    void aLargeRateIsBlamedForSaturation() {
        const Ending thrown = trainedToVerdict(neuron("sigmoid", 1, 0.7, 0, R"("training": {"rate": 600})"));
        QCOMPARE(thrown.verdict.outcome, Outcome::Plateau);
        QCOMPARE(thrown.verdict.detail, Verdict::ThrownIntoSaturation);
    }

    void zeroWeightsInAHiddenLayerAreNoMinimum() {
        const Ending ending = trainedToVerdict(sceneWith(R"(
            "data": {"inputs": [[0, 0], [0, 1], [1, 0], [1, 1]], "targets": [[0], [1], [1], [0]]},
            "network": {"layers": [{"activation": "sigmoid", "weights": [[0, 0], [0, 0]], "biases": [0, 0]},
                                   {"activation": "sigmoid", "weights": [[0, 0]], "biases": [0]}]})"));
        QCOMPARE(ending.verdict.outcome, Outcome::Saddle);
        QCOMPARE(ending.verdict.detail, Verdict::TwinNeurons);
    }

    void theCauseNamedIsTheRealOne() {
        QCOMPARE(trainedToVerdict(mazur()).verdict.detail,
                 Verdict::NoErrorLeft); // nearly right, so not “saturated”
        QCOMPARE(trainedToVerdict(neuron("sigmoid", 1, 5, 0, R"("training": {"rate": 50})")).verdict.detail,
                 Verdict::TargetsOutOfReach);
        Scene hasty = starterScene();
        hasty.stop.lossChange = 1e-6;
        QCOMPARE(trainedToVerdict(hasty).verdict.detail, Verdict::NearBottom);
        Scene noisy = starterScene();
        noisy.plan.training = {.rate = 2, .batch = 1, .shuffle = true};
        QCOMPARE(trainedToVerdict(noisy).verdict.detail, Verdict::BatchNoise);
    }

    void aLevelValleyFloorIsAMinimum() {
        QCOMPARE(outcomeOf(sceneWith(R"("data": {"inputs": [[1, 2]], "targets": [[3]]},
            "network": {"layers": [{"activation": "linear", "neurons": 1}]})")),
                 Outcome::Minimum);
    }

    void aSeparableSetIsFitted() {
        Scene scene = perceptronOn("[[0, 0], [0, 1], [1, 0], [1, 1]]", "[[0], [0], [0], [1]]", "sigmoid");
        scene.plan.training = {.rate = 5};
        QCOMPARE(outcomeOf(scene), Outcome::Fitted);
        scene.stop.steps = 2;
        QCOMPARE(outcomeOf(scene), Outcome::StepLimit);
    }

    void batchesThatUndoEachOtherAreNotAtTheMinimum() {
        Scene scene = sceneWith(R"("data": {"inputs": [[1], [1]], "targets": [[0], [2]]},
            "network": {"layers": [{"activation": "linear", "weights": [[0]]}]}, "training": {"rate": 0.5, "batch": 1})");
        QCOMPARE(trainedToVerdict(scene).verdict.detail, Verdict::BatchesDisagree);
        scene.plan.training.rate = 0.005;
        QCOMPARE(outcomeOf(scene), Outcome::Minimum);
    }

    void eachStopTestFiresAndZeroTurnsItOff() {
        Scene scene = bowl(0.01);
        scene.stop = {500, 1e-3, 0};
        QCOMPARE(trainedToVerdict(scene).verdict.reason, StopReason::LossChange);
        scene.stop = {500, 0, 1e-3};
        QCOMPARE(trainedToVerdict(scene).verdict.reason, StopReason::WeightChange);
        scene.stop = {500, 0, 0};
        QCOMPARE(trainedToVerdict(scene).verdict.reason, StopReason::StepLimit);
    }

    void descentThroughAStepSaysWhyItCannotMove() {
        const Ending ending = trainedToVerdict(neuron("step", 1, 1, -1, R"("title": "")"));
        QCOMPARE(ending.trainer.obstacle().kind, Obstacle::ThresholdHasNoSlope);
        QCOMPARE(ending.verdict.outcome, Outcome::Plateau);
    }
};

DOWNHILL_TEST(VerdictTest);

} // namespace downhill::test

#include "verdict_test.moc"
