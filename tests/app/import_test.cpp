#include "core/scene/edits.h"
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
#include <QPushButton>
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

    static const Examples& examples(Driver& user) { return user.scene().plan.problem.data()->examples(); }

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
        QCOMPARE(examples(user).inputs.cols(), 7);
        change(user, "importClasses", "amounts");
        QCOMPARE(examples(user).targets.rows(), 1);
        change(user, "importScaling", "none");
        QCOMPARE(user.scene().plan.problem.data()->scaling(), Scaling::None);

        change(user, "importRole4", "input");
        QCOMPARE(user.text("importError"), "Choose a target.");
        change(user, "importRole3", "target");
        QCOMPARE(examples(user).inputNames, (QStringList{"<b>size</b>", "grade"}));
        QCOMPARE(examples(user).targetNames, QStringList{"mass"});
    }

    void aGuessedTargetIsAskedForAndReplaced() {
        Driver user(starterScene());
        open(user, "fruit.csv", "size,mass,grade\n4,10,1.5\n2,30,2\n7,20,3\n");
        QVERIFY(user.window().notice().text().startsWith("Target: grade. Inputs: size, mass."));
        const QWidget* question = user.find<QWidget>("importQuestion");
        user.click("next", 3);
        const Scene before = user.scene();
        user.click("importConfirm");
        awaitReading(user);
        QVERIFY(!question->isVisible());
        QVERIFY(user.scene() == before);

        for (const auto& [id, item] :
             {std::pair("importTarget", "mass"), std::pair("importRole2", "target")}) {
            open(user, "fruit.csv", "size,mass,grade\n4,10,1.5\n2,30,2\n7,20,3\n");
            change(user, id, item);
            QCOMPARE(examples(user).targetNames, QStringList{"mass"});
            QCOMPARE(examples(user).inputNames, (QStringList{"size", "grade"}));
            QVERIFY(!question->isVisible());
        }
        change(user, "importRole3", "target");
        QCOMPARE(examples(user).targetNames, (QStringList{"mass", "grade"}));
    }

    void aChangeKeepsWhatTheUserHasBuilt() {
        Driver user(starterScene());
        open(user, "abc.csv", "a,b,c,kind\n4,10,7,fig\n2,30,1,pear\n7,20,3,fig\n5,60,2,pear\n1,40,9,fig\n");
        user.session().edit("Build", [](Scene& scene) {
            setLayers(scene, {{3, Activation::Tanh}, {1, Activation::Sigmoid}});
            setPreparation(scene, {Scaling::Range, {{Derived::Product, 1, 2}, {Derived::Sine, 0}}, 0.2, 7});
            const int weight = scene.plan.problem.network().indexOf({1, 0, 2});
            scene.plan.start[weight] = 42;
            scene.plan.training = {.rate = 0.003, .frozen = {weight}};
        });
        const Scene built = user.scene();
        change(user, "importRole1", "unused");
        const Plan plan = user.scene().plan;
        QCOMPARE(examples(user).inputNames, (QStringList{"b", "c"}));
        QVERIFY(plan.problem.network().layers() == built.plan.problem.network().layers());
        QVERIFY(plan.problem.data()->preparation() ==
                (Preparation{Scaling::Range, {{Derived::Product, 0, 1}}, 0.2, 7}));
        const int weight = plan.problem.network().indexOf({1, 0, 1});
        QCOMPARE(plan.start[weight], 42);
        QCOMPARE(plan.training.frozen, std::vector{weight});
        QCOMPARE(plan.training.rate, 0.003);

        change(user, "importRole2", "target");
        QCOMPARE(user.scene().plan.problem.network().layer(1).activation, Activation::Tanh);
        QCOMPARE(user.scene().plan.problem.network().layer(2).activation, Activation::Linear);
    }

    void whatTheUserLeftAloneFollowsTheData() {
        Driver user(starterScene());
        open(user, "fruit.csv", fruit);
        change(user, "importClasses", "amounts");
        change(user, "importScaling", "none");
        const Scene fresh = openSource(folder_.filePath("fruit.csv"),
                                       {.columns = {.classes = false}, .scaling = Scaling::None})
                                .scene;
        QVERIFY(user.scene().plan.problem.network() == fresh.plan.problem.network());
        QCOMPARE(user.scene().plan.problem.loss(), fresh.plan.problem.loss());
        QVERIFY(user.scene().plan.training == fresh.plan.training);
        QVERIFY(user.scene().plan.start == fresh.plan.start);
        QVERIFY(user.scene().stop == fresh.stop);
        QCOMPARE(user.text("dataSummary"), "Target: grade");
    }

    void anEncodingIsChosenByEye() {
        Driver user(starterScene());
        for (const char* rest : {";y\n1,5;2\n4;3,5\n", ";\xD4\xD0\xD3\xCA\xD2\n1,5;2\n4;3,5\n"}) {
            open(user, "old.csv", QByteArray("\xCC\xC0\xD1\xD1\xC0") + rest);
            QVERIFY(user.find<QPushButton>("encoding-windows-1251")->text().startsWith("МАССА;"));
            user.click("encoding-windows-1251");
            awaitReading(user);
            QCOMPARE(examples(user).inputNames, QStringList{"МАССА"});
            QVERIFY(user.find<QPushButton>("encoding-windows-1251")->isChecked());
        }
        open(user, "new.csv", "масса;y\n1,5;2\n4;3,5\n");
        QVERIFY(!user.window().findChild<QWidget*>("importEncodings")->isVisible());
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

    void aReadingThatFailsKeepsTheChoiceOfColumns() {
        Driver user(starterScene());
        open(user, "abc.csv", "a,b,c\n4,10,1.5\n2,30,2\n7,20,3\n");
        change(user, "importTarget", "b");
        change(user, "importEncoding", "UTF-16BE");
        QVERIFY(user.text("importError").contains("not valid"));
        change(user, "importEncoding", "UTF-8");
        QCOMPARE(examples(user).targetNames, QStringList{"b"});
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

        open(user, "book.xlsx", xlsxOf({{"Cover", xlsxRows("NA")}, {"Figs", xlsxRows("a,b\n1,2\n3,5")}}));
        const Scene before = user.scene();
        change(user, "importSheet", "Cover");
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
