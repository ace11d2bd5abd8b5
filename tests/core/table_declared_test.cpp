#include "core/import/table_examples.h"
#include "core/support/input_error.h"
#include "tests/support/registry.h"

#include <QTest>

namespace downhill {

/// Weka's and Orange's files, whose headers say what each column is.
class TableDeclaredTest : public QObject {
    Q_OBJECT

    static QString rolesIn(const QByteArray& text) {
        const Examples examples = examplesFrom(parseTable(text)).examples;
        return QString("%1: %2 > %3")
            .arg(examples.count())
            .arg(examples.inputNames.join(", "), examples.targetNames.join(", "));
    }

    static QString refusalOf(const QByteArray& text) {
        try {
            parseTable(text);
        } catch (const InputError& error) {
            return error.message();
        }
        return {};
    }

private Q_SLOTS:
    void readsArff() {
        const QByteArray text =
            "% By Ann, Bob\r\n\r\n@RELATION 'the shrubs'\r\n@Attribute 'leaf size' REAL % in cm\r\n"
            "@attribute\tremark string\r\n@attribute day date \"yyyy-MM-dd\"\r\n"
            "@attribute kind{1, 2,'it\\'s'}\r\n@DATA\r\n% first bed\r\n"
            "1.250,'tall, \"thin\"',2024-01-01,1\r\n?, 5, ?, 2\r\n3\t\"a b\"\t2024-01-02\t'it\\'s', "
            "{2}\r\n4,x,?,2\r\n";
        const Table table = parseTable(text);
        QCOMPARE(table.columns.at(0).values, (std::vector<double>{1.25, 0, 3, 4}));
        QCOMPARE(table.columns.at(1).first, "tall, \"thin\"");
        QCOMPARE(table.notes, QStringList{"The file gives its rows weights, which are not used."});
        QCOMPARE(rolesIn(text), "3: leaf size > 1, 2, it's");
    }

    void fillsInSparseRows() {
        const Table table = parseTable(
            "@relation r\n@attribute a numeric\n@attribute k {no,yes}\n@data\n{0 5, 1 yes}\n{}\n{1 yes}\n");
        QCOMPARE(table.columns.at(0).values, (std::vector<double>{5, 0, 0}));
        QCOMPARE(table.columns.at(1).leading, (QStringList{"yes", "no", "yes"}));
    }

    void keepsDeclaredAmountsAsAmounts() {
        QCOMPARE(rolesIn("@relation r\n@attribute a real\n@attribute class "
                         "integer\n@data\n5,1\n2,2\n7,3\n4,1\n9,2\n1,3\n"),
                 "6: a > class");
    }

    void namesTheLineOfAFaultInArff() {
        const QByteArray start = "@relation r\n@attribute a real\n@attribute b real\n";
        QVERIFY(refusalOf(start + "@data\n1,'2\n").startsWith("Line 5 is not valid ARFF"));
        QVERIFY(refusalOf(start + "@data\n{2 1}\n").startsWith("Line 5 is not valid ARFF"));
        QVERIFY(refusalOf(start + "1,2\n").startsWith("Line 4 is not valid ARFF"));
        QVERIFY(refusalOf(start + "@attribute bag relational\n")
                    .startsWith("Line 4: a column of the type “relational”"));
        QCOMPARE(refusalOf(start + "@data\n"), "There are no rows of data.");
        QVERIFY(parseTable(start + "@data\n1,2\n3\n4,5\n").notes.value(0).contains("line 6 (“3”)"));
    }

    void readsOrangesHeaders() {
        const QByteArray rows = "1\t5\t70\t2\n2\t3\t80\t9\n1\t4\t95\t4\n";
        QCOMPARE(rolesIn("k\ta\tn\tb\nd\tc\tc\tc\nclass\t\tmeta\t\n" + rows), "3: a, b > k");
        QCOMPARE(rolesIn("k\ta\tn\tb\n1 2\tcontinuous\tstring\t\n\tclass\n" + rows), "3: b, k = 2 > a");
        QCOMPARE(rolesIn("k\ta\tn\tb\nd\tc\tc\tc\n\t\t\t\n" + rows), "3: a, n, k = 2 > b");
        QCOMPARE(rolesIn("Week 3\n\nk\ta\tn\tb\nd\tc\tc\tc\n\nclass\t\tmeta\t\n" + rows), "3: a, b > k");
        QCOMPARE(rolesIn("a  k\nc  d\n   class\n5  p\n2  q\n"), "2: a > k");
        QCOMPARE(rolesIn("cD#k\tC#a\ti#n\tb\n" + rows), "3: a, b > k");
        QCOMPARE(rolesIn("deck,saved\nd,d\n,c\nupper,yes\nlower,no\n"), "2: deck = upper > saved");
    }

    void takesNoOtherHeaderForOranges() {
        QCOMPARE(parseTable("p,q\nc,d\nc,c\nd,s\n").rows, 3);
        QCOMPARE(parseTable("time,mass\ns,t\n\n5,2\n3,4\n").columns.at(0).kind, ColumnKind::Number);
        QCOMPARE(parseTable("C# skill,pay\n5,2\n3,4\n").columns.at(0).name, "C# skill");
    }
};

DOWNHILL_TEST(TableDeclaredTest);

} // namespace downhill

#include "table_declared_test.moc"
