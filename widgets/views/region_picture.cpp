#include "widgets/views/region_picture.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/landscape/contours.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"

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

void drawLegend(QPainter& painter, const PlotMap& map, const Dataset& data) {
    const QStringList& names = data.examples().classNames;
    if (names.isEmpty() || names.size() > 5 || map.area.height() < 30.0 * names.size())
        return;
    painter.setFont(textFont(12));
    for (int index = 0; index < names.size(); ++index) {
        const QString name = painter.fontMetrics().elidedText(names[index].simplified(), Qt::ElideRight,
                                                              qRound(map.area.width() / 2));
        const QRectF plate =
            drawTag(painter, map.area.bottomLeft() + QPointF(0, -10 - 19.0 * (names.size() - 1 - index)),
                    "    " + name, theme().ink, map.area);
        Marker(painter, index, theme().ofClass(index, classCountOf(data)), 3.5)
            .draw(painter, {plate.left() + 9, plate.center().y()});
    }
}

} // namespace

std::pair<PlotAxis, PlotAxis> RegionPicture::axes(const Moment& moment) const {
    const Problem& problem = moment.problem();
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
    const AnswerGrid grid(moment.problem(), moment.frame->parameters(), map);
    const Matrix& outputs = grid.response.outputs;
    const bool manyClasses = data.hasClasses() && data.targetCount() > 1;
    std::vector<QRgb> shades;
    for (int i = 0; i < (manyClasses ? data.targetCount() : shadeCount); ++i)
        shades.push_back((manyClasses ? mixed(theme().card, theme().ofClass(i, data.targetCount()), 0.2)
                                      : shadeOf(i / (shadeCount - 1.0), 0.22))
                             .rgb());

    const Interval range = answerRange(data);
    QImage image(grid.side, grid.side, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (int i = 0; i < outputs.columns(); ++i) {
        const double share =
            std::isnan(outputs(0, i)) ? 0.5 : std::clamp(range.shareOf(outputs(0, i)), 0.0, 1.0);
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
    if (problem.isClassifier() && problem.data->targetCount() == 1)
        drawBoundary(painter, map, problem, moment.frame->parameters(), theme().ink);
    drawLegend(painter, map, *problem.data);
    if (problem.data->inputCount() > 2)
        drawTag(painter, map.area.topRight(), tr("other inputs at their means"), theme().muted, map.area);
}

} // namespace downhill
