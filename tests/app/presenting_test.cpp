#include "core/lesson/built_in.h"
#include "core/scene/starter.h"
#include "tests/app/driver.h"
#include "tests/support/registry.h"
#include "widgets/controls/readout.h"
#include "widgets/course/prose.h"
#include "widgets/course/speaker_view.h"
#include "widgets/stage/board.h"
#include "widgets/stage/magnifier.h"
#include "widgets/stage/pen_strokes.h"
#include "widgets/views/ground/ground_view.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>
#include <QToolTip>

namespace downhill::test {

class PresentingTest : public QObject {
    Q_OBJECT

    /// A speaker whose mouse and finger go through the window, as real ones do.
    struct Speaker : Driver {
        explicit Speaker(Scene scene = starterScene(), const QSize& screen = {1024, 768})
            : Driver(std::move(scene), {780, 700}) {
            press(Qt::Key_F5);
            if (QGuiApplication::screens().size() == 1) {
                window().setWindowState({});
                window().setGeometry({{}, screen});
            }
            rest();
        }

        void rest() {
            for (int round = 0; round < 4; ++round)
                settle();
        }
        void open(const LessonPtr& lesson, int page) {
            window().course().open(lesson, page);
            rest();
        }
        Magnifier& magnifier() { return *window().findChild<Magnifier*>(); }
        QPoint onScreen(const QWidget& widget, const QPointF& point) {
            return (widget.mapTo(&window().stage(), point) * magnifier().factor()).toPoint();
        }
        QPoint middleOf(const QString& id) {
            const QWidget& widget = *find<QWidget>(id);
            return onScreen(widget, widget.rect().center());
        }
        QPoint ball() {
            const auto& ground = *find<GroundView>("surface");
            return onScreen(ground, ground.ballOnScreen().value());
        }
        void sweep(const QPoint& from, const QPoint& by, bool byFinger = false) {
            static QPointingDevice* const glass = QTest::createTouchDevice();
            QWindow* handle = window().windowHandle();
            if (byFinger)
                QTest::touchEvent(handle, glass).press(0, from);
            else
                QTest::mousePress(handle, Qt::LeftButton, {}, from);
            for (int part = 1; part <= 5; ++part)
                if (byFinger)
                    QTest::touchEvent(handle, glass).move(0, from + by * part / 5);
                else
                    QTest::mouseMove(handle, from + by * part / 5);
            if (byFinger)
                QTest::touchEvent(handle, glass).release(0, from + by);
            else
                QTest::mouseRelease(handle, Qt::LeftButton, {}, from + by);
            rest();
        }
        int ink() { return countPixels(window().grab().toImage(), inkColour); }
        QString wordsForClass() {
            QString words;
            for (const Prose* prose : window().stage().findChildren<Prose*>())
                words += prose->isVisible() ? prose->text() : QString();
            return words;
        }
    };

    /// Notes the area that a widget is asked to paint.
    struct PaintWatch : QObject {
        bool eventFilter(QObject*, QEvent* event) override {
            if (event->type() == QEvent::Paint)
                painted += static_cast<QPaintEvent*>(event)->region();
            return false;
        }
        QRegion painted;
    };

    static SpeakerView* notesWindow() {
        for (QWidget* window : QApplication::topLevelWidgets())
            if (auto* view = qobject_cast<SpeakerView*>(window); view && view->isVisible())
                return view;
        return nullptr;
    }

    static QString noted(const QString& id) {
        const QWidget* part = notesWindow()->findChild<QWidget*>(id);
        const auto* prose = qobject_cast<const Prose*>(part);
        return prose ? prose->text() : qobject_cast<const Readout*>(part)->text();
    }

    /// A program's screens are fixed when it starts, so this runs the test again in one that has them. It is
    /// false in that one.
    static bool isRunElsewhere(const QList<QRect>& screens) {
        if (QGuiApplication::screens().size() > 1)
            return false;
        QJsonArray list;
        for (const QRect& screen : screens)
            list << QJsonObject{{"name", QString::number(list.size())},
                                {"x", screen.x()},
                                {"y", screen.y()},
                                {"width", screen.width()},
                                {"height", screen.height()}};
        const QTemporaryDir folder;
        writeFile(folder.filePath("screens.json"),
                  QJsonDocument(QJsonObject{{"screens", list}, {"windowFrameMargins", false}}).toJson());
        QProcess again;
        again.setWorkingDirectory(folder.path());
        again.setProcessChannelMode(QProcess::MergedChannels);
        again.start(QCoreApplication::applicationFilePath(),
                    {"presenting_test", QTest::currentTestFunction(), "-platform",
                     "offscreen:configfile=screens.json"});
        if (!again.waitForFinished(120'000) || again.exitStatus() != QProcess::NormalExit ||
            again.exitCode() != 0)
            QTest::qFail(again.readAll().constData(), __FILE__, __LINE__);
        return true;
    }

    static constexpr QRect laptop{0, 0, 1366, 768};
    static constexpr QRect projector{1366, 0, 1024, 768};

private slots:
    void cleanup() { QSettings().clear(); }

    void aStrayClickMovesNothingButADragMovesTheBall() {
        Speaker user;
        const Plan plan = user.scene().plan;
        user.sweep(user.middleOf("surface"), {});
        user.sweep(user.ball(), {4, 3});
        QVERIFY(user.scene().plan == plan);
        user.sweep(user.ball(), {20, 40});
        QVERIFY(user.scene().plan != plan);

        user.open(builtInLesson("lecture"), 6);
        const Vector start = user.scene().plan.start;
        user.sweep(user.middleOf("weight"), {});
        QCOMPARE(user.scene().plan.start, start);
    }

    void pointingLeavesTheSceneAlone_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<bool>("byFinger");
        for (const char* tool : {"pen", "pointer", "spotlight"})
            for (const bool byFinger : {false, true})
                QTest::addRow("%s by %s", tool, byFinger ? "finger" : "mouse") << tool << byFinger;
    }
    void pointingLeavesTheSceneAlone() {
        QFETCH(QString, tool);
        QFETCH(bool, byFinger);
        Speaker user;
        const Scene before = user.scene();
        user.sweep(user.middleOf(tool), {}, byFinger);
        const QPoint ground = user.middleOf("surface") + QPoint(30, 20);
        user.sweep(ground, {60, 10}, byFinger);
        QVERIFY(user.scene() == before);
        const QImage seen = user.window().grab().toImage();
        if (tool == "spotlight")
            QVERIFY(qGray(seen.pixel(3, 3)) < 110 && qGray(seen.pixel(ground + QPoint(150, 10))) > 200);
        else
            QVERIFY(countPixels(seen, inkColour) > 100);

        user.sweep(user.ball(), {20, 40}, byFinger); // only a mouse can point without pressing
        QCOMPARE(user.scene().plan != before.plan, tool != "pen" && !byFinger);
        user.sweep(user.middleOf("next"), {}, byFinger);
        QCOMPARE(user.moment().step(), 1);
        user.sweep(user.middleOf("rate"), {-50, 0}, byFinger);
        QVERIFY(user.moment().training().rate < before.plan.training.rate);
    }

    void inkIsUndoneErasedAndBroughtBack() {
        Speaker user;
        user.open(builtInLesson("lecture"), 1);
        user.press(Qt::Key_D);
        user.sweep(user.middleOf("data"), {80, 0});
        const int one = user.ink();
        user.sweep(user.middleOf("network"), {80, 0});
        QVERIFY(one > 100 && user.ink() > 1.8 * one);
        user.press(Qt::Key_E);
        QCOMPARE(user.ink(), 0);
        user.press(Qt::Key_Backspace);
        QVERIFY(user.ink() > 1.8 * one);
        user.press(Qt::Key_Z, 1, Qt::ControlModifier);
        QVERIFY(user.ink() > 0.8 * one && user.ink() < 1.2 * one);
        user.press(Qt::Key_Z, 2, Qt::ControlModifier);
        QCOMPARE(user.ink(), 0);
        QCOMPARE(user.text("captionTitle"), "A neuron draws a line");
        user.press(Qt::Key_Escape);
        QVERIFY(user.window().presenter().isOn() && !user.find<QToolButton>("pen")->isChecked());
    }

    void inkStaysWhileItIsTrue() {
        Speaker user;
        user.open(builtInLesson("lecture"), 8);
        user.press(Qt::Key_D);
        user.sweep(user.middleOf("data"), {60, 0});
        const int onData = user.ink();
        user.sweep(user.middleOf("surface"), {60, 0});
        const int onBoth = user.ink();
        user.press(Qt::Key_PageDown, 2); // the answer, and a step
        user.rest();
        QCOMPARE(user.ink(), onBoth);
        user.session().changeDisplay([](Display& display) { display.camera.azimuth += 20; });
        user.rest();
        QVERIFY(user.ink() > 0.8 * onData && user.ink() < 1.2 * onData);
        user.sweep(user.middleOf("captionTitle"), {60, 0});
        user.press(Qt::Key_T);
        user.rest();
        QCOMPARE(user.ink(), 0);
        user.press(Qt::Key_T);
        user.rest();
        user.sweep(user.middleOf("data"), {60, 0});
        user.press(Qt::Key_V);
        QCOMPARE(user.ink(), 0);
        user.sweep(user.middleOf("surface"), {60, 0});
        QVERIFY(user.ink() > 0);
        user.press(Qt::Key_PageDown, 1, Qt::ControlModifier);
        user.press(Qt::Key_Backspace);
        QCOMPARE(user.ink(), 0);
    }

    void inkOutlastsAnAnswerThatUncoversTheArithmetic() {
        Speaker user;
        user.open(builtInLesson("lecture"), 6);
        QVERIFY(user.moment().coversStep());
        user.press(Qt::Key_D);
        user.sweep(user.middleOf(nameOf(user.scene().views().front())), {60, 0});
        const int drawn = user.ink();
        user.press(Qt::Key_PageDown);
        user.rest();
        QVERIFY(drawn > 0 && user.window().board().card(ViewId::Step).isVisible());
        QCOMPARE(user.ink(), drawn);
    }

    void aToolRepaintsOnlyItsOwnPlace() {
        Speaker user;
        const QPoint from = user.middleOf("surface");
        for (const Qt::Key tool : {Qt::Key_D, Qt::Key_A, Qt::Key_O}) {
            QTest::mouseMove(user.window().windowHandle(), from);
            user.press(tool);
            user.rest();
            const auto widthRepainted = [&](int reach) {
                PaintWatch watch;
                user.magnifier().viewport()->installEventFilter(&watch);
                if (tool == Qt::Key_D)
                    user.sweep(from, {reach, 0});
                else
                    QTest::mouseMove(user.window().windowHandle(), from + QPoint(reach, 0));
                user.rest();
                watch.painted &= QRect(0, 0, 1024, 700); // the buttons for the ink come alive
                return watch.painted.boundingRect().width();
            };
            // On a busy machine, a view's own late repaint can fall within one of the moves.
            const int wide = std::min(widthRepainted(20), widthRepainted(10));
            QVERIFY2(wide > 0 && wide < 300, qPrintable(QString("%1: %2").arg(QChar(tool)).arg(wide)));
        }
    }

    void theKeysWorkInARussianLayoutAndAreListed() {
        Speaker user;
        for (const auto& [letter, tool] :
             {std::pair(u'В', "pen"), std::pair(u'Ф', "pointer"), std::pair(u'Щ', "spotlight")}) {
            QTest::sendKeyEvent(QTest::Click, user.window().windowHandle(), static_cast<Qt::Key>(letter),
                                QString(QChar(letter).toLower()), {});
            QVERIFY2(user.find<QToolButton>(tool)->isChecked(), tool);
        }
        user.press(Qt::Key_Question);
        QStringList listed;
        for (const QLabel* label : user.find<QWidget>("keyList")->findChildren<QLabel*>())
            listed << label->text();
        QVERIFY(listed.join(' ').contains(
            "D Pen A Pointer O Spotlight Backspace Undo the last stroke E Erase the ink"));
    }

    void everyViewStaysInSight_data() {
        QTest::addColumn<QSize>("screen");
        QTest::newRow("16:9") << QSize(1920, 1080);
        QTest::newRow("4:3") << QSize(1024, 768);
    }
    void everyViewStaysInSight() {
        QFETCH(QSize, screen);
        Speaker user(starterScene(), screen);
        QCOMPARE(user.magnifier().factor(), magnificationFor(screen));
        const auto areInSight = [&user] {
            return std::ranges::all_of(user.scene().views(), [&user](ViewId id) {
                const Card& card = user.window().board().card(id);
                return card.isVisible() && card.geometry().bottom() < user.window().board().height();
            });
        };
        QVERIFY(user.scene().views().size() == 3 && areInSight() && user.find<QWidget>("timeline"));
        user.session().changeDisplay([&screen](Display& display) {
            display.views = {ViewId::Surface, ViewId::Data, ViewId::Error, ViewId::Top, ViewId::Activation};
            display.views.resize(screen.width() > 1024 ? 5 : 4);
        });
        user.rest();
        QVERIFY(areInSight());
    }

    void menusTipsAndDialogsAreLargeOnlyInTheHall() {
        Speaker user(starterScene(), {1600, 1200});
        const auto typeOfMenu = [&user] {
            QMenu* menu = user.find<QToolButton>("surfaceTitle")->defaultAction()->menu();
            menu->popup({10, 10});
            const int pixels = menu->font().pixelSize();
            menu->close();
            return pixels;
        };
        QMessageBox box(QMessageBox::NoIcon, {}, "Save?", QMessageBox::Ok);
        const auto typeOfDialog = [&box] {
            box.show();
            const int pixels = box.button(QMessageBox::Ok)->font().pixelSize();
            box.hide();
            return pixels;
        };
        QCOMPARE((QList{typeOfMenu(), QToolTip::font().pixelSize(), typeOfDialog()}), QList({28, 28, 28}));
        user.press(Qt::Key_C, 3); // through the themes
        QCOMPARE((QList{typeOfMenu(), QToolTip::font().pixelSize(), typeOfDialog()}), QList({28, 28, 28}));
        user.window().presenter().setOn(false);
        user.rest();
        QCOMPARE((QList{typeOfMenu(), QToolTip::font().pixelSize(), typeOfDialog()}), QList({14, 14, 14}));
    }

    /// DOWNHILL_SCREENSHOTS=FOLDER leaves a picture of each page as it opens and as it ends.
    void aClickerAloneGivesTheWholeLecture() {
        Speaker user;
        const LessonPtr lecture = builtInLesson("lecture");
        const Guidance& guidance = user.window().course().guidance();
        const QString folder = qEnvironmentVariable("DOWNHILL_SCREENSHOTS");
        user.open(lecture, 0);
        for (int page = 0; page < std::ssize(lecture->pages); ++page) {
            const QRect views = user.window().board().geometry();
            const bool isLast = page + 1 == std::ssize(lecture->pages);
            bool isDone = false;
            for (int click = 0; guidance.pageIndex == page && !(isLast && isDone); ++click) {
                QVERIFY(click < 10);
                QCOMPARE(user.window().board().geometry(), views);
                QCOMPARE(user.magnifier().factor(), 1.25);
                isDone = guidance.progress.completes(*guidance.page());
                if (!folder.isEmpty() && (click == 0 || isDone))
                    user.window().grab().save(folder +
                                              QString::asprintf("/%02d-%d.png", page + 1, click > 0));
                user.press(Qt::Key_PageDown);
                if (user.session().isPlaying())
                    user.session().changeDisplay([](Display& display) { display.speed = Display::flatOut; });
                QTRY_VERIFY_WITH_TIMEOUT(!user.session().isPlaying(), 60'000);
                user.rest();
            }
            QVERIFY2(isDone, qPrintable(lecture->pages[page].title));
        }
    }

    void aReplyNamesTheRightChoice() {
        Speaker user;
        Page page{"Vote", {}, starterScene()};
        page.question = Question{.text = "Which way?", .choices = {{"Up", false, {}}, {"Down", true, {}}}};
        user.open(std::make_shared<const Lesson>(Lesson{{}, "Vote", {page}}), 0);
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.text("questionReply"), "✓ 2) Down. That is right.");
    }

    void withOneScreenTheClassSeesNoNotes() {
        Speaker user;
        user.open(builtInLesson("lecture"), 1);
        user.press(Qt::Key_T);
        QVERIFY(user.wordsForClass().contains("A neuron works out") &&
                !user.wordsForClass().contains("Minutes"));
        QVERIFY(!notesWindow() && user.window().stage().findChild<QWidget*>("revealWords")->isHidden());
        user.press(Qt::Key_F5);
        user.click("revealWords");
        QVERIFY(user.text("pageText").startsWith("Minutes 3"));
        user.press(Qt::Key_F5);
        user.press(Qt::Key_T);
        QVERIFY(!user.wordsForClass().contains("Minutes"));
    }

    void aStudentIsNotOfferedAnInstructorsNotes() {
        Driver student(starterScene());
        Page page{"Mine", "For all.", starterScene()};
        page.notes = "For me.";
        student.window().course().open(std::make_shared<const Lesson>(Lesson{{}, "Mine", {page}}), 0);
        student.settle();
        QCOMPARE(student.text("pageText"), page.text);
        QVERIFY(student.window().findChild<QWidget*>("revealWords")->isHidden());
    }

    void theTextOfALectureWithoutNotesWaitsToBeAskedFor() {
        Speaker user;
        const Page page{"Old", "Ask the back row.", starterScene()};
        user.open(std::make_shared<const Lesson>(Lesson{{}, "Old", {page, page}}), 0);
        user.press(Qt::Key_T);
        QCOMPARE(user.wordsForClass(), "");
        user.click("revealWords");
        QCOMPARE(user.wordsForClass(), page.text);
        user.click("nextPage");
        QCOMPARE(user.wordsForClass(), "");
    }

    void aSecondScreenHasTheNotesAndTakesTheClicker() {
        if (isRunElsewhere({laptop, projector}))
            return;
        Speaker user;
        user.open(builtInLesson("lecture"), 1);
        QTRY_VERIFY(notesWindow());
        QCOMPARE(user.window().geometry(), projector);
        QCOMPARE(notesWindow()->geometry(), laptop);
        QVERIFY(noted("speakerNotes").startsWith("Minutes 3") && noted("speakerAnswer").contains("2) −0.5"));
        QVERIFY(noted("speakerNextTitle").endsWith("The perceptron rule"));
        QTRY_VERIFY_WITH_TIMEOUT(
            countPixels(notesWindow()->findChild<QWidget*>("speakerNextPicture")->grab().toImage(),
                        theme().positive) > 0,
            20'000);

        notesWindow()->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(notesWindow()));
        for (const char* deed : {"shows the answer", "does the demonstration", "turns the page"}) {
            QCOMPARE(noted("speakerNextClick"), QString("A click ") + deed);
            QTest::keyClick(notesWindow()->windowHandle(), Qt::Key_PageDown);
            user.rest();
        }
        QCOMPARE(user.text("captionTitle"), "The perceptron rule");
        QVERIFY(!user.wordsForClass().contains("Minutes"));

        QTest::keyClick(notesWindow()->windowHandle(), Qt::Key_X);
        QVERIFY(!notesWindow());
        QTRY_VERIFY(notesWindow());
        QCOMPARE(user.window().geometry(), laptop);
        QCOMPARE(notesWindow()->geometry(), projector);
        user.trigger("speakerNotes");
        QVERIFY(!notesWindow());
        user.trigger("speakerNotes");
        QVERIFY(notesWindow());
        user.trigger("present");
        QVERIFY(!notesWindow() && laptop.contains(user.window().geometry().center()));
        QCOMPARE(user.window().size(), QSize(780, 700));
        user.trigger("present");
        QCOMPARE(user.window().geometry(), laptop);
    }

    void theNextTitleIsNoMarkup() {
        const Page page{"From $5 to $6 **now**", {}, starterScene()};
        SpeakerView view({}, 1);
        view.present({std::make_shared<const Lesson>(Lesson{{}, "Mine", {page, page}})}, page.scene);
        QCOMPARE(view.findChild<Prose*>("speakerNextTitle")->text(), "Next page: " + page.title);
    }

    void mirroredScreensCountAsOne() {
        if (isRunElsewhere({laptop, projector.translated(-projector.topLeft())}))
            return;
        Speaker user;
        user.open(builtInLesson("lecture"), 1);
        QVERIFY(user.window().isFullScreen() && !notesWindow());
        QVERIFY(!user.window().findChild<QAction*>("swapScreens")->isEnabled());
    }
};

DOWNHILL_TEST(PresentingTest);

} // namespace downhill::test

#include "presenting_test.moc"
