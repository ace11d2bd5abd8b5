#include "core/scene/edits.h"
#include "core/scene/starter.h"
#include "tests/app/driver.h"
#include "tests/app/screen_text.h"
#include "tests/app/text_faults.h"
#include "tests/support/clouds.h"
#include "tests/support/examples.h"
#include "tests/support/registry.h"
#include "widgets/views/data/data_view.h"
#include "widgets/views/data/hidden_view.h"
#include "widgets/views/data/row_marks.h"
#include "widgets/views/data/sum_view.h"
#include "widgets/views/network/neuron_maps.h"
#include "widgets/views/progress/confusion_grid.h"

#include <QTableView>

namespace downhill::test {

class DataPicturesTest : public QObject {
    Q_OBJECT

    static Scene showing(Scene scene, std::vector<ViewId> views, StepCount step = 0) {
        scene.display.views = std::move(views);
        scene.position.step = step;
        return scene;
    }

    static Moment momentOf(const Scene& scene, StepCount step) {
        Run run(planOf(scene), scene.stop);
        run.seek(step, {});
        return {std::make_shared<const Scene>(scene),
                std::make_shared<const Frame>(frameOf(run, {.withVerdict = false}))};
    }

    /// How many rows lie on a shade of the class that they are given, and how many on another's. One within
    /// two pixels of its own is on the border.
    static std::pair<int, int> shadesBehind(const Moment& moment, const Placement& placement) {
        const PlotMap map{{0, 0, 500, 400},
                          {rangeAround(spanOfRow(placement.places(), 0))},
                          {rangeAround(spanOfRow(placement.places(), 1))}};
        QImage image(500, 400, QImage::Format_RGB32);
        image.fill(theme().card);
        QPainter painter(&image);
        drawShading(painter, map, moment, placement);
        const Dataset& data = *moment.problem().data();
        std::pair<int, int> counts;
        for (int row = 0; row < placement.rows().count(); ++row) {
            const int said = classOf(placement.rows().outputsOf(*moment.frame, row), 0);
            const auto agrees = [&](const QPoint& aside) {
                const QColor shade = image.pixelColor(placement.pixelOf(map, row).toPoint() + aside);
                if (data.classCount() == 2)
                    return (shade.blue() - shade.red()) * (2 * said - 1) >= 0;
                return shade.rgb() == mixed(theme().card, colourOfClass(data, said), 0.22).rgb();
            };
            if (image.pixel(placement.pixelOf(map, row).toPoint()) != theme().card.rgb())
                ++(std::ranges::any_of(std::array<QPoint, 5>{{{0, 0}, {2, 2}, {-2, 2}, {2, -2}, {-2, -2}}},
                                       agrees)
                       ? counts.first
                       : counts.second);
        }
        return counts;
    }

    static LineHandle handleOf(Driver& user, LineHandle::Kind kind) {
        const DataView& view = *user.find<DataView>("data");
        return LineHandles(user.session(), view.moment()).gripOn(view.plot().map())->handle(kind).value();
    }

private slots:
    void theShadingBehindARowIsOfTheClassThatItIsGiven() {
        int shaded = 0;
        for (const int inputs : {2, 4, 13})
            for (const int classes : {2, 3, 5, 10})
                for (const std::vector<int>& hidden : {std::vector<int>{}, {2}, {6}, {5, 2}}) {
                    const Moment moment = momentOf(cloudScene(inputs, classes, hidden, classes), 60);
                    std::vector counts{shadesBehind(moment, *Placement::of(moment))};
                    if (!hidden.empty())
                        counts.push_back(shadesBehind(moment, BentPlane(moment, {}).placement()));
                    for (const auto& [agreeing, contradicted] : counts) {
                        QCOMPARE(contradicted, 0);
                        shaded += agreeing;
                    }
                }
        QVERIFY(shaded > 7000);
    }

    void aNeuronsMapShowsWhatItMakesOfTheRows() {
        const Moment moment = momentOf(cloudScene(9, 4, {5}), 60);
        const NeuronMaps maps(moment, 24);
        const auto placement = Placement::of(moment);
        const PlotMap inset{{24 / 9.0, 24 / 9.0, 24 * 7 / 9.0, 24 * 7 / 9.0},
                            {rangeAround(spanOfRow(placement->places(), 0))},
                            {rangeAround(spanOfRow(placement->places(), 1))}};
        const auto exampleNearest = [&](const QPoint& pixel) {
            const auto away = [&](int row) {
                return QLineF(placement->pixelOf(inset, row), pixel + QPointF(0.5, 0.5)).length();
            };
            const std::vector<int> rows = placement->rows().affordable(moment.problem().network(), 300);
            return placement->rows().examples()[*std::ranges::min_element(rows, {}, away)];
        };
        int tinted = 0;
        for (int neuron = 0; neuron < 5; ++neuron) {
            const QImage map = maps.of(1, neuron);
            for (int pixel = 0; pixel < 24 * 24; ++pixel) {
                const QColor shade = map.pixelColor(pixel % 24, pixel / 24);
                if (shade.rgb() == theme().card.rgb())
                    continue;
                const auto row =
                    moment.problem().data()->examples().row(exampleNearest({pixel % 24, pixel / 24}));
                QCOMPARE(shade.blue() > shade.red(),
                         passOf(moment.problem(), moment.frame->parameters(), row).a[1](neuron, 0) > 0);
                ++tinted;
            }
        }
        QVERIFY(tinted > 300);
    }

    void aDragMovesTheBallAndIsUndoneAtOnce() {
        Driver user(showing(starterScene(), {ViewId::Data, ViewId::Surface}, 5));
        const Plan plan = user.scene().plan;
        const double loss = user.moment().frame->loss;
        auto& view = *user.find<DataView>("data");
        const PlotMap map = view.plot().map();
        user.drag(view, handleOf(user, LineHandle::Turn).pixel.toPoint(), map(2, 0.5).toPoint());
        const Vector& theta = user.moment().frame->parameters();
        COMPARE_NEAR(theta[0] / theta[1], -0.25, 0.02);
        QVERIFY(user.moment().frame->loss != loss);
        QCOMPARE(user.moment().frame->step(), 5);
        QVERIFY(user.scene().display.ranges.empty());
        user.press(Qt::Key_Z, 1, Qt::ControlModifier);
        QVERIFY(user.scene().plan == plan);
    }

    void aRunThatPlaysWaitsUnderTheHand() {
        Scene scene = showing(starterScene(), {ViewId::Data});
        scene.plan.training.rate = 1e-3;
        scene.stop.lossChange = 0;
        scene.display.speed = 100;
        Driver user(scene);
        auto* view = user.find<DataView>("data");
        const QPoint end = handleOf(user, LineHandle::Turn).pixel.toPoint();
        user.session().setPlaying(true);
        QTRY_VERIFY(user.moment().frame->step() > 2);
        QTest::mousePress(view, Qt::LeftButton, {}, end);
        user.session().settle();
        const StepCount held = user.moment().frame->step();
        QTest::qWait(100);
        QCOMPARE(user.moment().frame->step(), held);
        QTest::mouseRelease(view, Qt::LeftButton, {}, end);
        QTRY_VERIFY(user.moment().frame->step() > held);
    }

    void keysShiftAndTurnTheFittedLine() {
        Driver user(showing(bowl(0.1), {ViewId::Data}));
        user.find<DataView>("data")->setFocus();
        user.press(Qt::Key_Up, 2, Qt::ControlModifier);
        QVERIFY(user.scene().plan.start[0] == 0 && user.scene().plan.start[1] > 0);
        user.press(Qt::Key_Left, 1, Qt::ControlModifier);
        QVERIFY(user.scene().plan.start[0] > 0);
    }

    void theWeightVectorIsDraggedOutOfTheOrigin() {
        Driver user(showing(threeRowPerceptron(), {ViewId::Data}));
        auto& view = *user.find<DataView>("data");
        const PlotMap map = view.plot().map();
        COMPARE_NEAR(map(1, 0).x() - map(0, 0).x(), map(0, 0).y() - map(0, 1).y(), 4);
        user.drag(view, map(0, 0).toPoint(), map(0.6, 0.3).toPoint());
        QVERIFY((user.scene().plan.start - vectorOf({0.6, 0.3, 0})).norm() < 0.015);
    }

    void aCellOfTheConfusionMatrixChoosesItsRows() {
        Driver user(showing(cloudScene(4, 3, {}), {ViewId::Score, ViewId::Table, ViewId::Data}));
        auto& grid = *user.find<ConfusionGrid>("confusion");
        const QAbstractItemModel& rows = *user.find<QTableView>("rowsTable")->model();
        for (int cell = 0; cell < 9; ++cell) {
            user.clickAt(grid, grid.rectOf(cell / 3, cell % 3).center().toPoint());
            QCOMPARE(user.moment().attention.cell, (ConfusionCell{cell / 3, cell % 3, true}));
            QCOMPARE(rows.rowCount(), user.moment().frame->test->confusion[cell]);
        }
        user.clickAt(grid, grid.rectOf(2, 2).center().toPoint());
        QCOMPARE(rows.rowCount(), 150);
    }

    void manyLongNamesAreToldApartInASmallCard() {
        Scene scene = cloudScene(5, 12, {});
        Examples examples = scene.plan.problem.data()->examples();
        for (const char letter : QByteArray("ABCDEFGHIJKL"))
            examples.classNames << QString("Iris-%1nteresting").arg(letter);
        setNames(scene, examples);
        Driver user(showing(scene, {ViewId::Score, ViewId::Data}, 20), {360, 740});
        QWidget& card = *user.find<View>("score");
        QCOMPARE(faultsInText(card), QStringList());
        QCOMPARE(paintedText(card).filter("nteresting").size(), 12);
    }

    void theSliderBendsOnePlaneIntoTheOther() {
        Driver user(showing(exampleScene("xor"), {ViewId::Hidden}, 100));
        const auto& view = *user.find<HiddenView>("hidden");
        user.choose("hiddenX", "neuron 3");
        const Signals pass =
            passOf(user.moment().problem(), user.moment().frame->parameters(), std::array{1.0, 1.0});
        const Vector whole = view.bent()->placement().places().col(3);
        QVERIFY((whole - vectorOf({pass.a[1](2, 0), pass.a[1](1, 0)})).norm() < 1e-12);
        QVERIFY(!view.bent()->placement().plane().answers);
        user.drag(*user.find<Slider>("bend"), 0.5);
        const double start = view.bent()->axes().first.at(view.bent()->inputAxes().first.shareOf(1));
        COMPARE_NEAR(view.bent()->placement().places()(0, 3), (start + whole[0]) / 2, 0.03);
    }

    void aCurveAndItsNeuronLightEachOther() {
        Driver user(showing(exampleScene("sum-of-neurons"), {ViewId::Sum, ViewId::Network}, 300));
        auto& view = *user.find<SumView>("sum");
        const int lit = countPixels(view.grab().toImage(), theme().highlight());
        const NeuronShares shares(user.moment().problem(), user.moment().frame->parameters(), {-1.5, 0}, 2);
        user.hover(view, view.plot().map()(-1.5, shares.shares(1, 0)).toPoint());
        QCOMPARE(user.moment().attention.hovered, Part::ofNeuron(1, 1));
        QVERIFY(countPixels(view.grab().toImage(), theme().highlight()) > lit + 200);
        QCOMPARE(paintedText(view).filter("neuron").size(), user.moment().problem().network().width(1));
    }

    void aViewThatDoesNotApplySaysWhatItNeeds() {
        for (const Scene& scene : {starterScene(), formulaScene("x^2 + y^2", {1, 1}, 0.1)}) {
            Driver user(showing(scene, {ViewId::Hidden, ViewId::Sum}));
            for (const char* id : {"hidden", "sum"})
                QVERIFY(paintedText(*user.find<View>(id)).join(' ').contains("needs"));
        }
    }
};

DOWNHILL_TEST(DataPicturesTest);

} // namespace downhill::test

#include "data_pictures_test.moc"
