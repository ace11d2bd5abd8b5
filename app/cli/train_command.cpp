#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/explain/numbers.h"
#include "core/explain/verdict_words.h"
#include "core/scene/json_text.h"
#include "core/scene/terrain.h"
#include "core/support/limits.h"
#include "core/support/save_file.h"

namespace downhill {
namespace {

struct TrainText {
    Q_DECLARE_TR_FUNCTIONS(TrainText)
};

/// Exactly `steps` steps if they are given, and else until a stop test fires. A stop before the last of the
/// user's changes does not count: the user went on from it.
StopReason trainToEnd(Trainer& trainer, const StopTests& stop, std::optional<StepCount> steps,
                      const std::function<void()>& eachStep) {
    Progress progress(TrainText::tr("Training"));
    const StepCount lastChange = trainer.plan().changes.empty() ? 0 : trainer.plan().changes.back().step;
    const auto reportEvery = static_cast<StepCount>(1 + 1e6 / trainer.plan().problem.cost());
    for (eachStep();; eachStep()) {
        const StepCount step = trainer.state().step;
        const StopReason reason = trainer.stopReason(stop);
        if (steps ? step == *steps : (reason != StopReason::None && step >= lastChange))
            return reason;
        if (!trainer.step())
            return trainer.stopReason(stop);
        if (step % reportEvery == 0)
            progress.report(static_cast<double>(step) /
                            static_cast<double>(steps.value_or(std::max(stop.steps, step + 1))));
    }
}

StopReason trainWithTrace(Trainer& trainer, const StopTests& stop, std::optional<StepCount> steps,
                          const QString& path) {
    const Problem& problem = trainer.plan().problem;
    StopReason reason{};
    saveFile(path, [&](QIODevice& file) {
        QByteArray header = "step,loss";
        for (int index = 0; index < problem.parameterCount(); ++index)
            header += ",\"" + problem.parameterName(index).toUtf8() + '"';
        bool written = file.write(header + '\n') > 0;
        reason = trainToEnd(trainer, stop, steps, [&] {
            QByteArray line = json::of(trainer.state().step) + ',' + json::of(trainer.loss());
            for (const double value : trainer.state().parameters)
                line += ',' + json::of(value);
            written = written && file.write(line + '\n') > 0;
        });
        return written;
    });
    return reason;
}

void printAsJson(Trainer& trainer, const Verdict& verdict) {
    json::Object parameters;
    for (int index = 0; index < trainer.plan().problem.parameterCount(); ++index)
        parameters.add(trainer.plan().problem.parameterName(index), trainer.state().parameters[index]);
    printResult(json::Object()
                    .add("steps", trainer.state().step)
                    .add("verdict", verdict.outcome)
                    .add("loss", trainer.loss())
                    .put("parameters", parameters.text())
                    .text());
}

void printInWords(Trainer& trainer, const Verdict& verdict, const Scene& scene) {
    const Problem& problem = scene.plan.problem;
    const Vector& theta = trainer.state().parameters;
    const bool lowerGround =
        verdict.outcome == Outcome::Minimum &&
        computeSurface(terrainOf(scene, theta), 64, scene.surface.y == Plane::noAxis ? 1 : 64)
            .hasGroundBelow(trainer.loss());
    const Advice advice = adviceOn(verdict, trainer.obstacle(), scene.stop, lowerGround);
    QStringList lines{TrainText::tr("Verdict: %1").arg(nameOf(verdict.outcome)),
                      advice.headline + ". " + advice.why + ' ' + advice.whatToTry,
                      {},
                      TrainText::tr("Steps: %1").arg(trainer.state().step),
                      TrainText::tr("Error J: %1").arg(shortText(trainer.loss(), 10))};
    if (problem.isClassifier())
        lines << TrainText::tr("Rows right: %1 of %2")
                     .arg(predictRows(problem, theta).right)
                     .arg(problem.rows());
    for (int index = 0; index < problem.parameterCount(); ++index)
        lines << problem.parameterName(index) + " = " + shortText(theta[index], 10) +
                     (trainer.training().isFrozen(index) ? "  " + TrainText::tr("(frozen)") : QString());
    printResult(lines.join('\n'));
}

void runTrain(const Arguments& arguments) {
    const auto steps = arguments.whole("steps", 0, limits::steps);
    const QString trace = arguments.outputFile("trace");
    const Scene scene = sceneOf(arguments);
    Trainer trainer(std::make_shared<const Plan>(scene.plan));
    checkObstacle(arguments, trainer.obstacle());
    const StopReason reason = trace.isEmpty() ? trainToEnd(trainer, scene.stop, steps, [] {})
                                              : trainWithTrace(trainer, scene.stop, steps, trace);
    if (trainer.obstacle().blocksSteps()) // met after a change on the way
        checkObstacle(arguments, trainer.obstacle());
    const Verdict verdict = judge(trainer, reason);
    if (arguments.has("json"))
        printAsJson(trainer, verdict);
    else
        printInWords(trainer, verdict, scene);
}

} // namespace

Command trainCommand() {
    return {"train",
            TrainText::tr("train from the start to a verdict"),
            {{"steps", TrainText::tr("take exactly N steps, unless the run diverges"), "N"},
             {"trace", TrainText::tr("write the error and the parameters at every step"), "FILE.csv"},
             Arguments::jsonOption()},
            runTrain};
}

} // namespace downhill
