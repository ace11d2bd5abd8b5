#include "core/scene/scene.h"

#include "core/scene/terrain.h"

namespace downhill {
namespace {

/// For one run that is no exercise, on anything but pictures.
std::vector<ViewId> viewsOfModel(const Scene& scene) {
    using enum ViewId;
    const Problem& problem = scene.plan.problem;
    const Training& training = scene.plan.trainingAt(scene.position.step);
    if (!problem.hasNetwork())
        return problem.parameterCount() == 1 ? std::vector{Weight, Error} : std::vector{Surface, Top, Error};
    const Rule rule = training.rule;
    if (trainsThresholds(rule) && scene.display.unit == Unit::Phase)
        return {Data, Network};
    if (trainsThresholds(rule))
        return countsMistakes(rule) ? std::vector{Data, Surface, Mistakes, Steps}
                                    : std::vector{Data, Surface, Steps};
    if (goesRowByRow(rule))
        return {Data, Weight, Steps};
    if (scene.display.unit == Unit::Phase && problem.parameterCount() == 1)
        return {Weight, Network};
    if (scene.display.unit == Unit::Phase)
        return {Network, Equations, problem.rows() > 1 ? Data : Check};
    if (problem.parameterCount() == 1)
        return {Weight, Data, Error};
    const Dataset& data = *problem.data();
    const bool isPlotWhole = data.ownInputCount() <= 2; // it then shows all that there is to the rows
    if (problem.network().depth() > 1) {
        if (problem.rows() <= 4 && !problem.isClassifier())
            return {Network, Surface, Error};
        if (!isSlice(scene.surface, training, problem.parameterCount()))
            return {Surface, Top, Data};
        return isPlotWhole ? std::vector{Data, Network, Error, Surface}
                           : std::vector{Data, Error, Score, Surface};
    }
    if (data.classCount() > 2 || !isPlotWhole)
        return {Data, Error, Score, Surface};
    return {Data, Surface, problem.isClassifier() && problem.parameterCount() == 2 ? Network : Error};
}

} // namespace

SurfaceAxes SurfaceAxes::defaultFor(const Plan& plan) {
    std::vector<int> candidates = plan.training.freeParameters(plan.problem.parameterCount());
    candidates.insert(candidates.end(), plan.training.frozen.begin(), plan.training.frozen.end());
    SurfaceAxes axes;
    axes.automatic = true;
    axes.x = candidates[0];
    axes.y = candidates.size() > 1 ? candidates[1] : Plane::noAxis;
    return axes;
}

bool Scene::shows(ViewId view) const {
    return display.enlarged ? display.enlarged == view : std::ranges::count(views(), view) > 0;
}

std::vector<ViewId> Scene::views() const {
    using enum ViewId;
    if (!display.views.empty())
        return display.views;
    const Problem& problem = plan.problem;
    if (problem.hasPictures()) {
        if (display.unit == Unit::Phase)
            return {Pictures, Equations};
        if (!pinned.empty())
            return {Pictures, Error, Race};
        return {Pictures, countsMistakes(plan.trainingAt(position.step).rule) ? Mistakes : Error,
                problem.data()->classCount() > 0 ? Misread : Score};
    }
    // Where one step is large enough to see, the map is there for guessing where it lands.
    if (practice && display.unit == Unit::Phase && problem.parameterCount() > 1) {
        if (!problem.hasNetwork())
            return {Top};
        if (trainsThresholds(plan.trainingAt(position.step).rule))
            return {Network, Top, Data};
        if (problem.network().isSingleNeuron())
            return {Network, Top};
        return practice->hints ? std::vector{Network, Equations} : std::vector{Network};
    }
    std::vector<ViewId> views = viewsOfModel(*this);
    if (pinned.empty() || display.unit == Unit::Phase)
        return views;
    if (std::ranges::any_of(pinned, &PinnedRun::sharesStart))
        return problem.parameterCount() == 1 ? std::vector{Weight, Error, Race}
                                             : std::vector{Surface, Top, Error, Race};
    for (const ViewId comparison : {Error, Race}) // pinning a run takes no card away
        if (std::ranges::count(views, comparison) == 0)
            views.push_back(comparison);
    return views;
}

} // namespace downhill
