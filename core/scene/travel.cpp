#include "core/scene/travel.h"

#include "core/explain/phases.h"

namespace downhill {
namespace {

int phaseCountAt(const Scene& scene, StepCount step) {
    return static_cast<int>(phasesOf(scene.plan.problem, scene.plan.trainingAt(step).rule).size());
}

/// Where an epoch ends that begins at `step`.
StepCount epochEnd(const Plan& plan, StepCount step) {
    const int rows = plan.problem.rows();
    for (int position = 0; position < rows; ++step)
        position += plan.trainingAt(step).batchSize(rows);
    return step;
}

/// The last step before `step` at which an epoch began.
StepCount epochStart(const Plan& plan, StepCount step) {
    // Past the last change of the batch size all epochs are equally long, so most of them can be skipped.
    StepCount start = 0;
    auto change = plan.changes.begin();
    for (StepCount end = epochEnd(plan, 0); end < step; end = epochEnd(plan, start)) {
        while (change != plan.changes.end() && change->step <= start)
            ++change;
        const StepCount steadyUntil =
            change == plan.changes.end() ? step - 1 : std::min(step - 1, change->step);
        start += (end - start) * std::max<StepCount>(1, (steadyUntil - start) / (end - start));
    }
    return start;
}

} // namespace

Position positionAfter(const Scene& scene) {
    const auto [step, phase] = scene.position;
    if (scene.display.unit == Unit::Phase && phase + 1 < phaseCountAt(scene, step))
        return {step, phase + 1};
    if (scene.display.unit == Unit::Epoch)
        return {epochEnd(scene.plan, epochStart(scene.plan, step + 1)), 0};
    return {step + 1, 0};
}

Position positionBefore(const Scene& scene) {
    const auto [step, phase] = scene.position;
    if (scene.display.unit == Unit::Phase && phase > 0)
        return {step, phase - 1};
    if (step == 0)
        return {};
    if (scene.display.unit == Unit::Phase)
        return {step - 1, phaseCountAt(scene, step - 1) - 1};
    return {scene.display.unit == Unit::Epoch ? epochStart(scene.plan, step) : step - 1, 0};
}

} // namespace downhill
