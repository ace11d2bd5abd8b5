#include "core/lesson/built_in.h"
#include "core/scene/starter.h"
#include "tests/app/driver.h"
#include "tests/support/examples.h"
#include "tests/support/registry.h"
#include "widgets/typesetting/passage_box.h"
#include "widgets/views/arithmetic/weight_view.h"
#include "widgets/views/catalogue.h"
#include "widgets/views/network/network_view.h"

#include <QAction>
#include <QComboBox>
#include <QTableView>
#include <QTextBrowser>

namespace downhill::test {

class ArithmeticTest : public QObject {
    Q_OBJECT

    static Scene inPhase(Scene scene, int phase) {
        scene.display.unit = Unit::Phase;
        scene.position.phase = phase;
        return scene;
    }

    static QString onScreen(Driver& user) {
        QString text = user.text("lossReadout");
        for (auto* box : user.window().findChildren<PassageBox*>())
            text += box->isVisible() ? ' ' + box->text() : QString();
        for (auto* browser : user.window().findChildren<QTextBrowser*>())
            text += browser->isVisible() ? ' ' + browser->toPlainText() : QString();
        if (auto* network = user.window().findChild<NetworkView*>(); network && network->isVisible()) {
            network->grab();
            for (const auto& [label, box] : network->texts())
                text += ' ' + label;
        }
        return text;
    }

    static QString lastRow(Driver& user) {
        const QAbstractItemModel* table = user.find<QTableView>("stepsTable")->model();
        QStringList cells;
        for (int column = 0; column < table->columnCount(); ++column)
            cells << table->index(table->rowCount() - 1, column).data().toString();
        return cells.join('|');
    }

private slots:
    void clicksThroughMazursStepAndBack() {
        Driver user(mazur());
        user.click("by-phase");
        // By phase: a number that it works out, and that must not be seen before.
        const std::map<int, QString> numbers{
            {1, "0.5933"}, {3, "0.2984"}, {4, "0.1385"}, {5, "0.0088"}, {8, "0.3589"}};
        const auto checkPhase = [&](int phase) {
            QCOMPARE(user.scene().position, (Position{0, phase}));
            for (const auto& [from, number] : numbers)
                QVERIFY2(onScreen(user).contains(number) == (phase >= from),
                         qPrintable(number + " in phase " + QString::number(phase)));
            if (numbers.contains(phase))
                QVERIFY(user.text("stepLines").contains(numbers.at(phase)));
        };
        for (int phase = 0; phase < 10; ++phase) {
            checkPhase(phase);
            user.click("next");
        }
        QCOMPARE(user.text("stepReadout"), "1");
        for (int phase = 9; phase >= 0; --phase) {
            user.click("back");
            checkPhase(phase);
        }
    }

    void thePerceptronByEpochs() {
        Driver user(threeRowPerceptron());
        user.click("by-epoch");
        user.click("next");
        QCOMPARE(lastRow(user), "3|3|1.94|1|0|subtract|0.3|−0.5|0");
        user.session().changeDisplay([](Display& display) { display.speed = Display::flatOut; });
        user.playToStop();
        QVERIFY(lastRow(user).startsWith("30|") && lastRow(user).endsWith("keep|1.6|−3.1|1"));
        QVERIFY(user.text("stepWords").contains("Separated"));
        user.click("back");
        QCOMPARE(user.text("stepReadout"), "27");
    }

    void aTermAndItsPartOfTheDiagramLightEachOther() {
        Driver user(inPhase(mazur(), 1));
        auto& network = *user.find<NetworkView>("network");
        auto& lines = *user.find<PassageBox>("stepLines");
        const auto litWithin = [&lines](const QRectF& area) {
            return countPixels(lines.viewport()->grab(area.toAlignedRect()).toImage(), theme().highlight());
        };
        user.hover(network,
                   network.enlargement().map(network.diagram().edges()[1].label->center()).toPoint());
        const std::vector<QRectF> terms = lines.termsOf(Part::ofParameter(1));
        QCOMPARE(terms.size(), 2U); // its symbol and its number
        QVERIFY(litWithin(terms[0]) > 100 && litWithin(terms[1]) > 100);
        QCOMPARE(litWithin(lines.termsOf(Part::ofParameter(3)).back()), 0);

        user.hover(network, {2, 40});
        QCOMPARE(litWithin(lines.viewport()->rect()), 0);
        user.hover(*lines.viewport(), lines.termsOf(Part::ofParameter(3)).back().center().toPoint());
        QCOMPARE(user.moment().attention.hovered, Part::ofParameter(3));
        QVERIFY(countPixels(network.grab().toImage(), theme().highlight()) > 200);
    }

    void theDiagramEditsTheNetworkInPlace() {
        Driver user(inPhase(mazur(), 0));
        auto& network = *user.find<NetworkView>("network");
        user.trigger("editNetwork");
        user.clickAt(network, network.enlargement()
                                  .map(network.diagram().biasLabel(network.diagram().nodes().back()).center())
                                  .toPoint());
        user.type("selectedValue", "-1,5");
        user.click("selectedFrozen");
        QCOMPARE(user.scene().plan.start[11], -1.5);
        QCOMPARE(user.scene().plan.training.frozen, std::vector{11});

        user.click("addNeuron1");
        user.click("addLayer");
        QCOMPARE(user.scene().plan.start[0], 0.15); // what has not changed shape keeps its weights
        QCOMPARE(user.scene().plan.start.tail(1)[0], -1.5);
        user.trigger("relu2");
        QVERIFY(user.moment().problem().network() == Network(2, {{3}, {3, Activation::Relu}, {2}}));
        user.trigger("removeLayer1");
        QVERIFY(user.moment().problem().network() == Network(2, {{3, Activation::Relu}, {2}}));
    }

    void numbersInTheDiagramNeverOverlap() {
        const std::vector<std::vector<int>> shapes{{1, 1},    {3, 1},       {2, 2, 2},
                                                   {3, 4, 2}, {4, 8, 8, 3}, {2, 64, 3, 3, 3, 3, 3, 1}};
        for (const auto& shape : shapes)
            for (const QSize size : {QSize(1366, 768), QSize(1920, 1080)}) {
                Scene scene =
                    inPhase(randomScene(shape, Activation::Tanh, 2), 2 * static_cast<int>(shape.size()) + 2);
                scene.position.step = 1;
                Driver user(scene, size);
                auto& network = *user.find<NetworkView>("network");
                network.grab();
                const auto& texts = network.texts();
                QVERIFY(shape.size() > 4 || !texts.empty());
                for (std::size_t i = 0; i < texts.size(); ++i) {
                    QVERIFY2(QRectF(network.rect()).contains(texts[i].second), qPrintable(texts[i].first));
                    for (std::size_t j = 0; j < i; ++j)
                        QVERIFY2(!texts[i].second.intersects(texts[j].second),
                                 qPrintable(texts[i].first + " and " + texts[j].first));
                }
            }
    }

    void followsAnyRowOfABatch() {
        Scene scene = inPhase(bowl(0.5), 4);
        Driver user(scene);
        user.click("nextRow");
        QCOMPARE(user.text("followedRow"), "row 2");
        const QString lines = user.text("stepLines").simplified();
        QVERIFY2(lines.contains("∂J₂/∂b = δ = −1") && lines.contains("(−0.5 + (−1)) / 2 = −0.75"),
                 qPrintable(lines));
    }

    void pathsLightInTurnAndAddUp() {
        Driver user(inPhase(mazur(), 7));
        user.trigger("editNetwork");
        user.click("explainGradient");
        user.click("nextPath");
        QVERIFY(user.text("chainText").contains("so far add up to 0.0554"));
        user.click("nextPath");
        QVERIFY(user.text("chainText").contains("so far add up to 0.0364"));
    }

    void theSecantShrinksToTheTangent() {
        Driver user(exampleScene("one-weight"));
        auto& view = *user.find<WeightView>("weight");
        const double tangent = user.moment().frame->gradient[0];
        QVERIFY(std::abs(*view.secantSlope() - tangent) > 0.5);
        user.drag(*user.find<Slider>("secant"), 0.01);
        COMPARE_NEAR(*view.secantSlope(), tangent, 0.01);
        user.click("otherSide");
        COMPARE_NEAR(user.moment().frame->gradient[0], -tangent, 0.05);
    }

    void aSlopeThatAPageGivesIsNotAskedFor() {
        Driver user(starterScene());
        user.window().course().open(builtInLesson("downhill"), 2);
        user.settle();
        QVERIFY(user.moment().isPredicting);
        QCOMPARE(user.text("slopes"), "∂J/∂w = tan φ");
    }

    void theTableOfStepsSaysWhatItsColumnsAreOf() {
        const auto headers = [](Scene scene) {
            scene.display.enlarged = ViewId::Steps;
            Driver user(scene);
            const QAbstractItemModel* table = user.find<QTableView>("stepsTable")->model();
            QStringList names;
            for (int column = 0; column < table->columnCount(); ++column)
                names << table->headerData(column, Qt::Horizontal).toString();
            return names.join('|');
        };
        QCOMPARE(headers(formulaScene("J^2", {1}, 0.1)), "step|L|J");
        QCOMPARE(
            headers(sceneWith(
                R"("data": {"inputs": [[1], [2]], "targets": [[0, 1], [1, 0]]}, "training": {"rule": "perceptron"},
            "network": {"layers": [{"activation": "step", "weights": [[1], [1]]}]})")),
            "step|row|z₁|ŷ₁|y₁|so|w₁₁|w₂₁");
    }

    void aViewWithNothingToTellKeepsNothingOfTheSceneBefore() {
        Scene network = mazur();
        Scene formula = formulaScene("x^2 + y^2", {1, 2}, 0.1);
        network.display.views = formula.display.views = {ViewId::Chain, ViewId::Matrices};
        Driver user(network);
        QVERIFY(user.find<QAction>("nextPath")->isEnabled());
        user.session().edit("Another scene", [&formula](Scene& scene) { scene = formula; });
        user.settle();
        QCOMPARE(user.find<QComboBox>("chainParameter")->count(), 2);
        QVERIFY(!user.find<QAction>("nextPath")->isEnabled());
        QCOMPARE(user.find<View>("matrices")->caption(), "");
    }

    void aRuleThatDoesNotFitStillHasItsSurface() {
        Scene scene = mazur();
        scene.plan.training.rule = Rule::Perceptron;
        Driver user(scene);
        QVERIFY(user.text("stepWords").contains("hidden layer has none"));
        QVERIFY(!user.find<QToolButton>("next")->isEnabled());
        QVERIFY(user.moment().landscape.surface->range.length() > 0);
    }

    void everyViewShowsEveryExampleWithoutNonsense() {
        for (const Example& example : exampleScenes()) {
            Driver user(example.scene, {1100, 640});
            user.click("next", 2);
            for (const QString& name : namesOf<ViewId>()) {
                user.session().changeDisplay(
                    [&](Display& display) { display.enlarged = fromName<ViewId>(name); });
                user.settle();
                const QImage picture = user.find<View>(name)->grab().toImage();
                QVERIFY2(countPixels(picture, theme().card) < picture.width() * picture.height(),
                         qPrintable(example.id + ' ' + name));
                QVERIFY2(!onScreen(user).contains(QRegularExpression(R"(\b(nan|inf)\b|\de[-+]\d)")),
                         qPrintable(example.id + ' ' + name));
            }
        }
    }
};

DOWNHILL_TEST(ArithmeticTest);

} // namespace downhill::test

#include "arithmetic_test.moc"
