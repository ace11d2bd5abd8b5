#pragma once

#include <QString>

/// The folder where scenes and lectures with unsaved changes are kept.
namespace downhill {

QString unsavedFolder();
bool isUnsavedCopy(const QString& path);

/// A name that begins with the time, so that the folder lists in order. The oldest copies make way.
QString newUnsavedCopy(const QString& title);

} // namespace downhill
