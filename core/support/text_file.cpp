#include "core/support/text_file.h"

#include "core/support/input_error.h"
#include "core/support/limits.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>

namespace downhill {
namespace {

struct TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)
};

QByteArray bytesOfFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        throw InputError(TextFile::tr("There is no such file."));
    if (info.isDir())
        throw InputError(TextFile::tr("This is a folder, not a file."));
    const auto refuseIfTooLarge = [](qint64 size) {
        if (size > limits::fileBytes)
            throw InputError(TextFile::tr("The file is larger than %1 MB.").arg(limits::fileBytes >> 20));
    };
    refuseIfTooLarge(info.size());

    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        bytes = file.read(info.size());
        // A pipe does not tell its size beforehand.
        for (QByteArray more; !(more = file.read(1 << 16)).isEmpty(); bytes += more)
            refuseIfTooLarge(bytes.size() + more.size());
    }
    if (file.error() != QFile::NoError)
        throw InputError(TextFile::tr("The file cannot be read: %1").arg(file.errorString()));
    return bytes;
}

bool isAllAscii(QByteArrayView bytes) {
    unsigned char bits = 0;
    for (const char byte : bytes)
        bits |= static_cast<unsigned char>(byte);
    return bits < 0x80;
}

/// The detector is slow on a whole large file, so it is shown the first stretch that is not all ASCII.
QByteArray tellingStretch(const QByteArray& bytes) {
    constexpr qsizetype block = 4096;
    qsizetype start = 0;
    while (start < bytes.size() && isAllAscii(bytes.mid(start, block)))
        start += block;
    if (start >= bytes.size())
        return bytes.left(block);
    QByteArray stretch = bytes.mid(start, 4 * block);
    // Half a character at the end would count against the right encoding.
    while (stretch.size() > 2 * block && !isAllAscii(stretch.right(1)))
        stretch.chop(1);
    // ICU is sure of UTF-8 only from the fourth character beyond ASCII; a lone η loses to the English around
    // it.
    return stretch.repeated(4);
}

QString detectEncoding(QByteArrayView bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    if (!match || U_FAILURE(status))
        throw InputError(TextFile::tr("The file is not text in any known encoding."));
    return QString::fromLatin1(ucsdet_getName(match, &status));
}

QByteArray convertToUtf8(const QByteArray& bytes, const QString& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer from(ucnv_open(encoding.toUtf8().constData(), &status));
    const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
    if (U_FAILURE(status))
        throw InputError(
            TextFile::tr("Unknown encoding “%1”. Try UTF-8, UTF-16, windows-1251 or windows-1252.")
                .arg(encoding));
    // These encodings would turn ASCII into itself, and for a large table that takes a while.
    if ((encoding == "UTF-8" || encoding.startsWith("ISO-8859-")) && isAllAscii(bytes))
        return bytes;
    // By default ICU would put a substitute for bad bytes and say nothing.
    ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);

    QByteArray utf8;
    utf8.reserve(bytes.size());
    std::array<char, 1 << 14> piece{};
    std::array<UChar, 1 << 11> pivot{};
    UChar* pivotRead = pivot.data();
    UChar* pivotWrite = pivot.data();
    const char* source = bytes.constData();
    do {
        status = U_ZERO_ERROR;
        char* target = piece.data();
        ucnv_convertEx(to.getAlias(), from.getAlias(), &target, piece.data() + piece.size(), &source,
                       bytes.constData() + bytes.size(), pivot.data(), &pivotRead, &pivotWrite,
                       pivot.data() + pivot.size(), /*reset=*/false, /*flush=*/true, &status);
        utf8.append(piece.data(), target - piece.data());
    } while (status == U_BUFFER_OVERFLOW_ERROR);

    if (U_FAILURE(status))
        throw InputError(
            TextFile::tr("Line %1 is not valid %2 text. Choose another encoding, or save the file as UTF-8.")
                .arg(QString::number(utf8.count('\n') + 1), encoding));
    if (utf8.startsWith("\xEF\xBB\xBF"))
        utf8.remove(0, 3);
    return utf8;
}

} // namespace

DecodedText decodeTextFile(const QString& path, const QString& encoding) {
    const QByteArray bytes = bytesOfFile(path);
    if (bytes.isEmpty())
        throw InputError(TextFile::tr("The file is empty."));
    const QString used = encoding.isEmpty() ? detectEncoding(tellingStretch(bytes)) : encoding;
    // The detector names some ISO encoding for plain ASCII, which would only puzzle the user.
    if (encoding.isEmpty() && used.startsWith("ISO-8859-") && isAllAscii(bytes))
        return {bytes, "ASCII"};
    return {convertToUtf8(bytes, used), used};
}

QString readTextFile(const QString& path, const QString& encoding) {
    const QByteArray utf8 = decodeTextFile(path, encoding).utf8;
    return QString::fromUtf8(utf8.constData(), utf8.size());
}

} // namespace downhill
