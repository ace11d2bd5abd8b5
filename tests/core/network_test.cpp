#include "tests/support/plain_network.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace downhill::test {

class NetworkTest : public QObject {
    Q_OBJECT

    static void checkGradient(const Plan& plan) {
        Vector theta = plan.start;
        for (int i = 0; i < theta.size(); ++i)
            theta[i] += 0.001234 * std::sin(1.0 + i); // off the kinks and ties of round numbers
        Vector gradient;
        COMPARE_NEAR(makeObjective(plan.problem)->lossAndGradient(theta, gradient),
                     plainLoss(plan.problem, theta), 1e-12);
        for (int i = 0; i < theta.size(); i += 1 + theta.size() / 40) {
            Vector above = theta;
            Vector below = theta;
            above[i] += 1e-7;
            below[i] -= 1e-7;
            COMPARE_NEAR(gradient[i],
                         (plainLoss(plan.problem, above) - plainLoss(plan.problem, below)) / 2e-7, 2e-7);
        }
    }

private slots:
    void activationsAreExactToRounding() {
        std::vector<double> z{0, 1e-300, -1e-9, 700, -700};
        for (int i = -2000; i <= 2000; ++i)
            z.push_back(i * 0.0199);
        onEveryTarget([&] {
            for (const Activation f : allActivations()) {
                const std::vector<double> a = sampleActivation(f, z).values;
                for (std::size_t i = 0; i < z.size() && !isThreshold(f); ++i)
                    COMPARE_NEAR(a[i], plainActivation(f, z[i]), 1e-15 * std::abs(a[i]));
                QVERIFY(!saturates(f) || kernels::largestMagnitude(a) == 1);
                QVERIFY(std::isnan(sampleActivation(f, std::vector<double>{NAN}).values[0]));
            }
        });
    }

    void aBatchSharedAmongThreadsHasTheSameGradient() {
        const Scene scene = randomScene({3, 21, 14, 2}, Activation::Tanh, 4003);
        const Problem& problem = scene.plan.problem;
        const auto objective = makeObjective(problem);
        Vector shared;
        COMPARE_NEAR(objective->lossAndGradient(scene.plan.start, shared),
                     plainLoss(problem, scene.plan.start), 1e-13);
        // An observer sees the rows in order, on one thread.
        Vector observed;
        int seen = 0;
        objective->evaluate(scene.plan.start, objective->allRows(), &observed,
                            [&](int position, const Signals& block) {
                                QCOMPARE(position, seen);
                                seen += block.columns();
                            });
        QCOMPARE(seen, problem.rows());
        QCOMPARE(observed, shared);
        for (int index = 0; index < problem.parameterCount(); index += 17)
            COMPARE_NEAR(shared[index],
                         nudge(*objective, scene.plan.start, objective->allRows(), index, 1e-5).slope, 1e-9);
    }

    void activationsMatchPlainFormulasOnEveryTarget() {
        std::vector<double> z{-1e300, -1000, -745, -40, 0, 1e-9, 40, 710, 1000, 1e300};
        for (int i = -200; i <= 200; ++i)
            z.push_back(0.0937 * i);
        onEveryTarget([&] {
            for (const Activation f : allActivations()) {
                const ActivationSamples got = sampleActivation(f, z);
                for (std::size_t i = 0; i < z.size(); ++i) {
                    const double wanted = plainActivation(f, z[i]);
                    COMPARE_NEAR(got.values[i], wanted, 2e-15 * std::abs(wanted) + 1e-300);
                    QVERIFY(std::isfinite(got.slopes[i]));
                }
            }
        });
    }

    void extremesAreExact() {
        QVERIFY(sampleActivation(Activation::Softplus, std::vector<double>{1000}).values[0] == 1000);
        QVERIFY(sampleActivation(Activation::Sigmoid, std::vector<double>{-1000}).values[0] == 0);
    }

    void anOverflowedSumIsNotPassedOffAsAnAnswer() {
        onEveryTarget([] {
            for (const Activation f : allActivations())
                QVERIFY(std::isnan(sampleActivation(f, std::vector<double>{NAN}).values[0]));
        });
    }

    void aTieByPencilIsATie() {
        const std::vector<double> tie{0.1 + 0.2 - 0.3, 0.3 - 0.2 - 0.1};
        QCOMPARE(sampleActivation(Activation::Step, tie).values, (std::vector<double>{0, 0}));
        QCOMPARE(sampleActivation(Activation::Hardlim, tie).values, (std::vector<double>{1, 1}));
    }

    void decisionSumIsWhereTheAnswerIsAHalf() {
        for (const Activation f : allActivations())
            if (!isThreshold(f))
                COMPARE_NEAR(plainActivation(f, decisionSum(f, 0.5)), 0.5, 1e-15);
    }

    void lossAndGradientMatchFiniteDifferencesOnEveryTarget() {
        const std::vector<std::vector<int>> shapes{
            {1, 1}, {2, 1}, {3, 5, 2}, {2, 8, 7, 3}, {4, 3, 3, 3, 3, 1}};
        onEveryTarget([&] {
            for (const Activation f : allActivations())
                for (const auto& shape : shapes)
                    for (const int rows : {1, 7, 251})
                        checkGradient(randomScene(shape, f, rows).plan);
        });
    }

    void classifiersMatchFiniteDifferencesOnEveryTarget() {
        onEveryTarget([] {
            for (const Scene& scene : classifiers())
                checkGradient(scene.plan);
        });
    }

    void penaltiesTouchWeightsAndNotBiases() {
        Plan plan = randomScene({2, 3, 1}, Activation::Tanh, 9).plan;
        plan.problem.fitting().penalty = {0.03, 0.2};
        checkGradient(plan);
    }

    void parametersHaveTheirFileNames() {
        const Problem problem = randomScene({3, 4, 2}, Activation::Tanh, 1).plan.problem;
        for (int index = 0; index < problem.parameterCount(); ++index)
            QCOMPARE(problem.parameterNamed(problem.parameterName(index)), index);
        QCOMPARE(problem.parameterName(3), "b[1,1]");
        QCOMPARE(problem.parameterNamed(" W[2, 1, 4] "), 19);
        for (const char* name :
             {"w[0,1,1]", "w[1,5,1]", "w[1,1,0]", "w[1,1,4]", "b[3,1]", "w[1,1]", "b[1,1,1]", ""})
            QVERIFY2(!problem.parameterNamed(name), name);
    }

    void mazursExample() {
        Scene scene = mazur();
        COMPARE_NEAR(trained(scene, 0).loss(), 0.2983711087600027, 1e-15);
        COMPARE_NEAR(trained(scene, 1).loss(), 0.28047144679143016, 1e-15);
        scene.plan.training.frozen = {2, 5, 8, 11};
        COMPARE_NEAR(trained(scene, 1).loss(), 0.29102777369359933, 1e-15);
        COMPARE_NEAR(trained(scene, 10000).loss(), 3.510187782978859e-05, 1e-15);
        QCOMPARE(trained(scene, 100).state().parameters[2], 0.35);
    }

    void scalingCentresAndSpreads() {
        const Examples examples = sceneWith(R"(
            "data": {"inputs": [[1, 5, 1e300], [2, 5, -1e300], [6, 5, 0]], "targets": [[0], [1], [0]]},
            "network": {"layers": [{"activation": "linear", "neurons": 1}]})")
                                      .plan.problem.data()
                                      ->examples();
        const Dataset standard(examples, {Scaling::Standard});
        COMPARE_NEAR(standard.inputs()(0, 2), 3 / std::sqrt(14.0 / 3), 1e-14);
        QCOMPARE(standard.inputs()(1, 0), 0);
        COMPARE_NEAR(standard.inputs()(2, 0), std::sqrt(1.5), 1e-14);
        COMPARE_NEAR(Dataset(examples, {Scaling::Range}).inputs()(0, 1), 0.2, 1e-15);
    }
};

DOWNHILL_TEST(NetworkTest);

} // namespace downhill::test

#include "network_test.moc"
