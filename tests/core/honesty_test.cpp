#include "core/data/generators.h"
#include "core/explain/equation.h"
#include "core/explain/verdict_words.h"
#include "core/export/tables.h"
#include "core/landscape/basins.h"
#include "core/landscape/rate_map.h"
#include "core/scene/edits.h"
#include "core/scene/starter.h"
#include "core/scene/terrain.h"
#include "core/training/frame.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QBuffer>

namespace downhill::test {

/// What Downhill says and chooses of its own accord.
class HonestyTest : public QObject {
    Q_OBJECT

    static Scene lineTable(double slope, double intercept, int rows = 7, double noise = 0) {
        Examples examples{"line", Matrix(1, rows), Matrix(1, rows), {"hours"}, {"mark"}, {}};
        Random random(1);
        for (int row = 0; row < rows; ++row) {
            examples.inputs.edit()(0, row) = 1 + row;
            examples.targets(0, row) = slope * (1 + row) + intercept + noise * random.bell();
        }
        return sceneFor(std::move(examples));
    }

    static Scene exclusiveOr(const QString& output, int seed, double rate = 0.1) {
        return sceneWith(
            QString(R"("data": {"generated": {"shape": "xor"}}, "training": {"seed": %2, "rate": %3},
            "network": {"layers": [{"activation": "tanh", "neurons": 3}, {"activation": "%1", "neurons": 1}]})")
                .arg(output)
                .arg(seed)
                .arg(rate));
    }

    static QString wordsOn(const Scene& scene, bool lowerGround = false) {
        const Ending ending = trainedToVerdict(scene);
        const Advice advice = adviceOn(ending.verdict, ending.trainer.obstacle(), scene.stop, lowerGround);
        return QStringList{advice.headline, advice.why, advice.whatToTry, advice.evidence}.join(' ');
    }

    static RateMap ratesAt(const Scene& scene, const Trainer& trainer) {
        State state = trainer.state();
        state.watch = Watch(state.parameters, trainer.batchLoss());
        return mapRates({scene.plan.problem, scene.plan.training, state, scene.stop,
                         rateRangeFor(scene.plan.training.rate), scene.plan.start});
    }

private slots:
    void aTableIsFittedInAnyUnits() {
        for (const double scale : {1e-30, 1e-9, 1e-5, 1.0, 1e9, 1e30}) {
            const Scene scene = lineTable(2 * scale, 10 * scale);
            const Ending ending = trainedToVerdict(scene);
            QCOMPARE(ending.verdict.detail, Verdict::OnlyValley);
            const Unscaled line = inDataUnits(scene.plan.problem, ending.trainer.state().parameters);
            COMPARE_NEAR(line.parameters[0] / scale, 2, 1e-5);
            COMPARE_NEAR(line.intercepts[0] / scale, 10, 1e-5);
            QVERIFY(!wordsOn(scene, true).contains("local"));
        }
    }

    void aSmallSlopeOnALargeOffsetIsFitted() {
        const Scene scene = lineTable(2, 1e7);
        QCOMPARE(equationText(scene.plan.problem, trainedToVerdict(scene).trainer.state().parameters, 0, 4),
                 "mark = 2·hours + 10000000");
    }

    void oneRowMoreChangesNoVerdict() {
        for (const int rows : {20'000, 20'001, 100'000})
            QCOMPARE(trainedToVerdict(lineTable(1e-3, 5, rows, 1)).verdict.outcome, Outcome::Minimum);
    }

    void theChosenStopTestFollowsTheProblemAndTheUsersStays() {
        Scene scene = lineTable(2e6, 0);
        QVERIFY(scene.stop.lossChange > 0.1);
        Scene own = scene;
        own.stop.lossChange = 5;
        for (Scene* edited : {&scene, &own})
            setFormula(*edited, parseFormula("x^2 + 4*y^2"));
        QCOMPARE(scene.stop.lossChange, 1e-9);
        QCOMPARE(own.stop.lossChange, 5);
        setFormula(scene, parseFormula("1e-12*(x^2 + 4*y^2)"));
        COMPARE_NEAR(scene.stop.lossChange, 1e-21, 1e-30);
    }

    void aValleysFloorIsAMinimum() {
        for (int seed = 1; seed <= 10; ++seed)
            QCOMPARE(trainedToVerdict(exclusiveOr("linear", seed)).verdict.detail, Verdict::NoErrorLeft);
        for (const char* floor : {"(x*y - 1)^2", "(x*y - 1)^2 + 7", "(x^2 + y^2 - 2)^2"})
            QCOMPARE(trainedToVerdict(formulaScene(floor, {1, 2}, 0.03)).verdict.outcome, Outcome::Minimum);
    }

    void aShortWayToTheBottomIsNotTheBottom() {
        const Scene steep = sceneWith(R"("data": {"inputs": [[1000], [-1000]], "targets": [[999], [0]]},
            "network": {"layers": [{"activation": "softplus", "weights": [[1]], "biases": [0]}]},
            "training": {"rate": 1e-7})");
        QCOMPARE(judge(trained(steep, 0), steep.stop, StopReason::None).outcome, Outcome::StepLimit);
        QCOMPARE(trainedToVerdict(formulaScene("(x - 1e-5)^2", {0}, 0.1)).verdict.outcome, Outcome::Plateau);
        for (const auto& [expression, start, rate] :
             {std::tuple{"(x - 200000)^2", 200'005.0, 1e-6}, {"x^4 - x^2", 100.0, 1e-5}})
            QCOMPARE(trainedToVerdict(formulaScene(expression, {start}, rate)).verdict.outcome,
                     Outcome::StepLimit);
    }

    void aDeepValleyIsNoDivergence() {
        Scene scene = formulaScene("1e15*(x^2 - 2*x)", {0}, 1e-16);
        scene.stop.lossChange = 1e6;
        QCOMPARE(trainedToVerdict(scene).verdict.outcome, Outcome::Minimum);
    }

    void aMinimumIsCalledLowestOnlyWhereThatIsKnown() {
        QVERIFY(wordsOn(fourValleys(-3, -3)).contains("another valley may be lower"));
        QVERIFY(wordsOn(fourValleys(-3, -3), true).startsWith("A local minimum"));
        QVERIFY(wordsOn(bowl(0.4)).startsWith("The minimum"));
    }

    void aConvexFormulaHasNoOtherValley() {
        for (const char* convex : {"x^2 + x*y + 3*y^2", "exp(x) - 2*x + y^4", "(x - y)^4/4 + cosh(y)"})
            QCOMPARE(trainedToVerdict(formulaScene(convex, {1, 1}, 0.1)).verdict.detail, Verdict::OnlyValley);
        for (const char* wells : {"x^4 - x^2 + y^2", "(x^2 - 2)^2 + y^2", "y^2 - exp(-x^2)"})
            QCOMPARE(trainedToVerdict(formulaScene(wells, {1, 1}, 0.05)).verdict.detail, Verdict::None);
    }

    void oddGroundIsReadRightly() {
        const auto verdictOn = [](const char* expression, const std::vector<double>& start, double rate) {
            return trainedToVerdict(formulaScene(expression, start, rate)).verdict;
        };
        QCOMPARE_NE(verdictOn("(y - x^2)*(y - 3*x^2)", {0, 0}, 0.1).outcome, Outcome::Minimum);
        QCOMPARE(verdictOn("max(0, 1 - x)", {0}, 0.3).outcome, Outcome::Minimum);
        QCOMPARE(verdictOn("1 + exp(-x)", {0}, 50).outcome, Outcome::Plateau);
        QCOMPARE(verdictOn("(x - 1e6)^2 + 1e-6*y^2", {1e6 + 5, 5}, 0.1).detail, Verdict::None);
        QCOMPARE(verdictOn("x + y", {1, 1}, 0.1).detail, Verdict::NoBottom);
        QVERIFY(!verdictOn("x + y", {1, 1}, 0.1).remedy);
        QVERIFY(!verdictOn("sqrt(x)", {1}, 0.1).remedy);
        QCOMPARE(verdictOn("x^2 - y^2", {1, 0}, 0.1).remedy.value().kind, Remedy::StepAside);
        QCOMPARE(verdictOn("1e-12*(x - 3)^2", {1}, 0.1).remedy.value().kind, Remedy::LargerRate);
        const Verdict corner = verdictOn("abs(x)", {0.93}, 0.1);
        QCOMPARE(corner.detail, Verdict::Corner);
        QCOMPARE(corner.remedy.value().kind, Remedy::SmallerRate);
    }

    void deadRelusMakeALocalMinimumAndAreNamed() {
        const Scene scene = sceneWith(R"("data": {"generated": {"shape": "xor"}}, "network": {"layers": [
            {"activation": "relu", "weights": [[1, 1], [-1, -1], [-0.5, 0.2]], "biases": [-1, -0.1, -0.4]},
            {"activation": "linear", "weights": [[-0.5, 0.4, 0.3]], "biases": [0.5]}]})");
        const Ending ending = trainedToVerdict(scene);
        COMPARE_NEAR(ending.trainer.batchLoss(), 1.0 / 12, 1e-6);
        QCOMPARE(ending.verdict.detail, Verdict::SomeDead);
    }

    void aCrushingPenaltyIsNamed() {
        for (const char* penalty : {R"("l2": 1)", R"("l1": 0.1)"}) {
            Scene scene = sceneWith(QString(R"("data": {"generated": {"shape": "circle", "count": 60}},
                "network": {"layers": [{"activation": "tanh", "neurons": 4}, {"activation": "sigmoid", "neurons": 1}]},
                "training": {"rate": 0.5, %1})")
                                        .arg(penalty));
            const Verdict verdict = trainedToVerdict(scene).verdict;
            QCOMPARE(verdict.detail, Verdict::Crushed);
            QCOMPARE(verdict.remedy.value().kind, Remedy::WeakerPenalty);
            scene.plan.problem.fitting().penalty = {0, 1e-4};
            QVERIFY(!wordsOn(scene).contains("penalty"));
        }
    }

    void theRateThatIsAdvisedDoesHelp() {
        for (const auto& [rate, kind] :
             {std::pair{1e-12, Remedy::LargerRate}, {50.0, Remedy::RestartSlower}}) {
            const Remedy remedy = trainedToVerdict(bowl(rate)).verdict.remedy.value();
            QCOMPARE(remedy.kind, kind);
            QCOMPARE(trainedToVerdict(bowl(remedy.setting)).verdict.outcome, Outcome::Minimum);
        }
    }

    void whereNothingHelpsNothingIsAdvised() {
        const Verdict endless = trainedToVerdict(formulaScene("-x^2", {1}, 0.1)).verdict;
        QCOMPARE(endless.detail, Verdict::NoBottom);
        QVERIFY(!endless.remedy);
        // Here the rate has thrown the run over the hill, and a smaller one finds the valley.
        const Verdict thrown = trainedToVerdict(formulaScene("x^3 - 3*x", {3}, 0.3)).verdict;
        QCOMPARE(thrown.detail, Verdict::NoBottom);
        QCOMPARE(thrown.remedy.value().kind, Remedy::RestartSlower);
    }

    void aRisingHeldOutErrorIsTold() {
        const auto verdictAfter = [](int neurons, int rows) {
            const Scene scene = sceneWith(QString(R"(
                "data": {"generated": {"shape": "line", "count": %2, "noise": 0.5}, "test_share": 0.5},
                "network": {"layers": [{"activation": "tanh", "neurons": %1}, {"activation": "linear", "neurons": 1}]},
                "training": {"rule": "adam", "rate": 0.03}, "stop": {"steps": 3000, "loss_change": 0})")
                                              .arg(neurons)
                                              .arg(rows));
            Run run(planOf(scene), scene.stop);
            run.seek(3000);
            return frameOf(run).verdict.value();
        };
        const Verdict spoiled = verdictAfter(12, 24);
        QVERIFY(spoiled.heldOutRise.value().loss > 1.2 * spoiled.heldOutRise->bestLoss);
        QVERIFY(adviceOn(spoiled, {}, {}, false).why.contains("held out has risen"));
        QVERIFY(spoiled.heldOutRise->isOverfitting && !spoiled.remedy);
        QVERIFY(!verdictAfter(1, 1000).heldOutRise);
    }

    void aSaturatedNeuronSticksAtEveryRate() {
        for (const double rate : {1e4, 1e9}) {
            Scene scene = starterScene();
            scene.plan.training.rate = rate;
            QCOMPARE(ratesAt(scene, trainedToVerdict(scene).trainer).fateAt(rate), Fate::Saturates);
        }
    }

    void theRestOfAnEpochDoesNotSeparateTheRows() {
        const Scene scene = perceptronOn("[[1, 2], [1, 2], [-5, -5]]", "[[0], [1], [0]]");
        for (int step = 0; step < 9; ++step)
            QCOMPARE(ratesAt(scene, trained(scene, step)).fateAt(scene.plan.training.rate), Fate::Bounces);
    }

    void nothingSettlesAboveTheLimit() {
        for (const Scene& scene : {exclusiveOr("linear", 1), exclusiveOr("linear", 2), fourValleys(4, 3),
                                   starterScene(), bowl(0.4)})
            for (const Trainer& at : {trained(scene, 0).branch(), trainedToVerdict(scene).trainer.branch()}) {
                const RateMap map = ratesAt(scene, at);
                QVERIFY(map.limit || at.state().step == 0);
                for (double factor = 1.001; map.limit && factor < 1000; factor *= 1.1)
                    QCOMPARE_NE(map.fateAt(*map.limit * factor), Fate::Settles);
            }
    }

    void aTrainedClassifierDoesNotSettleAtEveryRate() {
        Scene scene = starterScene();
        useShape(scene, Shape::Spiral);
        const Ending ending = trainedToVerdict(scene);
        QCOMPARE(ending.verdict.outcome, Outcome::Fitted);
        const RateMap map = ratesAt(scene, ending.trainer);
        QCOMPARE(map.fateAt(1e-5), Fate::TooSlow);
        QCOMPARE(map.fateAt(scene.plan.training.rate), Fate::Settles);
        QCOMPARE_NE(map.fateAt(5), Fate::Settles);
        QVERIFY(!map.limit);
    }

    void theMapsAreTheSameInAnyUnits() {
        for (const double size : {1e-6, 1.0, 1e6}) {
            Scene scene = formulaScene(QString("((x/%1)^2 - 1)^2 + (y/%1)^2 + x/%1/5").arg(size),
                                       {size / 2, size}, 0.02 * size * size);
            scene.surface.region = Region{{-1.6 * size, 1.6 * size}, {-size, size}};
            const BasinMap map =
                mapBasins({terrainOf(scene, scene.plan.start), scene.plan.training, scene.stop}, nullptr);
            QCOMPARE(map.minima.size(), 2U);
            QVERIFY(map.minima[0].isGlobal && !map.minima[1].isGlobal);
            QVERIFY(std::ranges::all_of(map.cells, [](const auto& cell) { return cell.ending >= 0; }));
            // J″ = 12x² − 4 at the minimum, which solves 4x³ − 4x + 0.2 = 0.
            COMPARE_NEAR(ratesAt(scene, trained(scene, 0)).limit.value() / size / size, 0.270857, 1e-4);
        }
    }

    void unscaledWeightsGiveTheSameSums() {
        const Scene scene = sceneWith(R"("data": {"inputs": [[2001, 3], [2005, -4], [2012, 9]],
            "targets": [[1], [2], [4]], "input_names": ["year", "net gain"], "scaling": "range",
            "derived": ["x1*x2", "x1*x1"]},
            "network": {"layers": [{"activation": "linear", "weights": [[1.5, -2, 0.7, 3]]}]})");
        const Problem& problem = scene.plan.problem;
        const auto [w, b] = inDataUnits(problem, scene.plan.start);
        const double x1 = (2005.0 - 2001) / 11;
        const double x2 = (3.0 + 4) / 13;
        COMPARE_NEAR(w[0] * 2005 + w[1] * 3 + w[2] * 2005 * 3 + w[3] * 2005 * 2005 + b[0],
                     1.5 * x1 - 2 * x2 + 0.7 * x1 * x2 + 3 * x1 * x1, 1e-8);
        QCOMPARE(scalingTexts(problem, 9),
                 (QStringList{"x₁ = (year − 2001)/11", "x₂ = ([net gain] + 4)/13"}));
        QVERIFY(equationText(problem, scene.plan.start, 0, 4).contains("·year·[net gain] + "));
    }

    void theEquationIsReadInTheDatasUnits() {
        for (const auto& [slope, intercept, text] : {std::tuple{2.0, 10.0, "mark = 2·hours + 10"},
                                                     {1e-5, 0.0, "mark = 10⁻⁵·hours"},
                                                     {-0.5, -3.0, "mark = −0.5·hours − 3"},
                                                     {0.0, 4.0, "mark = 4"}}) {
            const Scene scene = lineTable(slope, intercept);
            const Vector theta = trainedToVerdict(scene).trainer.state().parameters;
            QCOMPARE(equationText(scene.plan.problem, theta, 0, 4), text);
        }
    }

    void exportedWeightsComeInTheDatasUnitsToo() {
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        CsvWriter csv(file, {});
        writeWeights(csv, trainedToVerdict(lineTable(2, 10)).trainer);
        QVERIFY(csv.finish());
        const QList<QByteArray> lines = file.data().trimmed().split('\n');
        QVERIFY(lines[0].trimmed().endsWith("frozen,unscaled"));
        COMPARE_NEAR(lines[1].split(',').back().toDouble(), 2, 1e-5);
        COMPARE_NEAR(lines[2].split(',').back().toDouble(), 10, 1e-5);
    }
};

DOWNHILL_TEST(HonestyTest);

} // namespace downhill::test

#include "honesty_test.moc"
