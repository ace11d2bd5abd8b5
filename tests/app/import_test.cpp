#include "core/scene/starter.h"
#include "tests/app/driver.h"
#include "tests/support/registry.h"
#include "tests/support/workbooks.h"
#include "widgets/controls/notice.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTemporaryDir>

namespace downhill::test {

class ImportTest : public QObject {
    Q_OBJECT

    static constexpr auto fruit = "name,<b>size</b>,mass,grade\nAnn,1,10,1\nBob,2,30,2\nCy,3,NA,3\n"
                                  "Dee,4,20,1\nEve,5,50,2\nFlo,7,40,3\nGus,6,70,3\n";

    QTemporaryDir folder_;

    static void awaitReading(Driver& user) {
        QTRY_VERIFY_WITH_TIMEOUT(!user.window().files().isReading(), 30'000);
        user.settle();
    }

    void open(Driver& user, const QString& name, const QByteArray& content) const {
        user.window().files().open(writeFile(folder_.filePath(name), content));
        awaitReading(user);
    }

    static void change(Driver& user, const QString& id, const QString& item) {
        user.choose(id, item);
        awaitReading(user);
    }

    static const Examples& examples(Driver& user) { return user.scene().plan.problem.data->examples(); }

private slots:
    void thePreviewShowsTheTableAndTheSceneFollowsItsRoles() {
        Driver user(starterScene());
        open(user, "fruit.csv", fruit);
        QVERIFY(!user.find<QDialog>("importPreview")->isModal());
        QAbstractItemModel* model = user.find<QTableView>("importTable")->model();
        const QAbstractItemModelTester tester(model);
        QCOMPARE(model->rowCount(), 7);
        QCOMPARE(model->headerData(1, Qt::Horizontal), "<b>size</b>");
        QVERIFY(model->headerData(1, Qt::Horizontal, Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
        QCOMPARE(model->index(2, 2).data(), "NA");
        QCOMPARE(user.find<QComboBox>("importRole1")->currentText(), "unused");
        QVERIFY(user.find<QPlainTextEdit>("importNotes")->toPlainText().contains("missing value: 1 of 7"));
        QCOMPARE(user.text("importSummary"), "Rows used: 6 of 7. Target: grade. Classes: 3.");

        // Choosing columns must not need the file again.
        QVERIFY(QFile::remove(folder_.filePath("fruit.csv")));
        change(user, "importRole3", "unused");
        QCOMPARE(examples(user).inputNames, QStringList{"<b>size</b>"});
        QCOMPARE(examples(user).inputs.columns(), 7);
        change(user, "importClasses", "amounts");
        QCOMPARE(examples(user).targets.rows(), 1);
        change(user, "importScaling", "none");
        QCOMPARE(user.scene().plan.problem.data->scaling(), Scaling::None);

        change(user, "importRole4", "input");
        QCOMPARE(user.text("importError"), "Choose a target.");
        change(user, "importRole3", "target");
        QCOMPARE(examples(user).inputNames, (QStringList{"<b>size</b>", "grade"}));
        QCOMPARE(examples(user).targetNames, QStringList{"mass"});
    }

    void anErrorLeavesTheSceneAlone() {
        Driver user(starterScene());
        open(user, "fruit.csv", fruit);
        const Scene before = user.scene();
        change(user, "importSeparator", "semicolon");
        QVERIFY(!user.text("importError").isEmpty());
        QVERIFY(user.scene() == before);
        change(user, "importSeparator", "comma");
        QCOMPARE(user.text("importSummary"), "Rows used: 6 of 7. Target: grade. Classes: 3.");
    }

    void aTableThatFailsAtFirstCanBeMended() {
        Driver user(starterScene());
        open(user, "odd.txt", "\xEC\xE0\xF1\xF1\xE0:y\n1,500:2\n3,250:5\n4,125:9\n");
        change(user, "importSeparator", "colon");
        change(user, "importEncoding", "windows-1251");
        QCOMPARE(examples(user).inputNames, QStringList{"масса"});
        QCOMPARE(examples(user).inputs(0, 0), 1500);
        change(user, "importDecimal", "comma");
        QCOMPARE(examples(user).inputs(0, 0), 1.5);

        const Scene before = user.scene();
        open(user, "book.xlsx", xlsxOf({{"Cover", xlsxRows("NA")}, {"Figs", xlsxRows("a,b\n1,2\n3,5")}}));
        QVERIFY(user.scene() == before);
        QVERIFY(user.text("importError").startsWith("book.xlsx: "));
        change(user, "importSheet", "Figs");
        QCOMPARE(examples(user).targetNames, QStringList{"b"});
    }

    void pastedCellsOpenLikeAFile() {
        Driver user(starterScene());
        QApplication::clipboard()->clear();
        user.trigger("paste");
        QVERIFY(user.window().notice().text().startsWith("There is nothing to paste"));
        QApplication::clipboard()->setText("x\ty\r\n1,5\t2\r\n2,5\t7\r\n");
        user.press(Qt::Key_V, 1, Qt::ControlModifier);
        awaitReading(user);
        QCOMPARE(examples(user).inputs(0, 1), 2.5);
        user.click("importDone");
        QVERIFY(user.window().findChild<QDialog*>("importPreview")->isHidden());
        user.trigger("importSettings");
        QCOMPARE(user.text("importSummary"), "Rows used: 2 of 2. Target: y.");
    }

    void theSettingsOfATableOpenedAtTheStartLeaveItsRunAlone() {
        const QString path = writeFile(folder_.filePath("fruit.csv"), fruit);
        const TableRequest request{.columns = {{"mass"}}};
        Driver user(openSource(path, request).scene);
        QVERIFY(!user.window().findChild<QAction*>("importSettings")->isEnabled());
        user.window().files().tables().remember(path, request);
        user.click("next", 2);
        const Scene before = user.scene();
        user.trigger("importSettings");
        awaitReading(user);
        QCOMPARE(user.find<QComboBox>("importRole2")->currentText(), "unused");
        QVERIFY(user.scene() == before);
    }

    void aLongReadingShowsProgressAndCanBeCancelled() {
        Driver user(starterScene());
        const Scene before = user.scene();
        user.window().files().open(writeFile(folder_.filePath("long.csv"),
                                             QByteArray("1.5,2,3,4,5\n3,4.5,6,7,8\n").repeated(900'000)));
        QVERIFY(user.window().notice().text().startsWith("Reading long.csv: "));
        user.window().notice().findChild<QAction*>("dismiss")->trigger();
        awaitReading(user);
        QVERIFY(user.scene() == before);
        QCOMPARE(user.window().notice().text(), "");
    }
};

DOWNHILL_TEST(ImportTest);

} // namespace downhill::test

#include "import_test.moc"
