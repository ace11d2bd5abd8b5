#include "app/cli/open_homework.h"

#include "core/scene/homework_terms.h"

namespace downhill {
namespace {

struct OpenHomeworkText {
    Q_DECLARE_TR_FUNCTIONS(OpenHomeworkText)
};

} // namespace

void refuseOpenHomework(const Arguments& arguments, const Scene& scene) {
    if (!isOpenHomework(scene))
        return;
    const QString& command = arguments.command();
    const bool isAltered = arguments.altersScene();
    const bool isMoved = arguments.has("step") || arguments.has("phase") || arguments.has("row");
    const HomeworkTerms* terms = termsOf(scene);
    const QString name = arguments.sourceName();
    if (command.isEmpty() && terms && isAltered)
        throw InputError(OpenHomeworkText::tr("A homework keeps its numbers until it is done.")).within(name);
    // The window hides the answers itself, and so does a still picture of it.
    const bool isWindow =
        command.isEmpty() || (command == "render" && !isAltered && !isMoved &&
                              !arguments.text("output").endsWith(".gif", Qt::CaseInsensitive));
    const bool isInstructorsKey = command == "worksheet" && (!terms || terms->dealtTo.isEmpty());
    if (!isWindow && !isInstructorsKey)
        throw InputError(
            OpenHomeworkText::tr("This homework is still to be done, and %1 would give its answers "
                                 "away. Open it in the window.")
                .arg(command))
            .within(name);
}

} // namespace downhill
