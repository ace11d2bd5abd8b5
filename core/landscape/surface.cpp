#include "core/landscape/surface.h"

#include "core/algebra/calculus.h"
#include "core/landscape/slice.h"
#include "core/model/objective.h"
#include "core/model/vectors.h"
#include "core/support/give_way.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

constexpr int rowsPerSliceBlock = 496;

/// Shares the grid's rows out among the cores, in enough bands to even out their load.
void forEachBand(const Surface& surface, const std::function<void(int first, int count)>& work) {
    const int bands = std::clamp(surface.rows * surface.columns / 512, 1, std::min(surface.rows, 16));
    parallelFor(bands, [&](int band) {
        const int first = band * surface.rows / bands;
        work(first, (band + 1) * surface.rows / bands - first);
    });
}

/// The x of each column, counted from `origin`.
std::vector<double> columnPlaces(const Surface& surface, double origin = 0) {
    std::vector<double> x(surface.columns);
    for (int column = 0; column < surface.columns; ++column)
        x[column] = surface.x(column) - origin;
    return x;
}

std::vector<double> rowPlaces(const Surface& surface, int first, int count, double origin = 0) {
    std::vector<double> y(count);
    for (int row = 0; row < count; ++row)
        y[row] = surface.y(first + row) - origin;
    return y;
}

/// On a run's plane every weight moves, and with few rows this is most of the work.
void addPenalty(Surface& surface, const Cancel& cancel) {
    const Problem& problem = surface.terrain.problem;
    const Plane& plane = surface.terrain.plane;
    const Penalty penalty = problem.penalty();
    const std::vector<double> columns = columnPlaces(surface);
    double constant = 0;
    for (int index = 0; index < problem.parameterCount() && !cancel.requested(); ++index) {
        if (problem.isBias(index))
            continue;
        const double perX = plane.u[index];
        if (perX == 0 && plane.v[index] == 0) {
            constant += penalty.of(plane.origin[index]);
            continue;
        }
        auto height = surface.heights.begin();
        for (int row = 0; row < surface.rows; ++row) {
            const double weight = plane.origin[index] + surface.y(row) * plane.v[index];
            for (const double x : columns)
                *height++ += penalty.of(weight + x * perX);
        }
        giveWay(static_cast<double>(surface.heights.size()));
    }
    for (double& height : surface.heights)
        height += constant;
}

/// Adds up the errors of all data rows on `count` rows of the grid from `first`. `terrain` may differ from
/// the surface's own, as long as it is the same ground there.
void sweepRows(Surface& surface, const Terrain& terrain, int first, int count, Signals& pass,
               const Cancel& cancel, std::atomic<double>* done) {
    const Slice slice(terrain);
    const int dataRows = terrain.problem.rows();
    const std::vector<double> s = columnPlaces(surface, slice.centre.x);
    const std::vector<double> t = rowPlaces(surface, first, count, slice.centre.y);
    // Bands are cut finer where a node is slow, so that a cancellation, or the window, need not wait.
    const double blockCost = nodeCost(terrain) * std::min(1.0, 1.0 * rowsPerSliceBlock / dataRows);
    const int atOnce = static_cast<int>(std::clamp(1e7 / (blockCost * surface.columns), 1.0, 1e4));
    for (int dataRow = 0; dataRow < dataRows && !cancel.requested(); dataRow += rowsPerSliceBlock) {
        const kernels::SliceBlock block =
            prepareBlock(slice, dataRow, std::min(rowsPerSliceBlock, dataRows - dataRow), pass);
        for (int row = 0; row < count && !cancel.requested(); row += atOnce) {
            const kernels::GridBand band{s, std::span(t).subspan(row, std::min(atOnce, count - row)),
                                         &surface.heights[(first + row) * s.size()]};
            kernels::addRowErrors(block, band, surface.singlePrecision);
            if (done)
                *done += 1.0 * band.t.size() / surface.rows * block.targets.columns / dataRows;
            giveWay();
        }
    }
}

/// The ground along one row of the grid. Whatever only y moves stands still there.
Terrain lineOf(const Terrain& terrain, double y) {
    const Plane& plane = terrain.plane;
    return {terrain.problem, {plane.at({0, y}), plane.u, Vector::Zero(plane.v.size())}, terrain.region};
}

/// For each node, if every row of the grid is prepared by itself, which takes some passes of the whole
/// network.
double costByLines(const Terrain& terrain, int columns) {
    constexpr double passes = 8;
    return nodeCost(lineOf(terrain, 0)) + passes * terrain.problem.cost() / columns;
}

Surface withAxesSwapped(const Surface& surface) {
    Surface turned = surface;
    std::swap(turned.terrain.plane.u, turned.terrain.plane.v);
    std::swap(turned.terrain.region.x, turned.terrain.region.y);
    std::swap(turned.columns, turned.rows);
    for (int row = 0; row < turned.rows; ++row)
        for (int column = 0; column < turned.columns; ++column)
            turned.heights[row * turned.columns + column] = surface.heights[column * turned.rows + row];
    return turned;
}

/// Where one axis moves far fewer neurons than the other, as it does if it lies in a later layer, it pays to
/// go along that axis line by line.
void sumErrors(Surface& surface, const Cancel& cancel, std::atomic<double>* done) {
    const Terrain& terrain = surface.terrain;
    const double asWhole = nodeCost(terrain);
    const double byRows = costByLines(terrain, surface.columns);
    if (costByLines(withAxesSwapped(Surface{terrain}).terrain, surface.rows) < std::min(asWhole, byRows)) {
        Surface turned = withAxesSwapped(surface);
        sumErrors(turned, cancel, done);
        surface = withAxesSwapped(turned);
        return;
    }
    forEachBand(surface, [&](int first, int count) {
        Signals pass(terrain.problem.network(), std::min(rowsPerSliceBlock, terrain.problem.rows()));
        if (asWhole <= byRows)
            sweepRows(surface, terrain, first, count, pass, cancel, done);
        else
            for (int row = first; row < first + count; ++row)
                sweepRows(surface, lineOf(terrain, surface.y(row)), row, 1, pass, cancel, done);
    });
}

void fillFromNetwork(Surface& surface, const Cancel& cancel, std::atomic<double>* done) {
    sumErrors(surface, cancel, done);
    const Problem& problem = surface.terrain.problem;
    const double divisor = problem.rows() / problem.errorScale(problem.rows());
    for (double& height : surface.heights)
        height /= divisor;
    if (problem.penalty().any())
        addPenalty(surface, cancel);
}

void fillFromFormula(Surface& surface, const Cancel& cancel) {
    const Plane& plane = surface.terrain.plane;
    const std::vector<double> x = columnPlaces(surface);
    forEachBand(surface, [&](int first, int count) {
        if (!cancel.requested())
            algebra::sweep(
                surface.terrain.problem.formula()->calculus->tape,
                {spanOf(plane.origin), spanOf(plane.u), spanOf(plane.v), x, rowPlaces(surface, first, count)},
                std::span(surface.heights).subspan(first * x.size()));
    });
}

Surface filled(const Terrain& terrain, int columns, int rows, bool singlePrecision, const Cancel& cancel,
               std::atomic<double>* done = nullptr) {
    Surface surface{.terrain = terrain, .columns = columns, .rows = rows, .singlePrecision = singlePrecision};
    surface.heights.resize(static_cast<std::size_t>(columns) * rows);
    if (!terrain.problem.hasNetwork())
        fillFromFormula(surface, cancel);
    else
        fillFromNetwork(surface, cancel, done);
    Interval range{HUGE_VAL, -HUGE_VAL};
    for (double& height : surface.heights)
        if (std::isfinite(height))
            range = range.including(height);
        else
            height = NAN;
    surface.range = range.from <= range.to ? range : Interval{0, 0};
    return surface;
}

/// Single precision rounds a sum by about 1e-7 of its largest term. Where big terms cancel on the steep part
/// of a sigmoid, that spoils a few scattered nodes, which a trial on other nodes would miss.
bool sumsStayModest(const Terrain& terrain) {
    const Network& network = terrain.problem.network();
    const Dataset& data = *terrain.problem.data();
    Vector reach(data.inputCount());
    for (int k = 0; k < data.inputCount(); ++k)
        reach[k] = data.fedExtent(k).reach();
    const Vector corners[] = {terrain.plane.at({terrain.region.x.from, terrain.region.y.from}),
                              terrain.plane.at({terrain.region.x.to, terrain.region.y.to})};
    for (int l = 1; l <= network.depth(); ++l) {
        Vector sums = Vector::Zero(network.width(l));
        for (const Vector& theta : corners) {
            Vector atCorner = network.weights(l, theta).cwiseAbs().lazyProduct(reach);
            if (network.layer(l).hasBias)
                atCorner += network.biases(l, theta).cwiseAbs();
            sums = sums.cwiseMax(atCorner);
        }
        const Activation f = network.layer(l).activation;
        // Rounding errors of different rows partly cancel in the mean.
        const double limit = isBounded(f) ? 60 * std::sqrt(data.rows()) : 1e12;
        if (isThreshold(f) || !(largestMagnitude(sums) < limit))
            return false;
        reach = isBounded(f) ? Vector::Constant(sums.size(), definitionOf(f).range.reach()).eval() : sums;
    }
    return true;
}

/// Tries both precisions on a few nodes. Their range of heights is no more than the whole surface's.
bool singlePrecisionWillDo(const Terrain& terrain, int columns, int rows, const Cancel& cancel) {
    constexpr int trialSide = 4;
    if (!terrain.problem.hasNetwork() || columns * rows < 8 * trialSide * trialSide ||
        !sumsStayModest(terrain))
        return false;
    const Surface exact = filled(terrain, trialSide, std::min(rows, trialSide), false, cancel);
    const Surface quick = filled(terrain, trialSide, std::min(rows, trialSide), true, cancel);
    const double allowed = 1e-5 * exact.range.length();
    return distance(vectorOf(exact.heights), vectorOf(quick.heights)) < allowed &&
           2e-7 * exact.range.to < allowed;
}

} // namespace

double Terrain::lossAt(const PlanePoint& point) const {
    return makeObjective(problem)->loss(plane.at(point));
}

double Surface::heightAt(const PlanePoint& point) const {
    const Region& region = terrain.region;
    if (!region.x.contains(point.x) || (rows > 1 && !region.y.contains(point.y)))
        return NAN;
    const double column = region.x.shareOf(point.x) * (columns - 1);
    const double row = rows > 1 ? region.y.shareOf(point.y) * (rows - 1) : 0;
    const int left = static_cast<int>(column);
    const int below = static_cast<int>(row);
    const auto along = [&](int line) {
        return Interval{at(line, left), at(line, std::min(left + 1, columns - 1))}.at(column - left);
    };
    return Interval{along(below), along(std::min(below + 1, rows - 1))}.at(row - below);
}

PlanePoint Surface::lowestPoint() const {
    const auto index =
        static_cast<int>((std::ranges::find(heights, range.from) - heights.begin()) % std::ssize(heights));
    return {x(index % columns), y(index / columns)};
}

PlanePoint Surface::slopeAt(int row, int column) const {
    const int left = std::max(column - 1, 0);
    const int right = std::min(column + 1, columns - 1);
    const int below = std::max(row - 1, 0);
    const int above = std::min(row + 1, rows - 1);
    return {(at(row, right) - at(row, left)) / (x(right) - x(left)),
            (at(above, column) - at(below, column)) / (y(above) - y(below))};
}

Surface computeSurface(const Terrain& terrain, int columns, int rows, const Cancel& cancel,
                       std::atomic<double>* done) {
    return filled(terrain, columns, rows, singlePrecisionWillDo(terrain, columns, rows, cancel), cancel,
                  done);
}

double nodeCost(const Terrain& terrain) {
    const Problem& problem = terrain.problem;
    if (!problem.hasNetwork())
        return problem.cost();
    const Slice slice(terrain);
    const bool factored = slice.sharesExponentials();
    double perRow = 0;
    for (int l = slice.firstLayer; l <= problem.network().depth(); ++l)
        perRow += slice.moving[l].size() * (slice.moving[l - 1].size() + (factored ? 3.0 : 20.0));
    return 100 + perRow * problem.rows();
}

} // namespace downhill
