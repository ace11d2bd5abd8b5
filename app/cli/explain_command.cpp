#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/explain/markup.h"
#include "core/explain/phase_text.h"
#include "core/scene/json_text.h"

namespace downhill {
namespace {

struct ExplainText {
    Q_DECLARE_TR_FUNCTIONS(ExplainText)
};

json::Text phaseJson(const PhaseText& text, int decimals) {
    QByteArrayList lines;
    for (const Line& line : text.lines)
        lines << json::Object()
                     .add("symbol", plainText(line.result.symbol))
                     .add("value", line.result.value)
                     .add("text", print(line, decimals).text())
                     .text();
    return json::Object()
        .add("title", text.title)
        .add("formula", plainText(text.formula))
        .put("lines", json::list(lines))
        .addUnless("omitted", text.omitted, 0)
        .add("sentence", text.sentence)
        .text();
}

QString phaseInWords(const PhaseText& text, int number, int decimals) {
    QStringList lines{QString::number(number) + ". " + text.title + ":  " + plainText(text.formula)};
    for (const Line& line : text.lines)
        lines << print(line, decimals).text();
    if (text.omitted > 0)
        lines << ExplainText::tr("… and %1 more.").arg(text.omitted);
    return (lines << text.sentence).join("\n    ");
}

void runExplain(const Arguments& arguments) {
    Scene scene = sceneOf(arguments);
    arguments.choosePosition(scene);
    const StepCount step = scene.position.step;
    Run run(std::make_shared<const Plan>(scene.plan), scene.stop);
    for (Progress progress(ExplainText::tr("Training")); run.step() < step && run.advance();)
        progress.report(static_cast<double>(run.step()) / static_cast<double>(step));
    const Frame frame = frameOf(run, {.followed = scene.display.followed, .withVerdict = false});
    checkObstacle(arguments, frame.obstacle);
    if (!frame.next)
        throw InputError(
            ExplainText::tr("The run can go no further than step %1, so there is no step from %2 to explain.")
                .arg(frame.step())
                .arg(step))
            .within(arguments.source());

    const int decimals = scene.display.decimals;
    QByteArrayList asJson;
    QStringList inWords{ExplainText::tr("From step %1 to step %2").arg(step).arg(step + 1)};
    for (const Phase& phase : phasesOf(frame.problem(), frame.training.rule)) {
        const PhaseText text = describePhase(frame, phase, {.decimals = decimals});
        if (arguments.has("json"))
            asJson << phaseJson(text, decimals);
        else
            inWords << phaseInWords(text, static_cast<int>(inWords.size()), decimals);
    }
    if (arguments.has("json"))
        printResult(json::Object()
                        .add("step", step)
                        .add("row", frame.next->followedExample + 1)
                        .put("phases", json::list(asJson))
                        .text());
    else
        printResult(inWords.join("\n\n"));
}

} // namespace

Command explainCommand() {
    return {"explain", ExplainText::tr("print one step's arithmetic, phase by phase"),
            Arguments::positionOptions() << Arguments::jsonOption(), runExplain};
}

} // namespace downhill
