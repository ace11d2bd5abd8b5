#include "core/explain/numbers.h"
#include "core/explain/phase_text.h"
#include "core/practice/progress.h"
#include "tests/app/driver.h"
#include "tests/app/text_faults.h"
#include "tests/support/registry.h"
#include "widgets/typesetting/passage_box.h"
#include "widgets/views/gates/gate_canvas.h"
#include "widgets/views/network/network_view.h"

#include <QToolTip>

namespace downhill::test {

class ScrubbingTest : public QObject {
    Q_OBJECT

    static Scene showing(Scene scene, std::vector<ViewId> views) {
        scene.display.views = std::move(views);
        return scene;
    }

    static void dragBy(Driver& user, QWidget& widget, const QRectF& place, int right) {
        user.drag(widget, place.center().toPoint(), place.center().toPoint() + QPoint(right, 0));
    }

    static QStringList labelsOf(NetworkView& network) {
        network.grab();
        QStringList labels;
        for (const auto& [text, box] : network.texts())
            labels << text;
        return labels;
    }

    static Scene named(Scene scene, const QStringList& inputs, const QStringList& targets) {
        Examples examples = scene.plan.problem.data()->examples();
        examples.inputNames = inputs;
        examples.targetNames = targets;
        scene.plan.problem.fitting().data = std::make_shared<const Dataset>(std::move(examples));
        return scene;
    }

private slots:
    void aWeightTooLongForItsLabelIsRounded() {
        Scene scene = showing(mazur(), {ViewId::Network});
        scene.plan.start[0] = -84702.71234;
        scene.plan.start[2] = -84702.71234; // a bias
        Driver user(scene);
        const QStringList labels = labelsOf(*user.find<NetworkView>("network"));
        for (const char* start : {"−8470", "b = −8470"})
            QVERIFY2(('|' + labels.join('|')).contains('|' + QString(start)), qPrintable(labels.join('|')));
    }

    void theNewWeightsAreNotCalledChanges() {
        Scene scene = showing(mazur(), {ViewId::Network});
        scene.display.unit = Unit::Phase;
        scene.position.phase = 8;
        Driver user(scene);
        auto& network = *user.find<NetworkView>("network");
        QVERIFY(labelsOf(network).contains("→ 0.3589"));
        QVERIFY2(network.accessibleDescription().contains("the new values"),
                 qPrintable(network.accessibleDescription()));
    }

    void aThresholdHasTheColourOfItsOwnSign() {
        Scene scene = showing(threeRowPerceptron(), {ViewId::Network});
        scene.plan.problem.fitting().conventions.threshold = true;
        scene.plan.start.tail(1)[0] = 5; // so θ = −5
        Driver user(scene);
        auto& network = *user.find<NetworkView>("network");
        const QPointF onEdge = network.enlargement().map(network.diagram().edges().back().line.pointAt(0.7));
        const QColor colour = network.grab().toImage().pixelColor(onEdge.toPoint());
        QVERIFY2(colour.red() > colour.blue(), qPrintable(colour.name()));
    }

    void aWeightIsDraggedInTheDiagramAsOneEdit() {
        Driver user(showing(mazur(), {ViewId::Network}));
        auto& network = *user.find<NetworkView>("network");
        const double before = user.moment().frame->loss;
        dragBy(user, network, network.enlargement().mapRect(*network.diagram().edges()[4].label), 30);
        QVERIFY(user.scene().plan.start[6] > 0.5 && user.moment().frame->loss > before);
        QCOMPARE(user.scene().plan.start[6], numberText(user.scene().plan.start[6], 2).toDouble());
        QVERIFY(!user.moment().attention.isHolding);
        user.trigger("undo");
        QVERIFY(user.scene().plan.start == mazur().plan.start);
    }

    void aWeightWithNoRoomForANumberIsDraggedByItsLine() {
        const Scene scene = showing(randomScene({2, 7, 1}, Activation::Tanh, 2), {ViewId::Network});
        Driver user(scene);
        auto& network = *user.find<NetworkView>("network");
        const DiagramLayout::Edge edge = network.diagram().edges().front();
        QVERIFY(!edge.label);
        dragBy(user, network, {network.enlargement().map(edge.line.center()), QSizeF(0, 0)}, 30);
        const Vector change = user.scene().plan.start - scene.plan.start;
        QVERIFY(change[edge.parameter] > 0);
        QCOMPARE((change.array() != 0).count(), 1);
    }

    void aLargeViewEnlargesTheDiagramButLosesNoNumber() {
        Driver user(showing(mazur(), {ViewId::Network}), {2560, 1440});
        auto& network = *user.find<NetworkView>("network");
        QVERIFY(network.enlargement().m11() >= 1.5);
        dragBy(user, network, network.enlargement().mapRect(*network.diagram().edges()[4].label), 30);
        QVERIFY(user.scene().plan.start[6] > 0.5);

        Driver other(showing(randomScene({2, 7, 1}, Activation::Tanh, 2), {ViewId::Network}), {2560, 1440});
        QCOMPARE(other.find<NetworkView>("network")->diagram().detail(), DiagramLayout::Everything);
    }

    void aNumberIsTypedOnAClickOrFromTheKeyboard() {
        Driver user(showing(bowl(0.5), {ViewId::Network}));
        auto& lines = *user.find<PassageBox>("stepLines");
        user.clickAt(*lines.viewport(), lines.placesOf({Handle::Rate}).front().center().toPoint());
        user.type("typedNumber", "1/4");
        QCOMPARE(user.scene().plan.training.rate, 0.25);

        user.find<NetworkView>("network")->setFocus();
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Tab);
        user.press(Qt::Key_Up, 2);
        user.press(Qt::Key_Return);
        QVERIFY(user.scene().plan.start[0] == 0 && user.scene().plan.start[1] > 0);
        QCOMPARE(user.scene().plan.training.rate, 0.25);
    }

    void aNumberKeepsItsPlaceUnderThePointer() {
        Driver user(showing(bowl(0.5), {ViewId::Surface}));
        user.click("next");
        auto& lines = *user.find<PassageBox>("stepLines");
        const QRectF place = lines.placesOf({Handle::Rate}).back();
        QTest::mousePress(lines.viewport(), Qt::LeftButton, {}, place.center().toPoint());
        for (int right = 10; right < 200; right += 23) {
            const QPointF point = place.center() + QPointF(right, 0);
            QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, Qt::LeftButton, {});
            QApplication::sendEvent(lines.viewport(), &move);
            user.settle();
            QVERIFY(QLineF(lines.placesOf({Handle::Rate}).back().topLeft(), place.topLeft()).length() < 0.01);
        }
        QTest::mouseRelease(lines.viewport(), Qt::LeftButton);
        QVERIFY(user.moment().training().rate > 5 && user.scene().plan.training.rate == 0.5);
    }

    void aNumberIsLetGoWhenTheStageIsMadeAfresh() {
        Driver user(showing(bowl(0.5), {ViewId::Network}));
        auto& lines = *user.find<PassageBox>("stepLines");
        QTest::mousePress(lines.viewport(), Qt::LeftButton, {},
                          lines.placesOf({Handle::Rate}).front().center().toPoint());
        user.settle();
        QVERIFY(user.moment().attention.isHolding);
        user.window().presenter().setOn(true);
        QTest::mouseRelease(&user.window(), Qt::LeftButton);
        user.settle();
        QVERIFY(!user.moment().attention.isHolding);
    }

    void aTypedFormulaChangesWhereItIsSet() {
        Scene scene = showing(formulaScene("x^2 + 25*y^2", {0.5, 0.5}, 0.01), {ViewId::Surface});
        scene.display.unit = Unit::Phase;
        scene.position.step = 2;
        Driver user(scene);
        auto& lines = *user.find<PassageBox>("stepLines");
        dragBy(user, *lines.viewport(), lines.placesOf({Handle::Typed, 1}).front(), 30);
        QCOMPARE(user.moment().problem().formula()->expression, "x^2 + 30*y^2");
        QCOMPARE(user.moment().frame->step(), 2);
        COMPARE_NEAR(user.moment().frame->parameters()[1], 0.5 * 0.4 * 0.4, 1e-12);
    }

    void nothingMovesWhileAQuestionIsOpen() {
        Scene scene = showing(mazur(), {ViewId::Network, ViewId::Gates});
        scene.display.nudged = "w[1,1,1]";
        scene.display.nudgeBy = 0.1;
        Driver user(scene);
        user.session().practise(startAsking);
        user.settle();
        auto& network = *user.find<NetworkView>("network");
        dragBy(user, network,
               {network.enlargement().map(network.diagram().edges()[0].line.center()), QSizeF()}, 30);
        QVERIFY(user.scene().plan == scene.plan && user.scene().display.nudgeBy == 0.1);
        QVERIFY(!labelsOf(network).join(' ').contains(u'Δ') &&
                !user.find<GateCanvas>("gateCanvas")->circuit().nudge);
    }

    void aNudgeTravelsInBothViewsAndLeavesTheRunAlone() {
        Driver user(showing(mazur(), {ViewId::Network, ViewId::Gates}), {1920, 1080});
        auto& canvas = *user.find<GateCanvas>("gateCanvas");
        canvas.grab();
        dragBy(user, *canvas.viewport(), canvas.placeOfValue(0), 150);
        QCOMPARE(user.scene().display.nudged, "w[1,1,1]");
        QCOMPARE(user.scene().display.nudgeBy, 0.5);
        auto& network = *user.find<NetworkView>("network");
        const QStringList labels = labelsOf(network);
        QVERIFY2(labels.contains("Δ +0.0060") && labels.back().contains("really rises by 0.00022"),
                 qPrintable(labels.join('|')));

        dragBy(user, network, {network.enlargement().map(network.diagram().nodes()[2].centre), QSizeF()},
               -30);
        QCOMPARE(user.scene().display.nudged, "a[1,1]");
        QVERIFY(user.text("gateLines").contains("0.0364 · (−0.1) = −0.0036"));
        QVERIFY(user.scene().plan.start == mazur().plan.start);
        user.trigger("nudgeValues");
        QVERIFY(!canvas.circuit().nudge);
    }

    void gatesAreWalkedForwardAndBack() {
        Driver user(showing(formulaScene("(x + y)*z", {-2, 5, -4}, 0.01), {ViewId::Gates}));
        user.click("gateRestart");
        user.click("gateNext");
        QCOMPARE(user.text("gateLines"), "u₁ = x + y = −2 + 5 = 3");
        user.click("gateNext", 2);
        QVERIFY(user.text("gateLines").contains("∂J/∂z = u₁ = 3") &&
                !user.text("gateLines").contains("∂J/∂x"));
        user.click("gateNext");
        QVERIFY(user.text("gateLines").contains("∂J/∂x = ∂J/∂u₁ · ∂u₁/∂x = −4 · 1 = −4"));
        QCOMPARE(user.scene().position, Position());
    }

    void theDiagramNamesItsInputsAndOutputs() {
        Driver user(showing(
            named(randomScene({2, 3, 2}, Activation::Tanh, 2), {"<b>sun</b>", "дождь"}, {"walk", "swim"}),
            {ViewId::Network}));
        const QStringList labels = labelsOf(*user.find<NetworkView>("network"));
        for (const char* name : {"<b>sun</b>", "дождь", "walk", "swim"})
            QVERIFY2(labels.contains(name), name);
    }

    void noLabelOverlapsAtAnySizeOrShape() {
        for (const std::vector<int>& shape :
             {std::vector{1, 1}, {2, 1}, {7, 1}, {2, 2, 2}, {4, 2, 3}, {3, 9, 9, 12}, {784, 30, 10}}) {
            QStringList inputs;
            QStringList targets;
            for (int k = 0; k < shape.front(); ++k)
                inputs << QString("%1 температура окружающего воздуха").arg(k);
            for (int j = 0; j < shape.back(); ++j)
                targets << QString("Iris-versicolor%1").arg(j);
            Scene scene = showing(named(randomScene(shape, Activation::Tanh, 2), inputs, targets),
                                  {ViewId::Network, ViewId::Gates});
            scene.display.nudgeBy = -0.25;
            Driver user(scene);
            for (const char* nudged : {"", "w[1,1,1]"}) {
                user.session().changeDisplay([nudged](Display& display) { display.nudged = nudged; });
                for (const QSize size :
                     {QSize(288, 160), QSize(330, 300), QSize(450, 200), QSize(620, 330), QSize(900, 500)})
                    for (const char* id : {"network", "gates"}) {
                        View& view = *user.find<View>(id);
                        view.setFixedSize(size);
                        QCoreApplication::processEvents(); // scroll bars come and go
                        const QStringList faults = faultsInText(view);
                        QVERIFY2(faults.isEmpty(), qPrintable(QString("%1 of %2 inputs at %3: ")
                                                                  .arg(id)
                                                                  .arg(shape.front())
                                                                  .arg(size.width()) +
                                                              faults.join('\n')));
                    }
            }
        }
    }

    void everySignOfEveryPhaseIsExplained() {
        std::vector<Scene> scenes = classifiers();
        scenes.push_back(formulaScene("sqrt(abs(x)) + pi*e^y + max(x, asin(y), sinh(x), log2(x), rint(x))",
                                      {0.4, 0.7}, 0.01));
        for (int rule = 0; rule < std::ssize(namesOf<Rule>()); ++rule) {
            Scene& scene =
                scenes.emplace_back(goesRowByRow(static_cast<Rule>(rule)) ? threeRowPerceptron() : mazur());
            scene.plan.training.rule = static_cast<Rule>(rule);
            if (!goesRowByRow(scene.plan.training.rule))
                scene.plan.problem.fitting().penalty = {0.1, 0.1};
        }
        QSet<QString> explained;
        for (const Scene& scene : scenes) {
            Run run(planOf(scene), scene.stop);
            const Frame frame = frameOf(run);
            for (const Phase& phase :
                 frame.next ? phasesOf(frame.problem(), frame.training.rule) : std::vector<Phase>()) {
                const PhaseText text = describePhase(frame, phase, {{}, 3, 4});
                const Passage passage{
                    {workingOf(text.lines, 4, 19), formulaParagraph(text.formula, 19),
                     formulaParagraph(formulaOf(phase, frame.problem(), frame.training.rule, true), 19)}};
                for (const MathBox::Spot& spot : Galley(passage, 4000).spots())
                    if (!spot.sign.isEmpty() && !QString("+−×/=<>≤≥?…()[]").contains(spot.sign)) {
                        QVERIFY2(!spot.meaning().isEmpty(), qPrintable(spot.sign));
                        explained << spot.meaning().left(16);
                    }
            }
        }
        QVERIFY(explained.contains("x is a variable ") && explained.contains("λ₁ and λ₂ (lambd") &&
                !explained.contains("λ (lambda) is th"));
    }

    void aTapExplainsASymbol() {
        Driver user(showing(bowl(0.5), {ViewId::Surface}));
        auto& lines = *user.find<PassageBox>("stepLines");
        user.clickAt(*lines.viewport(), lines.termsOf(Part::ofParameter(1)).front().center().toPoint());
        QVERIFY2(QToolTip::text().contains("b is a bias"), qPrintable(QToolTip::text()));
        QToolTip::hideText();
    }
};

DOWNHILL_TEST(ScrubbingTest);

} // namespace downhill::test

#include "scrubbing_test.moc"
