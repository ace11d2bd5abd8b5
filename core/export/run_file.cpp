#include "core/export/run_file.h"

#include "core/export/arithmetic.h"
#include "core/export/script.h"
#include "core/export/tables.h"
#include "core/support/save_file.h"

namespace downhill {

QString suffixOf(RunFile kind) {
    switch (kind) {
    case RunFile::Latex: return "tex";
    case RunFile::Markdown: return "md";
    case RunFile::Script: return "py";
    default: return "csv";
    }
}

StepCount saveRunFile(const Scene& scene, const RunFileRequest& request, const QString& path,
                      const ShareDone& report) {
    checkWritable(path);
    if (request.kind == RunFile::Latex || request.kind == RunFile::Markdown) {
        const Notation notation = request.kind == RunFile::Latex ? Notation::Latex : Notation::Markdown;
        saveFile(path, Arithmetic(scene, report).written(notation).toUtf8() + '\n');
        return scene.position.step;
    }
    if (request.kind == RunFile::Data) {
        saveCsv(path, request.style, [&](CsvWriter& csv) { writeData(csv, scene.plan.problem, report); });
        return request.steps.value_or(0);
    }

    Rerun rerun(scene, request.steps, report);
    if (request.kind == RunFile::Weights) {
        rerun.run();
        saveCsv(path, request.style, [&rerun](CsvWriter& csv) { writeWeights(csv, rerun.trainer()); });
        return rerun.trainer().state().step;
    }
    refuseIfBlocked(rerun.trainer().obstacle());
    if (request.kind == RunFile::Trace)
        saveCsv(path, request.style, [&rerun](CsvWriter& csv) { writeTrace(csv, rerun); });
    else
        saveFile(path, pythonScript(scene, rerun.length(), request.library, report));
    return rerun.trainer().state().step;
}

} // namespace downhill
