#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/export/arithmetic.h"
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
        .add("title", plainText(text.title))
        .add("formula", plainText(text.formula))
        .put("lines", json::list(lines))
        .addUnless("omitted", text.omitted, 0)
        .add("sentence", plainText(text.sentence))
        .text();
}

Arithmetic arithmeticOf(const Scene& scene, const QString& source) {
    try {
        return Arithmetic(scene, progressOf(ExplainText::tr("Training")));
    } catch (const InputError& error) {
        throw error.within(source);
    }
}

void runExplain(const Arguments& arguments) {
    const auto notation = arguments.choice<Notation>("format");
    if (notation && arguments.has("json"))
        throw UsageError(ExplainText::tr("Give --format or --json, but not both."));
    Scene scene = sourceOf(arguments).scene;
    arguments.choosePosition(scene);
    const Arithmetic arithmetic = arithmeticOf(scene, arguments.sourceName());
    checkObstacle(arguments, arithmetic.frame().obstacle);
    if (!arguments.has("json"))
        return printResult(arithmetic.written(notation.value_or(Notation::Text)));
    QByteArrayList phases;
    for (const PhaseText& text : arithmetic.phases())
        phases << phaseJson(text, scene.display.decimals);
    printResult(json::Object()
                    .add("step", scene.position.step)
                    .add("row", arithmetic.frame().next->followedExample + 1)
                    .put("phases", json::list(phases))
                    .text());
}

} // namespace

Command explainCommand() {
    return {"explain", ExplainText::tr("print one step's arithmetic, phase by phase"),
            Arguments::positionOptions()
                << QCommandLineOption("format", ExplainText::tr("write it as text, latex or markdown"),
                                      "KIND")
                << Arguments::jsonOption(),
            runExplain};
}

} // namespace downhill
