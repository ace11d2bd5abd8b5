#include "core/support/save_file.h"

#include "core/support/input_error.h"

#include <QCoreApplication>
#include <QSaveFile>

#include <list>

namespace downhill {
namespace {

InputError refusalOf(const QSaveFile& file) {
    if (file.error() == QFileDevice::NoError) // Qt takes a write that falls short for no error
        return InputError(QCoreApplication::translate(
                              "SaveFile", "Could not write the whole file. The disk may be full."))
            .within(file.fileName());
    return InputError(QCoreApplication::translate("SaveFile", "Could not write the file: %1.")
                          .arg(file.errorString()))
        .within(file.fileName());
}

} // namespace

void saveFile(const QString& path, const std::function<bool(QIODevice&)>& write) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.flush() || !file.commit())
        throw refusalOf(file);
}

void saveFile(const QString& path, const QByteArray& content) {
    saveFiles({path}, {content});
}

void saveFiles(const QStringList& paths, const QByteArrayList& contents) {
    std::list<QSaveFile> files;
    for (qsizetype i = 0; i < paths.size(); ++i)
        if (QSaveFile& file = files.emplace_back(paths[i]); !file.open(QIODevice::WriteOnly) ||
                                                            file.write(contents[i]) != contents[i].size() ||
                                                            !file.flush())
            throw refusalOf(file);
    for (QSaveFile& file : files)
        if (!file.commit())
            throw refusalOf(file);
}

void checkWritable(const QString& path) {
    if (QSaveFile file(path); !file.open(QIODevice::WriteOnly))
        throw refusalOf(file);
}

} // namespace downhill
