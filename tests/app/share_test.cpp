#include "app/files/share.h"
#include "core/link.h"
#include "core/scene/starter.h"
#include "tests/app/driver.h"
#include "tests/support/examples.h"
#include "tests/support/registry.h"
#include "tests/support/text_files.h"
#include "widgets/controls/notice.h"

#include <QClipboard>
#include <QLabel>
#include <QSettings>
#include <QTemporaryDir>

namespace downhill::test {

class ShareTest : public QObject {
    Q_OBJECT

    static QString copied() { return QGuiApplication::clipboard()->text(); }
    static QString status(Driver& user) { return user.find<QLabel>("shareStatus")->text(); }

    static void follow(Driver& user, const QString& link) {
        QGuiApplication::clipboard()->setText(link);
        user.trigger("paste");
        QTRY_VERIFY_WITH_TIMEOUT(!user.window().files().isReading(), 30'000);
        user.settle();
    }

private slots:
    void init() {
        QSettings().remove("share");
        QGuiApplication::clipboard()->clear();
        setPageAddress({});
    }

    void theAddressIsSetOnceAndTheLinkOpensAtItsStep() {
        Driver teacher(starterScene());
        teacher.click("next", 3);
        teacher.trigger("share");
        QCOMPARE(copied(), "");
        QVERIFY(status(teacher).contains("needs the web address"));
        teacher.type("shareAddress", "example.edu/nn/");
        QVERIFY(copied().startsWith("https://example.edu/nn/#scene="));
        teacher.click("closeShare");
        teacher.click("next");
        teacher.trigger("share");
        QCOMPARE(status(teacher), "The link is copied.");

        Driver student(bowl(0.1));
        follow(student, copied());
        QCOMPARE(student.moment().step(), 4);
        QCOMPARE(student.moment().frame->parameters(), teacher.moment().frame->parameters());
    }

    void copyingTakesTheAddressThatIsBeingTyped() {
        QSettings().setValue("share/address", "https://old.example/");
        Driver user(starterScene());
        user.trigger("share");
        auto* field = user.find<QLineEdit>("shareAddress");
        QTRY_VERIFY(field->isActiveWindow());
        field->setFocus();
        QTest::keyClicks(field, "nn/");
        user.click("copyLink");
        QVERIFY(copied().startsWith("https://old.example/nn/#scene="));
    }

    void inABrowserTheLinkPointsAtThePage() {
        QSettings().setValue("share/address", "https://elsewhere.example/");
        setPageAddress("http://example.edu/index.html?example=xor&play=1");
        Driver user(starterScene());
        user.trigger("share");
        QVERIFY(copied().startsWith("http://example.edu/index.html#scene="));
        QVERIFY(!user.window().findChild<QLineEdit*>("shareAddress"));
    }

    void everyExampleFitsALinkAfterTraining() {
        for (Example& example : exampleScenes()) {
            const State state = trained(example.scene, 20).state();
            example.scene.plan.saved = {std::max<StepCount>(state.step, 1), state.parameters, state.memory};
            QVERIFY2(shareablesOf(example.scene).front().linkAt("https://example.edu/"),
                     qPrintable(example.id));
        }
    }

    void aSceneTooLargeIsOfferedAsAFile() {
        setPageAddress("https://example.edu/");
        Driver user(sceneWith(R"("data": {"generated": {"shape": "line", "count": 12000}},
            "network": {"layers": [{"activation": "linear", "neurons": 1}]})"));
        user.trigger("share");
        QVERIFY(status(user).contains("too large"));
        QCOMPARE(copied(), "");
        const QTemporaryDir folder;
        user.click("shareFile");
        user.chooseFile(folder.filePath("large.downhill"));
        QCOMPARE(loadScene(folder.filePath("large.downhill")).plan.problem.rows(), 12000);
    }

    void aLinkOpensAnExampleAndABadOneChangesNothing() {
        Driver user(starterScene());
        follow(user, "https://example.edu/?example=ravine");
        QCOMPARE(user.scene().title, exampleScene("ravine").title);
        QCOMPARE(user.session().document().origin().example, "ravine");
        for (const char* ending : {"?example=gorge", "#scene=eJxLTEoGAAJN"}) {
            follow(user, QString("https://example.edu/") + ending);
            QVERIFY2(user.window().notice().text().startsWith("The link"), ending);
            QCOMPARE(user.scene().title, exampleScene("ravine").title);
        }
        user.window().files().openLink("https://example.edu/?example=spiral&play=1");
        QTRY_VERIFY_WITH_TIMEOUT(user.session().isPlaying(), 30'000);
    }

    void aLinkedLectureIsTakenUpAtTheNextStart() {
        {
            Keeper keeper;
            Driver user(starterScene());
            user.window().keepWith(keeper);
            follow(user, readTextFile(QFINDTESTDATA("../saved/format-1/lecture.link")));
            user.window().course().turnTo(0);
            QVERIFY(keeper.keepNow());
        }
        const Origin origin = Keeper().lastPlace().value().origin;
        QVERIFY(origin.lesson && origin.lesson->source.startsWith("#scene="));
        QCOMPARE(origin.page, 0);
    }
};

DOWNHILL_TEST(ShareTest);

} // namespace downhill::test

#include "share_test.moc"
