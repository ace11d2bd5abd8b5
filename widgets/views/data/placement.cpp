#include "widgets/views/data/placement.h"

#include "widgets/views/data/data_picture.h"

#include <cmath>

namespace downhill {
namespace {

Matrix placesOfExamples(const RowPlane& plane, const Dataset& data, std::span<const int> examples) {
    if (plane.kind != RowPlane::Values)
        return plane.placesOf(data.prepared(inputsOf(data, examples)));
    const Examples& all = data.examples();
    Matrix places(2, examples.size());
    for (int i = 0; i < places.cols(); ++i) {
        places(0, i) = all.inputs(plane.x, examples[i]);
        places(1, i) =
            data.ownInputCount() > 1 ? all.inputs(plane.y, examples[i]) : all.targets(0, examples[i]);
    }
    return places;
}

} // namespace

std::shared_ptr<const DrawnRows> DrawnRows::of(const Moment& moment) {
    static std::shared_ptr<const DrawnRows> last;
    const Frame& frame = *moment.frame;
    const DatasetPtr& data = frame.problem().data();
    const std::vector<int>& training = frame.predictions.rows;
    const auto count = training.size() + (frame.test ? frame.test->rows.size() : 0);
    const bool isSameData = last && last->data_ == data;
    // A sample of a given size is the same each time.
    if (isSameData && last->trainingCount_ == std::ssize(training) && last->examples_.size() == count)
        return last;
    const auto made = std::make_shared<DrawnRows>();
    made->data_ = data;
    made->scatter_ = isSameData ? last->scatter_ : nullptr;
    made->trainingCount_ = static_cast<int>(training.size());
    const auto append = std::back_inserter(made->examples_);
    std::ranges::transform(training, append, [&](int row) { return data->exampleOf(row); });
    if (frame.test)
        std::ranges::transform(frame.test->rows, append, [&](int row) { return data->testExamples()[row]; });
    last = made;
    return last;
}

Outputs DrawnRows::outputsOf(const Frame& frame, int row) const {
    return isHeldOut(row) ? frame.test->outputs.middleCols(row - trainingCount_, 1)
                          : frame.predictions.outputs.middleCols(row, 1);
}

const Matrix& DrawnRows::fed() const {
    if (fed_.size() == 0)
        fed_ = data_->prepared(inputsOf(*data_, examples_));
    return fed_;
}

const Scatter& DrawnRows::scatter() const {
    if (!scatter_)
        scatter_ = std::make_shared<const Scatter>(*data_);
    return *scatter_;
}

std::vector<int> DrawnRows::affordable(const Network& network, int most) const {
    constexpr int budget = 16'000'000;
    return evenSample(count(), std::min(most, budget / network.parameterCount()));
}

std::optional<std::pair<int, int>> chosenPair(int x, int y, int count) {
    const std::pair pair(std::max(x, 0), y < 0 ? 1 : y);
    const bool isChosen = std::max(x, y) >= 0 && pair.first != pair.second;
    return isChosen && std::max(pair.first, pair.second) < count ? std::optional(pair) : std::nullopt;
}

std::pair<int, int> withOnAxis(std::pair<int, int> axes, bool isX, int value) {
    if (value == (isX ? axes.second : axes.first))
        std::swap(axes.first, axes.second);
    (isX ? axes.first : axes.second) = value;
    return axes;
}

std::optional<std::pair<int, int>> chosenInputs(const Moment& moment) {
    const Dataset& data = *moment.problem().data();
    if (data.ownInputCount() <= 2 || data.examples().picture)
        return std::nullopt;
    return chosenPair(moment.display().plotX, moment.display().plotY, data.ownInputCount());
}

std::shared_ptr<const Placement> Placement::of(const Moment& moment) {
    static struct {
        std::weak_ptr<const Frame> frame;
        const Vector* theta = nullptr;
        std::optional<std::pair<int, int>> chosen;
        std::shared_ptr<const Placement> placement;
    } last;
    const Vector& theta = *Stance(moment).now;
    const auto chosen = chosenInputs(moment);
    if (last.frame.lock() == moment.frame && last.theta == &theta && last.chosen == chosen)
        return last.placement;

    const Problem& problem = moment.problem();
    const auto rows = DrawnRows::of(moment);
    RowPlane plane = chosen || problem.data()->ownInputCount() <= 2
                         ? planeOfInputs(problem, theta, chosen.value_or(std::pair(0, 1)))
                         : bestDataPlane(problem, theta, rows->scatter());
    const bool standsStill = plane.kind == RowPlane::Parting && last.placement &&
                             last.placement->rows_ == rows && last.placement->plane_.kind == plane.kind;
    Matrix places = standsStill ? last.placement->places_
                    : plane.kind == RowPlane::Values
                        ? placesOfExamples(plane, *problem.data(), rows->examples())
                        : plane.placesOf(rows->fed());
    last = {moment.frame, &theta, chosen,
            std::make_shared<const Placement>(moment, std::move(plane), std::move(places))};
    return last.placement;
}

Placement::Placement(const Moment& moment, RowPlane plane, Matrix places)
    : problem_(moment.problem()),
      rows_(DrawnRows::of(moment)),
      plane_(std::move(plane)),
      places_(std::move(places)) {}

std::optional<int> Placement::rowAt(const PlotMap& map, const QPointF& pixel) const {
    std::optional<int> nearest;
    double least = 8;
    for (int row = 0; row < places_.cols(); ++row)
        if (const double away = QLineF(pixelOf(map, row), pixel).length(); away < least) {
            nearest = row;
            least = away;
        }
    return nearest;
}

const Regions* Placement::regionsOver(const Region& region) const {
    if (!plane_.answers)
        return nullptr;
    if (!regions_ || regions_->region() != region)
        regions_.emplace(problem_, plane_.answers, region, affordableGridSide(problem_, 64));
    return &*regions_;
}

QPointF pixelOfExample(const PlotMap& map, const Moment& moment, int example) {
    const Matrix place =
        placesOfExamples(Placement::of(moment)->plane(), *moment.problem().data(), {&example, 1});
    return map(place(0, 0), place(1, 0));
}

Interval rangeAround(std::span<const double> values) {
    std::optional<Interval> extent;
    for (const double value : values)
        if (std::isfinite(value))
            extent = extent.value_or(Interval{value, value}).including(value);
    return roundedOutward(extent.value_or(Interval())).widened(0.04);
}

} // namespace downhill
