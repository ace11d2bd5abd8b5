#include "core/export/csv.h"

#include "core/import/table_cell.h"
#include "core/support/give_way.h"
#include "core/support/save_file.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace downhill {
namespace {

/// Any of the usual separators is quoted, since spreadsheets often split at several. Excel takes a file that
/// begins with a bare ID for another format.
bool needsQuotes(const QString& text) {
    return text.startsWith("ID") || text != text.trimmed() ||
           std::ranges::any_of(text, [](QChar c) { return QStringView(u",;\t|\"\r\n").contains(c); });
}

} // namespace

CsvStyle CsvStyle::of(const QLocale& locale) {
    if (locale.decimalPoint() == u",")
        return {';', ','};
    return {locale.territory() == QLocale::Switzerland ? ';' : ',', '.'};
}

CsvWriter& CsvWriter::text(const QString& text) {
    hasTextBelowHeader_ = hasTextBelowHeader_ || belowHeader_;
    QByteArray bytes = withFormulaGuard(text).toUtf8();
    if (needsQuotes(text))
        bytes = '"' + bytes.replace('"', "\"\"") + '"';
    return cell(bytes);
}

CsvWriter& CsvWriter::copy(std::string_view utf8) {
    const auto isLetter = [](char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    };
    const auto isPlain = [&](char c) { return isLetter(c) || c == '-' || c == '_' || c == '.'; };
    if (!utf8.empty() &&
        (!isLetter(utf8.front()) || utf8.starts_with("ID") || !std::ranges::all_of(utf8, isPlain)))
        return text(withoutFormulaGuard(QString::fromUtf8(utf8.data(), std::ssize(utf8))));
    return cell({utf8.data(), std::ssize(utf8)});
}

bool CsvWriter::copyNumber(std::string_view written) {
    const auto pastDigits = [&](const char* from) {
        return std::find_if(from, written.data() + written.size(), [](char c) { return c < '0' || c > '9'; });
    };
    const char* end = written.data() + written.size();
    const char* mark = pastDigits(written.data() + (written.starts_with('-') ? 1 : 0));
    // With three places it may be a number of thousands.
    const bool isSame =
        mark == end || (*mark == style_.decimalMark && end - mark != 4 && pastDigits(mark + 1) == end);
    if (isSame)
        cell({written.data(), std::ssize(written)});
    return isSame;
}

CsvWriter& CsvWriter::number(double value) {
    if (!std::isfinite(value))
        return cell({});
    const double size = std::abs(value);
    const bool plain = size == 0 || (size >= 1e-5 && size < 1e15);
    std::array<char, 48> buffer{};
    const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value + 0.0,
                                    plain ? std::chars_format::fixed : std::chars_format::scientific)
                          .ptr;
    return digits({buffer.data(), end});
}

CsvWriter& CsvWriter::number(double value, int decimals) {
    return number(QByteArray::number(value, 'f', decimals).toDouble());
}

CsvWriter& CsvWriter::digits(std::string_view written) {
    cell({written.data(), std::ssize(written)});
    const std::size_t point = written.find('.');
    if (point == written.npos || style_.decimalMark == '.')
        return *this;
    const auto places = static_cast<qsizetype>(written.size() - point - 1);
    held_[held_.size() - places - 1] = style_.decimalMark;
    // 1,234 could be over a thousand; 1,2340 cannot.
    if (places == 3 && readCell(written).form == CellForm::DoubtfulPoint)
        held_ += '0';
    return *this;
}

CsvWriter& CsvWriter::cell(QByteArrayView bytes) {
    if (std::exchange(inRow_, true))
        held_ += style_.separator;
    held_ += bytes;
    return *this;
}

void CsvWriter::endRow() {
    held_ += '\n';
    inRow_ = false;
    belowHeader_ = true;
    giveWay(1000);
    if (held_.size() >= 1 << 20)
        flush(hasTextBelowHeader_);
}

bool CsvWriter::finish() {
    flush(false);
    return sound_;
}

/// Excel needs a byte-order mark to read UTF-8, but many scripts trip over one, so plain ASCII goes without.
void CsvWriter::flush(bool mayNeedMark) {
    if (!std::exchange(begun_, true) &&
        (mayNeedMark || std::ranges::any_of(held_, [](unsigned char byte) { return byte > 127; })))
        held_.prepend("\xEF\xBB\xBF");
    sound_ = sound_ && file_.write(held_) == held_.size();
    held_.resize(0);
}

void saveCsv(const QString& path, const CsvStyle& style, const std::function<void(CsvWriter&)>& write) {
    saveFile(path, [&](QIODevice& file) {
        CsvWriter csv(file, style);
        write(csv);
        return csv.finish();
    });
}

} // namespace downhill
