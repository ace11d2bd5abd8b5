#include "core/landscape/rate_map.h"
#include "core/scene/terrain.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace downhill::test {

/// Runs that blow up, and problems with next to nothing in them.
class ExtremesTest : public QObject {
    Q_OBJECT

    static Frame lastFrameOf(const Scene& scene) {
        Run run(planOf(scene), scene.stop);
        while (!run.justStopped() && run.advance()) {
        }
        return frameOf(run);
    }

    static std::vector<double> numbersOf(const Frame& frame) {
        std::vector<double> numbers{frame.loss, frame.predictions.loss};
        const auto add = [&numbers](std::span<const double> more) {
            numbers.insert(numbers.end(), more.begin(), more.end());
        };
        add(spanOf(frame.parameters()));
        add(spanOf(frame.gradient));
        add(frame.predictions.z);
        for (int j = 0; j < frame.predictions.outputs.rows(); ++j)
            add(spanOfRow(frame.predictions.outputs, j));
        for (int l = 1; l <= frame.problem().network().depth(); ++l)
            numbers.push_back(frame.gradientSize(l));
        for (const TrailPoint& point : frame.trail)
            numbers.push_back(point.loss);
        for (const auto* samples : {&frame.batchLosses, &frame.epochLosses, &frame.testLosses})
            for (const Sample& sample : *samples)
                numbers.push_back(sample.value);
        if (frame.next) {
            add(spanOf(frame.next->update.change));
            add(std::vector<double>{frame.next->batchLoss, frame.next->lossAfter});
        }
        return numbers;
    }

    static void checkLandscape(const Scene& scene, const Frame& frame) {
        const Surface surface = computeSurface(terrainOf(scene, scene.plan.start), 40, 40);
        const Region& region = surface.terrain.region;
        QVERIFY(allFinite(vectorOf(
            {region.x.from, region.x.to, region.y.from, region.y.to, surface.range.from, surface.range.to})));
        QVERIFY(region.x.length() > 0);
        QVERIFY(std::ranges::none_of(surface.heights, [](double height) { return std::isinf(height); }));
        QVERIFY(!std::isfinite(frame.loss) || surface.range.to > 1e100 ||
                kernels::allFinite(surface.heights));

        const RateMap rates = mapRates({scene.plan.problem, scene.plan.training, trained(scene, 0).state(),
                                        scene.stop, rateRangeFor(scene.plan.training.rate)});
        QVERIFY(std::isnormal(rates.limit.value_or(1)) && std::isnormal(rates.soonest.value_or(1)));
        QCOMPARE(rates.bands.empty(), frame.obstacle.kind != Obstacle::None);
    }

    static QString neuronOn(const QString& inputs, const QString& targets, const QString& f = "sigmoid",
                            const QString& dataKeys = {}) {
        return QString(R"("data": {"inputs": %1, "targets": %2 %4}, "stop": {"steps": 3000},
                          "network": {"layers": [{"activation": "%3", "weights": [[0.5, -1]], "biases": [0]}]})")
            .arg(inputs, targets, f, dataKeys);
    }

private slots:
    void wildRatesEndInDivergenceWithFiniteNumbers_data() {
        QTest::addColumn<QString>("training");
        QTest::newRow("rate 1, a row at a time") << R"("rate": 1, "batch": 1)";
        QTest::newRow("rate 0.3 with L2 = 10") << R"("rate": 0.3, "l2": 10)";
        QTest::newRow("the same in batches") << R"("rate": 0.3, "l2": 10, "batch": 10, "shuffle": true)";
    }

    void wildRatesEndInDivergenceWithFiniteNumbers() {
        QFETCH(QString, training);
        for (const char* shape : {"plane", "bumps", "circle"})
            for (const int rows : {30, 250, 5000}) {
                const Frame frame = lastFrameOf(sceneWith(QString(R"(
                    "data": {"generated": {"shape": "%1", "count": %2}}, "training": {%3},
                    "network": {"layers": [{"activation": "tanh", "neurons": 8}, {"activation": "linear", "neurons": 1}]})")
                                                              .arg(shape)
                                                              .arg(rows)
                                                              .arg(training)));
                QVERIFY2(frame.verdict, qPrintable(QString("%1, %2 rows").arg(shape).arg(rows)));
                QCOMPARE(nameOf(frame.verdict->outcome), "diverged");
                QVERIFY2(kernels::allFinite(numbersOf(frame)),
                         qPrintable(QString("%1, %2 rows").arg(shape).arg(rows)));
            }
    }

    void degenerateProblemsStayFinite_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("outcome");
        const QString three = "[[1, 2], [0, 1], [-1, 3]]";
        const QString classes = "[[1], [0], [1]]";
        const QString huge = "[[1e300, 2], [-1e300, 1], [3e299, 3]]";
        const QString scaled = R"(, "scaling": "standard")";
        QTest::newRow("one row") << neuronOn("[[1, 2]]", "[[3]]", "linear") << "minimum";
        QTest::newRow("one row, scaled and split")
            << neuronOn("[[1, 2]]", "[[3]]", "linear", scaled + R"(, "test_share": 0.9)") << "minimum";
        QTest::newRow("one class") << neuronOn(three, "[[1], [1], [1]]") << "fitted";
        QTest::newRow("a constant column")
            << neuronOn("[[7, 2], [7, 1], [7, 3]]", "[[1], [0], [5]]", "linear", scaled) << "minimum";
        QTest::newRow("a flat surface") << neuronOn("[[0, 2], [0, 1], [0, 3]]", classes, "relu") << "plateau";
        QTest::newRow("a flat formula") << R"("formula": {"expression": "0*x + 0*y"})"
                                        << "plateau";
        QTest::newRow("everything frozen")
            << neuronOn(three, classes) + R"(, "frozen": ["w[1,1,1]", "w[1,1,2]", "b[1,1]"])"
            << "plateau";
        QTest::newRow("huge inputs") << neuronOn(huge, classes) << "fitted";
        QTest::newRow("huge inputs, scaled") << neuronOn(huge, classes, "sigmoid", scaled) << "fitted";
        QTest::newRow("tiny inputs, scaled") << neuronOn("[[5e-324, 2], [0, 1], [0, 3], [0, 4], [0, 5]]",
                                                         "[[1], [0], [1], [1], [1]]", "sigmoid", scaled)
                                             << "fitted";
        QTest::newRow("a huge gradient") << neuronOn("[[1e150, 2]]", "[[1]]", "linear") << "diverged";
        QTest::newRow("a huge error") << neuronOn(three, "[[1e150], [0], [1]]", "linear") << "minimum";
        QTest::newRow("a huge formula")
            << R"("formula": {"expression": "1e300*x^2 + 1e300*y^2"}, "training": {"rate": 1e-301})"
            << "minimum";
    }

    void degenerateProblemsStayFinite() {
        QFETCH(QString, keys);
        QFETCH(QString, outcome);
        const Scene scene = sceneWith(keys);
        const Frame frame = lastFrameOf(scene);
        QVERIFY(kernels::allFinite(numbersOf(frame)));
        checkLandscape(scene, frame);
        QCOMPARE(nameOf(trainedToVerdict(scene).verdict.outcome), outcome);
    }

    void anErrorTooLargeToHoldIsAnObstacle() {
        const Scene scene = sceneWith(neuronOn("[[1, 2], [0, 1]]", "[[1e300], [-1e300]]", "linear"));
        const Frame frame = lastFrameOf(scene);
        QCOMPARE(frame.obstacle.kind, Obstacle::UndefinedHere);
        QCOMPARE(frame.parameters(), scene.plan.start);
        checkLandscape(scene, frame);
    }
};

DOWNHILL_TEST(ExtremesTest);

} // namespace downhill::test

#include "extremes_test.moc"
