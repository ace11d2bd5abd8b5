#include "core/explain/numbers.h"
#include "core/lesson/built_in.h"
#include "core/scene/starter.h"
#include "core/scene/terrain.h"
#include "tests/app/driver.h"
#include "tests/app/screen_text.h"
#include "tests/support/clouds.h"
#include "tests/support/registry.h"
#include "widgets/views/data/row_marks.h"
#include "widgets/views/ground/ground_view.h"
#include "widgets/views/progress/error_view.h"

#include <QRegularExpression>
#include <QWheelEvent>

namespace downhill::test {

/// Scenes unlike the examples, in which a picture might say something that the numbers do not.
class TruePicturesTest : public QObject {
    Q_OBJECT

    static constexpr QSize laptop{1366, 740};

    static Scene showing(Scene scene, std::vector<ViewId> views) {
        scene.display.views = std::move(views);
        return scene;
    }

    static Scene onThreeClasses(const QString& training) {
        return sceneWith(
            QString(R"("data": {"generated": {"shape": "three-classes", "count": 60}, "test_share": 0.2},
            "network": {"layers": [{"activation": "tanh", "neurons": 4}, {"activation": "softmax", "neurons": 3}]},
            "loss": "cross-entropy", "training": {%1})")
                .arg(training));
    }

private slots:
    void aSmallerRateBringsBackARunThatHasDiverged() {
        Scene scene = showing(formulaScene("w^2", {1}, 5), {ViewId::Error});
        scene.display.speed = Display::flatOut;
        Driver user(scene, laptop);
        user.playToStop();
        QCOMPARE(user.moment().frame->verdict->outcome, Outcome::Diverged);
        const Plot& plot = user.find<ErrorView>("error")->plot();
        QVERIFY(plot.map().y.range.to > 1e12);
        user.type("rateField", "0.1");
        user.playToStop();
        QCOMPARE(user.moment().frame->verdict->outcome, Outcome::Minimum);
        QVERIFY(plot.map().y.range.to <= 4);
    }

    void anOverfittedRunGoesBackToItsBestStep() {
        Scene scene = sceneWith(R"(
            "data": {"generated": {"shape": "line", "count": 24, "noise": 0.5}, "test_share": 0.5},
            "network": {"layers": [{"activation": "tanh", "neurons": 12}, {"activation": "linear", "neurons": 1}]},
            "training": {"rule": "adam", "rate": 0.03}, "stop": {"steps": 3000, "loss_change": 0})");
        scene.display.speed = Display::flatOut;
        Driver user(scene, laptop);
        user.playToStop();
        const double atTheEnd = user.moment().frame->test->loss;
        const Sample best = std::ranges::min(user.moment().frame->testLosses, {}, &Sample::value);
        user.click("toBestStep");
        QVERIFY(user.moment().frame->test->loss < atTheEnd);
        QVERIFY(user.moment().frame->test->loss <= best.value * (1 + 1e-12));
    }

    void anAxisThatMeasuresNothingHasNoNumbers() {
        Driver line(showing(formulaScene("w^2", {1}, 0.1), {ViewId::Top}), laptop);
        const PlotMap above = line.find<View>("top")->findChild<Plot*>()->map();
        QVERIFY(!above.x.hasNumbers && !above.y.hasNumbers);

        Driver narrow(showing(cloudScene(2, 2, {1}, 1, 40), {ViewId::Hidden}), laptop);
        const PlotMap bent =
            narrow.find<View>("hidden")->findChild<Plot*>({}, Qt::FindDirectChildrenOnly)->map();
        QVERIFY(bent.x.hasNumbers && !bent.y.hasNumbers);
    }

    void theFitButtonKeepsToItsCornerWithoutAnEventLoop() {
        Scene scene = showing(starterScene(), {ViewId::Top});
        scene.surface.region = Region{{-1, 1}, {-1, 1}};
        scene.surface.fitted = false;
        Driver user(scene, laptop);
        Plot& plot = *user.find<View>("top")->findChild<Plot*>();
        plot.resize(300, 200);
        QCOMPARE(user.find<QWidget>("fit")->geometry().bottom(), plot.geometry().bottom());
    }

    void aCurveLeavesALogarithmicPlotByTheBottom() {
        const PlotMap map{{0, 0, 100, 100}, {{0, 1}}, {.range = {0.01, 1}, .logarithmic = true}};
        COMPARE_NEAR(map(0, 0.1).y(), 50, 1e-9);
        COMPARE_NEAR(map(0, 0.001).y(), 150, 1e-9);
        QCOMPARE(map(0, 0).y(), 100);
    }

    void wrongRowsAreCountedAmongThoseThatWereChecked() {
        Driver user(showing(cloudScene(3, 2, {}, 1, 3000), {ViewId::Table}), laptop);
        View& table = *user.find<View>("table");
        user.click("wrongRows");
        QVERIFY2(table.caption().contains("of " + countText(3000)), qPrintable(table.caption()));
        Moment playing = user.moment();
        Frame sampled = *playing.frame;
        sampled.predictions = predictRows(sampled.problem(), sampled.parameters(), true);
        playing.frame = std::make_shared<const Frame>(sampled);
        table.present(playing);
        QVERIFY2(table.caption().contains("of " + countText(1000 + 600)), qPrintable(table.caption()));
    }

    void theTicksOfTheRunsPlaneCountWhatItsAxesSay() {
        const Scene scene = formulaScene("(a - 1)^2 + 4*(b + a)^2 + (c - b - 2)^2", {-2, 1, -3}, 0.04);
        Driver user(showing(scene, {ViewId::Top}), laptop);
        const GroundView& view = *user.find<GroundView>("top");
        const PlotMap map = view.findChild<Plot*>()->map();
        const auto valueOf = [&](const QString& mix) {
            double sum = 0;
            for (const auto& term : QRegularExpression(R"((− )?([\d.]*)([a-c]))").globalMatch(mix))
                sum += (term.capturedLength(1) > 0 ? -1 : 1) *
                       (term.capturedLength(2) > 0 ? term.captured(2).toDouble() : 1) *
                       scene.plan.start[term.captured(3).front().unicode() - 'a'];
            return sum;
        };
        const QPointF ball = map.valueAt(*view.ballOnScreen());
        QVERIFY(std::hypot(ball.x(), ball.y()) > 2);
        COMPARE_NEAR(valueOf(map.x.label), ball.x(), 0.3);
        COMPARE_NEAR(valueOf(map.y.label), ball.y(), 0.3);
    }

    void aLowSurfaceKeepsItsAxesNamesWhole() {
        Scene scene = onThreeClasses(R"("rate": 0.5)");
        Driver user(scene, laptop);
        View& surface = *user.find<View>("surface");
        QVERIFY(surface.height() < 200);
        for (int azimuth = -170; azimuth < 180; azimuth += 40) {
            user.session().changeDisplay([azimuth](Display& display) { display.camera.azimuth = azimuth; });
            user.settle();
            const QImage image = surface.grab().toImage();
            QCOMPARE(countPixels(image.copy(0, image.height() - 1, image.width(), 1), theme().card),
                     image.width());
        }
    }

    void aWallRoundAHoleReachesTheTopAndAShoreDoesNot() {
        for (const auto& [formula, rises] :
             {std::pair{"x^2 + y^2 - ln(x^2 + y^2 - 1)", true}, {"x^2 + y^2 + sqrt(x^2 + y^2 - 1)", false}}) {
            Scene scene = formulaScene(formula, {1.5, 1}, 0.01);
            scene.surface = {.x = 0, .y = 1, .region = Region{{-2, 2}, {-2, 2}}};
            const Relief relief(
                std::make_shared<const Surface>(computeSurface(terrainOf(scene, scene.plan.start), 64, 64)),
                HeightScale({0, 12}, false));
            for (int ray = 0; ray < 63; ++ray) {
                const double angle = 0.1 * ray;
                float highest = 0;
                for (int inwards = 0; inwards < 100; ++inwards) {
                    const double radius = 0.3 - 0.001 * inwards;
                    highest = std::fmax(highest, relief
                                                     .at(static_cast<float>(0.5 + radius * std::cos(angle)),
                                                         static_cast<float>(0.5 + radius * std::sin(angle)))
                                                     .height);
                }
                QCOMPARE(highest >= 1, rises);
            }
            QVERIFY(std::isnan(relief.at(0.5, 0.5).height));
        }
    }

    void answersThatAreStillToComePutNoSpotsOnTheShading() {
        Driver user(showing(onThreeClasses(R"("rate": 0.5)"), {ViewId::Data}), laptop);
        const auto shading = [&user] {
            const View& view = *user.find<View>("data");
            QImage image(400, 300, QImage::Format_RGB32);
            image.fill(theme().card);
            QPainter painter(&image);
            drawShading(painter, {image.rect(), {{-3, 3}}, {{-3, 3}}}, view.moment(),
                        *Placement::of(view.moment()));
            return image;
        };
        const QImage whole = shading();
        user.press(Qt::Key_1);
        QCOMPARE(shading(), whole);
    }

    void theLegendsNameTheBatchAndThePenalty() {
        Driver user(showing(onThreeClasses(R"("batch": 8, "l2": 0.01)"), {ViewId::Data, ViewId::Error}),
                    laptop);
        QVERIFY(paintedText(*user.find<View>("data")).join(' ').contains("this batch"));
        QVERIFY(paintedText(*user.find<View>("error")).join(' ').contains("training + penalty"));
    }

    void pinningARunMovesNoCard() {
        Driver user(starterScene(), laptop);
        const auto heights = [&user] {
            return QList{user.find<View>("data")->height(), user.find<View>("surface")->height(),
                         user.find<View>("network")->height()};
        };
        const QList<int> before = heights();
        user.press(Qt::Key_P);
        QVERIFY(user.scene().shows(ViewId::Race));
        QCOMPARE(heights(), before);
    }

    void theWheelScrollsAPageUntilAPlotIsClicked() {
        Driver user(starterScene(), {360, 740});
        View& data = *user.find<View>("data");
        const auto turnWheel = [&] {
            const QPointF at = data.rect().center();
            QWheelEvent wheel(at, data.mapToGlobal(at), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&data, &wheel);
            user.settle();
        };
        turnWheel();
        QVERIFY(user.scene().display.ranges.empty());
        data.setFocus();
        turnWheel();
        QVERIFY(user.scene().display.ranges.contains(ViewId::Data));
    }

    void noRateIsTooSlowAboveThoseThatSettle() {
        Scene scene = starterScene();
        useDigits(scene);
        scene.position.step = 5700;
        Driver user(showing(scene, {ViewId::Error}), laptop);
        const auto& bands = user.moment().landscape.rates->bands;
        const auto last = std::ranges::find_if(bands.rbegin(), bands.rend(), [](const RateMap::Band& band) {
            return band.fate <= Fate::Settles;
        });
        QVERIFY(last != bands.rend());
        QCOMPARE(last->fate, Fate::Settles);
    }

    void nextPageStaysWhereItIsWhenTheTimelineComes() {
        Driver user(starterScene(), laptop);
        QList<QPoint> places;
        for (const int page : {2, 3}) {
            user.window().course().open(builtInLesson("downhill"), page);
            user.settle();
            QCOMPARE(user.moment().offers("transport"), page == 3);
            places << user.find<QWidget>("nextPage")->mapToGlobal(QPoint());
        }
        QCOMPARE(places.front(), places.back());
    }

    void theLineThatAQuestionIsAboutCanBeTried() {
        Driver user(starterScene(), laptop);
        user.window().course().open(builtInLesson("xor"), 0);
        user.settle();
        QVERIFY(user.moment().isPredicting);
        View& data = *user.find<View>("data");
        const Vector before = user.scene().plan.start;
        const PlotMap map = data.findChild<Plot*>()->map();
        user.drag(data, map(0.125, 0.25).toPoint(), map(0.6, 0.6).toPoint());
        QVERIFY(user.scene().plan.start != before);
    }
};

DOWNHILL_TEST(TruePicturesTest);

} // namespace downhill::test

#include "true_pictures_test.moc"
