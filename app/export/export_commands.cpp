#include "app/export/export_commands.h"

#include "app/export/animation.h"
#include "app/export/export_job.h"
#include "app/export/picture_dialog.h"
#include "app/window/main_window.h"
#include "app/window/menu.h"
#include "core/explain/numbers.h"
#include "core/export/arithmetic.h"
#include "core/export/run_file.h"
#include "core/support/save_file.h"
#include "widgets/board.h"
#include "widgets/controls/notice.h"
#include "widgets/views/catalogue.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>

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
    PictureChoice picture;
    PictureChoice animation{.format = PictureFormat::Gif};
};

ExportCommands::ExportCommands(MainWindow& window) : window_(window), habits_(std::make_unique<Habits>()) {}

ExportCommands::~ExportCommands() = default;

void ExportCommands::fill(QMenu* menu) {
    const auto addFile = [&](RunFile kind, const QString& text) {
        addCommand(window_, menu, "export-" + nameOf(kind), text, {}, [this, kind] { saveRun(kind); });
    };
    const auto addCopy = [&](Notation notation, const QString& text) {
        addCommand(window_, menu, "copy-" + nameOf(notation), text, {},
                   [this, notation] { copyArithmetic(notation); });
    };
    addPictureCommands(menu);
    menu->addSeparator();
    addFile(RunFile::Script, tr("The run as a NumPy script…"));
    addFile(RunFile::Trace, tr("Every step as CSV…"));
    addFile(RunFile::Weights, tr("The weights as CSV…"));
    addFile(RunFile::Data, tr("The data as CSV…"));
    menu->addSeparator();
    addFile(RunFile::Latex, tr("This step as LaTeX…"));
    addFile(RunFile::Markdown, tr("This step as Markdown…"));
    addCopy(Notation::Latex, tr("Copy this step as LaTeX"));
    addCopy(Notation::Markdown, tr("Copy this step as Markdown"));
    // These would give the answer to an open question away.
    const auto offer = [this, menu] {
        for (const char* id : {"export-animation", "export-script", "export-trace", "export-latex",
                               "export-markdown", "copy-latex", "copy-markdown"})
            menu->findChild<QAction*>(id)->setEnabled(!isAsking(window_.session().scene()));
    };
    offer();
    connect(&window_.session(), &Session::momentChanged, menu, offer);
}

bool ExportCommands::isBusy() const {
    return std::ranges::any_of(window_.findChildren<ExportJob*>(), &ExportJob::isRunning);
}

bool ExportCommands::mayClose() {
    return !isBusy() ||
           QMessageBox::question(&window_, tr("Export"), tr("An export is under way. Cancel it and quit?"),
                                 QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

void ExportCommands::addPictureCommands(QMenu* menu) {
    addCommand(window_, menu, "export-picture", tr("A picture…"), {QKeySequence("Ctrl+E")},
               [this] { choosePicture(habits_->picture); });
    addCommand(window_, menu, "export-animation", tr("The run as an animated GIF…"), {}, [this] {
        habits_->animation.lastStep = stepsOnShow(window_.session().scene());
        choosePicture(habits_->animation);
    });
    addCommand(window_, menu, "copy-window", tr("Copy a picture of the window"),
               {QKeySequence("Ctrl+Shift+C")}, [this] { copyPicture({}); });
    QMenu* views = menu->addMenu(tr("Copy a picture of one view"));
    views->setObjectName("copy-view");
    connect(views, &QMenu::aboutToShow, this, [this, views] {
        views->clear();
        for (const ViewId view : viewsOnShow(window_.board()))
            views->addAction(titleOf(view), this, [this, view] { copyPicture({view}); })
                ->setObjectName("copy-" + nameOf(view));
    });
}

void ExportCommands::choosePicture(PictureChoice& habit) {
    window_.session().setPlaying(false);
    auto* dialog = new PictureDialog(window_, viewsOnShow(window_.board()), habit);
    connect(dialog, &QDialog::accepted, this, [this, dialog, &habit] {
        habit = dialog->choice();
        if (habit.toClipboard)
            return copyPicture(habit.request);
        window_.files().chooser().toSave(
            {tr("Export"), nameOf(habit.format),
             habit.request.view ? nameOf(*habit.request.view) : QString()},
            [this, choice = habit](const QString& path) { savePicture(choice, path); });
    });
    dialog->open();
}

void ExportCommands::copyPicture(const PictureRequest& request) {
    window_.notice().tell({}); // it is no part of the picture
    QGuiApplication::clipboard()->setImage(Picture(window_, request).image());
    window_.notice().tell(tr("The picture is on the clipboard."));
}

void ExportCommands::savePicture(const PictureChoice& choice, const QString& path) {
    window_.notice().tell({});
    auto* job = new ExportJob(window_, path);
    if (choice.format == PictureFormat::Gif)
        return job->runAmongEvents([choice, path,
                                    scene = window_.session().sceneToSave()](const ShareDone& report) {
            return savedMessage(path, saveAnimation(scene, choice.request, choice.lastStep, path, report));
        });
    // Only the drawing needs this thread. Compressing a large PNG takes far longer.
    const Picture picture(window_, choice.request);
    const QImage image = choice.format == PictureFormat::Png ? picture.image() : QImage();
    job->runInBackground([path, image, vectors = image.isNull() ? picture.file(choice.format) : QByteArray()](
                             const ShareDone& report) {
        const QByteArray bytes = image.isNull() ? vectors : pngOf(image);
        report(1);
        saveFile(path, bytes);
        return savedMessage(path);
    });
}

void ExportCommands::copyArithmetic(Notation notation) {
    auto* job = new ExportJob(window_, {});
    job->runInBackground([notation, scene = window_.session().sceneToSave()](const ShareDone& report) {
        const QString text = Arithmetic(scene, report).written(notation, false);
        QMetaObject::invokeMethod(qApp, [text] { QGuiApplication::clipboard()->setText(text); });
        return tr("The arithmetic is on the clipboard.");
    });
}

void ExportCommands::saveRun(RunFile kind) {
    window_.session().setPlaying(false);
    if (kind == RunFile::Data && window_.session().scene().plan.problem.formula)
        return window_.notice().tell(
            QCoreApplication::translate("Tables", "A formula has no data to export."), true);
    const QString suffix = suffixOf(kind);
    const FileChooser::Wish wish{tr("Export"), suffix, suffix == "csv" ? nameOf(kind) : QString()};
    window_.files().chooser().toSave(wish, [this, kind](const QString& path) {
        auto* job = new ExportJob(window_, path);
        job->runInBackground([kind, path, scene = window_.session().sceneToSave()](const ShareDone& report) {
            const auto steps = kind == RunFile::Weights ? scene.position.step : stepsOnShow(scene);
            const StepCount reached = saveRunFile(scene, {kind, steps}, path, report);
            return kind == RunFile::Trace || kind == RunFile::Script ? savedMessage(path, reached)
                                                                     : savedMessage(path);
        });
    });
}

} // namespace downhill
