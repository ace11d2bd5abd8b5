#include "core/import/table.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace downhill {

class TableTest : public QObject {
    Q_OBJECT

    static void expectRefusal(const QByteArray& text, const QString& words,
                              const TableOptions& options = {}) {
        try {
            parseTable(text, options);
            QFAIL(qPrintable("Not refused: " + words));
        } catch (const InputError& error) {
            QVERIFY2(error.message().contains(words), error.what());
        }
    }

    static QStringList namesIn(const QByteArray& text) {
        QStringList names;
        for (const Column& column : parseTable(text).columns)
            names += column.name;
        return names;
    }

private Q_SLOTS:
    void readsAFileAndNamesItInErrors() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("fruit.v2.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("\xE2\xE5\xF1;y\r\n1,50;2\r\n");
        file.close();
        const Table table = readTable(file.fileName(), {.encoding = "windows-1251"});
        QCOMPARE(table.name, "fruit.v2");
        QCOMPARE(table.encoding, "windows-1251");
        QCOMPARE(table.separator, "semicolon");
        QCOMPARE(table.columns[0].name, "вес");
        QCOMPARE(table.columns[0].first, "1,50");
        try {
            readTable(file.fileName(), {.encoding = "UTF-8"});
            QFAIL("Not refused");
        } catch (const InputError& error) {
            QVERIFY(error.message().startsWith(file.fileName() + ": Line 1"));
        }
    }

    void neverGuessesAnEncodingInSilence() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("legacy.csv"));
        // In Windows-1251: a word that ICU knows, capitals that it does not, and a header that fits no rows.
        for (const char* header : {"\xE4\xEB\xE8\xED\xE0;y", "\xCC\xC0\xD1\xD1\xC0;\xD4\xD0\xD3\xCA\xD2",
                                   "x;\xE6", "x;y;\xF6\xE5\xEB\xFC"}) {
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(header + QByteArray("\n1,5;2\n4;3,5").repeated(10));
            file.close();
            QString said;
            try {
                said = readTable(file.fileName()).notes.join(' ');
            } catch (const InputError& error) {
                said = error.message();
            }
            QVERIFY2(said.contains("windows-125") && said.contains("--encoding"), qPrintable(said));
        }
    }

    void readsMoneyPercentagesAndTimes() {
        const Table table = parseTable("a;b;c;d\n$412,100;12,3%;412.100 €;0:59.5\n$950;7 %;95 €;1:01:00\n");
        QCOMPARE(table.columns[0].values, (std::vector<double>{412100, 950}));
        QCOMPARE(table.columns[1].values, (std::vector{0.123, 0.07}));
        QCOMPARE(table.columns[2].values, (std::vector<double>{412100, 95}));
        QCOMPARE(table.columns[3].values, (std::vector<double>{59.5, 3660}));
        QVERIFY(table.notes.join(' ').contains("“12,3%” is read as 0.123"));
        QVERIFY(parseTable("a,b\n1,$5\n2,€7\n")
                    .notes.value(0)
                    .contains("not all numbers in this column have that unit"));
        QCOMPARE(parseTable("x,k\n1,5%\n2,low\n3,low\n").columns[1].labels, (QStringList{"5%", "low"}));
        const Column mixed = parseTable("a,b\n1,5%\n2,15\n3,0\n4,20%\n").columns[1];
        QCOMPARE(mixed.missing, (std::vector{false, true, false, false}));
        QCOMPARE(mixed.present(), 3);
        QVERIFY(table.notes.join(' ').contains("“0:59.5” is read as minutes and seconds"));
        QCOMPARE(namesIn("dose,5%,10%\n1,7,9\n2,8,4\n"), (QStringList{"dose", "5%", "10%"}));
    }

    void takesErrorsForMissingValues() {
        const Table table = parseTable("x,k\n1,a\n#VALUE!,#DIV/0!\n#REF!,b\n#REF!,a\n");
        QCOMPARE(table.columns[0].kind, ColumnKind::Number);
        QCOMPARE(table.columns[1].labels, (QStringList{"a", "b"}));
        QVERIFY(table.notes.value(1).startsWith("Line 3, column “k”: “#DIV/0!” is a spreadsheet's error"));
    }

    void keepsQuotesThatArePartOfTheText() {
        for (const char separator : {'\t', ',', ';'}) {
            const Table table = parseTable(
                QByteArray(
                    "name|x|k\n\"Golden\" apple|1|\"a|b\"\nGala|2|c\napple \"Cox\"|3|c\n\"A\" or \"B\"|4|c\n")
                    .replace('|', separator));
            QCOMPARE(table.columns[0].leading,
                     (QStringList{"\"Golden\" apple", "Gala", "apple \"Cox\"", "\"A\" or \"B\""}));
            QCOMPARE(table.columns[2].first, QString("a%1b").arg(separator));
        }
        QCOMPARE(parseTable("name\tx\n\"Golden\t1\nGala\t2\n5\"\t3\n").rows, 3);
        QCOMPARE(parseTable("name\tx\n\"two\nlines\"\t1\nGala\t2\n").rows, 2);
    }

    void leavesOutTotals_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("rows");
        const QByteArray four = "name,a,b\nAnn,1.5,20\nBob,2,10\nCy,4,50\nDee,0.5,40\n";
        const auto row = [](const char* name, const QByteArray& text, int rows) {
            QTest::newRow(name) << text << rows;
        };
        row("a known word", four + "Общий итог,1,1\n", 4);
        row("any label beside sums", four + "Yhteensä,8,120\n", 4);
        row("no label where the others have one", four + ",8,120\n", 4);
        row("no row number", "n,a,b\n1,1.5,5\n2,2,6\n3,7,1\n4,4,1\n,14.5,13\n", 4);
        row("at the top", "k,a,b\nTotal,10,26\nA,1,5\nB,2,6\nC,7,15\n", 3);
        row("subtotals", "k,a,b\np,1,5\np,2,6\nИтого по p,3,11\nq,4,1\nq,5,2\nИтого по q,9,3\nВсего,12,14\n",
            4);
        row("three sums and no label", "a,b,c\n10,1,50\n20,5,70\n40,2,10\n30,4,20\n100,12,150\n", 4);
        row("a spread after the means", four + "Average,2,30\nStd dev,1.5,18\n", 4);
        row("a sum and a mean", four + "Kaikki,8,30\n", 4);
        row("rounded sums", "k,a\nA,10.3\nB,20.3\nC,30.3\nD,40.3\nAll,101.3\n", 4);
        row("thousands", "k,a\nA,\"1,200\"\nB,900\nC,\"2,000\"\nD,400\nAll,\"4,500\"\n", 4);
        row("in a column of numbers", "a,b\n1,20\n5,10\n2,50\n7,40\nΣ,120\n", 4);
        row("statistics after them", four + "Total,8,120\nMean,2,30\nMax,4,50\n", 4);
        row("means alone", four + "Average,2,30\n", 4);
        row("a long table", "k,a\n" + QByteArray("p,1\nq,2\n").repeated(30'000) + "Alles,90000\n", 60'000);
        row("a man called Max", four + "Max,3,70\n", 5);
        row("one sum by chance", four + "Eve,8,70\n", 5);
        row("too few rows", "k,a\nA,1\nB,2\nC,3\nD,6\n", 4);
        row("no label", "a,b\n1,2\n2,4\n3,6\n4,8\n10,20\n", 5);
        row("a label that came before", "k,a\np,1\nq,2\np,3\nq,4\np,10\n", 5);
        row("zeros", "k,a\nA,-1\nB,1\nC,-2\nD,2\nE,0\n", 5);
        row("a firm called Total", "k,a\nShell,5\nTotal,3\nEni,4\n", 3);
        row("a class called total", "x,loss\n1,part\n5,part\n2,total\n", 3);
    }
    void leavesOutTotals() {
        QFETCH(const QByteArray, text);
        QFETCH(const int, rows);
        const Table table = parseTable(text);
        const auto written = static_cast<int>(text.count('\n')) - 1;
        QCOMPARE(table.rows, rows);
        QCOMPARE(table.notes.join(' ').contains("totals"), rows < written);
        QCOMPARE(parseTable(text, {.totals = false}).rows, written);
        QCOMPARE(parseTable(text, {.totals = true}).rows, written - 1);
    }

    void keepsLetterCaseWhereItIsAllTheDifference() {
        QCOMPARE(parseTable("1,AA\n2,Aa\n3,aa\n4,Aa\n").columns[1].labels, (QStringList{"AA", "Aa", "aa"}));
        QCOMPARE(parseTable("1,Y\n2,y\n3,n\n4,N\n5,y\n6,n\n").columns[1].labels, (QStringList{"n", "y"}));
    }

    void joinsShortAndLongAnswers() {
        QCOMPARE(parseTable("1,yes\n2,Y\n3,no\n4,N\n5,yes\n6,no\n").columns[1].labels,
                 (QStringList{"no", "yes"}));
        QCOMPARE(parseTable("1,no\n2,N\n3,S\n").columns[1].labels.size(), 3);
    }

    void dropsTheApostropheThatGuardsAFormula() {
        const Table table = parseTable("'=a,'b,''@c\n1,2,'-x\n3,4,'-x\n");
        QCOMPARE(table.columns[0].name + table.columns[1].name + table.columns[2].name, "=a'b'@c");
        QCOMPARE(table.columns[2].labels, QStringList{"-x"});
    }

    void keepsMissingCellsInPlace() {
        for (const char separator : {',', '\t', ' '}) {
            const Table table =
                parseTable(QByteArray("a,b,c\n1,,3\n,5,6\n7,NA,?\n4,8,-\n").replace(',', separator));
            QCOMPARE(table.rows, 4);
            QCOMPARE(table.columns[0].missing, (std::vector{false, true, false, false}));
            QCOMPARE(table.columns[1].values, (std::vector<double>{0, 5, 0, 8}));
            QCOMPARE(table.columns[2].present(), 2);
            QCOMPARE(table.columns[2].mean(), 4.5);
        }
    }

    void reportsStrayWordsAmongNumbers() {
        const Table table = parseTable("a,b\r\n1,oops\r\n\r\n3,4\r\n5,inf\r\n7,8\r\n9,10\r\n");
        QCOMPARE(table.rows, 5);
        QCOMPARE(table.columns[1].kind, ColumnKind::Number);
        QCOMPARE(table.columns[1].values, (std::vector<double>{0, 4, 0, 8, 10}));
        QCOMPARE(table.notes, QStringList{"Line 2, column “b”: “oops” is not a number and counts as missing. "
                                          "Such cells in this column: 2."});
    }

    void reportsUnitsInCells() {
        const Table table = parseTable("a,b\n1,5 kg\n2,6 kg\n3,7 kg\n");
        QCOMPARE(table.columns[1].kind, ColumnKind::Text);
        QVERIFY(table.notes.value(0).startsWith("Line 2, column “b”: “5 kg” is read as text"));
    }

    void joinsSpellingsOfALabel() {
        const Column column =
            parseTable("x,k\n1,ПЕРЕЦ\n2,перец\n3,Café\n4,cafe\u0301.\n5,перец\n6,Café\n7,\n").columns[1];
        QCOMPARE(column.kind, ColumnKind::Category);
        QCOMPARE(column.labels, (QStringList{"Café", "перец"}));
        QCOMPARE(column.values, (std::vector<double>{1, 1, 0, 0, 1, 0, 0}));
        QCOMPARE(column.present(), 6);
    }

    void keepsTheSpellingOfANumberAmongLabels() {
        const Table table = parseTable("x,room\n1,A1\n2,007\n3,1E3\n4,A1\n5,A1\n6,7\n7,A1\n");
        QCOMPARE(table.columns[1].labels, (QStringList{"007", "1E3", "A1"}));
    }

    void takesDashesAndTotalsForLabelsAmongWords() {
        QCOMPARE(parseTable("1,+\n2,-\n3,-\n").columns[1].labels, (QStringList{"+", "-"}));
        QCOMPARE(parseTable("loss,x\ntotal,1\npartial,2\ntotal,3\n").rows, 3);
    }

    void findsUnusualHeaders() {
        QCOMPARE(namesIn("town,2019,2020\nAyr,5,7\nEly,6,9\n"), (QStringList{"town", "2019", "2020"}));
        QCOMPARE(namesIn("0,1,2\n0.5,1.5,1\n2.5,3.5,0\n"), (QStringList{"0", "1", "2"}));
        QCOMPARE(namesIn("x,x,\n1,2,3\n"), (QStringList{"x", "x (2)", "Column 3"}));
        QCOMPARE(namesIn("sky,play\nsun,yes\nrain,no\n"), (QStringList{"sky", "play"}));
        QCOMPARE(parseTable("sun,yes\nrain,no\nsun,no\n").rows, 3);
        QCOMPARE(parseTable("0,1,2\n3,1,4\n").rows, 2);
        QCOMPARE(parseTable("1,?,oops,4\n1,2,3,4\n5,6,7,8\n").rows, 3);
    }

    void settlesDoubtfulNumbers() {
        const auto firstOf = [](const Table& table) { return table.columns[0].values[0]; };
        const Table points = parseTable("1.234,1\n");
        QCOMPARE(firstOf(points), 1.234);
        QVERIFY(points.notes.isEmpty());
        const Table commas = parseTable("a;b\n1,234;1\n");
        QCOMPARE(firstOf(commas), 1.234);
        QVERIFY(commas.notes.value(0).contains("is read as 1.234, not as 1234"));
        const Table told = parseTable("a;b\n1,234;1\n", {.decimalMark = "point"});
        QCOMPARE(firstOf(told), 1234.0);
        QVERIFY(told.notes.isEmpty());
        QVERIFY(parseTable("a\tb\n100,000\t1\n").notes.value(0).contains("is read as 100000, not as 100,"));
    }

    void obeysTheSeparator() {
        QCOMPARE(parseTable("1,5;2\n", {.separator = "comma"}).columns[1].first, "5;2");
        QCOMPARE(parseTable("1:2\n", {.separator = ":"}).separator, ":");
        QCOMPARE(parseTable("1   2\n3 4\n", {.separator = "Space"}).columns[1].values,
                 (std::vector<double>{2, 4}));
    }

    void averagesHugeValues() { QCOMPARE(parseTable("1e308\n1.6e308\n").columns[0].mean(), 1.3e308); }

    void refusesWithTheCause() {
        expectRefusal("\n \n", "no rows of data");
        expectRefusal("x,y\n", "no rows of data");
        expectRefusal("x,y\n1,2\n3,\"4\n5,6\n", "Line 3 opens a quote");
        expectRefusal("x,y\n1,5,2,5\n3,5,4,5\n6,5,7,5\n", "header in line 1 does not fit");
        expectRefusal("x,y\n" + QByteArray("1,2\n").repeated(6) + QByteArray("1,2,3\n").repeated(4),
                      "line 8 (“1 2 3”), with 3 instead of 2");
        expectRefusal(QByteArray("PK\3\4\0\0\1\2", 8), "not a text table");
        expectRefusal("{\n  \"format\": 1,\n", "name ends in .downhill");
        expectRefusal("<html><table>\n<tr><td>1</td></tr>\n", "This is a web page");
        expectRefusal("1,2\n", "“dots” cannot be a separator", {.separator = "dots"});
        expectRefusal("1,2\n", "must be point or comma", {.decimalMark = "dash"});
    }

    void keepsToItsLimits() {
        const QByteArray widest = QByteArray("1,").repeated(limits::columns - 1) + "1";
        QCOMPARE(std::ssize(parseTable(widest).columns), limits::columns);
        expectRefusal(widest + ",1", "more than 1000 columns");
        expectRefusal(QByteArray("1\n").repeated(limits::rows + 1), "more than 2000000 rows");
    }

    void readsALongTableInOrderWithProgress() {
        QByteArray text = "n,name\n";
        std::vector<double> numbers;
        for (int row = 0; row < 100'000; ++row) {
            text += QByteArray::number(row) + ",name " + QByteArray::number(row) + '\n';
            numbers.push_back(row);
        }
        std::vector<double> shares;
        TableOptions options{.progress = [&shares](double share) { shares.push_back(share); }};
        const Table table = parseTable(text, options);
        QCOMPARE(table.columns[0].values, numbers);
        QCOMPARE(table.columns[1].kind, ColumnKind::Text);
        QVERIFY(table.columns[1].labels.isEmpty());
        QVERIFY(shares.size() > 1 && std::ranges::is_sorted(shares) && shares.back() < 1);

        options.progress = [cancel = options.cancel](double share) {
            if (share > 0)
                cancel.request();
        };
        expectRefusal(text, "cancelled", options);
    }
};

DOWNHILL_TEST(TableTest);

} // namespace downhill

#include "table_test.moc"
