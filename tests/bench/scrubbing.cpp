#include "tests/bench/bench.h"

#include "core/scene/scene_file.h"
#include "core/scene/starter.h"
#include "tests/bench/frames.h"
#include "widgets/stage/board.h"
#include "widgets/typesetting/passage_box.h"
#include "widgets/views/gates/gate_canvas.h"
#include "widgets/views/network/network_view.h"

#include <QApplication>
#include <QMouseEvent>

namespace downhill::bench {
namespace {

using ScrubTarget = std::pair<QWidget*, QRectF>;

/// Drags a number to and fro, and has every view painted after each move.
void timeScrubbing(Bench& bench, const QString& what, Scene scene,
                   const std::function<ScrubTarget(MainWindow&)>& find) {
    MainWindow window(std::move(scene));
    showSettled(window);
    finishPainting(window);
    const ScrubTarget target = find(window);
    const auto send = [&target](QEvent::Type type, double right) {
        const QPointF point = target.second.center() + QPointF(right, 0);
        QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(target.first, &event);
    };
    send(QEvent::MouseButtonPress, 0);
    std::vector<double> times(120);
    for (std::size_t move = 0; move < times.size(); ++move) {
        const Scene before = window.session().scene();
        times[move] = bestMilliseconds(1, [&] {
            send(QEvent::MouseMove, 12.0 * static_cast<double>(1 + move % 5));
            finishPainting(window);
        });
        if (window.session().scene().plan == before.plan &&
            window.session().scene().display.nudgeBy == before.display.nudgeBy)
            qFatal("The drag changed nothing: %s", qPrintable(what));
    }
    send(QEvent::MouseButtonRelease, 0);
    bench.check(what, inFrames(1000 / median(times)), inFrames(60), median(times) <= oneFrame);
}

ScrubTarget firstEdgeIn(MainWindow& window) {
    auto& network = static_cast<NetworkView&>(window.board().card(ViewId::Network).view());
    return {&network, {network.enlargement().map(network.diagram().edges().front().line.center()), QSizeF()}};
}

auto writtenNumberIn(const Handle& handle) {
    return [handle](MainWindow& window) -> ScrubTarget {
        auto& lines = *window.findChild<PassageBox*>("stepLines");
        return {lines.viewport(), lines.placesOf(handle).front()};
    };
}

} // namespace

void benchScrubbing(Bench& bench) {
    Scene first = starterScene();
    first.display.views = {ViewId::Data, ViewId::Surface, ViewId::Network};
    timeScrubbing(bench, "Dragging a weight in the diagram, first scene", first, firstEdgeIn);
    timeScrubbing(bench, "Dragging the rate in a worked line", first, writtenNumberIn({Handle::Rate}));

    Scene deep = deepScene({8, 8}, 250);
    deep.display.views = {ViewId::Network, ViewId::Data, ViewId::Gates};
    timeScrubbing(bench, "Dragging a weight of 2-8-8-1", deep, firstEdgeIn);
    timeScrubbing(bench, "Nudging it in the gates", deep, [](MainWindow& window) -> ScrubTarget {
        auto& canvas = *window.findChild<GateCanvas*>();
        return {canvas.viewport(), canvas.placeOfValue(0)};
    });

    const Scene formula =
        parseScene(R"({"format": 1, "formula": {"expression": "x^2 + 25*y^2"}, "training": {"rate": 0.01},
                                   "display": {"views": ["surface", "gates"], "unit": "phase"}})");
    timeScrubbing(bench, "Dragging the 25 of x² + 25y²", formula, writtenNumberIn({Handle::Typed, 1}));
}

} // namespace downhill::bench
