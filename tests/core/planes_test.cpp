#include "core/data/bundled.h"
#include "core/model/prediction.h"
#include "core/planes/neuron_shares.h"
#include "core/planes/regions.h"
#include "tests/support/clouds.h"
#include "tests/support/registry.h"

#include <numeric>

namespace downhill::test {

class PlanesTest : public QObject {
    Q_OBJECT

    static Matrix fedRows(const Problem& problem) {
        std::vector<int> all(problem.data()->examples().count());
        std::iota(all.begin(), all.end(), 0);
        return problem.data()->prepared(inputsOf(*problem.data(), all));
    }

    static Matrix placesOn(const RowPlane& plane, const Problem& problem) {
        const Inputs& own = problem.data()->examples().inputs;
        return plane.placesOf(plane.kind == RowPlane::Values ? own.middleCols(0, own.cols())
                                                             : fedRows(problem));
    }

    /// Of the rows whose nearest neighbour on the plane, with both axes alike in spread, is of their class.
    static double shareWithTheirKind(Matrix places, const Dataset& data) {
        places.colwise() -= Vector(places.rowwise().mean());
        places.rowwise().normalize();
        int alike = 0;
        for (int i = 0; i < places.cols(); ++i) {
            Vector distances = (places.colwise() - places.col(i)).colwise().squaredNorm().transpose();
            distances[i] = HUGE_VAL;
            int nearest = 0;
            distances.minCoeff(&nearest);
            alike += classDrawn(data, i) == classDrawn(data, nearest) ? 1 : 0;
        }
        return 1.0 * alike / static_cast<double>(places.cols());
    }

private slots:
    void aPlaneThatAnswersGivesEachRowItsOwnAnswer() {
        int answering = 0;
        for (const int inputs : {4, 7, 13})
            for (const int classes : {0, 2, 3, 4, 10})
                for (const std::vector<int>& hidden : {std::vector<int>{}, {1}, {2}, {5}, {2, 4}, {6, 3}})
                    for (const int steps : {0, 40}) {
                        const Scene scene = cloudScene(inputs, classes, hidden, inputs + classes, 60);
                        const Problem& problem = scene.plan.problem;
                        const Vector theta = trained(scene, steps).state().parameters;
                        const Response truth = respond(problem.network(), theta, fedRows(problem), true);
                        const auto agrees = [&](const RowPlane& plane, const Matrix& places) {
                            answering += plane.answers ? 1 : 0;
                            return !plane.answers || (plane.answers(places) - truth.a.back()).norm() < 1e-9;
                        };
                        const RowPlane plane = bestDataPlane(problem, theta, Scatter(*problem.data()));
                        QCOMPARE(plane.answers != nullptr, hidden.empty() ? classes <= 3 : hidden[0] <= 2);
                        QVERIFY(agrees(plane, placesOn(plane, problem)));
                        QVERIFY(!planeOfInputs(problem, theta, {2, 3}).answers);
                        for (int layer = 1; layer <= std::ssize(hidden); ++layer)
                            for (const HiddenChoice& choice :
                                 {HiddenChoice{layer}, {layer, {}, true}, {layer, std::pair(1, 0)}}) {
                                if (choice.neurons && hidden[layer - 1] < 2)
                                    continue;
                                const RowPlane inner = hiddenPlane(problem, theta, choice, truth.a[layer]);
                                QVERIFY(agrees(inner, inner.placesOf(truth.a[layer])));
                            }
                    }
        QVERIFY(answering > 400);
    }

    void weightsOfZeroStillHaveAPlane() {
        const Problem problem = cloudScene(5, 3, {}).plan.problem;
        const RowPlane plane =
            bestDataPlane(problem, Vector(problem.parameterCount()), Scatter(*problem.data()));
        QVERIFY(plane.answers);
        QVERIFY(shareWithTheirKind(placesOn(plane, problem), *problem.data()) > 0.85);
    }

    void theChosenPlaneShowsTheClasses() {
        for (const auto& [inputs, classes] : {std::pair{6, 2}, {8, 3}, {13, 4}, {60, 4}}) {
            const Scene scene = cloudScene(inputs, classes, {5});
            const Problem& problem = scene.plan.problem;
            const RowPlane plane = bestDataPlane(problem, scene.plan.start, Scatter(*problem.data()));
            QVERIFY(shareWithTheirKind(placesOn(plane, problem), *problem.data()) > 0.9);
            QVERIFY(shareWithTheirKind(placesOn({}, problem), *problem.data()) < 0.65);
        }
    }

    void aRingIsFoundAmongInputsThatSayNothing() {
        Examples examples = cloudScene(6, 0, {}, 1, 200).plan.problem.data()->examples();
        const Matrix fed = Dataset(examples, {Scaling::Standard}).inputs().middleCols(0, 200);
        examples.targets = (fed.row(2).array().square() + fed.row(4).array().square() < 1.4).cast<double>();
        const Scatter scatter((Dataset(examples)));
        QVERIFY(scatter.pairWillDo);
        QCOMPARE(scatter.bestPair, std::pair(2, 4));
    }

    void picturesAreNeverPlottedByTwoPixels() {
        const auto data =
            std::make_shared<const Dataset>(examplesOf(Bundle::Digits), Preparation{Scaling::Range});
        const Problem problem = Fitting{data, Network(64, {{10, Activation::Softmax}})};
        const RowPlane plane = bestDataPlane(problem, Vector(problem.parameterCount()), Scatter(*data));
        QCOMPARE(plane.kind, RowPlane::Parting);
        QVERIFY(shareWithTheirKind(placesOn(plane, problem), *data) > 0.55);
    }

    void thePrincipalPlaneNeverFlips() {
        const Scene scene = cloudScene(5, 6, {8});
        const Problem& problem = scene.plan.problem;
        Trainer trainer(planOf(scene));
        RowPlane before;
        Matrix activations;
        for (int step = 0; step < 200; ++step, trainer.step()) {
            activations = respond(problem.network(), trainer.state().parameters, fedRows(problem), true).a[1];
            const RowPlane plane = hiddenPlane(problem, trainer.state().parameters, {}, activations, before);
            QCOMPARE(plane.kind, RowPlane::Principal);
            for (int axis = 0; axis < 2 && step > 0; ++axis)
                QVERIFY(plane.directions[axis].dot(before.directions[axis]) > 0);
            before = plane;
        }
        const Matrix centred = activations.colwise() - Vector(activations.rowwise().mean());
        const Vector& first = before.directions[0];
        QVERIFY((centred * centred.transpose() * first).normalized().dot(first) > 0.999999);
        QVERIFY(before.placesOf(activations).row(0).norm() > centred.rowwise().norm().maxCoeff());
    }

    void aThresholdsBorderIsSharp() {
        Scene scene = threeRowPerceptron();
        const Vector theta = vectorOf({1, -2.3, 0.4});
        const Regions regions(scene.plan.problem, planeOfInputs(scene.plan.problem, theta, {0, 1}).answers,
                              {}, 12);
        QVERIFY(regions.borders().size() > 10);
        for (const QLineF& border : regions.borders())
            COMPARE_NEAR(border.x1() - 2.3 * (1 - border.y1()) + 0.4, 0, 1e-3);
    }

    void theNeuronsSharesAddUp() {
        const Scene scene = sceneWith(R"(
            "data": {"inputs": [[-1], [2]], "targets": [[0], [1]]},
            "network": {"layers": [{"activation": "relu", "weights": [[1], [-2]], "biases": [0, 1]},
                                   {"activation": "tanh", "weights": [[3, 0.5]], "biases": [-1]}]})");
        const NeuronShares shares(scene.plan.problem, scene.plan.start, {-1, 2}, 2);
        QCOMPARE(shares.shares, (Matrix(2, 2) << 0, 6, 1.5, 0).finished());
        QCOMPARE(shares.bias, -1);
        QCOMPARE(shares.sum, vectorOf({0.5, 5}));
        COMPARE_NEAR(shares.output[0], std::tanh(0.5), 1e-14);
    }
};

DOWNHILL_TEST(PlanesTest);

} // namespace downhill::test

#include "planes_test.moc"
