#include "app/files/unsaved_copies.h"
#include "app/window/keeper.h"
#include "core/data/bundled.h"
#include "core/scene/scene_file.h"
#include "core/scene/starter.h"
#include "core/source.h"
#include "core/support/save_file.h"
#include "tests/app/driver.h"
#include "tests/support/registry.h"
#include "widgets/controls/notice.h"

#include <QComboBox>
#include <QDir>
#include <QSemaphore>
#include <QSettings>
#include <QTableView>
#include <QTemporaryDir>

namespace downhill::test {

/// Scenes with so much data that they are written in the background, and only once for their spare copy.
class LargeFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static Scene largeScene() {
        Examples examples = examplesOf(Bundle::Digits);
        examples.removeRow(0);
        Scene scene = sceneFor(examples, Scaling::Range);
        scene.display.views = {ViewId::Error};
        scene.display.pathAhead = false;
        scene.stop.steps = 5; // or looking ahead would take most of the time
        return scene;
    }

    static Saver& saverOf(Driver& user) { return user.window().files().chooser().saver(); }

    /// Asks for a save, and keeps it from being done until the semaphore is released.
    static void beginSave(Driver& user, const QString& path, QSemaphore& gate) {
        user.trigger("save");
        saverOf(user).run(true,
                          [&gate]() -> Then {
                              gate.acquire();
                              return [] {};
                          },
                          {});
        user.chooseFile(path);
    }

private slots:
    void init() {
        QSettings().clear();
        QDir(unsavedFolder()).removeRecursively();
    }

    void anEditDuringASaveIsStillUnsaved() {
        const QString path = folder_.filePath("edited.downhill");
        Driver user(largeScene());
        QSemaphore gate;
        beginSave(user, path, gate);
        user.type("rateField", "0.33");
        gate.release();
        saverOf(user).finish();
        QCOMPARE(loadScene(path).plan.training.rate, 0.1);
        QCOMPARE(user.session().document().path(), path);
        QVERIFY(user.session().document().hasUnsavedWork());
        user.trigger("save");
        user.trigger("save");
        saverOf(user).finish();
        QCOMPARE(loadScene(path).plan.training.rate, 0.33);
        QVERIFY(!user.session().document().hasUnsavedWork());
    }

    void aSceneOpenedDuringASaveDoesNotTakeItsFile() {
        const QString path = folder_.filePath("replaced.downhill");
        Driver user(largeScene());
        QSemaphore gate;
        beginSave(user, path, gate);
        user.window().files().openBuiltIn(bowl(0.5), {});
        gate.release();
        saverOf(user).finish();
        QCOMPARE(user.session().document().path(), "");
        QCOMPARE(loadScene(path).plan.problem.data()->examples().count(), 1796);
        user.trigger("undo");
        QCOMPARE(user.session().document().file().version, versionOf(path));
    }

    void closingWaitsForASaveAndStaysIfItFails() {
        for (const bool fails : {false, true}) {
            const QString path = folder_.filePath(fails ? "blocked.downhill" : "closed.downhill");
            Driver user(largeScene());
            user.type("rateField", "0.33");
            QSemaphore gate;
            beginSave(user, path, gate);
            const bool closedAtOnce = user.window().close();
            if (fails)
                QDir().mkdir(path);
            gate.release();
            saverOf(user).finish();
            QVERIFY(!closedAtOnce);
            QCOMPARE(user.window().isVisible(), fails);
            QVERIFY(fails || loadScene(path).plan.training.rate == 0.33);
        }
    }

    /// The window is never closed here, just as when the process is killed.
    void theSpareCopyWritesItsRowsOnceAndOutlivesACrash() {
        {
            Keeper keeper;
            Driver user(largeScene());
            user.window().keepWith(keeper);
            user.type("rateField", "0.2");
            QVERIFY(keeper.keepNow());
            const QString copy = QSettings().value("last/scene").toString();
            const QByteArray first = versionOf(copy);
            user.type("rateField", "0.33");
            user.session().edit("Scaling", [](Scene& scene) {
                DatasetPtr& data = scene.plan.problem.fitting().data;
                data = std::make_shared<const Dataset>(data->examples(), Preparation{Scaling::Standard});
            });
            user.click("next", 2);
            QVERIFY(keeper.keepNow());
            QCOMPARE(versionOf(copy), first);
            QVERIFY(QFileInfo(copy + ".sequel").size() < QFileInfo(copy).size() - 30'000);
        }
        Keeper keeper;
        const Keeper::Place place = keeper.lastPlace().value();
        QCOMPARE(place.scene.plan.training.rate, 0.33);
        QCOMPARE(place.scene.plan.problem.data()->scaling(), Scaling::Standard);
        QCOMPARE(place.scene.plan.saved.value().step, 2);
        Driver user(place.scene);
        user.window().keepWith(keeper, place.unsavedCopy);
        QVERIFY(user.window().files().saveTo(folder_.filePath("kept.downhill")));
        QVERIFY(keeper.keepNow());
        QCOMPARE(QDir(unsavedFolder()).entryList(QDir::Files), QStringList());
    }

    void thePreviewShowsPicturesAndTakesNoForAnAnswer() {
        Driver user(starterScene());
        const auto pictureOnceRead = [&user] {
            while (user.window().files().isReading())
                QTest::qWait(5);
            user.settle();
            return user.scene().plan.problem.data()->examples().picture;
        };
        user.window().files().open(
            writeFile(folder_.filePath("pictures.csv"),
                      "label,px0,px1,px2,px3\n3,0,255,17,0\n5,0,0,200,9\n3,0,250,1,0\n"));
        QCOMPARE(pictureOnceRead(), (PictureSize{2, 2}));
        const QAbstractItemModel* model = user.find<QTableView>("importTable")->model();
        QCOMPARE(model->index(0, 2).data(), "255");
        QCOMPARE(model->index(0, 0).data(Qt::DecorationRole).value<QImage>().pixelColor(31, 0), Qt::black);
        QCOMPARE(user.find<QComboBox>("importPicture")->currentText(), "a picture, 2×2 (auto)");
        user.choose("importPicture", "not a picture");
        QVERIFY(!pictureOnceRead());
        QCOMPARE(user.scene().plan.problem.data()->scaling(), Scaling::Standard);
        QCOMPARE(user.scene().plan.problem.network().depth(), 1);
        user.choose("importPicture", "automatic");
        QVERIFY(pictureOnceRead());
    }
};

DOWNHILL_TEST(LargeFilesTest);

} // namespace downhill::test

#include "large_files_test.moc"
