#include "core/import/table.h"

#include "core/import/arff.h"
#include "core/import/idx.h"
#include "core/import/table_assembly.h"
#include "core/import/table_pictures.h"
#include "core/import/table_wording.h"
#include "core/import/workbook.h"
#include "core/support/input_error.h"
#include "core/support/text_file.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cstring>

namespace downhill {
namespace {

void unifyLineEnds(QByteArray& text) {
    if (!text.contains('\r'))
        return;
    char* kept = text.data();
    std::string_view rest(kept, text.size());
    for (std::size_t end = 0; (end = rest.find('\r')) != rest.npos;) {
        kept = static_cast<char*>(std::memmove(kept, rest.data(), end)) + end;
        rest.remove_prefix(end + 1);
        if (!rest.starts_with('\n'))
            *kept++ = '\n';
    }
    std::memmove(kept, rest.data(), rest.size());
    text.truncate(kept + rest.size() - text.constData());
}

/// Any bytes are text in some encoding, but a workbook or a picture is full of control characters.
void refuseBinary(std::string_view text) {
    const std::string_view start = text.substr(0, 4096);
    const auto controls = std::ranges::count_if(start, [](unsigned char c) { return c < '\t'; });
    if (controls > 4 && controls > std::ssize(start) / 100)
        throw InputError(
            TableText::tr("This is not a text table. Save it as CSV or, if it is UTF-16, say so %1.")
                .arg(whereToState(ImportSetting::Encoding)));
}

/// Their lines would pass for rows, and be refused for a cause that is beside the point.
void refuseMarkup(std::string_view text) {
    static const QRegularExpression json(R"(^\s*\{\s*"[^"\n]*"\s*:)");
    static const QRegularExpression page(R"(^\s*<(!doctype|\?xml|html|table)[\s>])",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString start = cellText(text.substr(0, 200));
    if (start.contains(json))
        throw InputError(TableText::tr(
            "This is JSON, not a table. A scene opens from a file whose name ends in .downhill."));
    if (start.contains(page))
        throw InputError(TableText::tr(
            "This is a web page or XML. Open it in a spreadsheet program, and save it as xlsx, ods or CSV."));
}

DecodedText decodeTable(const QString& path, const QString& encoding) {
    try {
        return decodeTextFile(path, encoding);
    } catch (const EncodingError& error) {
        throw InputError(error.message() + ' ' +
                         TableText::tr("Or choose its encoding, such as windows-1251 or windows-1252, %1.")
                             .arg(whereToState(ImportSetting::Encoding)));
    }
}

void refuseGzipped(const QString& path) {
    QFile file(path);
    if (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(2) == "\x1F\x8B")
        throw InputError(TableText::tr("This file is gzipped. Unpack it, and open the table that it holds."));
}

Table readTextTable(const QString& path, const TableOptions& options) {
    refuseGzipped(path);
    const bool isUnicode =
        options.prefersUnicode && !options.encoding.isEmpty() && sampleInLikelyEncodings(path, {}).isEmpty();
    DecodedText text = decodeTable(path, isUnicode ? QString() : options.encoding);
    if (!options.sheet.isEmpty())
        throw InputError(TableText::tr("This is a text table, which has no sheets."));
    Table table;
    try {
        table = parseTable(std::move(text.utf8), options);
    } catch (const InputError& error) {
        if (!text.isGuess || options.cancel.requested())
            throw;
        throw InputError(error.message() + ' ' + encodingGuessNote(text.encoding));
    }
    table.encoding = text.encoding;
    table.encodingIsGuess = text.isGuess;
    if (text.isGuess)
        table.notes.prepend(encodingGuessNote(text.encoding));
    return table;
}

/// Kaggle's tables of EMNIST keep the order of its own files.
void turnEmnistUpright(Table& table) {
    if (!table.pictures || !table.pictures->bytes || table.pictures->size != PictureSize{28, 28} ||
        !isEmnist(table.name))
        return;
    TablePictures pictures = *table.pictures;
    QByteArray bytes;
    bytes.reserve(pictures.bytes->size());
    for (int row = 0; row < table.rows; ++row)
        bytes.append(QByteArrayView(pictures.bytes->bytesOf(row)));
    transposePictures(bytes, pictures.size.width);
    pictures.bytes = Inputs::ofBytes(pictures.pixels(), bytes);
    table.pictures = std::make_shared<const TablePictures>(std::move(pictures));
    table.notes << emnistNote();
}

} // namespace

double Column::mean() const {
    // Scaled down by a power of two, which is exact, so that a sum of huge values cannot overflow.
    constexpr double scale = 0x1p-32;
    double sum = 0;
    for (const double value : values)
        sum += value * scale;
    return sum / std::max(present(), 1) / scale;
}

Table parseTable(QByteArray utf8, const TableOptions& options) {
    unifyLineEnds(utf8);
    const std::string_view text(utf8.constData(), utf8.size());
    refuseBinary(text);
    refuseMarkup(text);
    return isArff(text) ? parseArff(text, options) : assembleTable(text, options);
}

Table readTable(const QString& path, const TableOptions& options) {
    try {
        if (isIdx(path))
            return readIdx(path, options);
        Table table = isWorkbook(path) ? readWorkbook(path, options) : readTextTable(path, options);
        table.name = QFileInfo(path).completeBaseName();
        turnEmnistUpright(table);
        return table;
    } catch (const InputError& error) {
        throw error.within(path);
    }
}

} // namespace downhill
