#include "app/files/file_chooser.h"

#include "app/files/question.h"
#include "app/session/session.h"
#include "core/support/save_file.h"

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

FileChooser::FileChooser(Session& session, QWidget& window) : session_(session), window_(window) {
    rememberFolderOf(session.document().path());
}

void FileChooser::rememberFolderOf(const QString& path) {
    if (!path.isEmpty())
        folder_ = QFileInfo(path).absolutePath();
}

QFileDialog* FileChooser::dialog(const QString& id, const QString& caption, const QString& folder,
                                 const QString& filter) {
    session_.setPlaying(false);
    auto* dialog = new QFileDialog(&window_, caption, folder.isEmpty() ? folder_ : folder, filter);
    dialog->setObjectName(id);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

void FileChooser::toOpen(const QString& folder, const Use& use) {
    QFileDialog* chooser = dialog("openFile", tr("Open a scene or a table"), folder,
                                  tr("Scenes and tables (*.downhill *.csv *.tsv *.txt *.data *.xlsx *.ods "
                                     "*.arff *.tab);;All files (*)"));
    chooser->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(chooser, &QDialog::accepted, chooser,
                     [chooser, use] { use(chooser->selectedFiles().constFirst()); });
    chooser->open();
}

void FileChooser::toSave(const Wish& wish, const Use& use) {
    const QString ending = '.' + wish.suffix;
    QFileDialog* chooser = dialog("saveFile", wish.caption, {}, '*' + ending);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setOption(QFileDialog::DontConfirmOverwrite); // it would block, and may not know the whole name
    chooser->setDefaultSuffix(wish.suffix);
    chooser->selectFile(suggestedName(session_.document(), wish));
    QObject::connect(chooser, &QDialog::accepted, chooser, [this, chooser, ending, wish, use] {
        // A name such as “rate 0.5” seems to have a suffix already, and the dialog then adds none.
        const QString chosen = chooser->selectedFiles().constFirst();
        const QString path = chosen.endsWith(ending, Qt::CaseInsensitive) ? chosen : chosen + ending;
        rememberFolderOf(path);
        if (!QFileInfo::exists(path))
            return use(path);
        ask(window_, wish.caption, tr("“%1” exists already.").arg(QFileInfo(path).fileName()),
            {{"saveElsewhere", tr("Choose another name…"), QMessageBox::AcceptRole,
              [=, this] { toSave(wish, use); }},
             {"replace", tr("Replace it"), QMessageBox::DestructiveRole, [=] { use(path); }}});
    });
    chooser->open();
}

void FileChooser::toSaveWork(const KnownFile& own, bool anew, const Wish& wish, const Use& use) {
    if (anew || own.path.isEmpty())
        toSave(wish, [=, this](const QString& path) { guard(own, path, wish, use); });
    else
        guard(own, own.path, wish, use);
}

void FileChooser::guard(const KnownFile& own, const QString& path, const Wish& wish, const Use& use) {
    const QFileInfo file(path);
    if (file != QFileInfo(own.path) || !hasChangedSince(path, own.version))
        return use(path);
    session_.setPlaying(false);
    Wish beside = wish;
    beside.path = file.dir().filePath(file.completeBaseName() + '-' + tr("mine") + '.' + wish.suffix);
    const QString why = own.version.isEmpty()
                            ? tr("“%1” may have been changed since you opened it. Saving over it would lose "
                                 "any such changes.")
                            : tr("“%1” has been changed by another program or window since you opened or "
                                 "saved it. Saving over it would lose those changes.");
    ask(window_, wish.caption, why.arg(file.fileName()),
        {{"saveElsewhere", tr("Keep both…"), QMessageBox::AcceptRole,
          [=, this] { toSaveWork(own, true, beside, use); }},
         {"replace", tr("Replace it"), QMessageBox::DestructiveRole, [=] { use(path); }}});
}

} // namespace downhill
