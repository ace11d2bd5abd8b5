#include "core/scene/races.h"
#include "core/scene/starter.h"
#include "tests/app/driver.h"
#include "tests/support/registry.h"
#include "widgets/views/ground/ground_view.h"
#include "widgets/views/ground/slope_marks.h"
#include "widgets/views/plot.h"
#include "widgets/views/steering.h"

#include <QWheelEvent>

namespace downhill::test {

class GroundTest : public QObject {
    Q_OBJECT

    static constexpr QSize small{1000, 700};

    static Scene showing(Scene scene, std::vector<ViewId> views, StepCount step = 0) {
        scene.display.views = std::move(views);
        scene.position.step = step;
        return scene;
    }

    static Scene onMoons(const QString& layers, double rate) {
        return sceneWith(QString(R"("data": {"generated": {"shape": "moons", "count": 40}},
            "network": {"layers": [%1]}, "training": {"rate": %2})")
                             .arg(layers)
                             .arg(rate));
    }

    static Scene neuronWithBias() {
        return onMoons(R"({"activation": "sigmoid", "weights": [[-3, 2]], "biases": [2]})", 8);
    }

    static void scroll(Driver& user, QWidget& view, const QPointF& at, int notches) {
        QWheelEvent wheel(at, view.mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view, &wheel);
        user.settle();
    }

    static std::size_t pointsOf(const Track& track) {
        std::size_t count = 0;
        for (const std::vector<Spot>& stretch : track.stretches)
            count += stretch.size();
        return count;
    }

private slots:
    void theArrowFieldComesAndGoesThoughTheGroundStays() {
        Driver user(showing(formulaScene("x^2 + y^2", {1, 1}, 0.1), {ViewId::Surface, ViewId::Top}), small);
        for (const char* id : {"surface", "top"}) {
            const auto pictureWith = [&](bool field) {
                user.session().changeDisplay([field](Display& display) { display.arrowField = field; });
                user.settle();
                return user.find<View>(id)->grab().toImage();
            };
            const int withArrows = countPixels(pictureWith(true), Qt::white);
            QVERIFY(withArrows > countPixels(pictureWith(false), Qt::white) + 100);
        }
    }

    void aTrailOnTheRunsPlaneHasTheRunsOwnHeights() {
        for (const Scene& scene :
             {neuronWithBias(), formulaScene("a^2 + 3*b^2 + 9*c^2 + 20*d^2", {1, 1, 1, 1}, 0.01),
              onMoons(R"({"activation": "tanh", "neurons": 3}, {"activation": "sigmoid", "neurons": 1})",
                      3)}) {
            Driver user(showing(scene, {ViewId::Top}, 40), small);
            const GroundView& map = *user.find<GroundView>("top");
            const Terrain& terrain = map.relief()->terrain();
            const Frame& frame = *user.moment().frame;
            QVERIFY(user.scene().surface.principal);
            COMPARE_NEAR(terrain.lossAt(terrain.plane.locate(frame.parameters())), frame.loss, 1e-12);
            QVERIFY(pointsOf(map.tracks().runs.front()) >= 33);
            for (const std::vector<Spot>& stretch : map.tracks().runs.front().stretches)
                for (const Spot& spot : stretch) {
                    const TrailPoint point = std::ranges::min(frame.trail, {}, [&](const TrailPoint& other) {
                        const Spot its = Track::spotOf(*map.relief(), *other.parameters, 0);
                        return std::hypot(its.x - spot.x, its.y - spot.y);
                    });
                    const HeightScale& scale = map.relief()->scale();
                    COMPARE_NEAR(spot.height, scale(terrain.lossAt(map.relief()->pointOf(spot))), 0.002);
                    COMPARE_NEAR(spot.height, scale(trained(scene, point.step).loss()), 0.031);
                }
        }
    }

    void aRunThatDivergesAcrossARavineIsDrawnOnlyWhereItWent() {
        // x creeps from 3 towards 1, while y swings out by half as much again at each step.
        const Scene scene = sceneWith(R"("training": {"rate": 0.42},
            "formula": {"expression": "(x - 1)^2 / 20 + 3 * y^2", "start": {"x": 3, "y": 1}},
            "surface": {"x": {"parameter": "x", "from": -4, "to": 4},
                        "y": {"parameter": "y", "from": -4, "to": 4}})");
        Driver user(showing(scene, {ViewId::Top}, 33), small);
        GroundView& map = *user.find<GroundView>("top");
        const QImage picture = map.grab().toImage();
        const auto trailBetween = [&](double from, double to) {
            const QRect part = QRectF(map.toScreen({from, 0.7}), map.toScreen({to, 0.3})).toRect();
            int pink = 0;
            for (int y = part.top(); y <= part.bottom(); ++y)
                for (int x = part.left(); x <= part.right(); ++x)
                    pink += qRed(picture.pixel(x, y)) > qGreen(picture.pixel(x, y)) + 100 ? 1 : 0;
            return pink;
        };
        QCOMPARE(trailBetween(0, 4.9 / 8), 0);
        QVERIFY(trailBetween(6.8 / 8, 7.0 / 8) > 50); // its first steps
    }

    void aSliceKeepsItsAxesAndShowsNoPathThatIsNotInIt() {
        Scene scene = neuronWithBias();
        scene.surface = {0, 1};
        Driver user(showing(parseScene(sceneText(scene)), {ViewId::Top}, 6), small);
        const GroundView& map = *user.find<GroundView>("top");
        QVERIFY(!user.scene().surface.principal);
        QCOMPARE(pointsOf(map.tracks().runs.front()), 1U);
        QCOMPARE(pointsOf(map.tracks().ahead),
                 map.tracks().ahead.stretches.size()); // it may cross, but not stay
        user.session().freeze(2, true);
        user.click("next", 3);
        QCOMPARE(pointsOf(map.tracks().runs.front()), 4U);
    }

    void aThirdFreeParameterBringsTheRunsPlaneAndTheStartCanStillBeSet() {
        Driver user(showing(starterScene(), {ViewId::Top}), small);
        user.session().editLayers({}, [](std::vector<Layer>& layers) { layers.back().hasBias = true; });
        user.settle();
        QVERIFY(user.scene().surface.principal);
        GroundView& map = *user.find<GroundView>("top");
        const QPoint pixel = map.toScreen({0.8, 0.8}).toPoint();
        const double loss = map.relief()->terrain().lossAt(*map.pointAt(pixel));
        user.clickAt(map, pixel);
        COMPARE_NEAR(user.moment().frame->loss, loss, 0.003);
        user.session().freeze(0, true);
        user.settle();
        QVERIFY(!user.scene().surface.principal && user.scene().surface.x == 1 &&
                user.scene().surface.y == 2);
    }

    void theGradientsArrowShrinksWithTheSlope() {
        Driver user(showing(starterScene(), {ViewId::Top}, 4), small);
        const auto length = [&user] {
            const PlanePoint arrow =
                gradientArrow(*user.find<GroundView>("top")->relief(), user.moment().frame->gradient);
            return std::hypot(arrow.x, arrow.y);
        };
        QVERIFY(length() > 0.1);
        const double scale = length() / user.moment().frame->gradient.norm();
        user.session().moveTo({50, 0});
        user.settle();
        QVERIFY(length() < 0.002);
        COMPARE_NEAR(length() / user.moment().frame->gradient.norm(), scale, 1e-9 * scale);
    }

    void theFrameRecoversWhenTheRateDoesButNotUnderTheHand() {
        Driver user(
            showing(onMoons(R"({"activation": "sigmoid", "weights": [[-1, 1]]})", 3000), {ViewId::Top}),
            small);
        const Region huge = *user.scene().surface.region;
        QVERIFY(huge.x.length() > 200);
        user.session().beginGesture();
        user.session().editTraining({}, [](Training& training) { training.rate = 2; });
        user.settle();
        QVERIFY(user.scene().surface.region == huge);
        user.session().endGesture();
        user.settle();
        QVERIFY(user.moment().landscape.surface->terrain.region.x.length() < 20);
    }

    void aDraggedWeightPushesTheFrameAlong() {
        for (const bool fitted : {true, false}) {
            Scene scene = showing(starterScene(), {ViewId::Top});
            scene.surface.fitted = fitted;
            Driver user(scene, small);
            user.session().beginGesture();
            for (const double weight : {2.0, 5.5, 6.5, 9.0}) {
                user.session().setValue(0, weight);
                user.settle();
                const Region& region = *user.scene().surface.region;
                QVERIFY(weight < 6 ? region == scene.surface.region : region.x.to < weight + 0.3);
                const GroundView& map = *user.find<GroundView>("top");
                QVERIFY(map.bounds().contains(*map.ballOnScreen()));
            }
            user.session().endGesture();
        }
    }

    void aPinnedRunThatCannotBeDrawnSaysWhy() {
        Scene scene = showing(starterScene(), {ViewId::Surface});
        pinRun(scene);
        scene.pinned.back().name = "Old";
        Driver user(scene, small);
        const Tracks& tracks = user.find<GroundView>("surface")->tracks();
        QVERIFY(tracks.runs.back().hasEnd && tracks.leftOut.isEmpty());
        user.session().removeRow(0);
        user.settle();
        QVERIFY(!tracks.runs.back().hasEnd);
        QCOMPARE(tracks.leftOut, QStringList{"Not drawn, having other data: Old."});
    }

    void theCardAgreesWithTheCounterWhenItsRunHasStopped() {
        Scene scene = bowl(0.4);
        startRace(scene, Contest::Rates);
        takeOver(scene, 1);
        Driver user(showing(scene, {ViewId::Top}, 60));
        QCOMPARE(shortNamesOfRuns(user.moment()), (QStringList{"α 4", "α 0.08", "α 0.4"}));
        QVERIFY(user.moment().frame->step() < 60);
        QCOMPARE(user.text("stepReadout"), "60");
        QVERIFY(user.find<View>("step")->caption().startsWith(
            QString("step 60: this run stopped at %1").arg(user.moment().frame->step())));
    }

    void everyPlotZoomsPansAndComesBack() {
        using enum ViewId;
        for (const ViewId id : {Top, Data, Activation, Error, Weight, Score, Mistakes, Layers, Sum, Hidden}) {
            const Scene scene = id == Mistakes ? threeRowPerceptron()
                                : id == Hidden ? randomScene({2, 2, 1}, Activation::Tanh, 5)
                                               : randomScene({1, 2, 1}, Activation::Tanh, 5);
            Driver user(showing(scene, {id}, 3), small);
            View& view = *user.find<View>(nameOf(id));
            Plot& plot = *qobject_cast<Plot*>(view.findChild<Steering*>()->parent());
            const PlotMap automatic = plot.map();
            const QPointF corner = automatic.area.topRight() + QPointF(-30, 30);
            scroll(user, view, corner + plot.pos(), 3);
            COMPARE_NEAR(plot.map().x.range.length(), automatic.x.range.length() / std::pow(1.15, 3), 1e-9);
            COMPARE_NEAR(plot.map().x.shareOf(automatic.valueAt(corner).x()),
                         automatic.x.shareOf(automatic.valueAt(corner).x()), 1e-9);
            const double from = plot.map().x.range.from;
            const QPoint grip = corner.toPoint() + plot.pos();
            user.drag(view, grip, grip - QPoint(60, 0));
            QVERIFY2(plot.map().x.range.from > from, qPrintable(nameOf(id)));
            QVERIFY(user.scene().plan == scene.plan && user.scene().position.step == 3);
            QVERIFY(parseScene(sceneText(user.scene())).display == user.scene().display);
            user.click("fit");
            QVERIFY2(plot.map().x == automatic.x && plot.map().y == automatic.y, qPrintable(nameOf(id)));
            QVERIFY(!view.findChild<QToolButton*>("fit")->isVisible());
        }
    }

    void rangesAreTypedAndKeysAndADoubleClickWork() {
        Driver user(showing(formulaScene("w^2", {1}, 0.1), {ViewId::Weight}), small);
        View& view = *user.find<View>("weight");
        const Plot& plot = *view.findChild<Plot*>();
        const Interval automatic = plot.map().x.range;
        view.setFocus();
        user.settle();
        user.click("ranges");
        user.type("rangeFrom0", "-7");
        user.type("rangeTo0", "12,5");
        user.find<QWidget>("rangeForm")->close();
        QVERIFY((plot.map().x.range == Interval{-7, 12.5}));
        QCOMPARE(user.moment().landscape.curve->at(0, 0), 49);
        view.setFocus();
        user.press(Qt::Key_Plus);
        QVERIFY(plot.map().x.range.length() < 19);
        QTest::mouseDClick(user.window().windowHandle(), Qt::LeftButton, {},
                           view.mapTo(&user.window(), QPoint(120, 40)));
        user.settle();
        QVERIFY(plot.map().x.range == automatic);
        QCOMPARE(user.scene().plan.start[0], 1);
    }

    void aZoomIsDroppedWithItsAxis() {
        Driver user(showing(bowl(0.1), {ViewId::Weight}), small);
        scroll(user, *user.find<View>("weight"), {200, 100}, 2);
        QVERIFY(user.scene().display.ranges.contains(ViewId::Weight));
        user.session().select(Part::ofParameter(1));
        user.settle();
        QVERIFY(user.scene().display.ranges.empty());
    }

    void theSurfacesRangesZoomAndComeBack() {
        Driver user(showing(bowl(0.1), {ViewId::Surface}), small);
        const Region automatic = *user.scene().surface.region;
        View& view = *user.find<View>("surface");
        scroll(user, view, view.rect().center(), -2);
        COMPARE_NEAR(user.moment().landscape.surface->terrain.region.y.length(),
                     automatic.y.length() * 1.15 * 1.15, 1e-9);
        user.click("fit");
        QVERIFY(user.scene().surface.region == automatic);
    }
};

DOWNHILL_TEST(GroundTest);

} // namespace downhill::test

#include "ground_test.moc"
