#include "core/scene/starter.h"
#include "core/support/scheduler.h"
#include "tests/app/driver.h"
#include "tests/support/registry.h"
#include "widgets/controls/notice.h"

#include <QImageReader>
#include <QTemporaryDir>
#include <QThread>

namespace downhill::test {

/// The window works where there are no threads, as in a browser.
class OneThreadTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setThreadsAllowed(false); }
    void cleanup() { setThreadsAllowed(true); }

    void jobsRunInOrderBetweenEvents() {
        Lane lane;
        QList<int> order;
        for (const int job : {1, 2})
            lane.post([&order, job] { order << (QThread::currentThread() == qApp->thread() ? job : 0); });
        QVERIFY(order.isEmpty());
        QTRY_COMPARE(order, QList<int>({1, 2}));
    }

    void aRunPlaysAndIsExportedAsAnAnimation() {
        const QTemporaryDir folder;
        Scene scene = bowl(0.4);
        scene.stop.steps = 3;
        scene.display.speed = Display::flatOut;
        Driver user(scene);
        user.playToStop();
        QVERIFY(user.moment().frame->verdict && user.moment().landscape.surface &&
                user.moment().landscape.rates);
        user.trigger("export-animation");
        user.click("savePicture");
        user.chooseFile(folder.filePath("run.gif"));
        QTRY_VERIFY_WITH_TIMEOUT(user.window().notice().text().startsWith("Saved"), 120'000);
        QCOMPARE(QImageReader(folder.filePath("run.gif")).imageCount(), 4);
    }
};

DOWNHILL_TEST(OneThreadTest);

} // namespace downhill::test

#include "one_thread_test.moc"
