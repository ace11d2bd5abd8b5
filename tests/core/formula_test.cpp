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
        QCOMPARE(scene.plan.problem.formula->variables, (QStringList{"θ", "икс"}));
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
        QCOMPARE(scene.plan.problem.formula->variables, (QStringList{"e", "xy"}));
        QCOMPARE(scene.pinned[0].plan.problem.formula->variables, (QStringList{"πx", "√х"}));
        QCOMPARE(scene.pinned[1].plan.problem.formula->variables, (QStringList{"x", "х"}));
        const Vector saved = std::exchange(scene.plan.saved, {}).value().parameters;
        QVERIFY(distance(trained(scene, 5).state().parameters, saved) < 1e-9);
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
