#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/score_json.h"
#include "core/answers/answer_sheet.h"
#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/export/rerun.h"
#include "core/model/prediction.h"
#include "core/support/limits.h"
#include "core/support/save_file.h"

#include <QBuffer>

namespace downhill {
namespace {

struct PredictText {
    Q_DECLARE_TR_FUNCTIONS(PredictText)
};

Vector parametersToAsk(const Arguments& arguments, const Scene& scene, std::optional<StepCount> steps) {
    if (!steps && scene.position.step > 0)
        steps = scene.position.step;
    if (scene.plan.saved && scene.plan.saved->step == steps && !scene.plan.changeAt(*steps))
        return scene.plan.saved->parameters;
    Rerun rerun(scene, steps, progressOf(PredictText::tr("Training")));
    if (steps != 0)
        checkObstacle(arguments, rerun.trainer().obstacle());
    const StopReason reason = rerun.run();
    const QString step = countText(rerun.trainer().state().step);
    if (reason == StopReason::Diverged)
        printMessage(
            PredictText::tr("The run diverged, so the answers at step %1 are of little worth.").arg(step));
    else if (reason == StopReason::StepLimit && !steps)
        printMessage(PredictText::tr("The answers are those at step %1, the run's limit.").arg(step));
    return rerun.trainer().state().parameters;
}

/// Writes the members of each prediction. There may be millions, so the classes' names are escaped once.
class PredictionJson {
public:
    explicit PredictionJson(const Problem& problem) : scorer_(problem) {
        for (int index = 0; index < problem.data()->classCount(); ++index)
            classes_ << json::of(answerLabel(problem, index));
    }

    json::Text of(const Matrix& outputs, int row) const {
        const json::Text text = "\"outputs\": " + json::of(Vector(outputs.col(row)));
        const auto said = scorer_.classSaid(outputs, row);
        return said ? text + ", \"class\": " + classes_[*said] : text;
    }

private:
    Scorer scorer_;
    QByteArrayList classes_;
};

void answerRow(const Arguments& arguments, const Scene& scene, std::optional<StepCount> steps) {
    const Problem& problem = scene.plan.problem;
    std::vector<double> row;
    try {
        row = readInputs(problem, arguments.text("input"));
    } catch (const InputError& error) {
        throw error.within("--input");
    }
    const Matrix outputs = passOf(problem, parametersToAsk(arguments, scene, steps), row).a.back();
    if (!outputs.allFinite())
        throw InputError(AnswerText::tr("the answer is too large for a computer's numbers."))
            .within("--input");
    if (arguments.has("json"))
        return printResult("{\"predictions\": [{" + PredictionJson(problem).of(outputs, 0) + "}]}");
    QStringList lines;
    if (const auto said = Scorer(problem).classSaid(outputs, 0))
        lines << PredictText::tr("Class: %1").arg(answerLabel(problem, *said));
    for (int j = 0; j < outputs.rows(); ++j)
        lines << outputLabel(problem, j) + " = " + shortText(outputs(j, 0), 10);
    printResult(lines.join('\n'));
}

void printSheetAsJson(const AnswerSheet& sheet, const Problem& problem) {
    const PredictionJson prediction(problem);
    json::Text text = "{\"predictions\": [";
    for (int row = 0; row < sheet.rows(); ++row) {
        text += row > 0 ? ",\n  {" : "\n  {";
        text += sheet.isAnswered(row)
                    ? prediction.of(sheet.outputs(), row)
                    : json::Text("\"outputs\": null, \"note\": " + json::of(sheet.flawOf(row)));
        text += ", \"line\": " + json::of(sheet.lineOf(row)) + '}';
    }
    text += "\n]";
    if (sheet.score())
        text += ", \"score\": " + scoreJson(problem, *sheet.score());
    printResult(text += '}');
}

void answerFile(const Arguments& arguments, const Scene& scene, std::optional<StepCount> steps) {
    const QString output = arguments.outputFile("output");
    const CsvStyle chosen = arguments.csvStyle();
    if (!output.isEmpty())
        checkWritable(output);
    TableOptions options = arguments.tableRequest().options;
    options.progress = progressOf(PredictText::tr("Reading"));
    AnswerSheet sheet(scene.plan.problem, arguments.text("rows"), options);
    const Vector theta = parametersToAsk(arguments, scene, steps);
    const ShareDone report = progressOf(PredictText::tr("Answering"));
    sheet.answer(theta, report);
    const auto write = [&](QIODevice& file) {
        CsvWriter csv(file, arguments.has("csv") ? chosen : sheet.style());
        sheet.write(csv, report);
        return csv.finish();
    };
    QBuffer table;
    if (!output.isEmpty())
        saveFile(output, write);
    else if (!arguments.has("json") && table.open(QIODevice::WriteOnly))
        write(table);
    for (const QString& note : sheet.notes())
        printMessage(arguments.text("rows") + ": " + note);
    if (arguments.has("json"))
        return printSheetAsJson(sheet, scene.plan.problem);
    if (!output.isEmpty())
        return printResult(sheet.summary());
    table.buffer().chop(1);
    printResult(table.data());
    printMessage(sheet.summary());
}

void runPredict(const Arguments& arguments) {
    if (arguments.has("input") == arguments.has("rows"))
        throw UsageError(
            PredictText::tr("Give either one row with --input, or a table of them with --rows."));
    if (arguments.has("input") && arguments.has("output"))
        throw UsageError(PredictText::tr("-o writes the table that --rows names."));
    const auto steps = arguments.whole("steps", 0, limits::steps);
    const Scene scene = sourceOf(arguments).scene;
    if (!scene.plan.problem.hasNetwork())
        throw InputError(AnswerText::tr("A formula has no network to ask."));
    if (arguments.has("input"))
        answerRow(arguments, scene, steps);
    else
        answerFile(arguments, scene, steps);
}

} // namespace

Command predictCommand() {
    return {"predict",
            PredictText::tr("give the trained network's answers for new rows"),
            {{"input", PredictText::tr("one row in the data's units, with commas or semicolons between"),
              "VALUES"},
             {"rows", PredictText::tr("a table of rows, matched by column name or else by position"), "FILE"},
             Arguments::outputOption("FILE.csv"),
             {"steps", PredictText::tr("answer as at step N, and not as saved or at the verdict"), "N"},
             Arguments::csvOption(),
             Arguments::jsonOption()},
            runPredict};
}

} // namespace downhill
