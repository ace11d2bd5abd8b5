#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/course/handout_camera.h"
#include "core/lesson/page_checks.h"
#include "core/support/save_file.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct HandoutCommandText {
    Q_DECLARE_TR_FUNCTIONS(HandoutCommandText)
};

void runHandout(const Arguments& arguments) {
    const QString output = arguments.neededOutput({"pdf"});
    for (const char* option : {"page", "rate", "table", "scaling", "hold-out"})
        if (arguments.has(option))
            throw UsageError(
                HandoutCommandText::tr("A handout has every page as it is, so --%1 does not apply.")
                    .arg(option));
    const LessonPtr lesson = arguments.open().lesson;
    if (!lesson)
        throw InputError(
            HandoutCommandText::tr("A handout needs a lesson or a lecture, and this has no pages."))
            .within(arguments.sourceName());
    checkWritable(output);
    for (std::size_t index = 0; index < lesson->pages.size(); ++index)
        if (const QString lack = lackIn(lesson->pages[index]); !lack.isEmpty())
            printMessage(HandoutCommandText::tr("Page %1: %2").arg(index + 1).arg(lack));

    const ShareDone report = progressOf(HandoutCommandText::tr("Drawing"));
    HandoutCamera camera(lesson, nullptr);
    while (!camera.isDone()) {
        report(camera.shareDone());
        camera.settle();
        camera.advance();
    }
    saveFile(output,
             handoutPdf({lesson, arguments.has("answers"), arguments.has("notes")}, camera.takeScenes()));
}

} // namespace

Command handoutCommand() {
    return {"handout",
            HandoutCommandText::tr("print a lesson or a lecture as one PDF"),
            {{"answers", HandoutCommandText::tr("add the answers and replies, for the instructor")},
             {"notes", HandoutCommandText::tr("add the speaker's notes")},
             Arguments::outputOption("FILE.pdf")},
            runHandout,
            true};
}

} // namespace downhill
