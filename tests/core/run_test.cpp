#include "core/scene/travel.h"
#include "core/training/race.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace downhill::test {

class RunTest : public QObject {
    Q_OBJECT

private slots:
    void returnsToAnyStepBitForBit_data() {
        QTest::addColumn<int>("batch");
        QTest::addColumn<bool>("shuffle");
        QTest::addColumn<QString>("rule");
        QTest::newRow("all rows") << 0 << false << "gradient-descent";
        QTest::newRow("row by row") << 1 << false << "gradient-descent";
        QTest::newRow("shuffled, with a short last batch") << 5 << true << "gradient-descent";
        QTest::newRow("with memory") << 4 << true << "adam";
    }

    void returnsToAnyStepBitForBit() {
        QFETCH(int, batch);
        QFETCH(bool, shuffle);
        QFETCH(QString, rule);
        Scene scene = randomScene({2, 3, 1}, Activation::Tanh, 13);
        Training training{.rule = *fromName<Rule>(rule), .rate = 0.3, .batch = batch, .shuffle = shuffle};
        scene.plan.setTraining(0, training);
        training.rate = 0.9;
        scene.plan.setTraining(700, training);
        scene.plan.setParameter(1501, 2, -1);
        training.batch = 3;
        scene.plan.setTraining(2222, training);

        std::vector<State> states;
        for (Trainer trainer(planOf(scene)); states.size() <= 3000; trainer.step())
            states.push_back(trainer.state());
        Run run(planOf(scene), scene.stop);
        Random random(3);
        for (int jump = 0; jump < 200; ++jump) {
            const int step =
                jump % 2 == 0 ? random.below(3001) : std::max(0, static_cast<int>(run.step()) - 1);
            run.seek(step);
            QVERIFY(run.trainer().state() == states[step]);
            const Trail trail = run.trail();
            QCOMPARE(trail.front().step, 0);
            QCOMPARE(trail.back().step, step);
            QVERIFY(*trail[trail.size() / 2].parameters == states[trail[trail.size() / 2].step].parameters);
        }
    }

    void lateStepsAreReachedFromWaypointsThatAnEditLeavesTrue() {
        Scene scene = bowl(1e-5);
        Run run(planOf(scene), scene.stop);
        run.seek(70'000);
        scene.plan.setTraining(66'000, {.rate = 2e-5});
        run.adopt(planOf(scene), scene.stop);
        for (const StepCount step : {69'000, 40'140, 66'200}) {
            run.seek(step);
            QVERIFY(run.trainer().state() == trained(scene, step).state());
        }
    }

    void waypointsThinOutEvenlyToFitTheirMemory() {
        Waypoints waypoints;
        State state{.parameters = Vector::Zero(100'000)}; // reckoned at 4 MB
        for (state.step = 64; state.step <= 6400; state.step += 64)
            waypoints.offer(state);
        QVERIFY(!waypoints.atOrBefore(1023));
        QCOMPARE(waypoints.atOrBefore(2047)->step, 1024);
        QCOMPARE(waypoints.atOrBefore(6400)->step, 6144);
    }

    void aChangeKeepsThePastAndDropsTheFuture() {
        Scene scene = fourValleys(4, 4);
        Training training = scene.plan.training;
        training.rate = 20;
        scene.plan.setTraining(50, training);
        Run run(planOf(scene), scene.stop);
        run.seek(100);

        training.rate = 1;
        scene.plan.setTraining(20, training);
        QCOMPARE(scene.plan.changes.size(), 1U);
        run.adopt(planOf(scene), scene.stop);
        run.seek(20);
        QVERIFY(run.trainer().state().parameters == trained(fourValleys(4, 4), 20).state().parameters);
        QCOMPARE(run.furthest(), 20);
        run.seek(100);
        QVERIFY(run.trainer().state() == trained(scene, 100).state());
        QCOMPARE(run.batchLosses().outline(100).back().value, run.trainer().loss());
    }

    void aStepThatLeavesTheNumbersIsTakenBackWhole() {
        for (const Rule rule : {Rule::GradientDescent, Rule::Momentum, Rule::Adam}) {
            Scene scene = formulaScene("x + 0*sqrt(x) + y^2", {9, 1}, 0.001);
            scene.plan.training.rule = rule;
            scene.plan.setParameter(700, 1, 2);
            Trainer trainer(planOf(scene));
            State last = trainer.state();
            while (trainer.step())
                last = trainer.state();
            QVERIFY(last.step > 700 && last.parameters[0] >= 0 && trainer.state() == last);
            QCOMPARE(trainer.gradient()[1], 2 * last.parameters[1]);
            QCOMPARE(trainer.stopReason({}), StopReason::Diverged);
        }
    }

    void anEpochPresentsEachRowOnce() {
        Scene scene = randomScene({1, 1}, Activation::Linear, 11);
        scene.plan.training = {.batch = 4, .shuffle = true};
        Trainer trainer(planOf(scene));
        std::vector<int> epochs[2];
        for (; trainer.state().epoch < 2; trainer.step())
            for (int i = 0; i < trainer.batch().count; ++i)
                epochs[trainer.state().epoch].push_back(trainer.batch().row(i));
        QCOMPARE(trainer.state().step, 6);
        QVERIFY(epochs[0] != epochs[1]);
        std::ranges::sort(epochs[1]);
        QCOMPARE(epochs[1], (std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}));
    }

    void miniBatchesAverageTheirOwnRows() {
        Scene scene = bowl(0.5);
        scene.plan.training.batch = 1;
        // Row 1 misses by −0.5, which gives (0.25, 0.25); row 2 then misses by −1.05.
        const Vector theta = trained(scene, 2).state().parameters;
        COMPARE_NEAR(theta[0], 0.25 - 0.5 * 1.05 * 1.2, 1e-15);
        COMPARE_NEAR(theta[1], 0.25 + 0.5 * 1.05, 1e-15);
    }

    void epochTravelFollowsChangesOfBatchSize() {
        Scene scene = randomScene({1, 1}, Activation::Linear, 10);
        scene.display.unit = Unit::Epoch;
        scene.plan.training.batch = 3;
        scene.plan.setTraining(13, {.batch = 1});
        scene.plan.setTraining(45, {.batch = 6});
        std::vector<StepCount> starts;
        for (Trainer trainer(planOf(scene)); trainer.state().step < 100; trainer.step())
            if (trainer.state().position == 0)
                starts.push_back(trainer.state().step);
        for (StepCount step = 1; step < 90; ++step) {
            scene.position.step = step;
            QCOMPARE(positionAfter(scene).step, *std::ranges::upper_bound(starts, step));
            QCOMPARE(positionBefore(scene).step, *std::prev(std::ranges::lower_bound(starts, step)));
        }
    }

    void playingPausesAtAStopAndCanGoOn() {
        Scene scene = bowl(0.4);
        scene.stop = {60, 1e-6, 0};
        Race race;
        race.adopt({planOf(scene)}, scene.stop);
        while (race.advance()) {
        }
        QCOMPARE(race.step(), trainedToVerdict(scene).trainer.state().step);
        QVERIFY(race.step() < 60);
        while (race.advance()) {
        }
        QCOMPARE(race.step(), 60);
    }

    void aLongCurveKeepsItsSpikes() {
        Series series;
        for (int step = 0; step < 300'000; ++step)
            series.append(step, step == 123'457 ? 9 : 1 / (1.0 + step));
        const std::vector<Sample> outline = series.outline(250'000);
        QVERIFY(outline.size() < 1100);
        QCOMPARE(std::ranges::count(outline, Sample{123'457, 9}), 1);
        QCOMPARE(outline.back().step, 250'000);
    }
};

DOWNHILL_TEST(RunTest);

} // namespace downhill::test

#include "run_test.moc"
