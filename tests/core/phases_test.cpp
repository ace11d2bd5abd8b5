#include "core/algebra/parser.h"
#include "core/explain/chain.h"
#include "core/explain/code_listing.h"
#include "core/explain/equation.h"
#include "core/explain/gradient_check.h"
#include "core/explain/matrix_form.h"
#include "core/explain/numbers.h"
#include "core/explain/phase_text.h"
#include "core/scene/edits.h"
#include "core/scene/json_text.h"
#include "core/scene/starter.h"
#include "tests/support/books.h"
#include "tests/support/plain_network.h"
#include "tests/support/registry.h"
#include "tests/support/rule_scenes.h"

#include <QProcess>
#include <QRegularExpression>

namespace downhill::test {

class PhasesTest : public QObject {
    Q_OBJECT

    static Frame frameAt(const Scene& scene, StepCount step,
                         const FrameOptions& options = {
                             .followed = 1, .checked = 0, .nudge = 1e-4, .withVerdict = false}) {
        Run run(planOf(scene), scene.stop);
        run.seek(step);
        return frameOf(run, options);
    }

    static QString sentenceOf(const Frame& frame, Phase::Kind kind) {
        return plainText(describePhase(frame, {kind}).sentence);
    }

    /// Every activation and every rule, with batches, penalties, scaling, frozen weights and long sums.
    static std::vector<Scene> variedScenes() {
        std::vector<Scene> scenes{mazur(), starterScene(), threeRowPerceptron(),
                                  formulaScene("x^2 + 25*sin(y)", {0.5, -0.3}, 0.01),
                                  randomScene({15, 14, 3, 2}, Activation::Tanh, 3)};
        scenes.push_back(sceneFor(starterScene().plan.problem.data()->examples()));
        std::ranges::move(classifiers(), std::back_inserter(scenes));
        for (const Activation f : allActivations()) {
            scenes.push_back(randomScene({2, 3, 2}, f, 11, 3));
            scenes.back().plan.training = {.batch = 4, .shuffle = true, .frozen = {1, 2}};
            scenes.back().plan.problem.fitting().penalty = {0.01, 0.02};
            scenes.back().stop.weightChange = 1e-7;
        }
        // One parameter joins in late, and another is frozen with its momentum up.
        for (const Rule rule : allRules()) {
            Plan& plan = scenes.emplace_back(sceneForRule(rule)).plan;
            Training later = plan.training;
            if (plan.start.size() > 1) {
                plan.training.frozen = {0};
                later.frozen = {4};
            }
            plan.setTraining(2, later);
        }
        return scenes;
    }

    /// Works the line out again from its printed text alone, by a parser that knows nothing of how it was
    /// made.
    static void checkByPencil(const PrintedLine& line, int decimals) {
        if (line.numbers.isEmpty())
            return;
        QString text = plainText(line.numbers);
        text.replace(QRegularExpression(R"(bipolar-step\(([^()]*)\))"), "(2 * (\\1 > 0) - 1)")
            .replace(QRegularExpression(R"(step\(([^()]*)\))"), "(\\1 > 0)")
            .replace(QRegularExpression(R"(hardlim\(([^()]*)\))"), "(\\1 >= 0)")
            .replace(QRegularExpression(R"(sign\(([^()]*)\))"), "(2 * (\\1 >= 0) - 1)");
        const double printed = *parseNumber(plainText(line.result));
        const double worked = algebra::calculate(text).value_or(NAN);
        QVERIFY2(std::abs(worked - printed) <=
                     0.5000001 * std::pow(10, -decimals) * std::max(1.0, std::abs(printed) / 1e6),
                 qPrintable(line.text()));
        QVERIFY2(std::abs(worked - printed) <= 0.051 * std::abs(printed) + 1e-13, qPrintable(line.text()));
    }

    /// Gives the names that the listing takes for granted.
    static QString numpyPreamble(const Frame& frame) {
        const Problem& problem = frame.problem();
        const auto table = [](const Matrix& matrix) {
            QByteArrayList rows;
            for (int row = 0; row < matrix.rows(); ++row)
                rows << json::of(spanOfRow(matrix, row));
            return "np.array([" + rows.join(',') + "], float)";
        };
        const Tuning& tuning = frame.training.tuning;
        const RuleMemory& memory = frame.state.memory;
        const std::vector<double> rows(frame.next->rows.begin(), frame.next->rows.end());
        Vector free = Vector::Ones(problem.parameterCount());
        Vector counts = free;
        for (int index = 0; index < counts.size(); ++index)
            counts[index] = static_cast<double>(memory.updatesOf(index));
        for (const int index : frame.training.frozen)
            free[index] = 0;
        QByteArray code =
            "X = " + table(*problem.data()->inputs().numbers()) +
            "\nY = " + table(problem.data()->targets()) + "\nrows = " + json::of(rows) +
            "\nn, penalty, layers, momenta, squares, counts = len(rows), 0, [], [], [], []\nrate, beta1, "
            "beta2, nu1, nu2, epsilon, l1, l2 = " +
            json::of(std::vector<double>{frame.next->rate, tuning.beta1, tuning.beta2, tuning.nu1, tuning.nu2,
                                         tuning.epsilon, problem.penalty().l1, problem.penalty().l2}) +
            '\n';
        for (int l = 1; l <= problem.network().depth(); ++l) {
            const QByteArray number = problem.network().depth() > 1 ? QByteArray::number(l) : "";
            code += "layers.append([])\n";
            for (const bool biases : {false, true}) {
                if (biases && !problem.network().layer(l).hasBias)
                    continue;
                const auto part = [&](const Vector& values) {
                    Matrix matrix(problem.network().width(l), biases ? 1 : problem.network().width(l - 1));
                    for (int j = 0; j < matrix.rows() && values.size() > 0; ++j)
                        for (int k = 0; k < matrix.cols(); ++k)
                            matrix(j, k) =
                                values[problem.network().indexOf({l, j, biases ? Place::bias : k})];
                    return table(matrix);
                };
                const QByteArray name = (biases ? "b" : "W") + number;
                code += name + " = " + part(frame.parameters()) + "\nfree_" + name + " = " + part(free) +
                        " > 0" + "\nlayers[-1].append(" + name + ")\nmomenta.append(" +
                        part(memory.momentum) + ")\nsquares.append(" + part(memory.squares) +
                        ")\ncounts.append(" + part(counts) + ")\n";
            }
        }
        return code;
    }

private slots:
    void aPencilGetsEveryPrintedResult() {
        std::vector<Scene> scenes = variedScenes();
        // Each once more under other conventions, which take turns.
        const std::vector<Conventions> others = allConventions();
        for (std::size_t i = 0, count = scenes.size(); i < count; ++i)
            if (Scene scene = scenes[i]; scene.plan.problem.hasNetwork()) {
                scene.plan.training.rate /= 8;
                scenes.push_back(under(scene, others[1 + 7 * i % 15]));
            }
        for (const Scene& scene : scenes)
            for (const StepCount step : {0, 3, 40}) {
                const Frame frame = frameAt(scene, step);
                QVERIFY(frame.next);
                std::vector<Line> lines{nudgeLine(frame.problem(), *frame.next->check)};
                for (const Phase& phase : phasesOf(frame.problem(), frame.training.rule))
                    std::ranges::move(describePhase(frame, phase, {.mostItems = 12}).lines,
                                      std::back_inserter(lines));
                if (frame.problem().hasNetwork()) {
                    const Chain chain = chainOf(frame, 0);
                    lines.push_back(chain.product);
                    lines.insert(lines.end(), chain.factors.begin(), chain.factors.end());
                    std::ranges::transform(chain.paths, std::back_inserter(lines), &ChainPath::line);
                }
                for (const int decimals : {2, 4, 7})
                    for (const Line& line : lines)
                        checkByPencil(print(line, decimals), decimals);
                if (QTest::currentTestFailed())
                    return;
            }
    }

    void mazursStepHasTenPhases() {
        const Frame frame = frameAt(mazur(), 0);
        QStringList titles;
        for (const Phase& phase : phasesOf(frame.problem(), frame.training.rule))
            titles << plainText(describePhase(frame, phase).title);
        QCOMPARE(titles.join('|'),
                 "Take a row|Forward 1|Forward 2|Error J|① Output δ|② Hidden δ|③ ∂J/∂b|④ ∂J/∂w|Update|Stop?");
        QCOMPARE(plainText(print(describePhase(frame, {Phase::HiddenDelta, 1}).lines[0], 4).numbers),
                 "(0.4 · 0.1385 + 0.5 · (−0.0381)) · 0.5933 · (1 − 0.5933)");
    }

    void theSelectionComesFirst() {
        const PhaseText text =
            describePhase(frameAt(mazur(), 0), {Phase::WeightGradient}, {Part::ofParameter(10), 2});
        QCOMPARE(text.lines[0].result.part, Part::ofParameter(10));
        QCOMPARE(text.lines[1].result.part, Part::ofParameter(9));
        QCOMPARE(text.omitted, 6);
    }

    void thePathsAddUpToTheGradient() {
        const Frame frame = frameAt(randomScene({2, 3, 4, 2}, Activation::Tanh, 1), 2);
        const Chain chain = chainOf(frame, 4);
        QCOMPARE(chain.paths.size(), 8U);
        double sum = 0;
        for (const ChainPath& path : chain.paths)
            sum += path.line.result.value;
        COMPARE_NEAR(sum * chain.factors[1].result.value * chain.factors[2].result.value,
                     frame.next->gradient[4], 1e-15);
    }

    void aChainTellsWhenItLeavesPathsOut() {
        for (const int width : {6, 7}) {
            const Chain chain = chainOf(frameAt(randomScene({1, 1, 4, width}, Activation::Tanh, 1), 0), 0);
            QCOMPARE(chain.paths.size(), 24U);
            QCOMPARE(chain.hasMorePaths, 4 * width > 24);
        }
    }

    void theMatrixFormMultipliesOut() {
        const Frame frame = frameAt(randomScene({2, 3, 4, 2}, Activation::Tanh, 1), 2);
        const MatrixEquation back =
            matrixForm(frame, {Phase::HiddenDelta, 1}, 1).front(); // δ = (Wᵀ · δ) ⊙ f′
        for (int j = 0; j < 3; ++j) {
            double sum = 0;
            for (int k = 0; k < 4; ++k)
                sum += back[3].cells[j][k].value * back[5].cells[k][0].value;
            COMPARE_NEAR(back[0].cells[j][0].value, sum * back[8].cells[j][0].value, 1e-15);
        }
    }

    void theMatrixFormHasTheRulesOwnMiss() {
        const Frame frame = frameAt(threeRowPerceptron(), 2);
        const MatrixEquation compared = matrixForm(frame, {Phase::Compare}, 1).front();
        QCOMPARE(plainText(matrixMath(compared, 4)), "E [−1] = y [0] − ŷ [1]");
    }

    void aStepIsToldByItsTrueCause() {
        const auto told = [](const Scene& scene, StepCount step) {
            return sentenceOf(frameAt(scene, step), Phase::Update);
        };
        // The slope times the step is too small for a double.
        QCOMPARE(told(formulaScene("x^2", {1e-170}, 0.1), 0),
                 "The ground rises as x grows, so the step makes x smaller.");
        QVERIFY(told(formulaScene("x^2", {1e-300}, 1e-100), 0).startsWith("The step along x comes to 0"));
        Scene rolling = formulaScene("x^2", {1}, 0.5);
        setRule(rolling.plan.training, Rule::Momentum);
        QVERIFY(told(rolling, 1).endsWith("The gradient is 0 along x, but the momentum carries it on."));
    }

    void aPenaltyIsNotLeftOutOfTheSentences() {
        Scene scene = bowl(0.1);
        for (const double strength : {0.0, 0.1}) {
            scene.plan.problem.fitting().penalty = {0, strength};
            const Frame frame = frameAt(scene, 0);
            QCOMPARE(sentenceOf(frame, Phase::Error).contains("penalty"), strength > 0);
            QCOMPARE(sentenceOf(frame, Phase::WeightGradient).contains("penalty"), strength > 0);
            QVERIFY(!sentenceOf(frame, Phase::BiasGradient).contains("penalty"));
        }
    }

    void theStopTestIsToldOfAllRowsAndNotOfASample() {
        Frame frame = frameAt(bowl(0.1), 0);
        const QString ofAllRows = sentenceOf(frame, Phase::StopTest);
        frame.sample = frame.inForce;
        frame.next->lossAfter *= 2;
        QCOMPARE(sentenceOf(frame, Phase::StopTest), ofAllRows);
    }

    void aTestThatWaitsIsNotSaidToHaveFailed() {
        Scene scene = bowl(1e-9);
        scene.plan.training.batch = 1;
        scene.stop.lossChange = 1000;
        QVERIFY(sentenceOf(frameAt(scene, 1), Phase::StopTest).endsWith("so the run stops."));
        scene.plan.changes = {{1, scene.plan.training, {{0, 0.5}}}};
        const Frame frame = frameAt(scene, 1);
        QCOMPARE(frame.next->stopAfter, StopReason::None);
        QVERIFY(sentenceOf(frame, Phase::StopTest).endsWith("waits for a whole one."));
    }

    void aBlankNameInAFileIsNoName() {
        const Scene scene = sceneWith(
            R"("data": {"inputs": [[1], [2]], "targets": [[2], [4]], "input_names": [" "], "target_names": [" "]},
            "network": {"layers": [{"activation": "linear", "weights": [[2]]}]})");
        QCOMPARE(equationText(scene.plan.problem, scene.plan.start, 0, 4), "y = 2·x");
    }

    void theCheckTellsAgreementFromRoundingAndCurvature() {
        const auto sentence = [](double amount) {
            const Frame frame = frameAt(mazur(), 0, {.checked = 6, .nudge = amount});
            return checkSentence(frame.next->gradient[6], *frame.next->check);
        };
        QVERIFY(sentence(1e-4).contains("They agree"));
        QVERIFY(sentence(1).contains("Try a smaller one"));
        QVERIFY(sentence(1e-15).contains("Try a larger nudge"));
    }

    void theCodeOnShowTakesTheSameStepInNumPy() {
        QString script = "import numpy as np\n";
        std::vector<double> expected;
        for (const Scene& scene : variedScenes()) {
            if (!scene.plan.problem.hasNetwork())
                continue;
            const Frame frame = frameAt(scene, 3);
            script += numpyPreamble(frame);
            for (const CodeLine& line : codeListing(frame))
                script += line.code + '\n';
            script += "print(*np.concatenate([np.hstack(layer).ravel() for layer in layers]))\n";
            std::ranges::copy(frame.next->after.parameters, std::back_inserter(expected));
        }
        QProcess python;
        python.start(DOWNHILL_PYTHON, {"-"});
        python.write(script.toUtf8());
        python.closeWriteChannel();
        QVERIFY2(python.waitForFinished(120'000) && python.exitCode() == 0, python.readAllStandardError());
        const QByteArrayList printed = python.readAllStandardOutput().simplified().split(' ');
        QCOMPARE(printed.size(), std::ssize(expected));
        for (qsizetype i = 0; i < printed.size(); ++i)
            COMPARE_NEAR(printed[i].toDouble(), expected[i], 1e-11);
    }
};

DOWNHILL_TEST(PhasesTest);

} // namespace downhill::test

#include "phases_test.moc"
