#include "core/support/save_file.h"

#include "core/support/input_error.h"

#include <QCoreApplication>
#include <QSaveFile>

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
    saveFile(path, [&content](QIODevice& file) { return file.write(content) == content.size(); });
}

void checkWritable(const QString& path) {
    if (QSaveFile file(path); !file.open(QIODevice::WriteOnly))
        throw refusalOf(file);
}

} // namespace downhill
