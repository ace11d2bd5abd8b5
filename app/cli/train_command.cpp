#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/csv_option.h"
#include "core/explain/numbers.h"
#include "core/explain/verdict_words.h"
#include "core/export/tables.h"
#include "core/scene/json_text.h"
#include "core/scene/terrain.h"
#include "core/support/limits.h"
#include "core/support/save_file.h"

namespace downhill {
namespace {

struct TrainText {
    Q_DECLARE_TR_FUNCTIONS(TrainText)
};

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
    const CsvStyle style = csvStyleOf(arguments);
    const Scene scene = sceneOf(arguments);
    std::optional<Progress> progress(TrainText::tr("Training"));
    Rerun rerun(scene, steps, [&progress](double share) { progress->report(share); });
    Trainer& trainer = rerun.trainer();
    checkObstacle(arguments, trainer.obstacle());
    if (trace.isEmpty())
        rerun.run();
    else
        saveFile(trace, [&](QIODevice& file) {
            CsvWriter csv(file, style);
            writeTrace(csv, rerun);
            return csv.finish();
        });
    progress.reset();
    if (trainer.obstacle().blocksSteps()) // met after a change on the way
        checkObstacle(arguments, trainer.obstacle());
    const Verdict verdict = judge(trainer, trainer.stopReason(scene.stop));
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
             csvOption(),
             Arguments::jsonOption()},
            runTrain};
}

} // namespace downhill
