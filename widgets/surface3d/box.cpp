#include "widgets/surface3d/box.h"

#include "core/explain/numbers.h"
#include "core/support/ticks.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/typesetting/typesetter.h"

namespace downhill {
namespace {

constexpr double floorHeight = Projection::floor;

struct Tick {
    double share;
    double value;
};

std::vector<Tick> ticksAlong(const Interval& range, const Projection& projection) {
    std::vector<Tick> ticks;
    for (const double value : roundTicks(range, projection.scale > 250 ? 7 : 5)) // 4 may leave a lone one
        ticks.push_back({range.shareOf(value), value});
    return ticks;
}

std::vector<Tick> heightTicks(const HeightScale& scale) {
    std::vector<Tick> ticks;
    for (const double loss : scale.ticks())
        ticks.push_back({scale(loss), loss});
    return ticks;
}

/// A box that just touches `anchor` from the side that `outward` points to.
QRectF placeOutside(const QSizeF& size, const QPointF& anchor, const QPointF& outward) {
    QRectF box({}, size);
    const auto side = [](double share) { return std::clamp(1.6 * share, -1.0, 1.0); };
    box.moveCenter(anchor +
                   QPointF(side(outward.x()) * box.width() / 2, side(outward.y()) * box.height() / 2));
    return box;
}

void drawAxis(QPainter& painter, const QLineF& edge, QPointF outward, const std::vector<Tick>& ticks,
              const Math& title, const QRectF& bounds, std::vector<QRectF>& taken) {
    outward /= std::hypot(outward.x(), outward.y());
    painter.setPen(QPen(theme().faint, 1));
    painter.drawLine(edge);
    if (edge.length() < 30) // seen end on
        return;
    const auto write = [&](const QRectF& box, const QString& text) {
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
        taken.push_back(box.adjusted(-5, -2, 5, 2));
    };
    painter.setFont(textFont(12));
    const QFontMetricsF metrics(painter.font());
    for (const Tick& tick : ticks) {
        const QPointF foot = edge.pointAt(tick.share);
        painter.setPen(QPen(theme().faint, 1));
        painter.drawLine(foot, foot + 5 * outward);
        const QString text = shortText(tick.value, 10);
        painter.setPen(theme().muted);
        if (const QRectF box = placeOutside({metrics.horizontalAdvance(text), metrics.capHeight() + 4},
                                            foot + 9 * outward, outward);
            isClearOf(taken, box))
            write(box, text);
    }
    const MathBox name = typeset(title, {19});
    const bool isWords = title.kind == Math::Words;
    painter.setFont(textFont(13));
    const QSizeF size = isWords ? QFontMetricsF(painter.font()).size(0, title.text) : name.area().size();
    const auto writeName = [&](const QRectF& box) {
        painter.setPen(theme().ink);
        if (isWords)
            return write(box, title.text);
        name.paint(painter, box.topLeft() + QPointF(0, name.ascent), {theme().ink});
        taken.push_back(box.adjusted(-5, -2, 5, 2));
    };
    const bool isOnFloor = outward.y() != 0;
    for (int away = 30; away < 190; away += 4) {
        QRectF box = placeOutside(size, edge.center() + away * outward, outward);
        // What would fall out at the foot of a low view goes along it instead.
        if (const double below = box.bottom() + 1 - bounds.bottom(); isOnFloor && below > 0)
            box.translate(std::copysign(below, outward.x()), -below);
        if (outward.y() > 0.2) // under the floor it may slide in from the side
            box.moveLeft(std::max(3.0, std::min(box.left(), bounds.right() - 3 - box.width())));
        if (isClearOf(taken, box.adjusted(-4, -3, 4, 3)) && box.left() > 2 && box.right() < bounds.right())
            return writeName(box);
    }
    if (!isOnFloor) // a narrow view has room only above
        writeName(placeOutside(size, edge.p2() - QPointF(0, 10), {0, -1}));
}

} // namespace

void Box::drawWalls(QPainter& painter) const {
    const Projection& p = projection;
    const double farX = p.sinTurn > 0 ? 0 : 1;
    const double farY = p.cosTurn > 0 ? 1 : 0;
    // The panes are too faint for their edges to need smoothing, which would treble their cost.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().wash);
    painter.drawConvexPolygon(
        {p({0, 0, floorHeight}), p({1, 0, floorHeight}), p({1, 1, floorHeight}), p({0, 1, floorHeight})});
    painter.setBrush(mixed(theme().wash, theme().card, 0.4));
    painter.drawConvexPolygon(
        {p({farX, 0, floorHeight}), p({farX, 1, floorHeight}), p({farX, 1, 1}), p({farX, 0, 1})});
    painter.drawConvexPolygon(
        {p({0, farY, floorHeight}), p({1, farY, floorHeight}), p({1, farY, 1}), p({0, farY, 1})});

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().line, 1));
    const auto bend = [&](const Spot& a, const Spot& corner, const Spot& b) {
        painter.drawLine(p(a), p(corner));
        painter.drawLine(p(corner), p(b));
    };
    for (const auto& [x, value] : ticksAlong(relief.terrain().region.x, p))
        bend({x, 1 - farY, floorHeight}, {x, farY, floorHeight}, {x, farY, 1});
    for (const auto& [y, value] : ticksAlong(relief.terrain().region.y, p))
        bend({1 - farX, y, floorHeight}, {farX, y, floorHeight}, {farX, y, 1});
    for (const auto& [height, value] : heightTicks(relief.scale()))
        bend({farX, 1 - farY, height}, {farX, farY, height}, {1 - farX, farY, height});
    bend({farX, 1 - farY, floorHeight}, {farX, farY, floorHeight}, {1 - farX, farY, floorHeight});
    painter.drawLine(p({farX, farY, floorHeight}), p({farX, farY, 1}));
}

std::vector<QRectF> Box::drawAxes(QPainter& painter, const QRectF& bounds, const Math& xLabel,
                                  const Math& yLabel, const Math& heightLabel) const {
    const Projection& p = projection;
    const double nearX = p.sinTurn > 0 ? 1 : 0;
    const double nearY = p.cosTurn > 0 ? 0 : 1;
    const auto awayFromFloor = [&](const QLineF& edge) {
        const QPointF normal(edge.dy(), -edge.dx() + 1e-9);
        return QPointF::dotProduct(normal, edge.center() - p({0.5, 0.5, floorHeight})) > 0 ? normal : -normal;
    };
    std::vector<QRectF> taken;
    const QLineF xEdge(p({0, nearY, floorHeight}), p({1, nearY, floorHeight}));
    const QLineF yEdge(p({nearX, 0, floorHeight}), p({nearX, 1, floorHeight}));
    drawAxis(painter, xEdge, awayFromFloor(xEdge), ticksAlong(relief.terrain().region.x, p), xLabel, bounds,
             taken);
    drawAxis(painter, yEdge, awayFromFloor(yEdge), ticksAlong(relief.terrain().region.y, p), yLabel, bounds,
             taken);

    const double leftX = p.cosTurn > 0 ? 0 : 1;
    const double leftY = p.sinTurn > 0 ? 0 : 1;
    painter.setPen(QPen(theme().faint, 1));
    painter.drawLine(p({leftX, leftY, floorHeight}), p({leftX, leftY, 0}));
    drawAxis(painter, {p({leftX, leftY, 0}), p({leftX, leftY, 1})}, {-1, 0}, heightTicks(relief.scale()),
             heightLabel, bounds, taken);
    return taken;
}

} // namespace downhill
