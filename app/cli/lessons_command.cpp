#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/lesson/built_in.h"
#include "core/scene/json_text.h"

namespace downhill {
namespace {

struct LessonsText {
    Q_DECLARE_TR_FUNCTIONS(LessonsText)
};

void runLessons(const Arguments& arguments) {
    if (!arguments.files().isEmpty())
        throw UsageError(LessonsText::tr("lessons takes no scene or table."));
    QByteArrayList asJson;
    QStringList lines;
    for (const LessonEntry& entry : builtInLessons()) {
        asJson
            << json::Object().add("id", entry.id).add("title", entry.title).add("pages", entry.pages).text();
        lines << entry.id.leftJustified(18) + entry.numberedTitle();
    }
    if (arguments.has("json"))
        printResult(json::list(asJson));
    else
        printResult(lines.join('\n'));
}

} // namespace

Command lessonsCommand() {
    return {.name = "lessons",
            .summary = LessonsText::tr("list the lessons"),
            .options = {Arguments::jsonOption()},
            .run = runLessons,
            .takesSource = false};
}

} // namespace downhill
