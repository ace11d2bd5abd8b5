#include "core/data/generators.h"
#include "core/explain/code_listing.h"
#include "core/explain/phase_text.h"
#include "core/explain/symbols.h"
#include "core/explain/update_lines.h"
#include "core/practice/exercise.h"
#include "core/practice/variants.h"
#include "core/scene/starter.h"
#include "core/support/input_error.h"
#include "tests/support/plain_network.h"
#include "tests/support/registry.h"
#include "tests/support/rule_scenes.h"

namespace downhill::test {

/// The engine, the worked lines and NumPy all come from the definitions, so they would agree on a slip in
/// one. Here each is held against the books, written out once more by other means.
class DefinitionsTest : public QObject {
    Q_OBJECT

    struct Kept {
        double m = 0;
        double v = 0;
        int t = 0;
    };

    struct Seen {
        double g;
        double x;
        double y;
        double z;
        double said;
    };

    /// The change of one parameter at a rate of 1, with the usual constants but for ν₂ = 0.8.
    static double plainStep(Rule rule, const Seen& seen, Kept& kept) {
        const auto [g, x, y, z, said] = seen;
        auto& [m, v, t] = kept;
        ++t;
        switch (rule) {
        case Rule::GradientDescent: break;
        case Rule::Perceptron: return (y - said) * x;
        case Rule::PerceptronMargin: return y * z > 1e-12 ? 0 : y * x;
        case Rule::Hebb: return y * x;
        case Rule::SlopeCorrection: return (y - z) / x;
        case Rule::Momentum: return -(m = 0.9 * m + g);
        case Rule::Nesterov: return -g - 0.9 * (m = 0.9 * m + g);
        case Rule::AdaGrad: return -g / (std::sqrt(v += g * g) + 1e-10);
        case Rule::RmsProp: return -g / (std::sqrt(v += 0.01 * (g * g - v)) + 1e-8);
        case Rule::Adam:
            m += 0.1 * (g - m);
            v += 0.001 * (g * g - v);
            return -m / (1 - std::pow(0.9, t)) / (std::sqrt(v / (1 - std::pow(0.999, t))) + 1e-8);
        case Rule::Qhm: return -0.3 * g - 0.7 * (m += 0.001 * (g - m));
        case Rule::QhAdam:
            m += 0.005 * (g - m);
            v += 0.001 * (g * g - v);
            return -(0.3 * g + 0.7 * m / (1 - std::pow(0.995, t))) /
                   (std::sqrt(0.2 * g * g + 0.8 * v / (1 - std::pow(0.999, t))) + 1e-8);
        }
        return -g;
    }

    static Seen seenBy(int index, const Trainer& trainer) {
        const Problem& problem = trainer.plan().problem;
        if (!goesRowByRow(trainer.training().rule))
            return {trainer.gradient()[index]};
        const int row = static_cast<int>(trainer.state().step % problem.rows());
        const Place place = problem.network().placeOf(index);
        const auto inputOf = [&](const Place& at) {
            return at.isBias() ? 1 : problem.data()->inputs()(at.input, row);
        };
        double z = 0;
        for (int other = 0; other < problem.parameterCount(); ++other)
            if (const Place at = problem.network().placeOf(other); at.neuron == place.neuron)
                z += trainer.state().parameters[other] * inputOf(at);
        z = std::abs(z) < 1e-12 ? 0 : z;
        return {0, inputOf(place), problem.data()->targets()(place.neuron, row), z,
                plainActivation(problem.network().output(), z)};
    }

    static Scene onSigns(const QString& inputs, const QString& targets, Rule rule) {
        Scene scene = perceptronOn(inputs, targets, "sign");
        setRule(scene.plan.training, rule);
        return scene;
    }

    static Scene bipolarAnd(Rule rule) {
        return onSigns("[[1, 1], [1, -1], [-1, 1], [-1, -1]]", "[[1], [-1], [-1], [-1]]", rule);
    }

    static Frame firstFrame(const Scene& scene) {
        Run run(planOf(scene), scene.stop);
        return frameOf(run);
    }

    static void setOutput(Scene& scene, Activation f) {
        std::vector<Layer> layers = scene.plan.problem.network().layers();
        layers.back().activation = f;
        setLayers(scene, layers);
    }

private slots:
    void everyRuleStepsAsItsBookSays() {
        for (const Rule rule : allRules()) {
            Scene scene = sceneForRule(rule);
            Training partly = scene.plan.training;
            if (scene.plan.start.size() > 1)
                partly.frozen = {0, 3, 4};
            scene.plan.setTraining(7, partly);
            scene.plan.setTraining(19, scene.plan.training);
            std::vector<Kept> kept(scene.plan.start.size());
            for (Trainer trainer(planOf(scene)); trainer.state().step < 40;) {
                Vector expected = trainer.state().parameters;
                for (const int index : trainer.training().freeParameters(scene.plan.problem.parameterCount()))
                    expected[index] += 0.03 * plainStep(rule, seenBy(index, trainer), kept[index]);
                QVERIFY(trainer.step());
                QVERIFY2(distance(trainer.state().parameters, expected) < 1e-12, qPrintable(nameOf(rule)));
            }
        }
    }

    void everyActivationKeepsToItsRangeAndNeverFalls() {
        std::vector<double> z{-1e300};
        for (int i = -300; i <= 300; ++i)
            z.push_back(i / 10.0);
        z.push_back(1e300);
        for (const Activation f : allActivations()) {
            const std::vector<double> a = sampleActivation(f, z).values;
            const Interval& range = definitionOf(f).range;
            const auto falls = [](double before, double after) { return after < before - 1e-15; };
            QVERIFY2(std::ranges::adjacent_find(a, falls) == a.end(), qPrintable(nameOf(f)));
            QVERIFY(range.from == -unbounded ? a.front() < -100 : a.front() == range.from);
            QVERIFY(range.to == unbounded ? a.back() > 100 : a.back() == range.to);
        }
    }

    void headingsAreWrittenFromTheDefinitions() {
        const Problem problem = mazur().plan.problem;
        QCOMPARE(plainText(wordsFor(Activation::Sign).formula), "1 if z ≥ 0, else −1");
        QCOMPARE(plainText(wordsFor(Activation::BipolarSigmoid).derivative), "½ · (1 − f²)");
        QCOMPARE(plainText(updateFormula(problem, Rule::PerceptronMargin)), "w ← w + α · y · x if M ≤ 0");
        QCOMPARE(plainText(updateFormula(problem, Rule::Nesterov)), "w ← w − α · (∂J/∂w + β · m)");
    }

    void liHangsExampleEndsWhereHisBookDoes() {
        const Scene scene = onSigns("[[3, 3], [4, 3], [1, 1]]", "[[1], [1], [-1]]", Rule::PerceptronMargin);
        const Ending ending = trainedToVerdict(scene);
        QCOMPARE(ending.verdict.outcome, Outcome::Separated);
        QCOMPARE(ending.trainer.state().parameters, vectorOf({1, 1, -3}));
        // Its first sum is 0. Sign says +1, which is the target, and yet only the margin calls that a
        // mistake.
        QCOMPARE(trained(scene, 1).state().parameters, vectorOf({3, 3, 1}));
        QCOMPARE(trained(bipolarAnd(Rule::Perceptron), 1).state().parameters, vectorOf({0, 0, 0}));
        QCOMPARE(trained(bipolarAnd(Rule::Perceptron), 2).state().parameters, vectorOf({-2, 2, -2}));
    }

    void hebbTakesOneEpochAndSaysHowThatWent() {
        const Ending right = trainedToVerdict(bipolarAnd(Rule::Hebb));
        QCOMPARE(right.trainer.state().step, 4);
        QCOMPARE(right.trainer.state().parameters, vectorOf({2, 2, -2}));
        QCOMPARE(right.verdict.outcome, Outcome::Separated);
        // A line separates these too, but Hebb's is not that one.
        const Ending wrong = trainedToVerdict(
            onSigns("[[1, 1], [1, 0], [0, 1], [0, 0]]", "[[1], [-1], [-1], [-1]]", Rule::Hebb));
        QCOMPARE(wrong.trainer.state().step, 4);
        QVERIFY(wrong.verdict.outcome != Outcome::Separated);
        QCOMPARE(wrong.verdict.detail, Verdict::RowsLeftWrong);
    }

    void aRuleShowsAndAsksOnlyWhatItLooksAt() {
        const auto titles = [](Rule rule) {
            const Frame frame = firstFrame(bipolarAnd(rule));
            QStringList all;
            for (const Phase& phase : phasesOf(frame.problem(), rule))
                all << titleOf(phase, frame.problem(), 1);
            for (const Query& question : questionsOf(frame))
                all << plainText(question.name);
            return all.join('|');
        };
        QCOMPARE(titles(Rule::Hebb), "Take a row|Update|Stop?|w₁|w₂|b");
        QCOMPARE(titles(Rule::PerceptronMargin),
                 "Take a row|The sum|Right or wrong?|Update|Stop?|z|M|w₁|w₂|b");
    }

    void rulesForSignsRefuseOtherClasses() {
        Scene scene = threeRowPerceptron();
        setRule(scene.plan.training, Rule::Hebb);
        QCOMPARE(trained(scene, 1).obstacle().kind, Obstacle::RuleNeedsSign);
        QCOMPARE(trained(onSigns("[[1, 1], [0, 1]]", "[[1], [0]]", Rule::Hebb), 1).obstacle().kind,
                 Obstacle::SignNeedsClasses);
        QCOMPARE(trained(onSigns("[[1, 1]]", "[[1]]", Rule::Hebb), 1).state().parameters,
                 vectorOf({1, 1, 1}));
    }

    void signsAreScoredAboutZero() {
        const Scene scene =
            sceneWith(R"("data": {"inputs": [[0.2], [-0.2], [0.3]], "targets": [[1], [-1], [-1]]},
            "network": {"layers": [{"activation": "bipolar-sigmoid", "weights": [[1]]}]})");
        const Predictions predictions = predictRows(scene.plan.problem, scene.plan.start);
        QCOMPARE(predictions.right, 2);
        QCOMPARE(predictions.confusion, (std::vector{1, 1, 0, 1}));
        QCOMPARE(classLabel(scene.plan.problem, 0), "y = −1");
        QCOMPARE(decisionSum(Activation::BipolarSigmoid, 0), 0);
    }

    void theTargetsFollowTheOutputsClasses() {
        Scene scene = starterScene();
        const Matrix zerosAndOnes = scene.plan.problem.data()->targets();
        const Matrix signs = 2 * zerosAndOnes.array() - 1;
        for (const Activation f :
             {Activation::Sign, Activation::Tanh, Activation::BipolarSigmoid, Activation::Step}) {
            setOutput(scene, f);
            const Matrix& expected = f == Activation::Step ? zerosAndOnes : signs;
            QVERIFY(scene.plan.problem.data()->targets() == expected);
            QVERIFY(parseScene(sceneText(scene)).plan.problem.data()->targets() == expected);
        }
        setOutput(scene, Activation::Sign);
        setExamples(scene, generate(usualRecipe(Shape::Moons)));
        QCOMPARE(scene.plan.problem.data()->lowClass(), -1);

        QCOMPARE(
            sceneWith(
                R"("data": {"generated": {"shape": "and"}}, "network": {"layers": [{"activation": "sign", "neurons": 1}]})")
                .plan.problem.data()
                ->lowClass(),
            -1);
        QVERIFY_THROWS_EXCEPTION(
            InputError, sceneWith(R"("data": {"generated": {"shape": "and"}}, "loss": "cross-entropy",
            "network": {"layers": [{"activation": "bipolar-sigmoid", "neurons": 1}]})"));

        // Typed targets stay under an output that can give them, as for Widrow and Hoff's linear neuron.
        Scene typed = bipolarAnd(Rule::GradientDescent);
        setOutput(typed, Activation::Linear);
        QCOMPARE(typed.plan.problem.data()->lowClass(), -1);
        setOutput(typed, Activation::Sigmoid);
        QCOMPARE(typed.plan.problem.data()->lowClass(), 0);
    }

    void aModelChosenForSignsCanGiveThem() {
        for (const char* targets : {"[[1], [-1]]", "[[1, -1], [-1, 1]]"}) {
            const Scene read = sceneWith(QString(R"("data": {"inputs": [[1], [2]], "targets": %1},
                "network": {"layers": [{"activation": "linear", "neurons": %2}]})")
                                             .arg(targets)
                                             .arg(QString(targets).count('1') / 2));
            const Scene scene = sceneFor(read.plan.problem.data()->examples());
            const Vector end = trainedToVerdict(scene).trainer.state().parameters;
            QCOMPARE(predictRows(scene.plan.problem, end).right, 2);
        }
    }

    void variantsOfAnExerciseKeepItsClasses() {
        for (const Rule rule : {Rule::Perceptron, Rule::PerceptronMargin, Rule::Hebb}) {
            const Scene variant = Variants(bipolarAnd(rule), 5).next();
            QCOMPARE(variant.plan.problem.data()->lowClass(), -1);
            QVERIFY(trained(variant, 1).state().parameters != variant.plan.start);
        }
    }
};

DOWNHILL_TEST(DefinitionsTest);

} // namespace downhill::test

#include "definitions_test.moc"
