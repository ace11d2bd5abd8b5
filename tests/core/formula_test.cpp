#include "core/explain/formula_lines.h"
#include "core/explain/phase_text.h"
#include "core/explain/symbols.h"
#include "core/scene/edits.h"
#include "core/scene/terrain.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace downhill::test {

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void descendsLikeANetwork() {
        COMPARE_NEAR(trained(formulaScene("(w-2)^2", {0}, 0.1), 3).state().parameters[0], 0.976, 1e-9);
        COMPARE_NEAR(distance(trained(formulaScene("x^2 + 25*y^2", {0.5, 0.5}, 0.01), 2).state().parameters,
                              vectorOf({0.4802, 0.125})),
                     0, 1e-9);
    }

    void getsTheSameVerdicts_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<std::vector<double>>("start");
        QTest::addColumn<double>("rate");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* formula, const std::vector<double>& start, double rate,
                            const char* verdict) {
            QTest::addRow("%s at %g", formula, rate) << formula << start << rate << verdict;
        };
        row("(w-2)^2", {0}, 0.5, "minimum");
        row("(w-2)^2", {0}, 1, "oscillating");
        row("(w-2)^2", {0}, 1.1, "diverged");
        row("x^2 + 25*y^2", {0.5, 0.5}, 0.039, "minimum");
        row("x^2 + 25*y^2", {0.5, 0.5}, 0.04, "oscillating");
        row("x^2 + 25*y^2", {0.5, 0.5}, 0.041, "diverged");
        row("x^2 - y^2", {1, 0}, 0.1, "saddle");
        row("x^2 - y^2", {1, 0.01}, 0.2, "diverged");
        row("x^3", {1}, 0.1, "plateau");
        row("x^4", {1}, 0.1, "minimum");
        row("exp(-x)", {0}, 100, "plateau");
        row("abs(x)", {1.03}, 0.1, "oscillating");
        row("sqrt(x)", {1}, 0.5, "diverged");
        row("1000000 + (x-1)^2 + (y+2)^2", {0, 0}, 0.1, "minimum");
    }

    void getsTheSameVerdicts() {
        QFETCH(QString, formula);
        QFETCH(std::vector<double>, start);
        QFETCH(double, rate);
        QFETCH(QString, verdict);
        QCOMPARE(nameOf(trainedToVerdict(formulaScene(formula, start, rate)).verdict.outcome), verdict);
    }

    void takesWhatPeopleTypeAndPaste() {
        const Scene scene = formulaScene("θ² − 2·икс + max(θ, 1)**2 + sin(pi)", {3, 0.5}, 0.1);
        QCOMPARE(scene.plan.problem.formula()->variables, (QStringList{"θ", "икс"}));
        COMPARE_NEAR(trained(scene, 0).loss(), 9 - 1 + 9, 1e-14);
    }

    void aNameInTheStartIsAVariable() {
        const auto stepped = [](const QString& formula) {
            const Scene scene = sceneWith(R"("training": {"rate": 0.25}, "formula": )" + formula);
            return trained(parseScene(sceneText(scene)), 1).state().parameters;
        };
        QVERIFY(stepped(R"({"expression": "e^2 + xy", "start": {"e": 2, "xy": 1}})") == Vector({{1, 0.75}}));
        QVERIFY(stepped(R"({"expression": "xy", "start": {"x": 2, "y": 1}})") == Vector({{1.75, 0.5}}));
        QCOMPARE(stepped(R"({"expression": "e^x", "start": {"x": 0}})")[0], -0.25);
    }

    void aSceneOfFormatOneMeansWhatItMeant() {
        Scene scene = loadScene(QFINDTESTDATA("../saved/format-1/formulas.downhill"));
        QCOMPARE(scene.plan.problem.formula()->variables, (QStringList{"e", "xy"}));
        QCOMPARE(scene.pinned[0].plan.problem.formula()->variables, (QStringList{"πx", "√х"}));
        QCOMPARE(scene.pinned[1].plan.problem.formula()->variables, (QStringList{"x", "х"}));
        const Vector saved = std::exchange(scene.plan.saved, {}).value().parameters;
        QVERIFY(distance(trained(scene, 5).state().parameters, saved) < 1e-9);
    }

    void theWorkingShowsTrueDerivatives() {
        const auto worked = [](const QString& formula, const std::vector<double>& at,
                               Phase::Kind kind = Phase::WeightGradient) {
            Run run(std::make_shared<const Plan>(formulaScene(formula, at, 0.1).plan), {});
            QStringList lines;
            for (const Line& line : describePhase(frameOf(run), {kind}).lines)
                lines << print(line, 4).text();
            return lines.join("; ");
        };
        QCOMPARE(
            worked("(1-x)^2+100(y-x^2)^2", {0.5, 2}),
            "∂J/∂x = −2 · (1 − x) − 400 · x · (y − x²) = −2 · (1 − 0.5) − 400 · 0.5 · (2 − 0.5²) = −351; "
            "∂J/∂y = 200 · (y − x²) = 200 · (2 − 0.5²) = 350");
        QCOMPARE(worked("x^4/4 - 1.5x^2 + y/4 + z/3", {2, 0, 0}),
                 "∂J/∂x = x³ − 3 · x = 2³ − 3 · 2 = 2; ∂J/∂y = 0.25; ∂J/∂z = 1 / 3 = 0.3333");
        QCOMPARE(worked("x < 1 ? x^2 : 3x", {0.5}), "∂J/∂x = 2 · x = 2 · 0.5 = 1");
        QCOMPARE(worked("x < 1 ? x^2 : 3x", {2}, Phase::Error),
                 "J = (x² if x < 1, else 3 · x) = (2² if 2 < 1, else 3 · 2) = 6");
        QCOMPARE(worked("√(x^2)", {0}), "∂J/∂x = 0");
        QCOMPARE(worked("1.25e-13x", {0}), "∂J/∂x = 1.3×10⁻¹³");
        QCOMPARE(worked("α^2 + J", {1, 2}, Phase::Update),
                 "J ← J − η · ∂L/∂J = 1 − 0.1 · 1 = 0.9; α ← α − η · ∂L/∂α = 2 − 0.1 · 4 = 1.6");
        QCOMPARE(worked("x" + QString("*x").repeated(400) + "/100", {1}), "∂J/∂x = 4.01");
    }

    void ourLettersStepAside() {
        const Problem problem = formulaScene("α^2 + J", {1, 2}, 0.1).plan.problem;
        QCOMPARE(withOwnLetters(problem, "Just −α∇J"), "Just −η∇L");
        QCOMPARE(withOwnLetters(mazur().plan.problem, "−α∇J"), "−α∇J");
    }

    void whatIsShownReadsBackTheSame() {
        for (const char* typed :
             {"-(x+y)^2/-x", "x-(y-1)", "x/(y/2)/(2x)", "(x^y)^2+x^y^2", "(-x)^2-x^2", "(x<y)<1", "x*-y",
              "1.25e-13x+½^y", "(1e9x)^-2*1e9^2", "√x^3-√(x)^3+|x-y|", "2^(x/y)+atan2(x, y)"}) {
            const Problem problem = formulaScene(typed, {0.3, 1.7}, 0.1).plan.problem;
            const QString shown = plainText(lossFormula(problem)).mid(4);
            const Vector point = vectorOf({0.3, 1.7}).head(problem.parameterCount());
            const double value = makeObjective(problem)->loss(point);
            QVERIFY2(std::abs(makeObjective(formulaScene(shown, {}, 0.1).plan.problem)->loss(point) -
                              value) <= 1e-14 * std::abs(value),
                     qPrintable(shown));
        }
    }

    void theSurfaceShowsAnyTwoOfTwelve() {
        Scene scene = sceneWith(R"json("formula": {"expression": "a+b+c+d+f+g+h+i+j+k + m²·n"},
            "surface": {"x": {"parameter": "n", "from": 0, "to": 2}, "y": {"parameter": "m", "from": 0, "to": 3}})json");
        QCOMPARE(computeSurface(terrainOf(scene, scene.plan.start), 3, 2).at(1, 2), 10 + 9 * 2);
        randomiseStart(scene, 1);
        QCOMPARE(QSet<double>(scene.plan.start.begin(), scene.plan.start.end()).size(), 12);
    }

    void undefinedGroundIsAHoleAndNoStart() {
        Scene scene = formulaScene("ln(x) + y", {-1, 0}, 0.1);
        scene.surface.region = Region{{-1, 1}, {0, 1}};
        const Surface surface = computeSurface(terrainOf(scene, scene.plan.start), 5, 2);
        QVERIFY(std::isnan(surface.at(0, 1)) && std::isnan(surface.at(0, 2)));
        QVERIFY((surface.range == Interval{std::log(0.5), 1}));
        QCOMPARE(trained(scene, 1).obstacle().kind, Obstacle::UndefinedHere);
    }
};

DOWNHILL_TEST(FormulaTest);

} // namespace downhill::test

#include "formula_test.moc"
