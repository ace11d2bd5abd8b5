#include "core/import/table_rows.h"

#include "core/import/table_wording.h"
#include "core/support/limits.h"

#include <QScopeGuard>
#include <QStringList>

#include <csv.h>

#include <algorithm>
#include <new>

namespace downhill {
namespace {

/// libcsv trims only outside quotes, and knows neither no-break spaces nor the NULs of fixed-width exports.
inline std::string_view withoutPadding(std::string_view cell) {
    constexpr std::string_view noBreakSpace = "\u00A0";
    const auto isBlank = [](unsigned char c) { return c <= ' '; };
    while (!cell.empty() && (isBlank(cell.front()) || cell.starts_with(noBreakSpace)))
        cell.remove_prefix(isBlank(cell.front()) ? 1 : noBreakSpace.size());
    while (!cell.empty() && (isBlank(cell.back()) || cell.ends_with(noBreakSpace)))
        cell.remove_suffix(isBlank(cell.back()) ? 1 : noBreakSpace.size());
    return cell;
}

/// libcsv knows one separator only, so every gap of an aligned line is rewritten in spaces or in tabs.
void evenOutGaps(std::string& line, Separator::Gap gap) {
    if (gap == Separator::Gap::Run) {
        std::ranges::replace(line, '\t', ' ');
        return;
    }
    for (std::size_t i = 1; i < line.size(); ++i)
        if (line[i] == ' ' && line[i - 1] == ' ')
            line[i - 1] = '\t';
}

/// Receives libcsv's callbacks.
struct RowCollector {
    TextRow row;
    bool keepsEmptyCells = true;
    bool complete = true;

    static void endCell(void* text, std::size_t size, void* collector) {
        auto& self = *static_cast<RowCollector*>(collector);
        if (text || self.keepsEmptyCells)
            self.row.add({static_cast<const char*>(text), size});
    }
    static void endRow(int, void* collector) { static_cast<RowCollector*>(collector)->complete = true; }
};

} // namespace

int TextRow::filled() const {
    int count = size();
    while (count > 0 && (*this)[count - 1].empty())
        --count;
    return count;
}

QString TextRow::excerpt() const {
    QStringList cells;
    for (int cell = 0; cell < size(); ++cell)
        cells += cellText((*this)[cell]);
    return excerptOf(cells.join(u' ').trimmed());
}

inline void TextRow::markCell(const char* begin, const char* end) {
    const std::string_view cell = withoutPadding({begin, end});
    // A row far past the limit will be refused anyway; it need not fill the memory first.
    if (size() <= 2 * limits::columns)
        cells_.push_back({static_cast<std::uint32_t>(cell.data() - text_.data()),
                          static_cast<std::uint32_t>(cell.size())});
}

void TextRow::add(std::string_view cell) {
    text_ += cell;
    const char* end = text_.data() + text_.size();
    markCell(end - cell.size(), end);
}

void TextRow::addUnquoted(std::string_view line, char separator) {
    text_ += line;
    const char* end = text_.data() + text_.size();
    const char* begin = end - line.size();
    for (const char* gap = nullptr; (gap = std::find(begin, end, separator)) != end; begin = gap + 1)
        markCell(begin, gap);
    markCell(begin, end);
}

void TextRow::clear() {
    text_.clear();
    cells_.clear();
}

int splitRows(std::string_view text, Separator separator, const std::function<bool(const TextRow&)>& take) {
    using Gap = Separator::Gap;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_EMPTY_IS_NULL | CSV_STRICT_FINI);
    const auto release = qScopeGuard([&parser] { csv_free(&parser); });
    csv_set_delim(&parser, separator.gap == Gap::Wide ? '\t' : separator.character);
    // libcsv's buffer grows by equal steps; small ones would take quadratic time on a huge cell.
    csv_set_blk_size(&parser, 4096 + text.size() / 16);

    RowCollector collector;
    collector.keepsEmptyCells = separator.gap == Gap::Single;
    TextRow& row = collector.row;
    const auto feed = [&](std::string_view bytes) {
        if (csv_parse(&parser, bytes.data(), bytes.size(), RowCollector::endCell, RowCollector::endRow,
                      &collector) != bytes.size())
            throw std::bad_alloc();
    };

    // Line by line, because libcsv does not count lines.
    std::string aligned;
    for (std::size_t offset = 0; offset < text.size();) {
        std::string_view line = text.substr(offset, text.find('\n', offset) - offset);
        ++row.lastLine;
        if (collector.complete) {
            row.clear();
            row.line = row.lastLine;
            row.offset = offset;
        }
        offset += line.size() + 1;
        if (separator.character == ' ' && separator.gap != Gap::Single) {
            evenOutGaps(aligned.assign(line), separator.gap);
            line = aligned;
        }
        // Most lines need no parser, and libcsv would take three times as long over them.
        if (collector.complete && separator.gap == Gap::Single && line.find('"') == line.npos) {
            row.addUnquoted(line, separator.character);
        } else {
            collector.complete = false;
            feed(line);
            feed("\n");
        }
        if (collector.complete && row.filled() > 0 && !take(row))
            break;
    }
    return collector.complete ? 0 : row.line;
}

} // namespace downhill
