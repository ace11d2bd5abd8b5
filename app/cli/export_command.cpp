#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/export/run_file.h"
#include "core/support/limits.h"

#include <QFileInfo>

namespace downhill {
namespace {

struct ExportText {
    Q_DECLARE_TR_FUNCTIONS(ExportText)
};

RunFile kindOf(const Arguments& arguments, const QString& output) {
    if (const auto chosen = arguments.choice<RunFile>("what"))
        return *chosen;
    const QString suffix = QFileInfo(output).suffix().toLower();
    for (const RunFile kind : {RunFile::Script, RunFile::Trace, RunFile::Latex, RunFile::Markdown})
        if (suffix == suffixOf(kind))
            return kind;
    arguments.refuse(
        "output",
        ExportText::tr("a name that ends in .py, .csv, .tex or .md (pictures are drawn by render)"));
}

void runExport(const Arguments& arguments) {
    const RunFile kind = kindOf(arguments, arguments.neededOutput());
    const QString output = arguments.neededOutput({suffixOf(kind)});
    if (arguments.has("steps") && arguments.has("step"))
        throw UsageError(ExportText::tr("Give --steps or --step, but not both."));
    const RunFileRequest request{
        kind, arguments.whole(arguments.has("step") ? "step" : "steps", 0, limits::steps),
        arguments.csvStyle(), arguments.choice<Library>("library").value_or(Library::NumPy)};
    if (arguments.has("library") && kind != RunFile::Script)
        arguments.refuse("output", ExportText::tr("a name that ends in .%1").arg(suffixOf(RunFile::Script)));
    Scene scene = sourceOf(arguments).scene;
    scene.position.step = request.steps.value_or(scene.position.step);
    arguments.choosePosition(scene);
    const StepCount reached = saveRunFile(scene, request, output, progressOf(ExportText::tr("Exporting")));
    if (request.steps && reached < *request.steps)
        printMessage(ExportText::tr("The run cannot go past step %1, so the file ends there.").arg(reached));
}

} // namespace

Command exportCommand() {
    return {
        "export", ExportText::tr("write the run as a NumPy or PyTorch script, a table, LaTeX or Markdown"),
        QList<QCommandLineOption>{
            Arguments::outputOption("FILE"),
            {"what", ExportText::tr("what a .csv file holds: trace (the default), weights or data"), "KIND"},
            {"steps", ExportText::tr("take exactly N steps, and not as many as lead to a verdict"), "N"},
            {"library", ExportText::tr("what a .py file uses: numpy (the default) or torch"), "NAME"},
            Arguments::csvOption()} +
            Arguments::positionOptions(),
        runExport};
}

} // namespace downhill
