#include "core/scene/edits.h"

#include "core/model/classes.h"
#include "core/scene/terrain.h"
#include "core/support/random.h"
#include "core/support/ticks.h"
#include "core/training/yardstick.h"

#include <cmath>
#include <numeric>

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
    const bool stopIsOurs = scene.stop.lossChange == suitedLossChange(plan);
    const bool wasSlice = isSlice(scene.surface, plan.training, plan.problem.parameterCount());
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
    if (stopIsOurs)
        scene.stop.lossChange = suitedLossChange(plan);
    if (x && y && !scene.surface.principal) {
        scene.surface.x = *x;
        scene.surface.y = *y;
        if (!wasSlice &&
            isSlice(scene.surface, plan.training, plan.problem.parameterCount())) // nobody chose it
            scene.surface.automatic = true;
        refitUnlessChosen(scene);
    } else {
        scene.surface = SurfaceAxes::defaultFor(plan);
    }
}

/// Layers before one that was added or removed keep their numbers, and those after it keep their distance
/// from the end.
Place movedPlace(Place place, const Network& from, const Network& to) {
    int alike = 0;
    while (alike + 1 < std::min(from.depth(), to.depth()) && from.layer(alike + 1) == to.layer(alike + 1))
        ++alike;
    if (place.layer > alike) {
        place.layer += to.depth() - from.depth();
        place.layer = place.layer > alike ? place.layer : 0; // it was in the layer removed
    }
    return place;
}

void replaceNetwork(Scene& scene, DatasetPtr data, std::vector<Layer> layers,
                    const std::vector<int>& inputPlaces = {}, const std::vector<int>& outputPlaces = {}) {
    const Problem old = scene.plan.problemAt(scene.position.step);
    for (Layer& layer : layers)
        if (layer.activation == Activation::Softmax && (&layer != &layers.back() || layer.neurons < 2))
            layer.activation = Activation::Sigmoid;
    const Loss loss = definitionOf(old.loss()).suits(layers.back().activation) ? old.loss() : Loss::Quadratic;
    const Network network(data->inputCount(), std::move(layers));
    replaceProblem(scene, Fitting{std::move(data), network, old.penalty(), loss, old.conventions()},
                   network.randomParameters(scene.plan.training.seed, scene.plan.initial),
                   [&](int index) -> std::optional<int> {
                       if (!old.hasNetwork())
                           return std::nullopt;
                       Place place = movedPlace(old.network().placeOf(index), old.network(), network);
                       if (place.layer == 1 && !place.isBias() && !inputPlaces.empty()) {
                           place.input = inputPlaces[place.input];
                           if (place.input < 0)
                               return std::nullopt;
                       }
                       if (place.layer == network.depth() && !outputPlaces.empty())
                           place.neuron = outputPlaces[place.neuron];
                       return network.has(place) ? std::optional(network.indexOf(place)) : std::nullopt;
                   });
}

/// A neuron that is given a bias puts out what it did before.
void zeroNewBiases(Plan& plan, const Network& old) {
    const Network& network = plan.problem.network();
    for (int index = 0; index < network.parameterCount() && network.depth() == old.depth(); ++index)
        if (const Place place = network.placeOf(index); place.isBias() && !old.layer(place.layer).hasBias)
            plan.start[index] = 0;
}

} // namespace

void setLayers(Scene& scene, std::vector<Layer> layers) {
    const DatasetPtr data = scene.plan.problem.data();
    // The request may come from a diagram of the scene that was open a moment ago.
    if (!data || layers.empty() || layers.back().neurons != data->targetCount())
        return;
    const Network old = scene.plan.problem.network();
    const Activation output = layers.back().activation;
    const bool newOutput = output != old.output();
    replaceNetwork(scene, newOutput ? withClassesOf(output, data) : data, std::move(layers));
    zeroNewBiases(scene.plan, old);
    if (newOutput && !isThreshold(scene.plan.problem.network().output()))
        refit(scene);
}

void setData(Scene& scene, DatasetPtr data, const std::vector<int>& inputPlaces,
             const std::vector<int>& outputPlaces) {
    std::vector<Layer> layers = scene.plan.problem.network().layers();
    if (layers.empty())
        layers.push_back({1, data->hasClasses() ? Activation::Sigmoid : Activation::Linear, true});
    layers.back().neurons = data->targetCount();
    data = withClassesOf(layers.back().activation, data);
    replaceNetwork(scene, std::move(data), std::move(layers), inputPlaces, outputPlaces);
}

std::vector<Derived> carriedOver(const std::vector<Derived>& derived, int ownInputs,
                                 std::vector<int>& places) {
    std::vector<Derived> kept;
    for (const Derived& input : derived) {
        const int first = places[input.first];
        const int second = input.kind == Derived::Product ? places[input.second] : first;
        places.push_back(first < 0 || second < 0 ? -1 : ownInputs + static_cast<int>(kept.size()));
        if (places.back() >= 0)
            kept.push_back({input.kind, first, second});
    }
    return kept;
}

void setExamples(Scene& scene, Examples examples) {
    const SurfaceAxes axes = scene.surface;
    const auto data =
        std::make_shared<const Dataset>(std::move(examples), scene.plan.problem.data()->preparation());
    if (data->examples().recipe)
        setData(scene, data);
    else // targets that are typed stay as they are typed
        replaceNetwork(scene, data, scene.plan.problem.network().layers());
    scene.surface = axes;
}

void setNames(Scene& scene, Examples examples) {
    const DatasetPtr old = scene.plan.problem.data();
    const auto renamed = std::make_shared<const Dataset>(std::move(examples), old->preparation());
    scene.plan.problem.fitting().data = renamed;
    for (PinnedRun& run : scene.pinned)
        if (run.plan.problem.data() == old)
            run.plan.problem.fitting().data = renamed;
}

void setPreparation(Scene& scene, const Preparation& preparation) {
    const DatasetPtr old = scene.plan.problem.data();
    if (!old || old->preparation() == preparation)
        return;
    const int own = old->ownInputCount();
    const std::vector<Derived>& derived = preparation.derived;
    std::vector<int> places(own);
    std::iota(places.begin(), places.end(), 0);
    for (const Derived& input : old->preparation().derived) {
        const auto kept = std::ranges::find(derived, input);
        places.push_back(kept == derived.end() ? -1 : own + static_cast<int>(kept - derived.begin()));
    }
    replaceNetwork(scene, std::make_shared<const Dataset>(old->examples(), preparation),
                   scene.plan.problem.network().layers(), places);
}

void setLoss(Scene& scene, Loss loss) {
    Problem& problem = scene.plan.problem;
    if (!problem.hasNetwork() || problem.loss() == loss)
        return;
    resetRun(scene);
    problem.fitting().loss = definitionOf(loss).suits(problem.network().output()) ? loss : Loss::Quadratic;
}

void setFormula(Scene& scene, const Formula& formula) {
    const Problem old = scene.plan.problem;
    replaceProblem(scene, formula, Vector::Ones(formula.variables.size()), [&](int index) {
        return old.hasNetwork() ? std::nullopt : formula.parameterNamed(old.parameterName(index));
    });
}

void randomiseStart(Scene& scene, std::uint64_t seed) {
    resetRun(scene);
    Plan& plan = scene.plan;
    const SurfaceAxes& axes = scene.surface;
    const std::vector<int> free = plan.training.freeParameters(plan.problem.parameterCount());
    const bool allOnSurface =
        axes.region && plan.initial == Initial::Xavier && !axes.principal &&
        std::ranges::all_of(free, [&](int index) { return index == axes.x || index == axes.y; });
    Random random(seed);
    Vector usual(plan.problem.parameterCount());
    if (!plan.problem.hasNetwork())
        std::ranges::generate(usual, [&random] { return random.uniform(-2, 2); });
    else
        usual = plan.problem.network().randomParameters(seed, plan.initial);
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
    const Penalty penalty = scene.plan.penaltyAt(scene.position.step);
    scene.plan.setTraining(0, scene.plan.trainingAt(scene.position.step));
    scene.plan.setPenalty(0, penalty);
    scene.position = {};
}

void setTraining(Scene& scene, const Training& training) {
    if (training.rule != scene.plan.trainingAt(scene.position.step).rule)
        scene.position.phase = 0; // the rules have different phases
    scene.plan.setTraining(scene.position.step, training);
}

void setParameter(Scene& scene, int index, double value) {
    scene.plan.setParameter(scene.position.step, index, value);
}

void setRule(Training& training, Rule rule) {
    training.rule = rule;
    training.tuning = Tuning::defaultsFor(rule);
}

void setAxis(Scene& scene, int SurfaceAxes::*axis, int index) {
    const bool onlyAxesFree = hasOnlyAxesFree(scene);
    SurfaceAxes& axes = scene.surface;
    if (index == (axis == &SurfaceAxes::x ? axes.y : axes.x))
        std::swap(axes.x, axes.y);
    axes.*axis = index;
    axes.principal = axes.automatic = false;
    if (onlyAxesFree)
        freezeAllButAxes(scene, true);
    refit(scene);
}

void freezeAllButAxes(Scene& scene, bool frozen) {
    Training training = scene.plan.trainingAt(scene.position.step);
    training.frozen.clear();
    scene.surface.automatic = false;
    if (std::exchange(scene.surface.principal, false))
        refit(scene);
    for (int index = 0; frozen && index < scene.plan.problem.parameterCount(); ++index)
        if (index != scene.surface.x && index != scene.surface.y)
            training.frozen.push_back(index);
    setTraining(scene, training);
}

bool hasOnlyAxesFree(const Scene& scene) {
    const std::vector<int> free =
        scene.plan.trainingAt(scene.position.step).freeParameters(scene.plan.problem.parameterCount());
    return std::ssize(free) < scene.plan.start.size() &&
           free == std::vector{std::min(scene.surface.x, scene.surface.y),
                               std::max(scene.surface.x, scene.surface.y)};
}

void refit(Scene& scene) {
    scene.surface.region.reset();
    scene.surface.directions.reset();
    scene.surface.fitted = true;
}

} // namespace downhill
