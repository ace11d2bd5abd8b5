#include "core/support/save_file.h"

#include "core/support/input_error.h"

#include <QCoreApplication>
#include <QSaveFile>

namespace downhill {

void saveFile(const QString& path, const std::function<bool(QIODevice&)>& write) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.flush() || !file.commit())
        throw InputError(
            QCoreApplication::translate("SaveFile", "Could not write the file: %1.").arg(file.errorString()))
            .within(path);
}

} // namespace downhill
