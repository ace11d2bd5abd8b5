#include "core/source.h"

#include "core/import/idx.h"
#include "core/import/table_wording.h"
#include "core/lesson/lesson_file.h"
#include "core/model/classes.h"
#include "core/scene/scene_file.h"
#include "core/scene/starter.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"
#include "core/support/save_file.h"
#include "core/support/text_file.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace downhill {
namespace {

struct SourceText {
    Q_DECLARE_TR_FUNCTIONS(SourceText)
};

/// Runs `use` on the table, and blames the file for what goes wrong.
template <class Use>
auto withTable(const QString& path, const TableOptions& options, Use use) {
    const Table table = readTable(path, options);
    try {
        return use(table);
    } catch (const InputError& error) {
        throw error.within(path);
    }
}

Opened openSceneJson(const JsonField& root, const QString& source, const QByteArray& version,
                     std::optional<std::uint32_t> seed) {
    checkFormat(root);
    if (!root["pages"].exists())
        return {.scene = readScene(root, seed), .notes = {}, .version = version};
    Lesson lesson = readLesson(root, seed);
    lesson.source = source;
    lesson.version = version;
    const auto shared = std::make_shared<const Lesson>(std::move(lesson));
    return {shared->sceneOf(0), {}, shared};
}

QString scalingNote(const Dataset& data) {
    const bool isStandard = data.scaling() == Scaling::Standard;
    if (data.examples().picture)
        return isStandard ? SourceText::tr("All pixels are scaled alike, to mean 0 and spread 1.")
                          : SourceText::tr("All pixels are scaled alike, to run from 0 to 1.");
    return isStandard ? SourceText::tr("Each input is scaled to mean 0 and spread 1, and the weights "
                                       "apply to the scaled values.")
                      : SourceText::tr("Each input is scaled to run from 0 to 1, and the weights "
                                       "apply to the scaled values.");
}

Opened openSceneOrLesson(const QString& path, std::optional<std::uint32_t> seed) {
    try {
        // First, so that a change meanwhile is noticed; but not of a file that is about to be refused for its
        // size.
        const QByteArray version =
            QFileInfo(path).size() <= limits::fileBytes ? versionOf(path) : QByteArray();
        return openSceneJson(JsonField::parseUtf8(decodeTextFile(path).utf8),
                             QFileInfo(path).absoluteFilePath(), version, seed);
    } catch (const InputError& error) {
        throw error.within(path);
    }
}

void tellOf(Opened& opened, const Table& table, const Imported& imported) {
    opened.notes = imported.notes;
    opened.inputs = namesOfColumns(table, imported.chosen.inputs);
    opened.targets = namesOfColumns(table, imported.chosen.targets);
}

} // namespace

TableOptions TableRequest::optionsToRead() const {
    TableOptions implied = options;
    implied.notPixels = columns.targets;
    if (implied.picture.isEmpty() && !columns.inputs.isEmpty())
        implied.picture = "no";
    return implied;
}

QStringList Opened::notesForWindow() const {
    if (targets.isEmpty())
        return notes;
    if (scene.plan.problem.hasPictures()) // the notes say which columns the pixels are
        return QStringList{SourceText::tr("Target: %1.").arg(shortListOf(targets))} + notes;
    // A notice lies over the cards, so long names are only counted.
    const QString named = shortListOf(inputs);
    return QStringList{
               SourceText::tr("Target: %1. Inputs: %2.")
                   .arg(shortListOf(targets), named.size() <= 100 ? named : QString::number(inputs.size()))} +
           notes;
}

QString heldOutPicturesNote() {
    return SourceText::tr("A fifth of the pictures are held out for testing.");
}

bool isSceneFile(const QString& path) {
    // Notepad likes to add “.txt” to the name that it is given.
    const QStringList suffixes = QFileInfo(path).completeSuffix().toLower().split('.');
    return suffixes.back() == "json" || suffixes.back() == "downhill" ||
           (suffixes.back() == "txt" && suffixes.contains("downhill"));
}

Opened openSource(const QString& path, const TableRequest& request, std::optional<std::uint32_t> seed) {
    if (isSceneFile(path))
        return openSceneOrLesson(path, seed);
    return withTable(path, request.optionsToRead(),
                     [&](const Table& table) { return openTable(table, request); });
}

Opened openSceneText(const QByteArray& utf8, const QString& source) {
    return openSceneJson(JsonField::parseUtf8(utf8), source, {}, {});
}

Opened openTable(const Table& table, const TableRequest& request) {
    Imported imported = examplesFrom(table, request.columns);
    const Scaling usual = table.pictures ? Scaling::Range : Scaling::Standard; // blank stays 0
    Opened opened{sceneFor(std::move(imported.examples), request.scaling.value_or(usual)), {}};
    tellOf(opened, table, imported);
    const Dataset& data = *opened.scene.plan.problem.data();
    if (data.preparation().testShare > 0)
        opened.notes << heldOutPicturesNote();
    if (data.scaling() != Scaling::None)
        opened.notes << scalingNote(data);
    return opened;
}

void replaceData(Opened& opened, const QString& tablePath, const TableRequest& request) {
    Problem& problem = opened.scene.plan.problem;
    if (!problem.data())
        throw InputError(SourceText::tr("The scene minimises a formula, which takes no table."))
            .within(tablePath);
    TableOptions options = request.optionsToRead();
    // A scene that was made from named columns, and not from pictures, takes the like again.
    if (options.picture.isEmpty() && !isIdx(tablePath) && !problem.data()->examples().inputNames.isEmpty() &&
        !problem.hasPictures())
        options.picture = "no";
    withTable(tablePath, options, [&](const Table& table) {
        Imported imported = examplesFrom(table, request.columns);
        tellOf(opened, table, imported);
        Examples& examples = imported.examples;

        const int inputs = problem.data()->ownInputCount();
        const int targets = problem.data()->targetCount();
        if (examples.inputs.rows() != inputs || examples.targets.rows() != targets)
            throw InputError(
                SourceText::tr("The table does not fit the scene's network. Inputs: %1 needed, %2 chosen. "
                               "Targets: %3 needed, %4 chosen. Choose columns with --inputs and --targets, "
                               "or keep numbers as amounts with --classes no.")
                    .arg(inputs)
                    .arg(examples.inputs.rows())
                    .arg(targets)
                    .arg(examples.targets.rows()) +
                ' ' + opened.notesForWindow().join(' '));
        if (!examples.picture)
            examples.picture = problem.data()->examples().picture;
        problem.fitting().data = withClassesOf(
            problem.network().output(),
            std::make_shared<const Dataset>(std::move(examples), problem.data()->preparation()));
        if (const QString excess = problem.excess(); !excess.isEmpty())
            throw InputError(excess);
        opened.scene.plan.saved.reset();
    });
}

} // namespace downhill
