#include "core/explain/expression.h"
#include "core/explain/numbers.h"
#include "core/support/withheld.h"
#include "tests/support/registry.h"

#include <QTest>

#include <cmath>

namespace downhill::test {

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerMayBeArithmetic() {
        QCOMPARE(parseAnswer("1/4"), 0.25);
        QCOMPARE(parseAnswer("−1,5 / 3"), -0.5);
        QCOMPARE(parseAnswer("0,25"), 0.25);
        QCOMPARE(parseAnswer("3*2*0,25"), 1.5);
        QVERIFY(parseAnswer("1×10⁻⁹") == 1e-9 && parseAnswer("3*0.1") == 0.3);
        for (const char* text : {"1/0", "1/", "J", "w - w", "1 1/2"})
            QVERIFY(!parseAnswer(text));
    }

    void numbersReadAsAPersonWritesThem() {
        QCOMPARE(numberText(-0.59326999), "−0.5933");
        QCOMPARE(numberText(0.15), "0.15");
        QCOMPARE(numberText(0.30001), "0.3000");
        QCOMPARE(numberText(0.12345), "0.1235");
        QCOMPARE(numberText(-0.0000312), "−0.000031");
        QCOMPARE(numberText(-1.7e-15), "−1.7×10⁻¹⁵");
        QCOMPARE(numberText(3.14e-9), "3.1×10⁻⁹");
        QCOMPARE(numberText(1.23456e300), "1.2346×10³⁰⁰");
        QCOMPARE(steadyText(0.5), "0.5000");
        QCOMPARE(shortText(1e-9), "10⁻⁹");
        QCOMPARE(shortText(0.1 + 0.2), "0.3");
    }

    void aValueWithNoDigitsHasTheUsualLastPlace() {
        for (const double value : {0.0, withheld, std::nan(""), HUGE_VAL, -HUGE_VAL})
            QCOMPARE(lastPlace(value, 2), 0.01);
        QCOMPARE(lastPlace(0.00031, 2), 1e-5);
        QCOMPARE(lastPlace(3e9, 2), 1e7);
    }

    void typedNumbersTakeACommaAndWhatWePrint() {
        QCOMPARE(parseNumber(" −0,5"), -0.5);
        QCOMPARE(parseNumber("1e-3"), 0.001);
        QCOMPARE(parseNumber(countText(1'234'567)), 1'234'567);
        for (const double value : {1e-9, -1e-9, -2.5e-7, 3e12, 10.0, 105.0})
            QCOMPARE(parseNumber(shortText(value)), value);
        for (const char* text : {"", "abc", "nan", "inf", "1e999", "1,2,3", "2³"})
            QVERIFY2(!parseNumber(text), text);
    }

    void operandsCarryTheDigitsThatAPencilNeeds() {
        const Expression w = Quantity{{Symbol::Weight}, 1.480771};
        const Expression rate = Quantity{{Symbol::Rate}, 40};
        const Quantity slope{Symbol::variable("g"), -0.04301537};
        const Line line{{{Symbol::Weight}, 1.480771 + 40 * 0.04301537}, w - rate * slope, true};
        QCOMPARE(print(line, 4).text(), "w ← w − α · g = 1.480771 − 40 · (−0.043015) = 3.2014");
    }
};

DOWNHILL_TEST(NumbersTest);

} // namespace downhill::test

#include "numbers_test.moc"
