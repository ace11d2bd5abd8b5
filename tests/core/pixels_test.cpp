#include "core/explain/estimates.h"
#include "core/model/sampling.h"
#include "core/support/parallel.h"
#include "core/training/descent.h"
#include "core/training/race.h"
#include "tests/support/plain_network.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace downhill::test {

/// Inputs that are held as bytes, and the quick ways of training that large networks take.
class PixelsTest : public QObject {
    Q_OBJECT

    /// Half of the pixels are blank, and the brightest of the first `classes` gives the class.
    static Examples randomPictures(int pixels, int classes, int count) {
        Random random(1);
        QByteArray bytes;
        Examples examples{{}, {}, Matrix(classes, count)};
        for (int example = 0; example < count; ++example) {
            const int label = random.below(classes);
            examples.targets(label, example) = 1;
            for (int k = 0; k < pixels; ++k)
                bytes += static_cast<char>(k == label ? 250 : random.below(2) * random.below(200));
        }
        examples.inputs = Inputs::ofBytes(pixels, bytes);
        examples.picture = {pixels, 1};
        return examples;
    }

    static Plan planFor(const Examples& examples, int hidden, int batch, Scaling scaling = Scaling::Range) {
        const auto data = std::make_shared<const Dataset>(examples, Preparation{scaling});
        const Network network(data->inputCount(), {{hidden}, {data->targetCount()}});
        return {Fitting{data, network},
                network.randomParameters(1),
                {.rate = 0.5, .batch = batch, .shuffle = true}};
    }

    static PlanPtr shared(const Plan& plan) { return std::make_shared<const Plan>(plan); }

private slots:
    void pixelsAreScaledAlikeAndNeverCopied() {
        Examples examples{{}, Inputs::ofBytes(3, QByteArray("?\0\4\10\0\20\2\0\0\6", 10), 1), Matrix(1, 3)};
        examples.picture = {3, 1};
        examples.testSet = {2, 1};
        const Dataset data(examples, {.scaling = Scaling::Range, .testShare = 0.9});
        QCOMPARE(data.inputs().middleCols(0, 2), (Matrix{{0, 0}, {0.25, 1}, {0.5, 0.125}}));
        QCOMPARE(data.test()->inputs().col(0), vectorOf({0, 0, 0.375}));
        QCOMPARE(data.test()->inputs().bytesOf(0).data(), examples.inputs.bytesOf(2).data());
        QVERIFY(data.extent(2) == (Interval{2, 8}) && data.fedExtent(2) == (Interval{0.125, 0.5}));
        QCOMPARE(data.mean(2), 16.0 / 3);

        const Scale standard = Dataset(examples, {Scaling::Standard}).scale(0);
        QCOMPARE(standard.centre, 5);
        QCOMPARE(standard.spread, std::sqrt(340.0 / 6 - 25));
        examples.inputs.edit();
        QCOMPARE(Dataset(examples, {Scaling::Standard}).scale(2).spread, standard.spread);
        QVERIFY(Dataset(examples, {Scaling::Range}).inputs() == data.inputs());
    }

    void editsKeepTheTestSetAndLeaveCopiesAlone() {
        const Examples before = [] {
            Examples examples = randomPictures(2, 2, 5);
            examples.testSet = {3, 2};
            examples.bundled = "digits";
            return examples;
        }();
        Examples examples = before;
        examples.setRow(5, {7, 255, 0, 1});
        examples.removeRow(0);
        QVERIFY(examples.inputs.areBytes() && examples.bundled.isEmpty());
        QCOMPARE(examples.row(4), (std::vector<double>{7, 255, 0, 1}));
        QCOMPARE(Dataset(examples).testExamples(), (std::vector{2, 3}));
        QCOMPARE(examples.row(2), before.row(3));
        examples.removeRow(2);
        QVERIFY(examples.testSet == (TestSet{2, 1}));
        examples.setRow(0, {0.5, -1, 1, 0});
        QCOMPARE(examples.row(0), (std::vector<double>{0.5, -1, 1, 0}));
        QCOMPARE(examples.row(2), before.row(4));
        QVERIFY(before.inputs == randomPictures(2, 2, 5).inputs);
    }

    void bytesGiveTheErrorAndGradientThatNumbersDo() {
        onEveryTarget([] {
            for (const int pixels : {5, 8, 35, 64, 403})
                for (const int hidden : {1, 7, 24})
                    for (const Scaling scaling : {Scaling::Range, Scaling::Standard}) {
                        Examples examples = randomPictures(pixels, 3, 40 + hidden);
                        const Plan plan = planFor(examples, hidden, 0, scaling);
                        examples.inputs.edit();
                        Vector gradient;
                        Vector ofNumbers;
                        COMPARE_NEAR(makeObjective(plan.problem)->lossAndGradient(plan.start, gradient),
                                     plainLoss(plan.problem, plan.start), 1e-13);
                        makeObjective(planFor(examples, hidden, 0, scaling).problem)
                            ->lossAndGradient(plan.start, ofNumbers);
                        COMPARE_NEAR(distance(gradient, ofNumbers), 0, 1e-13);
                    }
        });
    }

    void aShortBatchOfAWideLayerHasThePlainGradient() {
        onEveryTarget([] {
            for (const int width : {8, 13, 39, 40, 70}) {
                const Plan plan = randomScene({width, 11, 2}, Activation::Tanh, 9).plan;
                Vector gradient;
                makeObjective(plan.problem)->lossAndGradient(plan.start, gradient);
                for (int index = 0; index < gradient.size(); index += 3) {
                    const Vector nudge = 1e-6 * Vector::Unit(gradient.size(), index);
                    COMPARE_NEAR(2e-6 * gradient[index],
                                 plainLoss(plan.problem, plan.start + nudge) -
                                     plainLoss(plan.problem, plan.start - nudge),
                                 1e-14);
                }
            }
        });
    }

    void aLayerCutInTwoStepsAlikeOnOneCoreAndOnTwo() {
        Plan plan = randomScene({150, 203, 141, 2}, Activation::Tanh, 41).plan;
        plan.training = {.rate = 0.1};
        onEveryTarget([&] {
            Trainer together(shared(plan));
            COMPARE_NEAR(together.batchLoss(), plainLoss(plan.problem, plan.start), 1e-13);
            const Vector gradient = together.gradient();
            const Vector nudge = 1e-6 * plan.problem.network().randomParameters(2);
            COMPARE_NEAR(2 * gradient.dot(nudge),
                         plainLoss(plan.problem, plan.start + nudge) -
                             plainLoss(plan.problem, plan.start - nudge),
                         1e-13);
            QVERIFY(together.step());
            COMPARE_NEAR(distance(together.state().parameters, plan.start - 0.1 * gradient), 0, 1e-13);
            COMPARE_NEAR(together.lastMove(), 0.1 * largestMagnitude(gradient), 1e-15);
            parallelFor(1, [&](int) { // loops within a task stay on its thread
                Trainer alone(shared(plan));
                QVERIFY(alone.step() && alone.state() == together.state());
            });
        });
    }

    void descentInPlaceTakesTheStepThatTheRuleGives() {
        Plan pictures = planFor(randomPictures(403, 4, 47), 53, 10);
        Plan summed = randomScene({3, 40, 30, 2}, Activation::Tanh, 47).plan;
        summed.problem.fitting().conventions = {.sum = true, .half = false};
        summed.training = {.rate = 0.01, .batch = 7, .schedule = Schedule::Exponential};
        Plan softmax = planFor(randomPictures(64, 4, 47), 20, 10);
        softmax.problem.fitting().network =
            Network(64, {{20, Activation::Relu, false}, {4, Activation::Softmax}});
        softmax.problem.fitting().loss = Loss::CrossEntropy;
        softmax.start = softmax.problem.network().randomParameters(1);
        onEveryTarget([&] {
            for (const Plan& plan : {pictures, summed, softmax}) {
                QVERIFY(Descent::suits(plan.problem, plan.training));
                for (Trainer trainer(shared(plan)); trainer.state().epoch < 2;) {
                    const Vector change = trainer.nextUpdate().change;
                    const Vector wanted = trainer.state().parameters + change;
                    COMPARE_NEAR(trainer.batchLoss(),
                                 trainer.objective().evaluate(trainer.state().parameters, trainer.batch(),
                                                              nullptr, {}),
                                 1e-13);
                    QVERIFY(trainer.step());
                    COMPARE_NEAR(distance(trainer.state().parameters, wanted), 0, 1e-14);
                    COMPARE_NEAR(trainer.lastMove(), largestMagnitude(change), 1e-15);
                }
            }
        });
    }

    void aLargeStepThatOverflowsIsTakenBack() {
        for (const Rule rule : {Rule::GradientDescent, Rule::Momentum}) {
            Plan plan = randomScene({3, 40, 30, 2}, Activation::Linear, 47).plan;
            plan.training = {.rule = rule, .rate = 0.001, .batch = 7};
            plan.setTraining(1030, {.rule = rule, .rate = 30, .batch = 7});
            Trainer trainer(shared(plan));
            State last = trainer.state();
            while (trainer.step())
                last = trainer.state();
            QVERIFY(last.step > 1030 && last.step < 1100);
            QVERIFY(trainer.state() == last && allFinite(last.parameters));
            QCOMPARE(trainer.stopReason({}), StopReason::Diverged);
        }
    }

    void aLargeRunReturnsToAnyStepBitForBit() {
        Plan plan = planFor(randomPictures(403, 4, 47), 53, 10);
        plan.setTraining(150, {.rule = Rule::Momentum, .rate = 0.1, .batch = 10});
        plan.setTraining(180, {.rate = 0.2, .batch = 13, .shuffle = true});
        std::vector<Vector> path;
        for (Trainer trainer(shared(plan)); path.size() <= 300; trainer.step())
            path.push_back(trainer.state().parameters);
        Run run(shared(plan), {});
        for (const int step : {300, 299, 17, 181, 149, 150, 0, 257}) {
            run.seek(step);
            const Frame frame = frameOf(run, {.withVerdict = false});
            QVERIFY(frame.state.parameters == path[step] && *frame.trail.back().parameters == path[step]);
            QCOMPARE(frame.next->pass.a[0].col(0).eval(),
                     plan.problem.data()->inputs().col(frame.next->followedRow));
        }
    }

    void framesOfVeryManyRowsAreTrueOfTheSampleThatTheyName() {
        Examples examples = randomPictures(400, 4, 8000);
        examples.testSet = {5500, 2500};
        const Plan plan = planFor(examples, 50, 10);
        Race race;
        race.adopt({shared(plan)}, {});
        race.seek(32);
        FrameOptions options{.withForecast = true, .allowsSample = true, .scoresAllRows = false};
        const FramePtr playing = race.standings(options).front().frame;
        options.scoresAllRows = true;
        const FramePtr paused = race.standings(options).front().frame;
        const Frame exact = frameOf(race.firstRun());

        QVERIFY(playing->ground() == sampleOf(plan.problem) && playing->ground().rows() == 1000 &&
                !exact.sample);
        const auto onSample = makeObjective(playing->ground());
        QCOMPARE(playing->loss, onSample->loss(playing->parameters()));
        QCOMPARE(playing->next->lossAfter, onSample->loss(playing->next->after.parameters));
        QVERIFY(playing->trail.size() > 10 && playing->ahead->path.size() > 1);
        for (const Trail* trail : {&playing->trail, &playing->ahead->path})
            for (const TrailPoint& point : *trail)
                QCOMPARE(point.height(), onSample->loss(*point.parameters));

        QVERIFY(playing->predictions.count == 1000 && playing->test->count == 1000);
        QVERIFY(!playing->test->wrong.empty() &&
                std::ranges::includes(exact.test->wrong, playing->test->wrong));
        QVERIFY(playing->testLosses.back() == (Sample{32, playing->test->loss}));
        QVERIFY(estimateMark(*playing) == u"≈" && estimateMark(*paused).isEmpty());
        QCOMPARE(bestKnownLoss(*paused), exact.loss);
        QCOMPARE(paused->test->wrong, exact.test->wrong);
        const int row = exact.predictions.wrong.back();
        const Matrix outputs =
            outputsFor(plan.problem, exact.parameters(), examples.inputs.middleCols(row, 1));
        QCOMPARE(exact.predictions.said.back(), classOf(outputs, 0));
    }
};

DOWNHILL_TEST(PixelsTest);

} // namespace downhill::test

#include "pixels_test.moc"
