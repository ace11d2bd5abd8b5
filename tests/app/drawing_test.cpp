#include "core/explain/numbers.h"
#include "core/pictures/letters.h"
#include "tests/app/driver.h"
#include "tests/support/examples.h"
#include "tests/support/registry.h"
#include "widgets/views/pictures/picture_paint.h"
#include "widgets/views/pictures/picture_shelf.h"
#include "widgets/views/pictures/pictures_view.h"
#include "widgets/views/pictures/why_view.h"

namespace downhill::test {

class DrawingTest : public QObject {
    Q_OBJECT

    static Scene trainedDigits() {
        Scene scene = exampleScene("digits");
        scene.position.step = 1000;
        scene.display.pathAhead = false;
        return scene;
    }

    static QPoint onPad(const QWidget& pad, double x, double y) {
        return QPointF(x * pad.width(), y * pad.height()).toPoint();
    }

private slots:
    void theAnswerFollowsTheDrawing() {
        Driver user(trainedDigits(), {1366, 768});
        const auto& view = *user.find<PicturesView>("pictures");
        auto& pad = *user.find<QWidget>("picturePad");
        const int first = view.reading()->example.value();
        QVERIFY(isHeldOut(*user.scene().plan.problem.data(), first));

        user.drag(pad, onPad(pad, 0.8, 0.1), onPad(pad, 0.7, 0.45));
        QCOMPARE(view.reading()->said, 1);
        user.drag(pad, onPad(pad, 0.58, 0.1), onPad(pad, 0.8, 0.1));
        user.drag(pad, onPad(pad, 0.66, 0.28), onPad(pad, 0.84, 0.28));
        QCOMPARE(view.reading()->said, 7);
        QVERIFY(user.text("whyCaption").startsWith("Why 7?"));
        QVERIFY(parseScene(QString::fromUtf8(sceneText(user.scene()))).display.sketch ==
                user.scene().display.sketch);

        user.click("clearSketch");
        QVERIFY(view.reading()->isBlank);
        user.click("nextPicture");
        QCOMPARE(view.reading()->example, first);
        user.click("nextPicture");
        QCOMPARE(view.reading()->example, user.scene().plan.problem.data()->testExamples()[1]);
    }

    void aFingerDrawsOnAPhoneAndDoesNotScroll() {
        Scene scene = trainedDigits();
        scene.notes.clear();
        Driver user(scene, {360, 740});
        const QWidget& pad = *user.find<QWidget>("picturePad");
        const QPoint start = pad.mapTo(&user.window(), onPad(pad, 0.5, 0.9));
        QPointingDevice* screen = QTest::createTouchDevice();
        QWindow* window = user.window().windowHandle();
        QTest::touchEvent(window, screen).press(0, start);
        for (int up = 5; up <= 80; up += 5)
            QTest::touchEvent(window, screen).move(0, start - QPoint(0, up));
        QTest::touchEvent(window, screen).release(0, start - QPoint(0, 80));
        user.settle();
        QCOMPARE(pad.mapTo(&user.window(), onPad(pad, 0.5, 0.9)), start);
        QCOMPARE(std::ssize(user.scene().display.sketch.value().strokes.at(0)), 17);
        QCOMPARE(user.find<PicturesView>("pictures")->reading()->said, 1);
    }

    void theKeysDrawToo() {
        Driver user(trainedDigits(), {1366, 768});
        user.find<QWidget>("picturePad")->setFocus();
        user.press(Qt::Key_Down, 4, Qt::ShiftModifier);
        user.press(Qt::Key_Right);
        QCOMPARE(user.find<PicturesView>("pictures")->reading()->said, 1);
        QCOMPARE(user.scene().position.step, 1000);
    }

    void aClickOpensANeuronAndAPixel() {
        Driver user(trainedDigits(), {1366, 768});
        auto& view = *user.find<PicturesView>("pictures");
        user.clickAt(view, view.places().neurons[0][4].center());
        QCOMPARE(user.text("whyCaption"), "hidden neuron 5");
        const Signals pass = view.reading()->pass;
        QVERIFY(user.text("whyLines").section('\n', 1, 1).endsWith("= " + numberText(pass.a[1](4, 0))));

        auto& why = *user.find<WhyView>("why");
        user.clickAt(why, cellPlace(why.places()[2], {8, 8}, 27).center().toPoint());
        const double weight = user.moment().frame->parameters()[4 * 65 + 27];
        QVERIFY(pass.a[0](27, 0) > 0);
        QVERIFY(user.text("whyWords").endsWith("= " + numberText(weight * pass.a[0](27, 0))));

        user.clickAt(view, view.places().bars[8].center());
        QCOMPARE(user.text("whyCaption"), "the output for 8");
    }

    void allMisreadPicturesComeBackAfterThoseOfOneKind() {
        Driver user(trainedDigits(), {1366, 768});
        const QString all = user.text("misreadCaption");
        user.session().attend([](Attention& attention) { attention.cell = ConfusionCell{8, 1, true}; });
        user.settle();
        QVERIFY(user.text("misreadCaption") != all);
        user.click("allMisread");
        QCOMPARE(user.text("misreadCaption"), all);
    }

    void aMisreadPictureIsFollowed() {
        Driver user(trainedDigits(), {1366, 768});
        auto& shelf = *user.find<PictureShelf>("misreadPictures");
        const Predictions score = user.moment().frame->test.value();
        QVERIFY(user.text("misreadCaption")
                    .startsWith(QString("%1 of %2 · held-out").arg(score.wrong.size()).arg(score.count)));
        user.clickAt(shelf, shelf.placeOf(1).center());
        const Reading reading = *user.find<PicturesView>("pictures")->reading();
        QVERIFY(reading.truth != reading.said);
        const QString caption = QString("%1, read as %2").arg(*reading.truth).arg(*reading.said);
        QCOMPARE(shelf.captions()[1], caption);

        user.session().attend([&](Attention& attention) {
            attention.cell = {*reading.truth, *reading.said, true};
        });
        QCOMPARE(shelf.captions(),
                 QStringList(score.confusion[10 * *reading.truth + *reading.said], caption));
    }

    void lettersAreDrawnNamedLearnedAndUndone() {
        Driver user(lettersScene(), {1366, 768});
        const auto alphabet = [&user] { return alphabetOf(user.scene().plan.problem).value(); };
        auto& grid = *user.find<QWidget>("letterGrid");
        user.drag(grid, onPad(grid, 0.5, 0.05), onPad(grid, 0.5, 0.95));
        QCOMPARE(std::ranges::count(alphabet().letters[0].cells, true), 7);
        user.drag(grid, onPad(grid, 0.1, 0.05), onPad(grid, 0.9, 0.05));
        QCOMPARE(std::ranges::count(alphabet().letters[0].cells, true), 11);
        user.press(Qt::Key_Z, 1, Qt::ControlModifier);
        QCOMPARE(std::ranges::count(alphabet().letters[0].cells, true), 7);

        user.type("letterClass", "I");
        user.click("copyLetter");
        user.click("addLetter");
        user.drag(grid, onPad(grid, 0.1, 0.5), onPad(grid, 0.9, 0.5));
        QCOMPARE(user.find<PictureShelf>("letterShelf")->captions(), QStringList({"I", "I", "B", "A"}));
        user.choose("letterSize", "3×5");
        QCOMPARE(user.scene().plan.problem.parameterCount(), 3 * 16);
        user.playToStop();
        QCOMPARE(user.moment().frame->predictions.right, 4);

        // A cell that is toggled for trying changes that cell alone, and not the data.
        const Alphabet before = alphabet();
        const auto& view = *user.find<PicturesView>("pictures");
        std::vector<double> pixels = view.reading()->pixels;
        auto& pad = *user.find<QWidget>("picturePad");
        user.clickAt(pad, onPad(pad, 0.9, 0.05));
        pixels[2] = 1 - pixels[2];
        QCOMPARE(view.reading()->pixels, pixels);
        QVERIFY(alphabet() == before);

        QVERIFY(view.findChild<QAction*>("followSteps")->isVisible());
        user.trigger("followSteps");
        QCOMPARE(view.reading()->example, user.moment().frame->next->followedExample);

        user.click("removeLetter");
        QVERIFY(user.scene().plan.problem.network().isSingleNeuron());
    }

    void aRoomThatMarginsHaveUsedUpHasSharesOfNoSize() {
        QCOMPARE(sideOfShare({0, 0, 40, 90}, 4), 30);
        QCOMPARE(sideOfShare({0, 0, -4, 90}, 4), 0);
    }

    void everyPartHasItsOwnPlaceInAnyCard() {
        const std::vector<std::vector<int>> shapes{{10},      {1},          {12, 10},
                                                   {100, 10}, {30, 20, 10}, {16, 8, 8, 62}};
        for (const QSize card :
             {QSize(288, 196), QSize(328, 420), QSize(680, 480), QSize(1300, 300), QSize(3000, 1900)})
            for (const PictureSize size : {PictureSize{28, 28}, PictureSize{5, 7}, PictureSize{24, 10}})
                for (const std::vector<int>& widths : shapes) {
                    std::vector<Layer> layers(widths.size());
                    std::ranges::transform(widths, layers.begin(), [](int width) { return Layer{width}; });
                    const QRect area({}, card);
                    const PicturesLayout layout(area, Network(size.width * size.height, layers), size, 70);
                    std::vector<QRect> parts = layout.bars;
                    parts.insert(parts.end(), {layout.pad, layout.rowNote, layout.buttons, layout.given,
                                               layout.answerNote, layout.key});
                    for (const std::vector<QRect>& layer : layout.neurons)
                        parts.insert(parts.end(), layer.begin(), layer.end());
                    QCOMPARE(std::ssize(layout.neurons.front()), widths.front());
                    for (std::size_t i = 0; i < parts.size(); ++i) {
                        const QByteArray which = QDebug::toString(QList{area, parts[i]}).toUtf8() +
                                                 QByteArray::number(widths.front());
                        QVERIFY2(parts[i].isEmpty() || area.contains(parts[i]), which);
                        for (std::size_t j = 0; j < i; ++j)
                            QVERIFY2(!parts[i].intersects(parts[j]), which);
                    }
                }
    }
};

DOWNHILL_TEST(DrawingTest);

} // namespace downhill::test

#include "drawing_test.moc"
