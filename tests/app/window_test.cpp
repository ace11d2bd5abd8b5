#include "app/export/picture_preview.h"
#include "core/scene/scene_file.h"
#include "core/scene/starter.h"
#include "tests/app/driver.h"
#include "tests/app/text_faults.h"
#include "tests/support/examples.h"
#include "tests/support/registry.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/undo_offer.h"
#include "widgets/stage/board.h"
#include "widgets/stage/view_list.h"
#include "widgets/views/ground/ground_view.h"

#include <QClipboard>
#include <QDialog>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>
#include <QSettings>
#include <QTemporaryDir>

namespace downhill::test {

class WindowTest : public QObject {
    Q_OBJECT

    static constexpr QSize phone{360, 740};
    static constexpr QSize laptop{1366, 768};

    static void rest(Driver& user) {
        for (int round = 0; round < 6; ++round)
            user.settle();
    }

    static QRect placeOf(Driver& user, const QWidget& widget) {
        return {widget.mapTo(&user.window(), QPoint()), widget.size()};
    }

    static bool isInSight(Driver& user, const QString& id) {
        const auto* widget = user.find<QWidget>(id);
        for (const QWidget* around = widget->parentWidget(); around; around = around->parentWidget())
            if (!placeOf(user, *around).contains(placeOf(user, *widget)))
                return false;
        return true;
    }

    static QHash<QWidget*, QRect> placesOfControls(Driver& user) {
        QHash<QWidget*, QRect> places;
        for (QWidget* widget : user.window().findChildren<QWidget*>())
            if (widget->isVisible() && (widget->inherits("QSlider") || widget->inherits("QToolButton")) &&
                !user.window().notice().isAncestorOf(widget) &&
                !user.window().stage().undoOffer().isAncestorOf(widget))
                places.insert(widget, placeOf(user, *widget));
        return places;
    }

    static void swipe(Driver& user, const QWidget& widget, const QPoint& from, const QPoint& by) {
        static QPointingDevice* const screen = QTest::createTouchDevice();
        QWindow* window = user.window().windowHandle();
        const QPoint start = widget.mapTo(&user.window(), from);
        QTest::touchEvent(window, screen).press(0, start);
        for (int move = 1; move <= 10 && !by.isNull(); ++move) {
            QTest::qWait(10);
            QTest::touchEvent(window, screen).move(0, start + by * move / 10);
        }
        QTest::qWait(50);
        QTest::touchEvent(window, screen).release(0, start + by);
        for (QScroller* gliding : QScroller::activeScrollers())
            gliding->stop();
        rest(user);
    }

    static void tap(Driver& user, const QString& id) {
        auto* widget = user.find<QWidget>(id);
        swipe(user, *widget, widget->rect().center(), {});
    }

    static void pressRussian(Driver& user, QChar letter, Qt::KeyboardModifiers modifiers = {}) {
        QTest::sendKeyEvent(QTest::Click, user.window().windowHandle(),
                            static_cast<Qt::Key>(letter.toUpper().unicode()), letter, modifiers);
        user.settle();
    }

private slots:
    void cleanup() {
        setLanguage(Language::English);
        QSettings().clear();
    }

    void theFirstScreenHasTheLineTheBallAndTheNeuron() {
        Driver user(starterScene(), laptop);
        for (const char* id : {"data", "surface", "network"})
            QVERIFY2(isInSight(user, id), id);
        QVERIFY(user.find<View>("data")->height() > 350 && user.find<View>("surface")->height() > 350);
        QCOMPARE(user.scene().views().size(), 3);
    }

    void aFieldNamesItsBoundsExactly() {
        Driver user(starterScene());
        user.click("dataHeader");
        user.click("shape");
        user.click("data-moons");
        user.type("dataSeed", "-1");
        QVERIFY(user.window().notice().text().contains("from 0 to 4\u202F294\u202F967\u202F295"));
    }

    void aSlipIsToldInTheWindowWhereItWasMade() {
        Driver user(starterScene());
        user.trigger("workedSolution");
        user.trigger("language-en"); // the stage is now younger than the solution's page
        user.type("rateField", "fast");
        QVERIFY(user.window().notice().text().contains("fast"));
    }

    void aFormulaCanBeTypedAsSoonAsItIsAskedFor() {
        Driver user(starterScene());
        user.click("modelHeader");
        user.click("toFormula");
        auto* field = user.find<QLineEdit>("formula");
        QVERIFY(field->hasFocus());
        QTest::keyClicks(field, " x^2 ");
        QTRY_COMPARE(user.moment().problem().parameterCount(), 1); // after a pause in the typing
        user.settle();
        QTest::keyClicks(field, "+ 25y^2");
        QCOMPARE(field->text(), " x^2 + 25y^2");
    }

    void theSpiralGetsTheRoom() {
        for (const auto& [size, side] : {std::pair{laptop, 450}, {{800, 600}, 360}, {phone, 280}}) {
            Driver user(exampleScene("spiral"), size);
            const QSize data = user.find<View>("data")->size();
            QVERIFY2(std::min(data.width(), data.height()) >= side, QTest::toString(data));
        }
    }

    void cardsNeverOverlapOrLeaveTheBoard() {
        using enum ViewId;
        const std::vector all{Data, Surface, Network, Error, Steps, Score, Top, Table, Chain, Code, Check};
        for (const QSize room :
             {QSize(333, 500), {514, 470}, {724, 240}, {788, 440}, {1080, 660}, {3500, 2050}})
            for (int count = 1; count <= std::ssize(all); ++count)
                for (const int variant : {0, 1, 2, 3}) {
                    const Seating seating{.room = room,
                                          .views = {all.begin(), all.begin() + count},
                                          .footer = variant > 0 ? std::optional(Step) : std::nullopt,
                                          .sizes = {},
                                          .inPhases = variant == 2,
                                          .underWords = variant == 3};
                    const Arrangement cards = arrangementOf(seating);
                    QCOMPARE(cards.places.size(), count + (variant > 0 ? 1 : 0));
                    for (const auto& [id, place] : cards.places) {
                        QVERIFY(QRect(0, 0, room.width(), cards.height).contains(place));
                        QVERIFY(place.width() >= 300 && place.height() >= (id == Step ? 128 : 196));
                        for (const auto& other : cards.places)
                            QVERIFY(other.first == id || !other.second.intersects(place));
                    }
                }
    }

    void aGapResizesTheCardsAndTheSceneKeepsTheirSizes() {
        Driver user(exampleScene("spiral"), laptop);
        const auto sizes = [](Driver& of) {
            return QList{of.find<View>("data")->size(), of.find<View>("network")->size(),
                         of.find<View>("step")->size()};
        };
        const auto gapBefore = [&](const QString& id, const QPoint& side) {
            const QRect card = placeOf(user, *user.find<View>(id)->parentWidget());
            return user.window().childAt(side.x() ? QPoint(card.left() - 4, card.center().y())
                                                  : QPoint(card.center().x(), card.top() - 4));
        };
        const auto pull = [&](QWidget* gap, const QPoint& by) {
            QWindow* window = user.window().windowHandle();
            const QPoint from = placeOf(user, *gap).center();
            QTest::mousePress(window, Qt::LeftButton, {}, from);
            QTest::mouseMove(window, from + by / 2);
            QTest::mouseMove(window, from + by);
            QTest::mouseRelease(window, Qt::LeftButton, {}, from + by);
            rest(user);
        };
        rest(user);
        const QList<QSize> usual = sizes(user);
        pull(gapBefore("network", {1, 0}), {-100, 0});
        QCOMPARE(sizes(user), (QList{usual[0] - QSize(100, 0), usual[1] + QSize(100, 0), usual[2]}));
        pull(gapBefore("error", {0, 1}), {0, 40});
        QCOMPARE(sizes(user)[1], usual[1] + QSize(100, 40));
        pull(gapBefore("step", {0, 1}), {0, -50});
        QCOMPARE(sizes(user)[2], usual[2] + QSize(0, 50));
        pull(gapBefore("network", {1, 0}), {900, 0});
        QVERIFY(sizes(user)[1].width() > 200);
        gapBefore("network", {1, 0})->setFocus();
        const int widest = sizes(user)[0].width();
        user.press(Qt::Key_Left);
        QCOMPARE(sizes(user)[0].width(), widest - 24);

        Driver reopened(parseScene(sceneText(user.scene())), laptop);
        QTRY_COMPARE(sizes(reopened), sizes(user));
        QTest::mouseDClick(gapBefore("network", {1, 0}), Qt::LeftButton);
        rest(user);
        QCOMPARE(sizes(user), usual);
    }

    void noViewEvictsAnother() {
        Driver user(starterScene(), {1024, 640});
        std::vector<ViewId> expected = user.scene().views();
        for (const ViewId id :
             {ViewId::Table, ViewId::Chain, ViewId::Error, ViewId::Code, ViewId::Top, ViewId::Steps}) {
            user.session().showView(user.scene(), expected.emplace_back(id));
            rest(user);
            QVERIFY(user.scene().views() == expected);
            QVERIFY2(isInSight(user, nameOf(id)), qPrintable(nameOf(id)));
        }
        user.session().showAnswerView(user.scene());
        rest(user);
        expected.insert(expected.begin(), ViewId::Answer);
        QVERIFY(parseScene(sceneText(user.scene())).views() == expected);
        QVERIFY(isInSight(user, "answer"));
    }

    void aMenuOffersTheViewsThatApply() {
        const auto offered = [](const Scene& scene) {
            QMenu menu;
            listViews(menu, scene, {}, [](ViewId) {});
            QSet<QString> ids;
            for (const QAction* item : menu.actions())
                if (item->objectName().startsWith("show-"))
                    ids << item->objectName().mid(5);
            return ids;
        };
        QCOMPARE(offered(exampleScene("bowl")),
                 (QSet<QString>{"surface", "top", "weight", "error", "steps", "gates", "check"}));
        QVERIFY(!offered(starterScene()).contains("hidden") && !offered(starterScene()).contains("pictures"));
        QSet<QString> ever{"step", "race"};
        for (const Example& example : exampleScenes())
            ever += offered(example.scene);
        QCOMPARE(ever.size(), countOf<ViewId>);
    }

    void noticesMoveNoControl() {
        for (const QSize size : {laptop, phone}) {
            Driver user(starterScene(), size);
            rest(user);
            const auto before = placesOfControls(user);
            user.window().notice().tell(QString("Something could not be read. ").repeated(8), true);
            user.window().stage().undoOffer().offer("The run was at step 120, and has started again.", [] {});
            rest(user);
            QVERIFY(placesOfControls(user) == before);
            QVERIFY(isInSight(user, "notice") && isInSight(user, "undoOffer") && isInSight(user, "next"));
            QCOMPARE(faultsInText(user.window().notice()) + faultsInText(user.window().stage().undoOffer()),
                     QStringList());
        }
    }

    void longNotesLeaveTheSettingsInSight() {
        Scene scene = starterScene();
        scene.notes = QString("A line of the notes.\n").repeated(60);
        Driver user(scene, {800, 600});
        rest(user);
        QVERIFY(isInSight(user, "dataHeader") && isInSight(user, "compareHeader"));
    }

    void aFingerScrollsThePhoneAndStillMovesTheBall() {
        Driver user(starterScene(), phone);
        rest(user);
        const QScrollBar* bar = user.find<QScrollArea>("boardScroller")->verticalScrollBar();
        const Scene before = user.scene();
        swipe(user, *user.find<QWidget>("pageText"), {100, 80}, {0, -120});
        const int overWords = bar->value();
        QVERIFY(overWords > 60);
        auto& surface = *user.find<GroundView>("surface");
        swipe(user, surface, {20, 10}, {0, -120});
        QVERIFY(bar->value() > overWords + 60);
        QVERIFY(user.scene() == before);

        const int resting = bar->value();
        swipe(user, surface, surface.ballOnScreen()->toPoint(), {10, 50});
        QVERIFY(user.scene().plan.start != starterScene().plan.start);
        QCOMPARE(bar->value(), resting);
        tap(user, "next");
        QCOMPARE(user.text("stepReadout"), "1");
    }

    void aSwipeThatBeginsOnAButtonDoesNotPressIt() {
        Driver user(starterScene(), phone);
        tap(user, "showSettings");
        swipe(user, *user.find<QWidget>("resumeCourse"), {20, 30}, {0, -25});
        QVERIFY(!user.window().course().guidance().lesson);
        QVERIFY(user.find<QScrollArea>("boardScroller")->verticalScrollBar()->value() > 0);
        QVERIFY(isInSight(user, "trainingHeader"));
    }

    void aPhoneAlwaysHasThePagesAndTheTransportInReach() {
        Driver user(starterScene(), phone);
        user.window().course().openLesson("rate");
        rest(user);
        QScrollBar* bar = user.find<QScrollArea>("boardScroller")->verticalScrollBar();
        bar->setValue(bar->maximum());
        for (const char* id : {"next", "play", "back", "nextPage", "previousPage", "menu", "help"})
            QVERIFY2(isInSight(user, id) && user.find<QWidget>(id)->height() >= 38, id);
        tap(user, "previousPage");
        user.window().course().turnTo(1);
        rest(user);
        QVERIFY(isInSight(user, "pageTitle"));
        user.window().resize(laptop);
        rest(user);
        QVERIFY(isInSight(user, "pageTitle") && isInSight(user, "nextPage") && isInSight(user, "next"));
    }

    void dialogsFitTheWindow_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("inRussian");
        for (const QSize size : {phone, {800, 600}, laptop})
            for (const bool inRussian : {false, true})
                QTest::addRow("%d %s", size.width(), inRussian ? "ru" : "en") << size << inRussian;
    }
    void dialogsFitTheWindow() {
        QFETCH(QSize, size);
        QFETCH(bool, inRussian);
        setLanguage(inRussian ? Language::Russian : Language::English);
        Driver user(exampleScene("backpropagation"), size);
        QStringList faults;
        const auto look = [&](const QString& id) {
            auto* dialog = user.find<QDialog>(id);
            rest(user);
            faults += faultsInText(*dialog);
            if (!user.window().geometry().contains(dialog->frameGeometry()))
                faults << id + " overhangs the window";
            if (auto* whole = dialog->findChild<QScrollArea*>({}, Qt::FindDirectChildrenOnly);
                whole && id != "homeworkForm" && whole->horizontalScrollBar()->maximum() > 0)
                faults << id + " scrolls sideways";
            if (const QString folder = qEnvironmentVariable("DOWNHILL_SCREENSHOTS"); !folder.isEmpty())
                dialog->grab().save(QString("%1/%2 %3.png").arg(folder, QTest::currentDataTag(), id));
            return dialog;
        };
        for (const auto& [command, id] : {std::pair{"newHomework", "homeworkForm"},
                                          {"workedSolution", "solutionPage"},
                                          {"share", "shareDialog"},
                                          {"export-picture", "pictureDialog"},
                                          {"worksheets", "askDialog"}}) {
            user.trigger(command);
            if (id == QString("solutionPage"))
                QTRY_VERIFY(user.text("solution").size() > 500);
            if (id == QString("pictureDialog"))
                QTRY_VERIFY_WITH_TIMEOUT(!user.find<PicturePreview>("picturePreview")->image().isNull(),
                                         60'000);
            look(id)->reject();
        }
        user.trigger("myBook");
        look("bookDialog");
        user.click("bookParts");
        look("bookDialog")->reject();

        const QTemporaryDir folder;
        user.window().files().open(
            writeFile(folder.filePath("fruit.csv"), "size,mass,kind\n1,10,fig\n2,30,pear\n3,20,fig\n"));
        QTRY_VERIFY(!user.window().files().isReading());
        look("importPreview");
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void commandsWorkWithRussianLettersAlone() {
        Driver user(starterScene());
        pressRussian(user, u'п'); // on the key G
        QVERIFY(user.scene().display.gradient);
        pressRussian(user, u'ъ');
        QCOMPARE(user.scene().display.decimals, 5);
        user.type("rateField", "3");
        pressRussian(user, u'я', Qt::ControlModifier);
        QCOMPARE(user.moment().training().rate, 12.0);

        auto* field = user.find<QLineEdit>("rateField");
        field->setFocus();
        pressRussian(user, u'ф', Qt::ControlModifier);
        pressRussian(user, u'с', Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "12");
        pressRussian(user, u'п');
        QCOMPARE(field->text(), "п");
        QVERIFY(user.scene().display.gradient);
    }
};

DOWNHILL_TEST(WindowTest);

} // namespace downhill::test

#include "window_test.moc"
