#include "app/files/file_chooser.h"

#include "app/session/session.h"
#include "widgets/controls/notice.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace downhill {
namespace {

QString suggestedName(const Document& document, const FileChooser::Wish& wish) {
    if (!wish.path.isEmpty())
        return wish.path;
    const QString stem = document.path().isEmpty() ? fileStemFrom(document.scene()->title)
                                                   : QFileInfo(document.path()).completeBaseName();
    QStringList parts{stem, wish.part};
    parts.removeAll({});
    return (parts.isEmpty() ? "downhill" : parts.join('-')) + '.' + wish.suffix;
}

} // namespace

QString fileStemFrom(const QString& title) {
    static const QRegularExpression unfit(R"([^\p{L}\p{N}]+)");
    return title.left(60).toLower().split(unfit, Qt::SkipEmptyParts).join('-');
}

FileChooser::FileChooser(Session& session, Notice& notice, QWidget& window)
    : session_(session), notice_(notice), window_(window) {
    rememberFolderOf(session.document().path());
}

void FileChooser::rememberFolderOf(const QString& path) {
    if (!path.isEmpty())
        folder_ = QFileInfo(path).absolutePath();
}

QString FileChooser::toOpen(const QString& folder) {
    session_.setPlaying(false);
    return QFileDialog::getOpenFileName(&window_, tr("Open a scene or a table"),
                                        folder.isEmpty() ? folder_ : folder,
                                        tr("Scenes and tables (*.downhill *.csv *.tsv *.txt *.data *.xlsx "
                                           "*.ods *.arff *.tab);;All files (*)"));
}

QString FileChooser::toSave(const Wish& wish) {
    QString chosen;
    saveDialog(wish, [&chosen](const QString& path) { chosen = path; })->exec();
    return chosen;
}

void FileChooser::toSave(const Wish& wish, const std::function<void(const QString&)>& save) {
    saveDialog(wish, save)->open();
}

QDialog* FileChooser::saveDialog(const Wish& wish, const std::function<void(const QString&)>& save) {
    session_.setPlaying(false);
    const QString ending = '.' + wish.suffix;
    auto* dialog = new QFileDialog(&window_, wish.caption, folder_, '*' + ending);
    dialog->setObjectName("saveFile");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(wish.suffix);
    dialog->selectFile(suggestedName(session_.document(), wish));
    QObject::connect(dialog, &QDialog::accepted, dialog, [this, dialog, ending, save] {
        // A name such as “rate 0.5” seems to have a suffix already, and the dialog then adds none.
        const QString chosen = dialog->selectedFiles().constFirst();
        const QString path = chosen.endsWith(ending, Qt::CaseInsensitive) ? chosen : chosen + ending;
        if (path != chosen && QFileInfo::exists(path))
            return notice_.tell(tr("%1 exists already. Choose it by its whole name to replace it.").arg(path),
                                true);
        rememberFolderOf(path);
        save(path);
    });
    return dialog;
}

} // namespace downhill
