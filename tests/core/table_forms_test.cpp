#include "core/import/table.h"
#include "tests/support/registry.h"

#include <QTest>

#include <span>

namespace downhill {

/// One small table, saved in many ways.
class TableFormsTest : public QObject {
    Q_OBJECT

    static void form(const char* name, const char* text, const char* note = "") {
        QTest::newRow(name) << QByteArray(text) << QString(note);
    }

    static void addColumns() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("note");
    }

    /// The last three columns are the same in every form.
    static void expectFruit(const QStringList& names) {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, note);
        const Table table = parseTable(text);
        QCOMPARE(table.rows, 3);
        QCOMPARE(std::ssize(table.columns), names.size());
        for (int column = 0; column < names.size(); ++column)
            QCOMPARE(table.columns[column].name, names[column]);
        const auto fruit = std::span(table.columns).last(3);
        QCOMPARE(fruit[0].values, (std::vector<double>{1.5, -2, 0.25}));
        QCOMPARE(fruit[1].values, (std::vector<double>{1200, 950, 30}));
        QCOMPARE(fruit[2].values, (std::vector<double>{1, 0, 1}));
        QCOMPARE(fruit[2].labels, (QStringList{"fig", "pear"}));
        const QString notes = table.notes.join('\n');
        QVERIFY2(note.isEmpty() ? notes.isEmpty() : notes.contains(note), qPrintable(notes));
    }

private Q_SLOTS:
    void withHeader_data() {
        addColumns();
        form("commas", "x,mass,kind\n1.5,1200,pear\n-2,950,fig\n0.25,30,pear\n");
        form("semicolons", "x;mass;kind\n1.5;1200;pear\n-2;950;fig\n0.25;30;pear\n");
        form("tabs", "x\tmass\tkind\n1.5\t1200\tpear\n-2\t950\tfig\n0.25\t30\tpear\n");
        form("bars", "x|mass|kind\n1.5|1200|pear\n-2|950|fig\n0.25|30|pear\n");
        form("aligned by spaces", "    x  mass kind\n  1.5  1200 pear\n   -2   950 fig\n 0.25    30 pear\n");
        form("aligned by tabs", "x\tmass\tkind\n1.5\t\t1200\tpear\n-2\t950\t\tfig\n0.25\t30\tpear\n");
        form("spaces and tabs", "x  mass  kind\n1.5  1200\t\"pear\"\n-2   950\t\"fig\"\n0.25 30\t\"pear\"\n");
        form("spaces after commas", "x, mass, kind\n1.5, 1200, pear\n-2, 950, fig\n0.25, 30, pear\n");
        form("quotes",
             "\"x\",\"mass\",\"kind\"\n\"1.5\",\" 1200 \",\"pear\"\n-2,950,\"fig\"\n0.25,30,pear\n");
        form("Windows line ends", "x,mass,kind\r\n1.5,1200,pear\r\n-2,950,fig\r\n0.25,30,pear\r\n");
        form("mixed line ends", "x,mass,kind\r1.5,1200,pear\r\n-2,950,fig\n0.25,30,pear");
        form("blank rows", "\nx,mass,kind\n\n1.5,1200,pear\n  \n-2,950,fig\n0.25,30,pear\n,,\n\n");
        form("spare separators", "x,mass,kind\n1.5,1200,pear,\n-2,950,fig,,\n0.25,30,pear,\n");
        form("empty margin", ",x,mass,kind\n,1.5,1200,pear\n,-2,950,fig\n,0.25,30,pear\n");
        form("decimal commas", "x;mass;kind\n1,5;1200;pear\n-2;950;fig\n0,25;30;pear\n");
        form("quoted decimal commas", "x,mass,kind\n\"1,5\",1200,pear\n-2,950,fig\n\"0,25\",30,pear\n");
        form("thousands by spaces", "x;mass;kind\n1,5;1 200;pear\n−2;950;fig\n0,25;30;pear\n");
        form("thousands by commas", "x,mass,kind\n1.5,\"1,200\",pear\n-2,950,fig\n0.25,30,pear\n",
             "Line 2, column “mass”: “1,200” is read as 1200, not as 1.2");
        form("thousands by points", "x;mass;kind\n1,5;1.200;pear\n-2;950;fig\n0,25;30;pear\n",
             "“1.200” is read as 1200");
        form("thousands made plain by the column",
             "x;mass;kind\n1,5;1.200;pear\n-2;950,0;fig\n0,25;30;pear\n");
        form("spellings of a label", "x,mass,kind\n1.5,1200,pear\n-2,950,fig\n0.25,30,\" pear\u00A0\"\n");
        form("Excel's separator line", "sep=:\nx:mass:kind\n1.5:1200:pear\n-2:950:fig\n0.25:30:pear\n");
        form("NumPy's header", "# x mass kind\n1.5 1200 pear\n-2 950 fig\n0.25 30 pear\n");
        form("NumPy's header with commas", "# x,mass,kind\n1.5,1200,pear\n-2,950,fig\n0.25,30,pear\n");
        form("title", "Fruit, ripe\n\nx,mass,kind\n1.5,1200,pear\n-2,950,fig\n0.25,30,pear\n",
             "Lines skipped above the data: 1. The first is line 1 (“Fruit ripe”).");
        form("padded title", "Fruit;;\nRows;3;\nx;mass;kind\n1,5;1200;pear\n-2;950;fig\n0,25;30;pear\n",
             "above the data: 2");
        form("group names", "Size,,Class\nx,mass,kind\n1.5,1200,pear\n-2,950,fig\n0.25,30,pear\n", "line 1");
        form("units", "x,mass,kind\ncm,g,-\n1.5,1200,pear\n-2,950,fig\n0.25,30,pear\n", "line 2 (“cm g -”)");
        form("totals", "x,mass,kind\n1.5,1200,pear\n-2,950,fig\n0.25,30,pear\nTotal:,2180,\n",
             "Line 5 (“Total: 2180”) holds totals");
        form("footnote", "x,mass,kind\n1.5,1200,pear\n-2,950,fig\n0.25,30,pear\nFrom the market\n",
             "wrong number of cells: 1. The first is line 5 (“From the market”), with 1 instead of 3.");
        form("empty column", "x,remark,mass,kind\n1.5,,1200,pear\n-2,NA,950,fig\n0.25,,30,pear\n",
             "holding nothing: remark");
    }
    void withHeader() { expectFruit({"x", "mass", "kind"}); }

    void withoutHeader_data() {
        addColumns();
        form("commas", "1.5,1200,pear\n-2,950,fig\n0.25,30,pear\n");
        form("semicolons and decimal commas", "1,5;1200,0;pear\n-2,0;950,0;fig\n0,25;30,0;pear\n");
        form("spaces and decimal commas", "1,5 1200,0 pear\n-2,0 950,0 fig\n0,25 30,0 pear\n");
        form("title", "Fruit\n1.5,1200,pear\n-2,950,fig\n0.25,30,pear\n", "line 1");
        form("padded title", "Fruit,,\n1.5,1200,pear\n-2,950,fig\n0.25,30,pear\n", "line 1");
        form("comment", "# ripe, fresh\n1.5,1200,pear\n-2,950,fig\n0.25,30,pear\n", "line 1");
    }
    void withoutHeader() { expectFruit({"Column 1", "Column 2", "Column 3"}); }

    void withRowLabels_data() {
        addColumns();
        form("pandas", ",x,mass,kind\n0,1.5,1200,pear\n1,-2,950,fig\n2,0.25,30,pear\n");
        form("R", "\"x\" \"mass\" \"kind\"\n\"1\" 1.5 1200 \"pear\"\n\"2\" -2 950 \"fig\"\n\"3\" 0.25 30 "
                  "\"pear\"\n");
        form("R with names", "x,mass,kind\nAnn,1.5,1200,pear\nBob,-2,950,fig\nCy,0.25,30,pear\n");
        form("line break in a label", ",x,mass,kind\n\"A,\nB\",1.5,1200,pear\nC,-2,950,fig\nD,0.25,30,pear\n",
             "from line 2 to line 3");
    }
    void withRowLabels() { expectFruit({"Column 1", "x", "mass", "kind"}); }

    void withSpacesInNames_data() {
        addColumns();
        form("commas",
             "grown by,x 1,net mass,kind\nAnn Lee,1.5,1200,pear\nBob Ray,-2,950,fig\nCy Fox,0.25,30,pear\n");
        form("tabs", "grown by\tx 1\tnet mass\tkind\nAnn Lee\t1.5\t1 "
                     "200\tpear\nBob\t-2\t950\tfig\nCy\t0.25\t30\tpear\n");
        form("aligned", "grown by  x 1   net mass  kind\nAnn Lee   1.5   1200      pear\n"
                        "Bob       -2    950       fig\nCy        0.25  30        pear\n");
    }
    void withSpacesInNames() { expectFruit({"grown by", "x 1", "net mass", "kind"}); }
};

DOWNHILL_TEST(TableFormsTest);

} // namespace downhill

#include "table_forms_test.moc"
