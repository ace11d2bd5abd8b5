#include "core/import/table_examples.h"
#include "tests/support/registry.h"

#include <QTest>

namespace downhill {

/// What is chosen for a user who chooses nothing.
class TableChoiceTest : public QObject {
    Q_OBJECT

    /// Such as "a b > c", with a question mark after a guess.
    static QString rolesIn(const QByteArray& text, const ColumnChoice& choice = {}) {
        const Table table = parseTable(text);
        const ChosenColumns chosen = chooseColumns(table, choice);
        return namesOfColumns(table, chosen.inputs).join(' ') + " > " +
               namesOfColumns(table, chosen.targets).join(' ') + (chosen.targetIsGuess ? "?" : "");
    }

    static QString notesOn(const QByteArray& text) { return examplesFrom(parseTable(text)).notes.join(' '); }

    /// Some measurement, and beside it what `cell` makes of the row's number.
    static QByteArray beside(const QByteArray& names, int rows, const std::function<QString(int)>& cell) {
        QByteArray text = "size," + names + '\n';
        for (int row = 0; row < rows; ++row)
            text += QString("%1.5,%2\n").arg(row * 7 % 11).arg(cell(row)).toUtf8();
        return text;
    }

    static qsizetype classesIn(const QByteArray& name, int rows, const std::function<int(int)>& code) {
        const QByteArray text = beside(name, rows, [&](int row) { return QString::number(code(row)); });
        return examplesFrom(parseTable(text)).examples.classNames.size();
    }

private Q_SLOTS:
    void saysWhenTheTargetIsAGuess() {
        QCOMPARE(rolesIn("a,b,c\n5,2,3\n1,7,9\n"), "a b > c?");
        QVERIFY(notesOn("a,b,c\n5,2,3\n1,7,9\n").contains("“c” is a guess"));
        QCOMPARE(rolesIn("a,b,c\n5,2,3\n1,7,9\n", {{}, {"a"}}), "b c > a");
        QCOMPARE(rolesIn("a,b,y\n5,2,3\n1,7,9\n"), "a b > y");
        QCOMPARE(rolesIn("id,y,b\n5,2,3\n1,7,9\n"), "b > y");
        QCOMPARE(rolesIn("class_id,a,b\n5,2,3\n1,7,9\n"), "a b > class_id");
        QCOMPARE(rolesIn("x,y,z\n5,2,3\n1,7,9\n", {{"x"}}), "x > z?");
    }

    void leavesOutAFirstColumnThatCountsTheRows() {
        const QByteArray text = "Sorszám,mass,ripe\n1.,61,tak\n2.,35,tak\n3.,72,nie\n4.,66,nie\n";
        QCOMPARE(rolesIn(text), "mass > ripe?");
        QVERIFY(notesOn(text).contains("“Sorszám” seems only to count the rows"));
        QCOMPARE(rolesIn(text, {{"1", "2"}}), "Sorszám mass > ripe?");
        QCOMPARE(rolesIn("番号,色,y\n1,青,5\n2,黑,3\n3,青,4\n"), "色 > y");
        QCOMPARE(rolesIn("week,mark\n1,12\n2,14\n3,17\n"), "week > mark?");
        QCOMPARE(rolesIn("n,week,mark\n1,1,12\n2,2,14\n3,3,17\n"), "week > mark?");
        QCOMPARE(rolesIn("years_of_work,age,y\n1,30,2\n2,50,7\n3,20,9\n"), "years_of_work age > y");
        QByteArray sorted = "番号,a,y\n";
        for (int row = 0; row < 11; ++row)
            sorted += QString("%1,%2.5,%3\n").arg(row * 4 % 11 + 1).arg(row).arg(row * row).toUtf8();
        QCOMPARE(rolesIn(sorted), "a > y");
        QCOMPARE(rolesIn("n,a,y\n1,30,2\n2,50,7\n4,20,9\n"), "n a > y");
        QCOMPARE(rolesIn("dose,age,y\n1,30,2\n2,50,7\n4,20,9\n"), "dose age > y");
        QCOMPARE(rolesIn("age,dose,y\n30,1,2\n50,2,7\n20,3,9\n"), "age dose > y");
    }

    void takesTrailingOneHotColumnsAsTargets() {
        const QByteArray rows = "0.5,1,1,0,0\n0.7,0,0,1,0\n0.2,1,0,0,1\n0.9,1,0,1,0\n";
        QCOMPARE(rolesIn("a,b,p,q,r\n" + rows), "a b > p q r");
        QVERIFY(notesOn("a,b,p,q,r\n" + rows).contains("(p, q, r), so they are all targets"));
        QCOMPARE(rolesIn("x,y,p,q,r\n" + rows), "x y > p q r");
        QCOMPARE(rolesIn("a,y,p,q,r\n" + rows), "a p q r > y");
        QCOMPARE(rolesIn("target,b,p,q,r\n" + rows), "b p q r > target");
        QCOMPARE(rolesIn("a,b,p,q,r\n" + rows, {{}, {"q"}}), "a b > q");
        QCOMPARE(rolesIn("a,p,q\n0.5,True,False\n0.7,False,True\n0.1,True,False\n"), "a > p q");
        QCOMPARE(rolesIn("a,b,xor\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n"), "a b > xor?");
        QCOMPARE(rolesIn("a,b,f\n0,0,1\n0,1,0\n1,0,1\n1,1,0\n"), "a b > f?");
        QCOMPARE(rolesIn("a,b,p,q\n0,0,1,0\n0,1,0,1\n1,0,0,1\n1,1,1,0\n"), "a b > p q");
        QCOMPARE(rolesIn("a,not\n0,1\n1,0\n"), "a > not?");
    }

    void tellsCodesFromRatingsAndCounts() {
        const auto digit = [](int row) { return row % 10; };
        QCOMPARE(classesIn("label", 10, digit), 10);
        QCOMPARE(classesIn("Цифра", 40, digit), 10);
        QCOMPARE(classesIn("target", 40, digit), 10);
        QCOMPARE(classesIn("class", 40, [](int row) { return row % 8 * 10; }), 8);
        QCOMPARE(classesIn("goals", 40, digit), 0);
        QCOMPARE(classesIn("children", 40, [](int row) { return row % 4; }), 0);
        QCOMPARE(classesIn("target", 40, [](int row) { return row < 20 ? row % 10 : 3; }), 0);
        QCOMPARE(classesIn("label", 40, [](int row) { return 900 + 13 * row; }), 0);
        QCOMPARE(classesIn("rating", 40, [](int row) { return row % 5 + 1; }), 0);
    }

    void takesManyLabelsThatRepeatAsClasses() {
        const auto sixty = [](int row) { return "c" + QString::number(row % 60); };
        QCOMPARE(examplesFrom(parseTable(beside("class", 80, sixty))).examples.classNames.size(), 60);
        QCOMPARE(examplesFrom(parseTable(beside("类别", 180, sixty))).examples.classNames.size(), 60);
        const QByteArray names =
            beside("b,Label", 60, [&](int row) { return QString::number(row * row) + ',' + sixty(row); });
        QCOMPARE(rolesIn(names), "size > b?");
        QVERIFY(notesOn(names).contains("“Label” is named like a target"));
    }

    void leavesOutDatesAndTimesOfDay() {
        for (const QString form : {"2024-01-0%1", "0%1.02.2024", "%1/31/24", "2024010%1", "%1:30"}) {
            const QByteArray text = beside("sales,when", 12, [&](int row) {
                return QString::number(row * row) + ',' + form.arg(row % 3 + 1);
            });
            QCOMPARE(rolesIn(text), "size > sales?");
            QVERIFY2(notesOn(text).contains("Column “when”"), text);
            QCOMPARE(rolesIn(text, {{}, {"when"}}), "size sales > when");
        }
        QCOMPARE(rolesIn("a,b,Date\n5,2,45322\n3,7,45330\n"), "a > b?");
        QCOMPARE(rolesIn("a,b,pay\n5,2,45322\n3,7,45330\n"), "a b > pay?");
        QCOMPARE(rolesIn("km,time\n5,25:10\n10,52:30\n21,1:55:00\n"), "km > time?");
        QCOMPARE(rolesIn("age,lap\n20,1:31\n50,1:47\n"), "age > lap?");
    }

    void takesAFewLabelsAsInputs() {
        const auto with = [](const std::function<QString(int)>& label) {
            return beside("k,y", 60, [&](int row) { return label(row) + ',' + QString::number(row * row); });
        };
        const QByteArray smokers = with([](int row) { return row % 3 == 0 ? "yes" : "no"; });
        QCOMPARE(rolesIn(smokers), "size k > y");
        QVERIFY(notesOn(smokers).contains("inputs too, as 0 and 1: k."));
        QCOMPARE(rolesIn(with([](int row) { return QString(QChar('a' + row % 4)); })), "size k > y");
        QCOMPARE(rolesIn(with([](int row) { return QString(QChar('a' + row % 20)); })), "size > y");
        QCOMPARE(rolesIn(with([](int row) { return QStringList{"yes", "no", ""}[row % 3]; })), "size > y");
        QCOMPARE(rolesIn("name,x,y\nAnn,5,2\nBob,3,4\n"), "x > y");
    }

    void leavesOutASecondNameForTheClass() {
        const auto both = [](int row) { return QString("%1,%2").arg(row % 3).arg(QChar('a' + row % 3)); };
        QCOMPARE(rolesIn(beside("target,species", 6, both)), "size > species");
        QCOMPARE(rolesIn(beside("target,kind", 30, both)), "size > target");
        QVERIFY(notesOn(beside("target,kind", 30, both)).contains("“kind” would give the target away"));
    }
};

DOWNHILL_TEST(TableChoiceTest);

} // namespace downhill

#include "table_choice_test.moc"
