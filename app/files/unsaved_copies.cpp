#include "app/files/unsaved_copies.h"

#include "app/files/file_chooser.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace downhill {

QString unsavedFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved";
}

bool isUnsavedCopy(const QString& path) {
    return !path.isEmpty() && QFileInfo(path).absolutePath() == unsavedFolder();
}

QString newUnsavedCopy(const QString& title) {
    constexpr int mostCopies = 200;
    QDir folder(unsavedFolder());
    for (const QString& old :
         folder.entryList({"*.downhill"}, QDir::Files, QDir::Name | QDir::Reversed).mid(mostCopies))
        folder.remove(old);
    const QString time = QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss.zzz ");
    return folder.filePath((time + fileStemFrom(title)).trimmed() + ".downhill");
}

} // namespace downhill
