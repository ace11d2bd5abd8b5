#include "app/file_commands.h"

#include "core/scene/scene_file.h"
#include "core/scene/source.h"
#include "core/support/input_error.h"
#include "widgets/controls/notice.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>

namespace downhill {

FileCommands::FileCommands(Session& session, Notice& notice, QWidget& window)
    : session_(session),
      notice_(notice),
      window_(window),
      data_(session.scene().plan.problem.data),
      tables_(notice, window, [this](Opened opened) { replaceScene(std::move(opened), {}); }) {
    connect(&notice, &Notice::dismissed, this, [this] { reader_.cancel(); });
    // What was said of some data may be false of the next.
    connect(&session.document(), &Document::edited, this, [this] {
        const DatasetPtr& data = session_.scene().plan.problem.data;
        if (std::exchange(data_, data) != data && !isReading())
            notice_.tell({});
    });
}

void FileCommands::chooseAndOpen() {
    session_.setPlaying(false);
    const QString path = QFileDialog::getOpenFileName(
        &window_, tr("Open a scene or a table"), folder_,
        tr("Scenes and tables (*.downhill *.csv *.tsv *.txt *.data *.xlsx *.ods);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void FileCommands::open(const QString& path) {
    folder_ = QFileInfo(path).absolutePath();
    reader_.cancel();
    tables_.cancel();
    if (isSceneFile(path))
        openScene(path);
    else
        tables_.open(path);
}

void FileCommands::openExample(Scene scene) {
    reader_.cancel();
    tables_.forget();
    session_.open(std::move(scene), {});
    notice_.tell({});
}

void FileCommands::paste() {
    const QMimeData* held = QGuiApplication::clipboard()->mimeData();
    if (const QString file = held ? held->urls().value(0).toLocalFile() : QString(); !file.isEmpty())
        return open(file);
    const QString cells = held ? held->text() : QString();
    if (cells.trimmed().isEmpty())
        return notice_.tell(tr("There is nothing to paste. Copy some cells in a spreadsheet first."), true);
    reader_.cancel();
    tables_.paste(cells);
}

void FileCommands::replaceScene(Opened opened, const QString& path) {
    if (!session_.document().history().isClean())
        opened.notes.prepend(tr("The scene that was open had unsaved changes. Undo brings it back."));
    session_.open(std::move(opened.scene), path);
    notice_.tell(opened.notes.join(' '));
}

void FileCommands::openScene(const QString& path) {
    reader_.submit([this, path](const Cancel& cancel) -> Worker::Result {
        try {
            return [this, path, cancel, opened = openSource(path)]() mutable {
                if (cancel.requested())
                    return;
                tables_.forget();
                replaceScene(std::move(opened), path);
            };
        } catch (const InputError& error) {
            return [this, cancel, message = error.message()] {
                if (!cancel.requested())
                    notice_.tell(message, true);
            };
        }
    });
    reader_.wait(30);
    if (reader_.isBusy())
        notice_.tell(tr("Reading %1… Dismiss this to cancel.").arg(QFileInfo(path).fileName()));
}

bool FileCommands::save() {
    const QString path = session_.document().path();
    return path.isEmpty() ? saveAs() : saveTo(path);
}

bool FileCommands::saveAs() {
    session_.setPlaying(false);
    QFileDialog dialog(&window_, tr("Save the scene"), folder_, tr("Scenes (*.downhill)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("downhill");
    dialog.selectFile(session_.document().path());
    if (dialog.exec() != QDialog::Accepted)
        return false;
    // The suffix is how a scene is told from a table, and a name such as “rate 0.5” seems to have one
    // already.
    const QString chosen = dialog.selectedFiles().constFirst();
    const QString path = isSceneFile(chosen) ? chosen : chosen + ".downhill";
    if (path != chosen && QFileInfo::exists(path)) {
        notice_.tell(tr("%1 exists already. Choose it by its whole name to replace it.").arg(path), true);
        return false;
    }
    return saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    try {
        saveScene(session_.sceneToSave(), path);
    } catch (const InputError& error) {
        notice_.tell(error.message(), true);
        return false;
    }
    folder_ = QFileInfo(path).absolutePath();
    session_.document().markSaved(path);
    notice_.tell({});
    return true;
}

bool FileCommands::mayClose() {
    if (session_.document().history().isClean())
        return true;
    session_.setPlaying(false);
    const auto answer =
        QMessageBox::question(&window_, tr("Unsaved changes"), tr("Save the changes to this scene?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace downhill
