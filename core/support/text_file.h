#pragma once

#include <QByteArray>
#include <QString>

namespace downhill {

struct DecodedText {
    QByteArray utf8;  ///< without a byte-order mark
    QString encoding; ///< the one that the file was read in
};

/// Reads a file in the named encoding or, given none, in the one that ICU detects.
/// Throws InputError; the message does not name the file.
DecodedText decodeTextFile(const QString& path, const QString& encoding = {});

/// The same, as a string.
QString readTextFile(const QString& path, const QString& encoding = {});

} // namespace downhill
