#include "core/scene/rereading.h"

#include "core/scene/edits.h"
#include "core/scene/rows_json.h"

#include <numeric>

namespace downhill {
namespace {

const Examples& examplesOfScene(const Scene& scene) {
    return scene.plan.problem.data()->examples();
}

bool haveTheSameNames(const Examples& a, const Examples& b) {
    return a.inputNames == b.inputNames && a.targetNames == b.targetNames && a.classNames == b.classNames &&
           a.classColumn == b.classColumn && a.zeroLabels == b.zeroLabels && a.picture == b.picture;
}

/// For each input of `from`, its place among those of `to`; −1 if it has none.
std::vector<int> placesOfInputs(const Examples& from, const Examples& to) {
    std::vector<int> places(from.inputs.rows());
    if (from.inputs == to.inputs ||
        (from.picture && from.picture == to.picture)) // another encoding changes only the names
        std::iota(places.begin(), places.end(), 0);
    else
        for (int input = 0; input < std::ssize(places); ++input)
            places[input] = static_cast<int>(to.inputNames.indexOf(from.inputNames.value(input)));
    return places;
}

/// An output that suited amounts will not do for classes, nor the other way round.
void suitOutputToTarget(Scene& scene, const Problem& before, const Problem& after) {
    const Activation suited = after.network().output();
    if (suited == before.network().output())
        return;
    std::vector<Layer> layers = scene.plan.problem.network().layers();
    layers.back().activation = suited;
    setLayers(scene, layers);
    setLoss(scene, after.loss());
}

template <class Value>
void followUnlessEdited(Value& mine, const Value& before, const Value& after) {
    if (mine == before)
        mine = after;
}

} // namespace

bool isBuiltOn(const Scene& scene, const Scene& made) {
    return scene.plan.problem.data() && !examplesOfScene(scene).recipe &&
           examplesOfScene(scene).name == examplesOfScene(made).name;
}

bool losesEditedRows(const Scene& scene, const Scene& before, const Scene& after) {
    const Examples& mine = examplesOfScene(scene);
    const Examples& old = examplesOfScene(before);
    return haveTheSameNames(mine, old) && !haveTheSameRows(mine, old) &&
           !haveTheSameRows(old, examplesOfScene(after));
}

void useRereading(Scene& scene, const Scene& before, const Scene& after) {
    const DatasetPtr mine = scene.plan.problem.data();
    const Examples& old = examplesOfScene(before);
    const Examples& fresh = examplesOfScene(after);
    // What suits pictures will not do for columns, nor the other way round.
    if (old.picture.has_value() != fresh.picture.has_value()) {
        scene = after;
        return;
    }
    Examples examples = fresh;
    if (haveTheSameNames(mine->examples(), old) && haveTheSameRows(old, fresh)) { // with any edits by hand
        examples.inputs = mine->examples().inputs;
        examples.targets = mine->examples().targets;
        examples.testSet = mine->examples().testSet;
    }
    Preparation preparation = mine->preparation();
    preparation.scaling = after.plan.problem.data()->scaling();
    std::vector<int> places = placesOfInputs(mine->examples(), examples);
    preparation.derived = carriedOver(preparation.derived, examples.inputs.rows(), places);

    const bool sameNumbers =
        preparation == mine->preparation() && haveTheSameRows(examples, mine->examples());
    if (sameNumbers && haveTheSameNames(examples, mine->examples()))
        return;
    if (sameNumbers)
        return setNames(scene, std::move(examples));

    const bool lossChangeIsOurs = scene.stop.lossChange == before.stop.lossChange;
    const bool startsAtZero = scene.plan.start.isZero(0);
    setData(scene, std::make_shared<const Dataset>(std::move(examples), preparation), places);
    suitOutputToTarget(scene, before.plan.problem, after.plan.problem);
    if (startsAtZero)
        scene.plan.start.setZero();
    Training& training = scene.plan.training;
    if (training.rule == before.plan.training.rule)
        followUnlessEdited(training.rate, before.plan.training.rate, after.plan.training.rate);
    followUnlessEdited(scene.stop.steps, before.stop.steps, after.stop.steps);
    if (lossChangeIsOurs)
        scene.stop.lossChange = after.stop.lossChange;
}

} // namespace downhill
