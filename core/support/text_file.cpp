#include "core/support/text_file.h"

#include "core/support/limits.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>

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
    quint64 bits = 0;
    qsizetype done = 0;
    for (; done + 8 <= bytes.size(); done += 8)
        bits |= qFromUnaligned<quint64>(bytes.data() + done);
    for (const char byte : bytes.sliced(done))
        bits |= static_cast<unsigned char>(byte);
    return (bits & 0x8080808080808080) == 0;
}

constexpr qsizetype scannedAtOnce = 4096;

/// Where the first block begins that is not all ASCII, if there is one.
std::optional<qsizetype> startBeyondAscii(QByteArrayView bytes) {
    for (qsizetype start = 0; start < bytes.size(); start += scannedAtOnce)
        if (!isAllAscii(bytes.sliced(start, std::min(scannedAtOnce, bytes.size() - start))))
            return start;
    return std::nullopt;
}

/// The detector is slow on a whole large file, so it is shown only a stretch.
QByteArray stretchFrom(const QByteArray& bytes, qsizetype start) {
    QByteArray stretch = bytes.mid(start, 4 * scannedAtOnce);
    // Half a character at the end would count against the right encoding.
    while (stretch.size() > 2 * scannedAtOnce && !isAllAscii(stretch.right(1)))
        stretch.chop(1);
    // ICU is sure of UTF-8 only from the fourth character beyond ASCII; a lone η loses to the English.
    return stretch.repeated(4);
}

/// What spreadsheets and editors write, as ICU names it, if ICU has any evidence for it.
bool isUsualEncoding(const QString& name, int confidence) {
    // ICU's score for bytes that just break no rule of a multi-byte encoding.
    constexpr int merelyPossible = 10;
    static const QStringList singleByte{"windows-1251", "windows-1252", "ISO-8859-1"};
    static const QStringList eastAsian{"GB18030", "Big5", "Shift_JIS", "EUC-KR"};
    return singleByte.contains(name) ||
           (confidence > merelyPossible && (name.startsWith("UTF-") || eastAsian.contains(name)));
}

QString detectEncoding(QByteArrayView bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
    // ucsdet_setDetectableCharset is meant to narrow the list, but as of ICU 72 the detector ignores it.
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, U_SUCCESS(status) ? count : 0)) {
        const QString name = QString::fromLatin1(ucsdet_getName(match, &status));
        if (isUsualEncoding(name, ucsdet_getConfidence(match, &status)))
            return name == "ISO-8859-1" ? "windows-1252" : name; // the same, until a € or a curly quote comes
    }
    throw EncodingError(
        TextFile::tr("The file is not in Unicode, and its encoding cannot be told. Save it as UTF-8."));
}

QByteArray convertToUtf8(const QByteArray& bytes, const QString& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer from(ucnv_open(encoding.toUtf8().constData(), &status));
    const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
    if (U_FAILURE(status))
        throw InputError(
            TextFile::tr("Unknown encoding “%1”. Try UTF-8, UTF-16, windows-1251 or windows-1252.")
                .arg(encoding));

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
        throw EncodingError(TextFile::tr("Line %1 is not valid %2 text. Save the file as UTF-8.")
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
    const auto telling = startBeyondAscii(bytes);
    // Even bytes that are all ASCII may be UTF-16.
    const QString used = !encoding.isEmpty() ? encoding
                                             : detectEncoding(telling ? stretchFrom(bytes, *telling)
                                                                      : bytes.left(scannedAtOnce));
    const bool isGuess = encoding.isEmpty() && !used.startsWith("UTF-");
    // ASCII needs no converting. The detector names some encoding even for it, which would only puzzle the
    // user.
    if (!telling && (isGuess || used == "UTF-8"))
        return {bytes, isGuess ? "ASCII" : used};
    return {convertToUtf8(bytes, used), used, isGuess};
}

QList<DecodedText> sampleInLikelyEncodings(const QString& path, const QString& first) {
    constexpr qsizetype longestSample = 4096;
    constexpr int most = 6;
    const QFileInfo info(path);
    if (!info.isFile() || !info.isReadable() || info.size() > limits::fileBytes)
        return {};
    const QByteArray bytes = bytesOfFile(path);
    const auto isLineEnd = [](char byte) { return byte == '\n' || byte == '\r'; };
    const auto telling = std::ranges::find_if(bytes, [](unsigned char byte) { return byte >= 0x80; });
    const auto begin = std::find_if(std::reverse_iterator(telling), bytes.rend(), isLineEnd).base();
    const QByteArrayView line(begin, std::find_if(telling, bytes.end(), isLineEnd));
    if (line.isValidUtf8() || bytes.left(longestSample).contains('\0'))
        return {};

    QList<DecodedText> samples;
    for (const QString& encoding :
         QStringList{first, "windows-1251", "windows-1252", "windows-1250", "GB18030", "IBM866",
                     "x-mac-cyrillic", "macintosh", "KOI8-R"}) {
        if (encoding.isEmpty() || samples.size() == most)
            continue;
        try {
            const QByteArray text = convertToUtf8(line.toByteArray().left(longestSample), encoding);
            if (std::ranges::find(samples, text, &DecodedText::utf8) == samples.end())
                samples.append({text, encoding});
        } catch (const InputError&) {
            continue; // the line cannot be in this one
        }
    }
    return samples;
}

} // namespace downhill
