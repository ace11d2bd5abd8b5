#include "widgets/views/data/bent_plane.h"

#include "core/explain/symbols.h"
#include "core/model/prediction.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/views/data/data_picture.h"

#include <limits>

namespace downhill {
namespace {

constexpr int gridLinePoints = 61;

/// One input has but one line, along the middle.
Matrix gridLinesOver(const Region& region, int inputs) {
    constexpr int linesEachWay = 13;
    const int lines = inputs == 1 ? 1 : 2 * linesEachWay;
    Matrix points(2, lines * gridLinePoints);
    for (int line = 0, i = 0; line < lines; ++line)
        for (int point = 0; point < gridLinePoints; ++point, ++i) {
            const double along = point / (gridLinePoints - 1.0);
            const double across = inputs == 1 ? 0.5 : line % linesEachWay / (linesEachWay - 1.0);
            points(0, i) = region.x.at(line < linesEachWay ? along : across);
            points(1, i) = region.y.at(line < linesEachWay ? across : along);
        }
    return points;
}

} // namespace

HiddenChoice hiddenChoiceOf(const Moment& moment) {
    const Display& display = moment.display();
    const Network& network = moment.problem().network();
    const bool hasLayer = display.hiddenLayer > 0 && display.hiddenLayer < network.depth();
    const int layer = hasLayer ? display.hiddenLayer : network.depth() - 1;
    return {layer, chosenPair(display.hiddenX, display.hiddenY, network.width(layer)),
            display.hiddenPrincipal};
}

BentPlane::BentPlane(const Moment& moment, const RowPlane& before)
    : bend_(moment.display().bend), unbent_(Placement::of(moment)) {
    const Problem& problem = moment.problem();
    const Dataset& data = *problem.data();
    const int inputs = data.ownInputCount();
    const Vector& theta = *Stance(moment).now;
    const HiddenChoice choice = hiddenChoiceOf(moment);
    const auto activationsFor = [&](Matrix fed) {
        return std::move(respond(problem.network(), theta, std::move(fed), true).a[choice.layer]);
    };
    const auto carried = [&](const Matrix& places) {
        return plane_.placesOf(activationsFor(data.prepared(places.topRows(inputs))));
    };

    const DrawnRows& drawn = unbent_->rows();
    const std::vector<int> rows = drawn.affordable(problem.network(), drawn.count());
    const Matrix activations = activationsFor(columnsOf(drawn.fed(), rows));
    Matrix from = columnsOf(unbent_->places(), rows);
    const bool follows = !before.directions.empty() && before.directions[0].size() == activations.rows();
    plane_ =
        hiddenPlane(problem, theta, choice, activations, follows ? before : planeLike(from, activations));
    const Matrix hidden = plane_.placesOf(activations);

    if (inputs > 1) {
        inputAxes_ = regionPicture().axes(moment, 1);
    } else {
        inputAxes_ = {inputAxis(problem, 0, rangeAround(spanOfRow(from, 0))), PlotAxis::blank()};
        from.row(1).setZero();
    }
    const Region region{inputAxes_.first.range, inputAxes_.second.range};
    // A threshold takes the plane to a few points, and leaves nothing of a grid.
    const auto layers = std::span(problem.network().layers()).first(choice.layer);
    const bool isTorn = std::ranges::any_of(layers, isThreshold, &Layer::activation);
    if (inputs <= 2)
        grid_ = gridLinesOver(region, inputs);
    const Matrix grid = inputs > 2 || isTorn ? Matrix(2, 0) : carried(grid_);
    frame(moment, choice, hidden, grid);
    if (grid.cols() > 0)
        bentGrid_ = between(grid_, grid);

    const Matrix bent = between(from, hidden);
    Matrix places = Matrix::Constant(2, drawn.count(), std::numeric_limits<double>::quiet_NaN());
    for (int i = 0; i < bent.cols(); ++i)
        places.col(rows[i]) = bent.col(i);
    placement_.emplace(moment, bend_ == 1 ? plane_ : RowPlane(), std::move(places));

    if (bend_ == 1 || inputs != 2 || isTorn || !plane_.answers)
        return;
    const Regions& regions = *unbent_->regionsOver(region);
    std::vector<QPointF> ends;
    for (const QLineF& border : regions.borders())
        ends.insert(ends.end(), {border.p1(), border.p2()});
    if (const Matrix boundary = regions.placesAt(ends); !ends.empty())
        boundary_ = between(boundary, carried(boundary));
}

void BentPlane::frame(const Moment& moment, const HiddenChoice& choice, const Matrix& rows,
                      const Matrix& grid) {
    const Network& network = moment.problem().network();
    const Activation f = network.layer(choice.layer).activation;
    Matrix all(2, rows.cols() + grid.cols());
    all.leftCols(rows.cols()) = rows;
    all.rightCols(grid.cols()) = grid;
    const auto axis = [&](int which, int neuron) {
        const Interval range = rangeAround(spanOfRow(all, which));
        if (plane_.kind == RowPlane::Weights)
            return PlotAxis{range, which == 0 ? tr("one mix of the neurons") : tr("another mix")};
        if (plane_.kind == RowPlane::Principal)
            return PlotAxis{range, which == 0 ? tr("first principal direction") : tr("second direction")};
        if (neuron >= network.width(choice.layer))
            return PlotAxis::blank();
        return PlotAxis::of(outputSymbol(network, choice.layer, neuron),
                            isBounded(f) ? definitionOf(f).range.widened(0.05) : range);
    };
    axes_ = {axis(0, plane_.x), axis(1, plane_.y)};
}

Matrix BentPlane::between(const Matrix& inputs, const Matrix& hidden) const {
    Matrix places(2, inputs.cols());
    for (int i = 0; i < places.cols(); ++i) {
        places(0, i) =
            Interval{axes_.first.at(inputAxes_.first.shareOf(inputs(0, i))), hidden(0, i)}.at(bend_);
        places(1, i) =
            Interval{axes_.second.at(inputAxes_.second.shareOf(inputs(1, i))), hidden(1, i)}.at(bend_);
    }
    return places;
}

void BentPlane::drawGrid(QPainter& painter, const PlotMap& map, bool isBent) const {
    const Matrix& points = isBent ? bentGrid_ : grid_;
    for (int first = 0; first < points.cols(); first += gridLinePoints) {
        QPolygonF line;
        for (int i = first; i < first + gridLinePoints; ++i)
            line << map(points(0, i), points(1, i));
        drawCurve(painter, line, withAlpha(theme().muted, 0.45), 1);
    }
}

void BentPlane::drawCarriedBoundary(QPainter& painter, const PlotMap& map) const {
    for (int i = 0; i < boundary_.cols(); i += 2)
        drawCurve(painter,
                  {map(boundary_(0, i), boundary_(1, i)), map(boundary_(0, i + 1), boundary_(1, i + 1))},
                  theme().ink, 2);
}

} // namespace downhill
