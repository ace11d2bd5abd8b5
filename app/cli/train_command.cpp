#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/score_json.h"
#include "core/answers/answer_sheet.h"
#include "core/explain/equation.h"
#include "core/explain/formula_lines.h"
#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/explain/verdict_words.h"
#include "core/export/tables.h"
#include "core/import/table_pictures.h"
#include "core/scene/json_text.h"
#include "core/scene/terrain.h"
#include "core/support/limits.h"
#include "core/support/save_file.h"
#include "core/training/review.h"

namespace downhill {
namespace {

struct TrainText {
    Q_DECLARE_TR_FUNCTIONS(TrainText)
};

/// Where no table was read, the scene's inputs and targets stand for its columns.
void nameColumns(Opened& opened) {
    const Problem& problem = opened.scene.plan.problem;
    if (!problem.data() || !opened.inputs.isEmpty())
        return;
    opened.inputs = namesOfFields(inputFields(problem, true));
    opened.targets = namesOfFields(targetFields(problem, true));
}

void addDataUnits(json::Object& result, const Problem& problem, const Vector& theta) {
    if (problem.network().isSingleNeuron()) {
        const Unscaled unscaled = inDataUnits(problem, theta);
        json::Object coefficients;
        for (int k = 0; k < problem.data()->inputCount(); ++k)
            coefficients.add(unscaledInputLabel(problem, k), unscaled.parameters[k]);
        json::Object equation;
        equation.put("coefficients", coefficients.text()).add("intercept", unscaled.intercepts[0]);
        if (allFinite(unscaled.parameters) && allFinite(unscaled.intercepts))
            result.put("equation", equation.text());
    }
    json::Object scaling;
    for (int k = 0; k < problem.data()->ownInputCount() && problem.data()->scaling() != Scaling::None; ++k) {
        const auto [centre, spread] = problem.data()->scale(k);
        scaling.put(inputLabel(problem, k),
                    json::Object().add("centre", centre).add("spread", spread).text());
    }
    if (!scaling.isEmpty())
        result.put("scaling", scaling.text());
}

void printAsJson(Trainer& trainer, const Verdict& verdict, const Opened& opened) {
    const Problem& problem = trainer.plan().problem;
    json::Object parameters;
    for (int index = 0; index < problem.parameterCount(); ++index)
        parameters.add(problem.parameterName(index), trainer.state().parameters[index]);
    json::Object result;
    result.add("steps", trainer.state().step).add("verdict", verdict.outcome).add("loss", trainer.loss());
    result.put("parameters", parameters.text());
    if (problem.data()) {
        result.add("inputs", opened.inputs).add("targets", opened.targets);
        addDataUnits(result, problem, trainer.state().parameters);
        result.put("score", scoreJson(problem, predictRows(problem, trainer.state().parameters)));
    }
    if (problem.hasTestRows())
        result.put("test_score", scoreJson(problem, predictTestRows(problem, trainer.state().parameters)));
    if (verdict.reason == StopReason::Patience)
        result.add("best_step", trainer.state().watch.heldOut().bestStep);
    printResult(result.text());
}

QStringList scoreLines(const Problem& problem, const Vector& theta) {
    if (!problem.hasNetwork())
        return {};
    const Predictions own = predictRows(problem, theta);
    QStringList lines{problem.isClassifier()
                          ? TrainText::tr("Rows right: %1 of %2 that it was trained on")
                                .arg(countText(own.right), countText(problem.rows()))
                          : TrainText::tr("On the rows trained on: %1").arg(scoreText(problem, own, 6))};
    if (problem.hasTestRows()) {
        const Predictions test = predictTestRows(problem, theta);
        lines << TrainText::tr("On the rows held out: %1").arg(scoreText(problem, test, 6))
              << TrainText::tr("Error on the rows held out: %1").arg(shortText(test.loss, 10));
    }
    return lines;
}

QStringList dataUnitLines(const Problem& problem, const Vector& theta) {
    if (!problem.data() || problem.data()->scaling() == Scaling::None)
        return {};
    QStringList lines{{}, TrainText::tr("These weights take scaled inputs:")};
    lines << scalingTexts(problem, problem.data()->ownInputCount());
    if (problem.network().depth() == 1)
        lines << QString() << TrainText::tr("In the data's own units:");
    for (int neuron = 0; problem.network().depth() == 1 && neuron < problem.network().width(1); ++neuron)
        lines << equationText(problem, theta, neuron, 5);
    return lines;
}

void printInWords(Trainer& trainer, const Verdict& verdict, const Opened& opened) {
    const Scene& scene = opened.scene;
    const Problem& problem = scene.plan.problem;
    const Vector& theta = trainer.state().parameters;
    const bool lowerGround =
        verdict.outcome == Outcome::Minimum && verdict.detail != Verdict::OnlyValley &&
        verdict.detail != Verdict::NoErrorLeft &&
        computeSurface(terrainOf(trainer.problem(), fittedToRun(scene.surface, scene, theta), theta), 64,
                       scene.surface.y == Plane::noAxis ? 1 : 64)
            .hasGroundBelow(verdict.bottomLoss);
    const Advice advice = adviceOn(verdict, trainer.obstacle(), scene.stop, lowerGround);
    QStringList lines{TrainText::tr("Verdict: %1").arg(nameOf(verdict.outcome)),
                      QStringList{advice.headline + '.', advice.why, advice.whatToTry,
                                  withOwnLetters(scene.plan.problem, advice.evidence)}
                          .join(' ')
                          .trimmed(),
                      {}};
    const auto picture = problem.data() ? problem.data()->examples().picture : std::nullopt;
    if (problem.data())
        lines << TrainText::tr("Target: %1").arg(opened.targets.join(", "))
              << TrainText::tr("Inputs: %1")
                     .arg(picture ? TrainText::tr("pictures of %1 pixels").arg(sizeText(*picture))
                                  : opened.inputs.join(", "));
    lines << TrainText::tr("Steps: %1").arg(trainer.state().step)
          << lettered(TrainText::tr("Error J: %1")).arg(shortText(trainer.loss(), 10))
          << scoreLines(problem, theta);
    constexpr int mostOfPictures = 200; // more would push the result off the screen
    if (picture && problem.parameterCount() > mostOfPictures) {
        lines << TrainText::tr("Weights and biases: %1; --json lists them.").arg(problem.parameterCount());
        return printResult(lines.join('\n'));
    }
    for (int index = 0; index < problem.parameterCount(); ++index)
        lines << problem.parameterName(index) + " = " + shortText(theta[index], 10) +
                     (trainer.training().isFrozen(index) ? "  " + TrainText::tr("(frozen)") : QString());
    printResult((lines + dataUnitLines(problem, theta)).join('\n'));
}

void runTrain(const Arguments& arguments) {
    const auto steps = arguments.whole("steps", 0, limits::steps);
    const QString trace = arguments.outputFile("trace");
    const CsvStyle style = arguments.csvStyle();
    Opened opened = sourceOf(arguments);
    nameColumns(opened);
    const Scene& scene = opened.scene;
    Rerun rerun(scene, steps, progressOf(TrainText::tr("Training")));
    Trainer& trainer = rerun.trainer();
    checkObstacle(arguments, trainer.obstacle());
    if (!arguments.has("json"))
        rerun.watchTestRows();
    if (trace.isEmpty())
        rerun.run();
    else
        saveFile(trace, [&](QIODevice& file) {
            CsvWriter csv(file, style);
            writeTrace(csv, rerun);
            return csv.finish();
        });
    if (trainer.obstacle().blocksSteps()) // met after a change on the way
        checkObstacle(arguments, trainer.obstacle());
    const StopReason reason = trainer.stopReason(scene.stop);
    if (arguments.has("json"))
        printAsJson(trainer, judge(trainer, scene.stop, reason), opened);
    else
        printInWords(trainer, review(trainer, scene.stop, reason, rerun.testLosses()), opened);
}

} // namespace

Command trainCommand() {
    return {"train",
            TrainText::tr("train from the start to a verdict"),
            {{"steps", TrainText::tr("take exactly N steps, unless the run diverges"), "N"},
             {"trace", TrainText::tr("write the error and the parameters at every step"), "FILE.csv"},
             Arguments::csvOption(),
             Arguments::jsonOption()},
            runTrain};
}

} // namespace downhill
