#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/export/arithmetic.h"
#include "core/export/latex.h"
#include "core/notation/markup.h"
#include "core/practice/progress.h"
#include "core/scene/edits.h"
#include "tests/support/practice.h"
#include "tests/support/registry.h"

namespace downhill::test {

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void aSymbolIsWrittenByEachPrinter() {
        const Symbol slope = Symbol::derivative({Symbol::Error}, {Symbol::Weight, 2, 1, 3});
        QCOMPARE(plainText(slope), "∂J/∂w⁽²⁾₁₃");
        QCOMPARE(latexMath(slope), R"(\frac{\partial J}{\partial w^{(2)}_{13}})");
        QCOMPARE(plainText(Symbol{Symbol::Weight, 1, 10, 2}), "w⁽¹⁾₁₀,₂");
        QCOMPARE(plainText(Symbol{Symbol::Prediction, 0, 2}), "ŷ₂");
        QCOMPARE(
            latexText(worded("So %1 falls by %2.", {Symbol{Symbol::Prediction}, shortNumber(2e-9).math()})),
            R"(So $\hat{y}$ falls by $2\times 10^{-9}$.)");
    }

    void bracketsStandOnlyWhereTheyAreNeeded() {
        const Expression g = Quantity{Symbol::derivative({Symbol::Error}, {Symbol::Weight}), -3};
        const Expression v = Quantity{Symbol::variable("v"), 2e-9};
        const Expression step = 1 - g / (sqrt(Expression::squared(g) + v) * v) - (g + 1) / v;
        QCOMPARE(plainText(step.symbols()), "1 − ∂J/∂w / (√((∂J/∂w)² + v) · v) − (∂J/∂w + 1) / v");
        QCOMPARE(plainText(step.numbers(4, 0)),
                 "1 − (−3) / (√((−3)² + 2×10⁻⁹) · 2×10⁻⁹) − (−3 + 1) / (2×10⁻⁹)");
        QCOMPARE(latexMath(((v + 1) / sqrt(v)).symbols()), R"(\frac{v + 1}{\sqrt{v}})");
    }

    void aUsersLettersAreNeverOurs() {
        Scene scene = formulaScene("m^2 + α^2", {3, 4}, 0.1);
        setRule(scene.plan.training, Rule::Momentum);
        const QString text = Arithmetic(scene).written(Notation::Text);
        QVERIFY2(text.contains("α ← α − η · M = 4 − 0.1 · 8 = 3.2"), qPrintable(text));
        QVERIFY2(text.contains("M ← β · M + ∂J/∂m = "), qPrintable(text));
        QCOMPARE(plainText(Symbol::derivative({Symbol::Error}, Symbol::variable("J")).avoiding({"J"})),
                 "∂L/∂J");
        QCOMPARE(plainText(Symbol{Symbol::Rate}.avoiding({"α", "η1"})), "α*");
        const Exercise exercise = exerciseIn(scene);
        QCOMPARE(exercise.questions.back().given.size(), 3U);
        for (const Query& question : exercise.questions)
            QCOMPARE(std::ranges::count(exercise.questions, question.name, &Query::name), 1);
    }

    void workIsFoundAgainInTheSavedFile() {
        for (const Scene& set : pencilScenes()) {
            Scene scene = practised(set);
            showAnswer(scene, exerciseIn(scene));
            const Scene opened = parseScene(sceneText(scene));
            QCOMPARE(opened.practice, scene.practice);
            QCOMPARE(openQuestion(workOn(*opened.practice, exerciseIn(opened)).value()), 1);
        }
    }

    void markupIsReadAsItIsMeant_data() {
        QTest::addColumn<QString>("markup");
        QTest::addColumn<QString>("latex");
        const auto row = [](const char* markup, const char* latex) {
            QTest::newRow(markup) << markup << latex;
        };
        row(R"(w_1 \leftarrow w_1 - \eta\frac{\partial J}{\partial w_1})",
            R"(w_{1} \leftarrow w_{1} - \eta \frac{\partial J}{\partial w_{1}})");
        row(R"(\sum_{i=1}^n (\hat y_i - y_i)^2)", R"(\sum^{n}_{i = 1}(\hat{y}_{i} - y_{i})^{2})");
        row(R"(\left(\frac12 + \sqrt x\right))", R"(\left(\frac{1}{2} + \sqrt{x}\right))");
        row("r = √(6/(n + m))", R"(r = \sqrt{6/(n + m)})");
        row("½·a_{in}^{2} − ln p", R"(\tfrac{1}{2} \cdot a^{2}_{\text{in}} - \ln p)");
        row("w⁽²⁾₁₃ e^-z x^10", "w^{(2)}_{13}e^{-z}x^{10}");
        row(R"(\begin{pmatrix} 1 & 0 \\ 0 & 1 \end{pmatrix})",
            R"(\left(\begin{matrix}1 & 0 \\ 0 & 1\end{matrix}\right))");
        row(R"(\input{x} a})", R"(\text{\textbackslash{}input\{x\}}\,a\})");
    }

    void markupIsReadAsItIsMeant() {
        QFETCH(QString, markup);
        QFETCH(QString, latex);
        QCOMPARE(latexMath(readMath(markup)), latex);
    }

    void onlyAnUnmistakableSlashBecomesABar() {
        QCOMPARE(latexMath(withBars(readMath("α·∂J/∂w = −(1 + 2)/3"))),
                 R"(\alpha \cdot \frac{\partial J}{\partial w} = -\frac{1 + 2}{3})");
        for (const char* doubtful : {"1/2 x", "sin x/2", "e^{1/2}", "/2"})
            QCOMPARE(withBars(readMath(doubtful)), readMath(doubtful));
    }

    void markupPastTheLimitsIsShownAsTyped() {
        for (const QString& markup : {QString("{").repeated(deepestMarkup + 1),
                                      QString("\\sqrt").repeated(300), QString("x+").repeated(longestMarkup)})
            QCOMPARE(readMath(markup), math::words(markup));
    }

    void anUnknownCommandIsShownAsTyped() {
        QCOMPARE(plainText(readMath(R"(\binom{n}{k^{2}} + 1)")), R"(\binom{n}{k^{2}} + 1)");
    }

    void dollarsThatHugNothingStayText() {
        QCOMPARE(readText("$5 or $6"), Text("$5 or $6"));
        QCOMPARE(plainText(worded("%1 and %2", {math::words("%2 $x$"), math::digits(1)})), "%2 $x$ and 1");
    }
};

DOWNHILL_TEST(NotationTest);

} // namespace downhill::test

#include "notation_test.moc"
