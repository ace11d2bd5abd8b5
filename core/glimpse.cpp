#include "core/glimpse.h"

#include "core/model/prediction.h"
#include "core/scene/terrain.h"
#include "core/training/trainer.h"

#include <set>

namespace downhill {
namespace {

constexpr int mostGlimpsedRows = 250;

Interval withMargin(const Interval& extent) {
    return extent.length() > 0 ? extent.widened(0.18) : Interval{extent.from - 1, extent.to + 1};
}

/// The axes of a RowsGlimpse: two inputs, or the only one and the target.
Region glimpsedRegion(const Dataset& data) {
    return {withMargin(data.extent(0)),
            withMargin(data.ownInputCount() > 1 ? data.extent(1) : data.targetExtent(0))};
}

RowsGlimpse rowsGlimpse(const Dataset& data) {
    const Examples& examples = data.examples();
    const Region region = glimpsedRegion(data);
    const bool isFlat = data.ownInputCount() > 1;
    RowsGlimpse glimpse{.classes = isFlat ? data.classCount() : 0};
    for (int index = 0; index < std::min(examples.count(), mostGlimpsedRows); ++index) {
        const std::vector<double> row = examples.row(index);
        glimpse.places.emplace_back(region.x.shareOf(row[0]), region.y.shareOf(row[1]));
        if (isFlat)
            glimpse.marks.push_back(glimpse.classes > 0
                                        ? classOf(examples.targets, index)
                                        : data.targetExtent(0).shareOf(examples.targets(0, index)));
    }
    return glimpse;
}

void addAnswers(RowsGlimpse& glimpse, const Scene& scene) {
    const Problem& problem = scene.plan.problem;
    const Dataset& data = *problem.data();
    const int inputs = data.ownInputCount();
    if (inputs > 2 || (inputs == 2 && glimpse.classes == 0))
        return;
    constexpr double budget = 4e7;
    Trainer trainer(std::make_shared<const Plan>(scene.plan));
    trainer.runTo(std::llround(std::min(budget / trainer.stepCost(), 3000.0)), scene.stop);

    constexpr int side = RowsGlimpse::side;
    const Region region = glimpsedRegion(data);
    Matrix grid(inputs, inputs == 1 ? side : side * side);
    for (int place = 0; place < grid.cols(); ++place) {
        const auto [row, column] = std::div(place, side);
        grid(0, place) = region.x.at(column / (side - 1.0));
        if (inputs == 2)
            grid(1, place) = region.y.at(1 - row / (side - 1.0));
    }
    const Matrix outputs = outputsFor(problem, trainer.state().parameters, grid);
    for (int place = 0; place < grid.cols(); ++place)
        if (inputs == 1)
            glimpse.curve.push_back(region.y.shareOf(outputs(0, place)));
        else
            glimpse.regions.push_back(classOf(outputs, place, data.targetExtent(0).at(0.5)));
}

GroundGlimpse groundGlimpse(const Scene& scene) {
    constexpr int nodes = 48;
    constexpr int steps = 300;
    const Terrain terrain = terrainOf(scene, scene.plan.start);
    const bool isCurve = scene.surface.y == Plane::noAxis;
    GroundGlimpse glimpse{
        std::make_shared<const Surface>(computeSurface(terrain, nodes, isCurve ? 1 : nodes))};
    Trainer trainer(std::make_shared<const Plan>(scene.plan));
    do {
        const PlanePoint point = terrain.plane.locate(trainer.state().parameters);
        if (!terrain.region.x.contains(point.x) || !(isCurve || terrain.region.y.contains(point.y)))
            break;
        glimpse.way.emplace_back(point, trainer.loss());
    } while (trainer.state().step < steps && trainer.step());
    return glimpse;
}

/// The first picture of each class, and then any others.
PicturesGlimpse picturesGlimpse(const Dataset& data) {
    constexpr std::size_t shown = 6;
    PicturesGlimpse glimpse{*data.examples().picture, inkOf(data)};
    std::set<std::optional<int>> classes;
    for (int example = 0; example < std::min(data.examples().count(), mostGlimpsedRows); ++example) {
        const auto firsts = std::ssize(classes);
        const bool isFirst = classes.insert(classOfExample(data, example)).second;
        glimpse.pixels.insert(isFirst ? glimpse.pixels.begin() + firsts : glimpse.pixels.end(),
                              pixelsOf(data, example));
    }
    glimpse.pixels.resize(std::min(shown, glimpse.pixels.size()));
    return glimpse;
}

} // namespace

Glimpse glimpseOf(const Dataset& data) {
    if (data.examples().picture)
        return picturesGlimpse(data);
    return rowsGlimpse(data);
}

Glimpse glimpseOf(const Scene& scene) {
    using enum ViewId;
    const Problem& problem = scene.plan.problem;
    const std::vector<ViewId> views = scene.views();
    const bool holdsRun = !isSlice(scene.surface, scene.plan.training, problem.parameterCount());
    const auto isGround = [](ViewId view) { return view == Surface || view == Top || view == Weight; };
    const bool leadsWithGround = isGround(views.front()) || (!goesRowByRow(scene.plan.training.rule) &&
                                                             std::ranges::any_of(views, isGround));
    if (!problem.hasNetwork() || (holdsRun && leadsWithGround))
        return groundGlimpse(scene);
    if (problem.hasPictures())
        return picturesGlimpse(*problem.data());
    if (problem.rows() == 1 || problem.network().depth() > 3) {
        LayersGlimpse glimpse;
        for (int layer = 0; layer <= problem.network().depth(); ++layer)
            glimpse.widths.push_back(problem.network().width(layer));
        return glimpse;
    }
    RowsGlimpse glimpse = rowsGlimpse(*problem.data());
    addAnswers(glimpse, scene);
    return glimpse;
}

} // namespace downhill
