#include "core/notation/markup.h"
#include "core/support/random.h"
#include "tests/support/registry.h"
#include "widgets/theme.h"
#include "widgets/typesetting/galley.h"

#include <QPainter>
#include <QTest>

namespace downhill::test {

class TypesettingTest : public QObject {
    Q_OBJECT

    static MathBox set(const char* markup) { return typeset(readMath(markup), {20}); }

    static QPointF placeOf(const MathBox& box, const char* text) {
        const auto run = std::ranges::find(box.glyphs, QString(text), &MathBox::Glyphs::text);
        return run == box.glyphs.end() ? QPointF(NAN, NAN) : run->at;
    }

    static QStringList stretchesOf(const char* markup, double width) {
        QStringList texts;
        for (const Stretch& stretch : typesetInStretches(readMath(markup), {20}, width, width)) {
            texts << QString();
            for (const MathBox::Glyphs& run : stretch.box.glyphs)
                texts.back() += run.text;
        }
        return texts;
    }

private slots:
    void initTestCase() { applyTheme(Look::Light); }

    void indicesAreStacked() {
        const MathBox box = set("w^{2}_{13}");
        QVERIFY(std::abs(placeOf(box, "2").x() - placeOf(box, "13").x()) < 2);
        QVERIFY(placeOf(box, "2").y() < -6 && placeOf(box, "13").y() > 2);
    }

    void aFractionHasItsPartsAboveAndBelowItsBar() {
        const MathBox box = set(R"(\frac{a}{b + c})");
        QCOMPARE(box.strokes.size(), 1U);
        const QRectF bar(box.strokes[0].at, box.strokes[0].rule);
        QVERIFY(placeOf(box, "a").y() < bar.top() && placeOf(box, "b").y() > bar.bottom() + 10);
        QVERIFY(bar.left() <= placeOf(box, "b").x() && bar.right() > placeOf(box, "c").x());
    }

    void aRootsBarCoversAllThatIsUnderIt() {
        const MathBox box = set(R"(\sqrt{v + 1})");
        const QRectF bar(box.strokes.back().at, box.strokes.back().rule);
        QVERIFY(bar.width() >= set("v + 1").width && bar.bottom() < -set("v + 1").ascent);
    }

    void bracketsGrowWithWhatTheyHold() {
        QVERIFY(set("(a + w^{(1)}_{11})").strokes.empty());
        const MathBox inside = set(R"(\frac{a}{b})");
        QVERIFY(set(R"((\frac{a}{b}))").strokes.front().outline.boundingRect().height() >= inside.height());
    }

    void linesBreakAtTheLoosestOperator() {
        const char* line = "z = a·b·c + (d − e)·g = 7";
        QCOMPARE(stretchesOf(line, 500), QStringList{"z=a·b·c+(d−e)·g=7"});
        QCOMPARE(stretchesOf(line, 120), (QStringList{"z", "=a·b·c", "+(d−e)·g", "=7"}));
    }

    void aListBreaksOnlyAtItsCommas() {
        const Math value = readMath("m = 0.123456 + 0.654321");
        QCOMPARE(typesetInStretches(math::list({value, value, value}), {20}, 50, 300).size(), 3U);
    }

    void whatIsWiderThanTheLineIsOpenedUp() {
        const Math mean = readMath(R"(J = \frac{\sqrt{1.25 + 2.25 + 3.25 + 4.25 + 5.25} + 6.25 + 7.25}{8})");
        const Galley galley({{formulaParagraph(mean, 20)}}, 150);
        QVERIFY(galley.size().width() <= 150 && galley.size().height() > 60);
    }

    void anyMarkupCanBeSet() {
        const QStringList words =
            QString(R"({ } ( ) [ | \| _ ^ & \\ / + = , x 12 ½ √ ² \frac \sqrt \left \right \hat )"
                    R"(\begin{cases} \end \text \sum \mathbf \quad 😀 я)")
                .split(' ');
        QImage picture(200, 200, QImage::Format_RGB32);
        QPainter painter(&picture);
        Random random(1);
        QStringList markups{QString("(a+b)").repeated(longestMarkup / 5)};
        while (markups.size() < 1500) {
            markups << QString();
            for (int count = random.below(25); count > 0; --count)
                markups.back() += words[random.below(static_cast<int>(words.size()))] + ' ';
        }
        for (const QString& markup : markups) {
            const Galley galley({{formulaParagraph(withBars(readMath(markup)), 16)}}, 60);
            QVERIFY2(galley.size().width() < 2000 && std::isfinite(galley.size().height()),
                     qPrintable(markup));
            galley.paint(painter, {}, {Qt::black});
        }
    }

    void equalsSignsStandUnderOneAnother() {
        const Expression x = Quantity{{Symbol::Input}, 2};
        const Symbol slope = Symbol::derivative({Symbol::Error}, {Symbol::Weight, 2, 1, 1});
        const Galley galley({{workingOf({{{{Symbol::Sum}, 4}, x + x}, {{slope, 4}, x * x}}, 4, 20)}}, 600);
        QList<QRectF> signs;
        for (const MathBox::Spot& spot : galley.spots())
            if (spot.sign == '=')
                signs << spot.area;
        QCOMPARE(signs.size(), 6);
        QCOMPARE(signs[0].left(), signs[3].left());
        QVERIFY(signs[0].bottom() < signs[3].top());
    }

    void aFormulaTakesItsRoomAmongWords() {
        const auto widthOf = [](const char* markup) {
            return Galley({{Paragraph{readText(markup), textFont(14)}}}, 1000).size().width();
        };
        const double formula = typeset(readMath("w_1 x_1 + w_2 x_2 + w_3 x_3 + b"), {16}).width;
        QVERIFY(std::abs(widthOf("so $w_1 x_1 + w_2 x_2 + w_3 x_3 + b$ is") - widthOf("so  is") - formula) <
                2);
    }

    void aVariableIsNotTakenForOurLetter() {
        const auto meaningOfSign = [](const Symbol& symbol) {
            return Galley({{formulaParagraph(symbol, 20)}}, 100).signAt({5, 14}).meaning();
        };
        QVERIFY(meaningOfSign({Symbol::Rate}).contains("learning rate"));
        QVERIFY(meaningOfSign(Symbol::variable("α")).contains("variable"));
        const Symbol momentum{.kind = Symbol::Memory, .name = "m"};
        QVERIFY(meaningOfSign(momentum.avoiding({"m"})).startsWith("M is written for the usual m"));
        QVERIFY(meaningOfSign(momentum.avoiding({"m"})).endsWith(meaningOfSign(momentum)));
        QVERIFY(meaningOfSign(Symbol{Symbol::Error}.avoiding({"J"})).contains("the error"));
        QVERIFY(meaningOfSign({Symbol::Margin}).contains("margin"));
    }
};

DOWNHILL_TEST(TypesettingTest);

} // namespace downhill::test

#include "typesetting_test.moc"
