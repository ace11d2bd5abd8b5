#include "widgets/views/ground/ground_overlays.h"

#include "core/landscape/contours.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/views/ground/basin_paint.h"

#include <cmath>

namespace downhill {
namespace {

void drawBatchNet(QPainter& painter, const Lens& lens, const Relief& relief, const Surface& batch) {
    const int every = std::max(1, batch.columns / 12);
    for (const bool alongX : {true, false})
        for (int line = 0; line < batch.columns; line += every) {
            QPolygonF stretch;
            for (int i = 0; i <= batch.columns; ++i) {
                const int row = alongX ? line : std::min(i, batch.rows - 1);
                const int column = alongX ? std::min(i, batch.columns - 1) : line;
                const Spot spot = relief.spotOf({batch.x(column), batch.y(row)}, batch.at(row, column));
                if (i < batch.columns && spot.height > -0.25 && spot.height < 1.25)
                    stretch << lens.toScreen(spot);
                else
                    drawCurve(painter, std::exchange(stretch, {}), QColor(0xF5, 0x9E, 0x0B, 190), 1);
            }
        }
}

void drawBatchContours(QPainter& painter, const Lens& lens, const Relief& relief, const Surface& batch) {
    const auto pixelOf = [&](const PlanePoint& cell) {
        const Region& region = batch.terrain.region;
        return lens.toScreen(relief.spotOf(
            {region.x.at(cell.x / (batch.columns - 1)), region.y.at(cell.y / (batch.rows - 1))}, 0));
    };
    QList<QLineF> lines;
    for (const double share : {0.02, 0.1, 0.25, 0.5, 0.8})
        for (const auto& [from, to] : levelLine(batch.heights, batch.columns, batch.range.at(share)))
            lines << QLineF(pixelOf(from), pixelOf(to));
    painter.setPen(QPen(QColor(0xF5, 0x9E, 0x0B), 1));
    painter.drawLines(lines);
}

} // namespace

void drawArrowField(QPainter& painter, const Lens& lens, const Relief& relief) {
    const Surface& surface = *relief.surface();
    const Region& region = relief.terrain().region;
    const int count =
        std::clamp(static_cast<int>(std::min(lens.bounds().width(), lens.bounds().height()) / 26), 7, 14);
    std::vector<std::pair<Spot, PlanePoint>> arrows;
    double steepest = 0;
    for (int i = 0; i < count * count; ++i) {
        const int cellRow = i / count;
        const int column = qRound((i % count + 0.5) / count * (surface.columns - 1));
        const int row = qRound((cellRow + 0.5) / count * (surface.rows - 1));
        const PlanePoint slope = surface.slopeAt(row, column);
        const PlanePoint down{-slope.x / region.x.length(), -slope.y / region.y.length()};
        if (!std::isnormal(std::hypot(down.x, down.y)))
            continue;
        arrows.emplace_back(relief.spotOf({surface.x(column), surface.y(row)}, surface.at(row, column)),
                            down);
        steepest = std::max(steepest, std::hypot(down.x, down.y));
    }
    for (const auto& [from, down] : arrows) {
        const double size = std::hypot(down.x, down.y);
        const double length = (0.3 + 0.5 * std::sqrt(size / steepest)) / count;
        Spot to{from.x + length * down.x / size, from.y + length * down.y / size};
        to.height = relief.under(to).height;
        if (!std::isnan(to.height) && !lens.hides(from))
            drawArrow(painter, lens.toScreen(from), lens.toScreen(to), Qt::white, 1.1, QColor(0, 0, 0, 60));
    }
}

void drawOverlays(QPainter& painter, const Lens& lens, const Relief& relief, const Moment& moment) {
    const Landscape& landscape = moment.landscape;
    if (landscape.batchSurface)
        (lens.showsHeight() ? drawBatchNet : drawBatchContours)(painter, lens, relief,
                                                                *landscape.batchSurface);
    if (!landscape.basins)
        return;
    for (const BasinMap::Minimum& minimum : landscape.basins->minima)
        if (const Spot spot = relief.spotOf(minimum.point, minimum.loss);
            relief.terrain().region.contains(minimum.point)) {
            painter.setOpacity(lens.hides(spot) ? 0.35 : 1);
            drawMinimum(painter, lens.toScreen(spot), minimum.isGlobal,
                        lens.bounds().height() > 300 ? 10 : 7.5);
        }
    painter.setOpacity(1);
}

} // namespace downhill
