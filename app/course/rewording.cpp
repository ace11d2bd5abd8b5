#include "app/course/rewording.h"

namespace downhill {

void reword(Scene& scene, const Scene& before, const Scene& model) {
    if (scene.title == before.title && scene.notes == before.notes) {
        scene.title = model.title;
        scene.notes = model.notes;
    }
    for (PinnedRun& run : scene.pinned)
        if (const auto same = std::ranges::find(before.pinned, run.name, &PinnedRun::name);
            same != before.pinned.end())
            run.name = model.pinned[same - before.pinned.begin()].name;
    const DatasetPtr data = scene.plan.problem.data();
    const DatasetPtr& worded = model.plan.problem.data();
    if (!data || !worded || data->examples().name != before.plan.problem.data()->examples().name ||
        data->ownInputCount() != worded->ownInputCount() || data->targetCount() != worded->targetCount())
        return;
    Examples examples = data->examples();
    examples.name = worded->examples().name;
    examples.inputNames = worded->examples().inputNames;
    examples.targetNames = worded->examples().targetNames;
    examples.classNames = worded->examples().classNames;
    scene.plan.problem.fitting().data =
        std::make_shared<const Dataset>(std::move(examples), data->preparation());
    for (PinnedRun& run : scene.pinned)
        if (run.plan.problem.data() == data)
            run.plan.problem.fitting().data = scene.plan.problem.data();
}

} // namespace downhill
