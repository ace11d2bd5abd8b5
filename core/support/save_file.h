#pragma once

#include <QIODevice>

#include <functional>

namespace downhill {

/// Writes a file whole or not at all: if `write` returns false or the disk refuses, whatever was at `path`
/// stays as it was and an InputError names the file and the cause.
void saveFile(const QString& path, const std::function<bool(QIODevice&)>& write);

} // namespace downhill
