#include "app/export/export_commands.h"

#include "app/export/animation.h"
#include "app/export/export_job.h"
#include "app/export/picture_dialog.h"
#include "app/files/file_chooser.h"
#include "app/session/session.h"
#include "core/explain/numbers.h"
#include "core/export/arithmetic.h"
#include "core/export/run_file.h"
#include "core/support/save_file.h"
#include "widgets/controls/command.h"
#include "widgets/controls/notice.h"
#include "widgets/stage/board.h"
#include "widgets/stage/stage.h"
#include "widgets/views/catalogue.h"
#include "widgets/views/ground/surface_view.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>

namespace downhill {
namespace {

/// The largest first.
std::vector<ViewId> viewsOnShow(const Board& board) {
    QList<View*> all = board.findChildren<View*>();
    std::ranges::stable_sort(all, std::greater(),
                             [](const View* view) { return view->width() * view->height(); });
    std::vector<ViewId> views;
    for (const View* view : all)
        if (const auto id = fromName<ViewId>(view->objectName()); id && view->isVisible())
            views.push_back(*id);
    return views;
}

/// A run is exported up to the step on show, or from its very start up to its verdict.
std::optional<StepCount> stepsOnShow(const Scene& scene) {
    return scene.position.step > 0 ? std::optional(scene.position.step) : std::nullopt;
}

QString savedMessage(const QString& path, std::optional<StepCount> lastStep = {}) {
    const QString name = QDir::toNativeSeparators(path);
    return lastStep ? ExportCommands::tr("Saved the run up to step %1 as %2.").arg(countText(*lastStep), name)
                    : ExportCommands::tr("Saved %1.").arg(name);
}

} // namespace

struct ExportCommands::Habits {
    PictureChoice picture{.request = {ViewId::Surface}}; ///< or else the largest view on show
    PictureFormat still = PictureFormat::Png;
    QString sceneTitle; ///< a picture's title is not carried over to another scene
};

ExportCommands::ExportCommands(const CommandParts& parts, std::function<Sight()> sight)
    : parts_(parts), sight_(std::move(sight)), habits_(std::make_unique<Habits>()) {}

ExportCommands::~ExportCommands() = default;

void ExportCommands::fill(QMenu* menu) {
    const auto addFile = [&](RunFile kind, const QString& text) {
        return addCommand(parts_.window, menu, "export-" + nameOf(kind), text, {},
                          [this, kind] { saveRun({kind}); });
    };
    const auto addCopy = [&](Notation notation, const QString& text) {
        return addCommand(parts_.window, menu, "copy-" + nameOf(notation), text, {},
                          [this, notation] { copyArithmetic(notation); });
    };
    addPictureCommands(menu);
    // These would give the answer to an open question away.
    QList<QAction*> telltales{animation_};
    menu->addSeparator();
    telltales << addFile(RunFile::Script, tr("The run as a NumPy script…"));
    telltales << addCommand(parts_.window, menu, "export-torch", tr("The run as a PyTorch script…"), {},
                            [this] { saveRun({.kind = RunFile::Script, .library = Library::Torch}); });
    telltales << addFile(RunFile::Trace, tr("Every step as CSV…"));
    addFile(RunFile::Weights, tr("The weights as CSV…"));
    addFile(RunFile::Data, tr("The data as CSV…"));
    menu->addSeparator();
    telltales << addFile(RunFile::Latex, tr("This step as LaTeX…"));
    telltales << addFile(RunFile::Markdown, tr("This step as Markdown…"));
    telltales << addCopy(Notation::Latex, tr("Copy this step as LaTeX"));
    telltales << addCopy(Notation::Markdown, tr("Copy this step as Markdown"));
    const auto offer = [this, telltales] {
        for (QAction* action : telltales)
            action->setEnabled(!isAsking(parts_.session.scene()));
    };
    offer();
    connect(&parts_.session, &Session::momentChanged, menu, offer);
}

void ExportCommands::addPictureCommands(QMenu* menu) {
    addCommand(parts_.window, menu, "export-picture", tr("A picture…"), {QKeySequence("Ctrl+E")},
               [this] { choosePicture(habits_->still); });
    animation_ = addCommand(parts_.window, menu, "export-animation", tr("The run as an animated GIF…"), {},
                            [this] { choosePicture(PictureFormat::Gif); });
    addCommand(parts_.window, menu, "copy-window", tr("Copy a picture of the window"),
               {QKeySequence("Ctrl+Shift+C")}, [this] { copyPicture({}); });
    QMenu* views = menu->addMenu(tr("Copy a picture of one view"));
    views->setObjectName("copy-view");
    connect(views, &QMenu::aboutToShow, this, [this, views] {
        views->clear();
        for (const ViewId view : viewsOnShow(sight_().stage.board()))
            views->addAction(titleOf(view), this, [this, view] { copyPicture({view}); })
                ->setObjectName("copy-" + nameOf(view));
    });
}

/// The surface is seen from where the window sees it, though the user may never have turned it.
Scene ExportCommands::sceneToFilm() {
    Scene scene = parts_.session.sceneToSave();
    if (const auto* surface = sight_().stage.board().findChild<SurfaceView*>();
        surface && surface->isVisible())
        scene.display.camera = surface->camera();
    return scene;
}

void ExportCommands::choosePicture(PictureFormat format) {
    parts_.session.setPlaying(false);
    parts_.notice.tell({}); // it is no part of the picture
    PictureChoice choice = habits_->picture;
    if ((std::exchange(choice.format, format) == PictureFormat::Gif) != (format == PictureFormat::Gif))
        choice.request.size = {};
    if (habits_->sceneTitle != parts_.session.scene().title)
        choice.request.title.clear();
    choice.lastStep = stepsOnShow(parts_.session.scene());
    auto* dialog =
        new PictureDialog(parts_.window, {viewsOnShow(sight_().stage.board()), animation_->isEnabled()},
                          {sight_, [this] { return sceneToFilm(); }}, choice);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const PictureChoice chosen = dialog->choice();
        *habits_ = {chosen, chosen.format == PictureFormat::Gif ? habits_->still : chosen.format,
                    parts_.session.scene().title};
        if (chosen.toClipboard)
            return copyPicture(chosen.request);
        parts_.chooser.toSave({tr("Export"), nameOf(chosen.format),
                               chosen.request.view ? nameOf(*chosen.request.view) : QString()},
                              [this, chosen](const QString& path) { savePicture(chosen, path); });
    });
    dialog->open();
}

void ExportCommands::copyPicture(const PictureRequest& request) {
    parts_.notice.tell({}); // it is no part of the picture
    QGuiApplication::clipboard()->setImage(Picture(sight_(), request).image());
    parts_.notice.tell(tr("The picture is on the clipboard."));
}

void ExportCommands::savePicture(const PictureChoice& choice, const QString& path) {
    parts_.notice.tell({});
    ExportJob* job = parts_.jobs.begin(path);
    if (choice.format == PictureFormat::Gif) {
        auto* animation =
            new Animation({sceneToFilm(), choice.request, choice.lastStep, path}, &parts_.window,
                          job->reporter(), [job, path](const Animation::Outcome& outcome) {
                              job->endWith([&] { return savedMessage(path, outcome()); });
                          });
        return animation->setParent(job);
    }
    job->runInBackground([path, file = Picture(sight_(), choice.request).fileForLater(choice.format)](
                             const ShareDone& report) {
        const QByteArray bytes = file();
        report(1);
        saveFile(path, bytes);
        return savedMessage(path);
    });
}

void ExportCommands::copyArithmetic(Notation notation) {
    ExportJob* job = parts_.jobs.begin({});
    job->runInBackground([notation, scene = parts_.session.sceneToSave()](const ShareDone& report) {
        const QString text = Arithmetic(scene, report).written(notation, false);
        QMetaObject::invokeMethod(qApp, [text] { QGuiApplication::clipboard()->setText(text); });
        return tr("The arithmetic is on the clipboard.");
    });
}

void ExportCommands::saveRun(const RunFileRequest& wanted) {
    const RunFile kind = wanted.kind;
    parts_.session.setPlaying(false);
    if (kind == RunFile::Data && !parts_.session.scene().plan.problem.data())
        return parts_.notice.tell(QCoreApplication::translate("Tables", "A formula has no data to export."),
                                  true);
    const QString suffix = suffixOf(kind);
    const FileChooser::Wish wish{
        tr("Export"), suffix,
        suffix == "csv" ? nameOf(kind) : QString(wanted.library == Library::Torch ? "pytorch" : "")};
    parts_.chooser.toSave(wish, [this, kind, wanted](const QString& path) {
        ExportJob* job = parts_.jobs.begin(path);
        job->runInBackground(
            [kind, wanted, path, scene = parts_.session.sceneToSave()](const ShareDone& report) {
                const auto steps = kind == RunFile::Weights ? scene.position.step : stepsOnShow(scene);
                const StepCount reached =
                    saveRunFile(scene, {kind, steps, wanted.style, wanted.library}, path, report);
                return kind == RunFile::Trace || kind == RunFile::Script ? savedMessage(path, reached)
                                                                         : savedMessage(path);
            });
    });
}

} // namespace downhill
