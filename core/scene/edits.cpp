#include "core/scene/edits.h"

#include "core/support/random.h"
#include "core/support/ticks.h"

#include <cmath>

namespace downhill {
namespace {

void refitUnlessChosen(Scene& scene) {
    if (scene.surface.fitted)
        refit(scene);
}

/// `counterpart` says where each old parameter is to be found in the new problem, if anywhere.
void replaceProblem(Scene& scene, Problem problem, Vector start,
                    const std::function<std::optional<int>(int)>& counterpart) {
    resetRun(scene);
    Plan& plan = scene.plan;
    const std::vector<int> frozen = std::exchange(plan.training.frozen, {});
    for (int old = 0; old < plan.problem.parameterCount(); ++old)
        if (const auto index = counterpart(old))
            start[*index] = plan.start[old];
    for (const int old : frozen)
        if (const auto index = counterpart(old))
            plan.training.setFrozen(*index, true);
    const auto x = counterpart(scene.surface.x);
    const auto y = scene.surface.y == Plane::noAxis ? std::nullopt : counterpart(scene.surface.y);
    scene.display.selected = counterpart(scene.display.selected).value_or(0);
    scene.display.followed = 0;
    plan.problem = std::move(problem);
    plan.start = std::move(start);
    if (x && y) {
        scene.surface.x = *x;
        scene.surface.y = *y;
        refitUnlessChosen(scene);
    } else {
        scene.surface = SurfaceAxes::defaultFor(plan);
    }
}

void replaceNetwork(Scene& scene, DatasetPtr data, std::vector<Layer> layers) {
    const Problem old = scene.plan.problem;
    const Network network(data->inputCount(), std::move(layers));
    replaceProblem(scene, {std::move(data), network, old.penalty, {}},
                   network.randomParameters(scene.plan.training.seed), [&](int index) -> std::optional<int> {
                       if (old.formula)
                           return std::nullopt;
                       const Place place = old.network.placeOf(index);
                       // With a layer more or less, old weights would mean something else where they stand.
                       const bool kept = network.depth() == old.network.depth() && network.has(place);
                       return kept ? std::optional(network.indexOf(place)) : std::nullopt;
                   });
}

} // namespace

void setLayers(Scene& scene, std::vector<Layer> layers) {
    const Activation before = scene.plan.problem.network.layers().back().activation;
    const bool newOutput = layers.back().activation != before;
    replaceNetwork(scene, scene.plan.problem.data, std::move(layers));
    if (newOutput && !isThreshold(scene.plan.problem.network.layers().back().activation))
        refit(scene);
}

void setData(Scene& scene, DatasetPtr data) {
    std::vector<Layer> layers = scene.plan.problem.network.layers();
    if (layers.empty())
        layers.push_back({1, data->hasClasses() ? Activation::Sigmoid : Activation::Linear, true});
    layers.back().neurons = data->targetCount();
    replaceNetwork(scene, std::move(data), std::move(layers));
}

void setFormula(Scene& scene, const Formula& formula) {
    const Problem old = scene.plan.problem;
    const Problem problem{{}, {}, {}, formula};
    replaceProblem(scene, problem, Vector(formula.variables.size(), 1), [&](int index) {
        return old.formula ? problem.parameterNamed(old.parameterName(index)) : std::nullopt;
    });
}

void randomiseStart(Scene& scene, std::uint64_t seed) {
    resetRun(scene);
    Plan& plan = scene.plan;
    const SurfaceAxes& axes = scene.surface;
    const std::vector<int> free = plan.training.freeParameters(plan.problem.parameterCount());
    const bool allOnSurface = axes.region && !axes.principal && std::ranges::all_of(free, [&](int index) {
                                  return index == axes.x || index == axes.y;
                              });
    Random random(seed);
    const Vector usual = plan.problem.formula ? Vector{random.uniform(-2, 2), random.uniform(-2, 2)}
                                              : plan.problem.network.randomParameters(seed);
    for (const int index : free) {
        if (allOnSurface) {
            const Interval& range = index == axes.x ? axes.region->x : axes.region->y;
            const double grain = roundStep(range.length() / 200);
            plan.start[index] = tidy(std::round(range.at(random.uniform(0.05, 0.95)) / grain) * grain);
        } else {
            plan.start[index] = usual[index];
        }
    }
    if (!allOnSurface)
        refit(scene);
}

void setStart(Scene& scene, const Vector& theta) {
    resetRun(scene);
    scene.plan.start = theta;
}

void resetRun(Scene& scene) {
    scene.plan.setTraining(0, scene.plan.trainingAt(scene.position.step));
    scene.position = {};
}

void setTraining(Scene& scene, const Training& training) {
    if (training.rule != scene.plan.trainingAt(scene.position.step).rule)
        scene.position.phase = 0; // the rules have different phases
    scene.plan.setTraining(scene.position.step, training);
}

void setParameter(Scene& scene, int index, double value) {
    scene.plan.setParameter(scene.position.step, index, value);
    const SurfaceAxes& axes = scene.surface;
    const bool outside = axes.region && ((index == axes.x && !axes.region->x.contains(value)) ||
                                         (index == axes.y && !axes.region->y.contains(value)));
    if (outside)
        refitUnlessChosen(scene);
}

void setRule(Training& training, Rule rule) {
    training.rule = rule;
    training.tuning = Tuning::defaultsFor(rule);
}

void setAxis(Scene& scene, int SurfaceAxes::*axis, int index) {
    SurfaceAxes& axes = scene.surface;
    if (index == (axis == &SurfaceAxes::x ? axes.y : axes.x))
        std::swap(axes.x, axes.y);
    axes.*axis = index;
    axes.principal = false;
    refit(scene);
}

void refit(Scene& scene) {
    scene.surface.region.reset();
    scene.surface.fitted = true;
}

} // namespace downhill
