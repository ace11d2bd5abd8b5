#include "app/files/unsaved_copies.h"
#include "app/window/keeper.h"
#include "core/lesson/built_in.h"
#include "core/scene/scene_file.h"
#include "core/scene/starter.h"
#include "tests/app/driver.h"
#include "tests/support/practice.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

namespace downhill::test {

class KeeperTest : public QObject {
    Q_OBJECT

    static qsizetype copies() { return QDir(unsavedFolder()).entryList(QDir::Files).size(); }

private slots:
    void init() {
        QSettings().clear();
        QDir(unsavedFolder()).removeRecursively();
    }

    void theFirstStartHasNoPlaceToReturnTo() { QVERIFY(!Keeper().lastPlace()); }

    /// The window is never closed here, just as when the process is killed.
    void unsavedChangesOutliveACrash() {
        Vector theta;
        {
            Keeper keeper;
            Driver user(starterScene());
            keeper.watch(user.window(), {});
            user.click("next", 2);
            user.type("rateField", "33");
            user.click("next", 2);
            theta = user.moment().frame->parameters();
            user.trigger("buildLecture");
            user.click("capturePage");
            QTRY_VERIFY(QSettings().contains("last/lecture") && copies() == 2 &&
                        loadScene(QSettings().value("last/scene").toString()).position.step == 4);
        }
        Keeper keeper;
        const auto place = keeper.lastPlace();
        QVERIFY(place);
        Driver user(place->scene);
        keeper.watch(user.window(), place->unsavedCopy);
        QCOMPARE(user.moment().frame->parameters(), theta);
        QCOMPARE(user.moment().training().rate, 33);
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(user.window().desk().lecture()->pages.size(), 1);
    }

    void openingAnotherSceneKeepsTheChangesAndSavingDropsTheCopy() {
        const QTemporaryDir folder;
        Keeper keeper;
        Driver user(starterScene());
        keeper.watch(user.window(), {});
        user.type("rateField", "33");
        user.trigger("new");
        QVERIFY(keeper.keepNow());
        QCOMPARE(copies(), 1);
        user.type("rateField", "44");
        QVERIFY(keeper.keepNow());
        QCOMPARE(copies(), 2);
        QVERIFY(user.window().files().saveTo(folder.filePath("kept.downhill")));
        QVERIFY(keeper.keepNow());
        QCOMPARE(copies(), 1);
        QCOMPARE(
            loadScene(QDir(unsavedFolder()).entryInfoList(QDir::Files).front().filePath()).plan.training.rate,
            33);
    }

    void undoingAnOpeningKeepsTheAnswersGivenSince() {
        Keeper keeper;
        Driver user(starterScene());
        keeper.watch(user.window(), {});
        user.window().files().openBuiltIn(practised(oneWeight()), {});
        user.settle();
        user.type("answer", "2.25");
        user.trigger("undo");
        user.trigger("rateUp");
        QVERIFY(keeper.keepNow());
        QVERIFY(
            std::ranges::any_of(QDir(unsavedFolder()).entryInfoList(QDir::Files), [](const QFileInfo& copy) {
                return loadScene(copy.filePath()).practice.has_value();
            }));
    }

    void aLaterStartReturnsToThePageAndItsTicks() {
        const QString id = builtInLessons().front().id;
        {
            Keeper keeper;
            Driver user(starterScene());
            keeper.watch(user.window(), {});
            user.window().course().recall({{id, {0}}}, {});
            user.click("resumeCourse");
            QVERIFY(user.window().close());
        }
        Keeper keeper;
        const auto place = keeper.lastPlace();
        QVERIFY(place && place->origin.lesson);
        QCOMPARE(place->origin.lesson->source, id);
        QCOMPARE(place->origin.page, 1);
        Driver user(place->scene);
        keeper.watch(user.window(), {});
        QVERIFY(user.window().course().guidance().done.value(id).contains(0));
        QVERIFY(!Keeper().lastPlace()); // a second window starts afresh
    }
};

DOWNHILL_TEST(KeeperTest);

} // namespace downhill::test

#include "keeper_test.moc"
