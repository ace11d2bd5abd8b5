#pragma once

#include "core/support/input_error.h"

#include <QByteArray>
#include <QList>

namespace downhill {

/// The bytes are not text in the encoding that was stated or detected.
class EncodingError : public InputError {
public:
    using InputError::InputError;
};

struct DecodedText {
    QByteArray utf8;      ///< without a byte-order mark
    QString encoding;     ///< the one that the file was read in
    bool isGuess = false; ///< it was not stated, and it is not Unicode, which shows itself
};

/// Reads a file in the named encoding or, given none, in the one that ICU detects.
/// Throws InputError; the message does not name the file.
DecodedText decodeTextFile(const QString& path, const QString& encoding = {});

/// The file's first line beyond ASCII in each of the likely encodings, for the user to choose by eye. `first`
/// leads the list. It is empty if that line is Unicode, or if the file cannot be read again.
QList<DecodedText> sampleInLikelyEncodings(const QString& path, const QString& first);

} // namespace downhill
