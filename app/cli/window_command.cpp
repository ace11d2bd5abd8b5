#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/open_homework.h"
#include "app/files/examples.h"
#include "app/platform/mac.h"
#include "app/window/keeper.h"
#include "app/window/main_window.h"
#include "widgets/controls/notice.h"

#include <QApplication>
#include <QScreen>

namespace downhill {
namespace {

struct WindowText {
    Q_DECLARE_TR_FUNCTIONS(WindowText)
};

void runWindow(const Arguments& arguments) {
    const auto speed = arguments.positive("speed");
    Opened opened = arguments.open();
    refuseOpenHomework(arguments, opened.scene);
    wipeProgress();
    startGraphics(true);

    const QString notes = opened.notesForWindow().join(' '); // of the scene, which is about to be moved
    Keeper keeper;
    const bool hasOwnFile = isSceneFile(arguments.source()) && !opened.lesson && !arguments.altersScene();
    Keeper::Place place{std::move(opened.scene),
                        hasOwnFile ? KnownFile{arguments.source(), opened.version} : KnownFile{},
                        {arguments.hasSource() ? QString() : starterId, opened.lesson, opened.page}};
    if (!arguments.hasSource() && !arguments.altersScene() && arguments.text("open").isEmpty())
        place = keeper.lastPlace().value_or(place);

    MainWindow window(std::move(place.scene), place.file, place.origin);
    window.notice().tell(notes);
    window.keepWith(keeper, place.unsavedCopy);
    if (arguments.hasSource() && !arguments.has("lesson") && !isSceneFile(arguments.sourceName()))
        window.files().tables().remember(arguments.sourceName(), arguments.tableRequest());
    const QSize screen = window.screen()->availableSize();
    const QSize roomy = QSize(1600, 900).expandedTo(screen * 0.6);
    constexpr QSize frame(16, 48);
    window.resize(roomy.boundedTo(screen - frame));
    if (window.size() != roomy)
        window.setWindowState(Qt::WindowMaximized);
    window.presenter().setOn(arguments.has("present"));
    if (!arguments.altersScene() && place.unsavedCopy.path.isEmpty())
        window.course().takeUpWork();
    if (speed)
        window.session().changeDisplay([&speed](Display& display) { display.speed = std::min(*speed, 1e6); });
    window.show();
    window.activateWindow();
    if (!arguments.text("open").isEmpty())
        window.files().open(arguments.text("open"));
    if constexpr (isMac)
        takeFilesFromFinder(window, [&window](const QString& path) {
            if (!QApplication::activeModalWidget()) // which is about the scene that is open
                window.files().open(path);
        });
    window.session().setPlaying(arguments.has("play"));
    QApplication::exec();
}

} // namespace

Command windowCommand() {
    return {{},
            {},
            {{"play", WindowText::tr("start playing at once")},
             {"speed", WindowText::tr("steps a second while playing"), "STEPS_PER_S"},
             {"present", WindowText::tr("start in presenter mode")},
             {"open",
              WindowText::tr("open the window first and then this file, so that a fault in it is told there"),
              "FILE"}},
            runWindow};
}

} // namespace downhill
