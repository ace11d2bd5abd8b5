#include "app/files/examples.h"
#include "core/explain/vocabulary.h"
#include "core/scene/starter.h"
#include "core/support/language.h"
#include "tests/app/driver.h"
#include "tests/app/text_faults.h"
#include "tests/support/registry.h"
#include "widgets/controls/notice.h"
#include "widgets/guide/gallery.h"
#include "widgets/guide/manual.h"
#include "widgets/guide/tile.h"

#include <QDir>
#include <QScopeGuard>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace downhill::test {

class GuideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyExampleOpensFromItsThumbnail() {
        Driver user(starterScene());
        for (const Example& example : exampleScenes()) {
            user.click("examples");
            QTRY_VERIFY(user.find<Tile>("example-" + example.id)->hasGlimpse());
            user.click("example-" + example.id);
            QCOMPARE(user.scene().title, example.scene.title);
            QVERIFY(user.window().findChild<Gallery*>()->isHidden());
        }
    }

    void aDataSetIsAnEditOfTheScene() {
        Driver user(starterScene());
        user.click("examples");
        user.click("data-moons");
        QCOMPARE(user.scene().plan.problem.data()->examples().recipe.value().shape, Shape::Moons);
        user.trigger("undo");
        QCOMPARE(user.scene().title, starterScene().title);
        user.click("examples");
        user.click("data-digits");
        QCOMPARE(user.scene().plan.problem.data()->examples().count(), 1797);
        user.trigger("undo");
        QCOMPARE(user.scene().title, starterScene().title);
    }

    void theGalleryKeepsTheKeysToItself() {
        Driver user(starterScene());
        user.click("examples");
        user.press(Qt::Key_Right, 3);
        user.press(Qt::Key_Backtab);
        QCOMPARE(user.scene().position.step, 0);
        user.press(Qt::Key_Return);
        QCOMPARE(user.scene().title, exampleScenes()[1].scene.title);
        user.press(Qt::Key_Space);
        QVERIFY(user.session().isPlaying());
        user.click("examples");
        user.press(Qt::Key_Escape);
        QVERIFY(user.window().findChild<Gallery*>()->isHidden());
    }

    void theGalleryLetsTheMenusChordsThrough() {
        Driver user(starterScene());
        user.click("examples");
        user.press(Qt::Key_N, 1, Qt::ControlModifier);
        QVERIFY(QApplication::activeModalWidget());
    }

    void aNoticeMakesWayOnceItHasBeenRead() {
        Driver user(starterScene());
        Notice& notice = user.window().notice();
        notice.tell("Saved.");
        QTest::qWait(2400);
        QCOMPARE(notice.text(), "Saved.");
        user.press(Qt::Key_Right);
        QCOMPARE(notice.text(), "");
        notice.tell("Failed.", true);
        QTest::qWait(2400);
        user.press(Qt::Key_Right);
        QCOMPARE(notice.text(), "Failed.");
    }

    void aThumbnailShadesRowsByTheirClass() {
        const auto glimpse = std::get<RowsGlimpse>(glimpseOf(linkedExample("xor")));
        constexpr int last = RowsGlimpse::side - 1;
        QCOMPARE(glimpse.places.size(), 4U);
        for (std::size_t row = 0; row < glimpse.places.size(); ++row) {
            const QPoint cell = (last * glimpse.places[row]).toPoint();
            QCOMPARE(glimpse.regions[(last - cell.y()) * RowsGlimpse::side + cell.x()], glimpse.marks[row]);
        }
    }

    void nothingIsClipped() {
        const auto inEnglish = qScopeGuard([] { setLanguage(Language::English); });
        for (const Language language : {Language::English, Language::Russian})
            for (const QSize& size : {QSize(360, 740), QSize(800, 600), QSize(1366, 768)}) {
                setLanguage(language);
                Driver user(starterScene(), size);
                user.trigger("examples");
                QCOMPARE(faultsInText(*user.find<QWidget>("gallery")), QStringList());
                user.trigger("help");
                user.settle();
                QCOMPARE(faultsInText(*user.find<QWidget>("helpPanel")), QStringList());
            }
    }

    void helpFindsWordsSymbolsAndPages() {
        Driver user(starterScene());
        user.click("help");
        auto* page = user.find<QTextBrowser>("helpPage");
        for (const auto& [word, meaning] : vocabulary())
            QVERIFY2(page->toPlainText().contains(meaning), qPrintable(word));
        user.type("helpSearch", "EPOCH");
        QVERIFY(page->toPlainText().startsWith("Epoch\nOne pass"));
        QVERIFY(page->toPlainText().contains("The window › "));
        user.type("helpSearch", "J");
        QVERIFY(page->toPlainText().contains("J is the error"));
        user.type("helpSearch", "<b>nowhere");
        QCOMPARE(page->toPlainText(), "Nothing in Help has these words.");

        Q_EMIT page->anchorClicked(QUrl("students.md#your-homework"));
        QCOMPARE(page->cursorForPosition({30, 14}).block().text(), "Your homework");
        user.click("closeHelp");
        QVERIFY(!page->isVisible());
    }

    void everyLinkOfTheManualLeadsSomewhere() {
        QStringList unlisted = QDir(":/docs").entryList();
        for (const ManualSection& listed : manualPages())
            QVERIFY2(unlisted.removeOne(listed.address), qPrintable(listed.address));
        QCOMPARE(unlisted, QStringList({"architecture.md", "performance.md"}));

        QStringList broken;
        for (const QString& name : QDir(":/docs").entryList()) {
            QTextDocument page;
            QVERIFY(setManualPage(page, name));
            for (const QTextFormat& format : page.allFormats()) {
                const QString link = format.toCharFormat().anchorHref();
                if (link.isEmpty() || link.startsWith("https://"))
                    continue;
                const QString address = link.startsWith('#') ? name + link : link;
                if (QTextDocument other;
                    !setManualPage(other, address) || !headingAt(other, address).isValid())
                    broken << name + " → " + link;
            }
        }
        broken.removeDuplicates();
        QCOMPARE(broken, QStringList());
    }
};

DOWNHILL_TEST(GuideTest);

} // namespace downhill::test

#include "guide_test.moc"
