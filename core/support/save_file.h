#pragma once

#include <QIODevice>

#include <functional>

namespace downhill {

/// Writes a file whole or not at all: if `write` returns false or the disk refuses, whatever was at `path`
/// stays as it was and an InputError names the file and the cause.
void saveFile(const QString& path, const std::function<bool(QIODevice&)>& write);
void saveFile(const QString& path, const QByteArray& content);
/// Replaces none of the files until all have been written.
void saveFiles(const QStringList& paths, const QByteArrayList& contents);

/// Throws as saveFile would if `path` cannot be opened, so that long work need not be done in vain.
void checkWritable(const QString& path);

} // namespace downhill
