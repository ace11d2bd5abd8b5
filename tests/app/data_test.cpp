#include "tests/app/driver.h"
#include "tests/support/examples.h"
#include "tests/support/registry.h"
#include "widgets/controls/notice.h"
#include "widgets/views/data/data_view.h"

#include <QAbstractItemView>
#include <QTemporaryDir>

namespace downhill::test {

class DataTest : public QObject {
    Q_OBJECT

private slots:
    void thePresetsLearn() {
        for (const auto& [id, least] : {std::pair{"irises", 0.95}, {"spiral", 0.99}}) {
            const Scene scene = exampleScene(id);
            const Vector theta = trainedToVerdict(scene).trainer.state().parameters;
            const Predictions score = predictRows(scene.plan.problem, theta);
            QVERIFY2(score.right > least * score.count, id);
            if (scene.plan.problem.hasTestRows()) {
                const Predictions heldOut = predictTestRows(scene.plan.problem, theta);
                QVERIFY2(heldOut.right > least * heldOut.count, id);
            }
        }
    }

    void pointsAreAddedDraggedRelabelledAndUndone() {
        Scene scene = threeRowPerceptron();
        scene.display.views = {ViewId::Data, ViewId::Surface};
        Driver user(scene);
        const auto examples = [&] { return user.scene().plan.problem.data()->examples(); };
        auto& view = *user.find<DataView>("data");
        const auto pixelOf = [&](double x, double y) {
            return view.findChild<Plot*>()->map()(x, y).toPoint();
        };
        user.click("editPoints");
        const auto surface = user.moment().landscape.surface;
        user.clickAt(view, pixelOf(0.8, 0.5));
        QCOMPARE(examples().count(), 4);
        QCOMPARE(examples().row(3)[2], 0.0);
        QVERIFY(user.moment().landscape.surface != surface);
        user.drag(view, pixelOf(0.8, 0.5), pixelOf(0.6, 0.4));
        COMPARE_NEAR(examples().row(3)[0], 0.6, 0.011);
        COMPARE_NEAR(examples().row(3)[1], 0.4, 0.011);
        user.clickAt(view, pixelOf(examples().row(3)[0], examples().row(3)[1]));
        QCOMPARE(examples().row(3)[2], 1.0);
        QTest::mouseClick(&view, Qt::RightButton, {}, pixelOf(1, 0.3));
        QCOMPARE(examples().count(), 3);
        QCOMPARE(examples().row(0)[0], 0.4);
        user.press(Qt::Key_Z, 4, Qt::ControlModifier);
        QVERIFY(user.scene().plan.problem.data() == scene.plan.problem.data());
    }

    void aTablesNotesGoWithItsData() {
        const QTemporaryDir folder;
        Driver user(threeRowPerceptron());
        user.window().files().open(
            writeFile(folder.filePath("gaps.csv"), "a,b,y\n1,2,3\n2,?,5\n4,1,7\n5,3,1\n"));
        QTRY_VERIFY(user.window().notice().text().contains("1 of 4"));
        user.session().document().history().undo();
        QCOMPARE(user.window().notice().text(), "");
    }

    void theTableTakesNumbersAndNothingElse() {
        Scene scene = threeRowPerceptron();
        scene.display.views = {ViewId::Table};
        Driver user(scene);
        QAbstractItemModel& rows = *user.find<QAbstractItemView>("rowsTable")->model();
        QVERIFY(rows.setData(rows.index(1, 0), "0,25"));
        user.settle();
        QVERIFY(!rows.setData(rows.index(1, 0), "much"));
        QCOMPARE(user.scene().plan.problem.data()->examples().row(1), (std::vector<double>{0.25, 0.5, 1}));
    }
};

DOWNHILL_TEST(DataTest);

} // namespace downhill::test

#include "data_test.moc"
