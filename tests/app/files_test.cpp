#include "core/scene/starter.h"
#include "tests/app/driver.h"
#include "tests/support/registry.h"
#include "widgets/controls/notice.h"

#include <QMimeData>
#include <QTemporaryDir>

namespace downhill::test {

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString written(const QString& name, const QByteArray& content) const {
        return writeFile(folder_.filePath(name), content);
    }

    static void drop(Driver& user, const QString& path) {
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &enter);
        QDropEvent event({50, 50}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &event);
        QTRY_VERIFY(!user.window().files().isReading());
        user.settle();
    }

private slots:
    void aSavedSceneOpensExactlyAsItWas() {
        const QString path = folder_.filePath("saved.downhill");
        Driver first(starterScene());
        first.click("next", 4);
        first.type("rateField", "33");
        first.click("next", 4);
        first.click("logHeight");
        first.drag(*first.find<QWidget>("surface"), {20, 20}, {90, 50});
        QVERIFY(first.window().isWindowModified());
        QVERIFY(first.window().files().saveTo(path));
        QVERIFY(!first.window().isWindowModified());

        Driver second(bowl(0.1));
        drop(second, path);
        QVERIFY(second.moment().frame->state == first.moment().frame->state);
        QCOMPARE(sceneText(second.session().sceneToSave()), sceneText(first.session().sceneToSave()));
    }

    void aDroppedTableLearnsAndUndoBringsTheOldSceneBack() {
        Driver user(starterScene());
        user.type("rateField", "2");
        drop(user, written("line.csv", "<b>size</b>,price\n1000,300\n2000,480\n3000,730\n"));
        QCOMPARE(user.moment().problem().rows(), 3);
        const double before = user.moment().frame->loss;
        user.click("next", 20);
        QVERIFY(user.moment().frame->loss < before / 100);
        user.press(Qt::Key_Z, 1, Qt::ControlModifier);
        QCOMPARE(user.moment().problem().rows(), 80);
        QCOMPARE(user.scene().plan.training.rate, 2);
    }

    void badInputLeavesTheSceneAsItWas() {
        Driver user(starterScene());
        user.click("next", 3);
        const Scene before = user.scene();
        drop(user, written("bad.downhill", "{\"format\": 1,\n \"titel\": \"\"}"));
        QVERIFY(user.scene() == before);
        QVERIFY2(user.window().notice().text().contains("bad.downhill: titel: unknown key"),
                 qPrintable(user.window().notice().text()));
    }
};

DOWNHILL_TEST(FilesTest);

} // namespace downhill::test

#include "files_test.moc"
