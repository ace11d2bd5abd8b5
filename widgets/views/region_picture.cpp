#include "widgets/views/region_picture.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/landscape/contours.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/views/weight_vector.h"

namespace downhill {
namespace {

int classCountOf(const Dataset& data) {
    return data.targetCount() == 1 ? 2 : data.targetCount();
}

/// The network's answers on a grid over the plot, as fine as a frame's time allows.
struct AnswerGrid {
    AnswerGrid(const Problem& problem, const Vector& theta, const PlotMap& map) {
        constexpr double budget = 3e6;
        side = static_cast<int>(
            std::clamp(std::sqrt(budget * (problem.rows() + 4) / problem.cost()), 12.0, 64.0));
        Matrix points(problem.data->inputCount(), side * side);
        for (int i = 0; i < side * side; ++i) {
            const int row = i / side;
            points(0, i) = map.x.at((i % side) / (side - 1.0));
            points(1, i) = map.y.at(1 - row / (side - 1.0));
        }
        for (int k = 2; k < points.rows(); ++k)
            std::ranges::fill(points.row(k), problem.data->mean(k));
        response = respond(problem, theta, points);
    }

    int side;
    Response response;
};

/// Vermillion for low targets and blue for high ones, through white.
QColor shadeOf(double share, double strength) {
    const double lean = std::isnan(share) ? 0 : std::clamp(2 * share - 1, -1.0, 1.0);
    return mixed(theme().card, lean > 0 ? theme().positive : theme().negative, strength * std::abs(lean));
}

Interval answerRange(const Dataset& data) {
    const Interval& targets = data.targetExtent(0);
    return data.hasClasses() || targets.length() == 0 ? targets.including(0).including(1) : targets;
}

void drawBoundary(QPainter& painter, const PlotMap& map, const Problem& problem, const Vector& theta,
                  const QColor& colour) {
    const AnswerGrid grid(problem, theta, map);
    const auto place = [&](const PlanePoint& cell) {
        return map.area.topLeft() +
               QPointF(cell.x * map.area.width(), cell.y * map.area.height()) / (grid.side - 1);
    };
    const double level = decisionSum(problem.network.layers().back().activation);
    for (const auto& [from, to] : levelLine(grid.response.z.row(0), grid.side, level))
        drawCurve(painter, {place(from), place(to)}, colour, 2);
}

/// The corner with the fewest rows in it, as a box of the given size.
QRectF emptiestCorner(const PlotMap& map, const Moment& moment, const QSizeF& size) {
    const Matrix& inputs = moment.problem().data->examples().inputs;
    const QRectF free = map.area.adjusted(2, 2, -size.width() - 2, -size.height() - 2);
    const auto crowd = [&](const QPointF& corner) {
        return std::ranges::count_if(moment.frame->predictions.rows, [&](int row) {
            return QRectF(corner, size).adjusted(-8, -8, 8, 8).contains(map(inputs(0, row), inputs(1, row)));
        });
    };
    return {
        std::ranges::min({free.bottomLeft(), free.topLeft(), free.bottomRight(), free.topRight()}, {}, crowd),
        size};
}

void drawLegend(QPainter& painter, const PlotMap& map, const Moment& moment) {
    const Dataset& data = *moment.problem().data;
    QStringList names = data.examples().classNames;
    if (names.isEmpty() && data.hasClasses() && data.targetCount() == 1)
        names = {"y = 0", "y = 1"};
    if (names.isEmpty() || names.size() > 5 || map.area.height() < 30.0 * names.size())
        return;
    painter.setFont(textFont(12));
    constexpr double lineHeight = 16;
    int widest = 0;
    for (QString& name : names) {
        name =
            painter.fontMetrics().elidedText(name.simplified(), Qt::ElideRight, qRound(map.area.width() / 2));
        widest = std::max(widest, painter.fontMetrics().horizontalAdvance(name));
    }
    const QRectF plate = emptiestCorner(map, moment, {widest + 22.0, lineHeight * names.size() + 2});
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().card, 0.85));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(theme().ink);
    for (int index = 0; index < names.size(); ++index) {
        const QPointF start = plate.topLeft() + QPointF(9, 1 + lineHeight * (index + 0.5));
        Marker(painter, index, theme().ofClass(index, classCountOf(data)), 3.5).draw(painter, start);
        painter.drawText(start + QPointF(8, 4), names[index]);
    }
}

} // namespace

std::pair<PlotAxis, PlotAxis> RegionPicture::axes(const Moment& moment, double aspect) const {
    const Problem& problem = moment.problem();
    if (showsWeightVector(moment)) {
        const Region region = regionWithWeightVector(moment, aspect);
        return {{region.x, inputLabel(problem, 0)}, {region.y, inputLabel(problem, 1)}};
    }
    const auto axis = [&](int input) {
        const Interval& extent = problem.data->extent(input);
        const Interval range = extent.length() > 0 ? extent : roundedOutward(extent);
        return PlotAxis{range.widened(problem.rows() < 20 ? 0.25 : 0.05), inputLabel(problem, input)};
    };
    return {axis(0), axis(1)};
}

QPointF RegionPicture::placeOf(const Dataset& data, int row) const {
    return {data.examples().inputs(0, row), data.examples().inputs(1, row)};
}

QString RegionPicture::caption(const Moment& moment) const {
    const Problem& problem = moment.problem();
    if (!problem.isClassifier())
        return tr("colour: %1").arg(targetLabel(problem, 0).simplified());
    return tr("%1 of %2 right").arg(countText(moment.frame->predictions.right), countText(problem.rows()));
}

void RegionPicture::drawUnder(QPainter& painter, const PlotMap& map, const Moment& moment) const {
    constexpr int shadeCount = 64;
    const Dataset& data = *moment.problem().data;
    const AnswerGrid grid(moment.problem(), *Stance(moment).now, map);
    const Matrix& outputs = grid.response.outputs;
    const bool manyClasses = data.hasClasses() && data.targetCount() > 1;
    std::vector<QRgb> shades;
    for (int i = 0; i < (manyClasses ? data.targetCount() : shadeCount); ++i)
        shades.push_back((manyClasses ? mixed(theme().card, theme().ofClass(i, data.targetCount()), 0.2)
                                      : shadeOf(i / (shadeCount - 1.0), 0.22))
                             .rgb());

    // A threshold's edge would show the grid, so it is shaded by its sum, which is smooth.
    const bool bySum =
        data.targetCount() == 1 && isThreshold(moment.problem().network.layers().back().activation);
    const auto [least, greatest] = std::ranges::minmax(grid.response.z.row(0));
    const double edge = 2 * (greatest - least) / grid.side;
    const Interval range = bySum && edge > 0 ? Interval{-edge, edge} : answerRange(data);
    const Matrix& shaded = bySum && edge > 0 ? grid.response.z : outputs;
    QImage image(grid.side, grid.side, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (int i = 0; i < outputs.columns(); ++i) {
        const double share =
            std::isnan(range.shareOf(shaded(0, i))) ? 0.5 : std::clamp(range.shareOf(shaded(0, i)), 0.0, 1.0);
        pixels[i] = shades[manyClasses ? classOf(outputs, i) : qRound(share * (shadeCount - 1))];
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(map.area.toRect()), image, QRectF(0.5, 0.5, grid.side - 1, grid.side - 1));
}

void RegionPicture::drawRows(QPainter& painter, const PlotMap& map, const Moment& moment) const {
    constexpr int amountShades = 12;
    const Dataset& data = *moment.problem().data;
    const std::vector<int>& rows = moment.frame->predictions.rows;
    const double radius = rows.size() < 20 ? 5 : (rows.size() > 300 ? 2.1 : 3);
    std::vector<Marker> markers;
    for (int i = 0; i < (data.hasClasses() ? classCountOf(data) : amountShades); ++i)
        markers.emplace_back(painter, data.hasClasses() ? i : 1,
                             data.hasClasses()
                                 ? theme().ofClass(i, classCountOf(data))
                                 : mixed(theme().negative, theme().positive, i / (amountShades - 1.0)),
                             radius * (map.area.height() > 400 ? 1.4 : 1));
    const Interval range = answerRange(data);
    for (const int row : rows) {
        const int kind = data.hasClasses()
                             ? classOf(data.targets(), row)
                             : qRound(range.shareOf(data.targets()(0, row)) * (amountShades - 1));
        markers[kind].draw(painter, map(placeOf(data, row).x(), placeOf(data, row).y()));
    }
}

void RegionPicture::drawOver(QPainter& painter, const PlotMap& map, const Moment& moment) const {
    const Problem& problem = moment.problem();
    if (const Stance stance(moment); problem.isClassifier() && problem.data->targetCount() == 1) {
        if (stance.before)
            drawBoundary(painter, map, problem, *stance.before, mixed(theme().ink, theme().card, 0.7));
        drawBoundary(painter, map, problem, *stance.now, theme().ink);
    }
    if (showsWeightVector(moment))
        drawWeightVector(painter, map, moment);
    drawLegend(painter, map, moment);
    if (problem.data->inputCount() > 2)
        drawTag(painter, map.area.topRight(), tr("other inputs at their means"), theme().muted, map.area);
}

} // namespace downhill
