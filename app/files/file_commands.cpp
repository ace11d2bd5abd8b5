#include "app/files/file_commands.h"

#include "app/files/unsaved_copies.h"
#include "core/scene/scene_file.h"
#include "core/source.h"
#include "core/support/input_error.h"
#include "widgets/controls/notice.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>

namespace downhill {

FileCommands::FileCommands(Session& session, Notice& notice, QWidget& window)
    : session_(session),
      notice_(notice),
      window_(window),
      chooser_(session, notice, window),
      data_(session.scene().plan.problem.data),
      tables_(session, notice, window, [this](Opened opened) { replaceScene(std::move(opened), {}); }) {
    connect(&notice, &Notice::dismissed, this, [this] { reader_.cancel(); });
    // What was said of some data may be false of the next.
    connect(&session.document(), &Document::edited, this, [this] {
        const DatasetPtr& data = session_.scene().plan.problem.data;
        if (std::exchange(data_, data) != data && !isReading())
            notice_.tell({});
    });
}

void FileCommands::chooseAndOpen(const QString& folder) {
    if (const QString path = chooser_.toOpen(folder); !path.isEmpty())
        open(path);
}

void FileCommands::open(const QString& path) {
    if (!isUnsavedCopy(path))
        chooser_.rememberFolderOf(path);
    stopReading();
    if (isSceneFile(path))
        openScene(path);
    else
        tables_.open(path);
}

void FileCommands::stopReading() {
    if (isReading())
        notice_.tell({});
    reader_.cancel();
    tables_.cancel();
}

void FileCommands::openBuiltIn(Scene scene, const Origin& origin) {
    reader_.cancel();
    tables_.forget();
    replaceScene({std::move(scene), {}, origin.lesson, origin.page}, {}, origin.example);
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

void FileCommands::replaceScene(Opened opened, const QString& path, const QString& example) {
    Document& document = session_.document();
    const bool isBuiltIn = path.isEmpty() && (opened.lesson || !example.isEmpty());
    if (document.hasUnsavedWork() && (!isBuiltIn || !document.path().isEmpty()))
        opened.notes.prepend(tr("The scene that was open had unsaved changes. Undo brings it back."));
    // Saving must not put one page in place of a whole lecture, nor work among the copies that make way in
    // time.
    const bool isItsFile = !opened.lesson && !isUnsavedCopy(path);
    session_.setPlaying(false);
    document.open(std::move(opened.scene), isItsFile ? path : QString(),
                  {example, opened.lesson, opened.page});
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
    stopReading(); // or another scene could take this one's place behind the dialog
    const QString path = chooser_.toSave({tr("Save the scene"), "downhill", {}, session_.document().path()});
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    try {
        saveScene(session_.sceneToSave(), path);
    } catch (const InputError& error) {
        notice_.tell(error.message(), true);
        return false;
    }
    session_.document().markSaved(path);
    notice_.tell({});
    return true;
}

bool FileCommands::askToSave(const QString& question, const std::function<bool()>& save) {
    session_.setPlaying(false);
    stopReading();
    const auto answer = QMessageBox::question(&window_, tr("Unsaved changes"), question,
                                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace downhill
