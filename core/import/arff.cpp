#include "core/import/arff.h"

#include "core/import/table_assembly.h"
#include "core/import/table_wording.h"

#include <algorithm>
#include <charconv>

namespace downhill {
namespace {

/// The words of one line. Blanks and commas part them, either kind of quote joins them, and % ends the line.
class ArffLine {
public:
    ArffLine(std::string_view text, int number) : rest_(text), number_(number) {}

    bool atEnd() {
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t\r,")));
        return rest_.empty() || rest_.front() == '%';
    }

    /// Passes a brace, if that is what comes next.
    bool take(char brace) {
        const bool found = !atEnd() && rest_.front() == brace;
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    std::string word() {
        if (atEnd() || rest_.front() == '{' || rest_.front() == '}')
            refuse();
        const char quote = rest_.front();
        if (quote != '\'' && quote != '"') {
            const std::string_view bare = rest_.substr(0, rest_.find_first_of(" \t,{}%"));
            rest_.remove_prefix(bare.size());
            return std::string(bare);
        }
        std::string text;
        for (std::size_t at = 1; at < rest_.size(); ++at) {
            if (rest_[at] == quote) {
                rest_.remove_prefix(at + 1);
                return text;
            }
            const bool escaped = rest_[at] == '\\' && at + 1 < rest_.size();
            const char character = rest_[escaped ? ++at : at];
            text += escaped && (character == 'n' || character == 'r' || character == 't') ? ' ' : character;
        }
        refuse();
    }

    QString keyword() { return cellText(word()).toLower(); }
    int number() const { return number_; }

    [[noreturn]] void refuse() const {
        throw InputError(
            TableText::tr("Line %1 is not valid ARFF. Check its quotes, braces and keywords.").arg(number_));
    }

private:
    std::string_view rest_;
    int number_;
};

/// Rewrites the rows as a clean CSV file would hold them, each in its own line, so that notes can name it.
class ArffReader {
public:
    void read(ArffLine line) {
        if (!line.atEnd())
            header_.lastLine == 0 ? readDeclaration(line) : readRow(line);
        text_ += '\n';
        if (std::ssize(text_) > limits::fileBytes)
            throw InputError(TableText::tr("Written out in full, the table is larger than %1 MB.")
                                 .arg(limits::fileBytes >> 20));
    }

    Table table(TableOptions options) {
        if (rows_ == 0)
            throw InputError(TableText::tr("There are no rows of data."));
        if (weighted_)
            header_.notes += TableText::tr("The file gives its rows weights, which are not used.");
        options.separator = "comma";
        options.decimalMark = "point";
        options.totals = options.totals.value_or(false);
        options.isRow = {};
        return assembleTable(text_, options, {header_});
    }

private:
    void readDeclaration(ArffLine& line) {
        const QString keyword = line.keyword();
        if (keyword == "@attribute")
            readAttribute(line);
        else if (keyword == "@data" && !omitted_.empty())
            header_.lastLine = line.number();
        else if (keyword != "@relation")
            line.refuse();
    }

    void readAttribute(ArffLine& line) {
        using enum Declaration::Type;
        checkTableWidth(header_.names.size() + 1);
        header_.names += cellText(line.word()).simplified();
        if (line.take('{')) {
            header_.declared.push_back({Labels});
            omitted_.push_back(line.take('}') ? "?" : line.word());
            return;
        }
        const QString type = line.keyword();
        const bool numeric = type == "numeric" || type == "real" || type == "integer";
        if (!numeric && type != "string" && type != "date")
            throw InputError(TableText::tr("Line %1: a column of the type “%2” cannot be read.")
                                 .arg(QString::number(line.number()), excerptOf(type)));
        header_.declared.push_back({numeric ? Amounts : Text});
        omitted_.emplace_back(numeric ? "0" : "?");
    }

    void readRow(ArffLine& line) {
        cells_.clear();
        if (line.take('{'))
            readSparseCells(line);
        while (!line.atEnd()) {
            if (line.take('{')) {
                weighted_ = true;
                break;
            }
            cells_.push_back(line.word());
        }
        ++rows_;
        checkTableSize(rows_, rows_ * std::ssize(omitted_));
        for (const std::string& cell : cells_) {
            if (&cell != cells_.data())
                text_ += ',';
            text_ += cell.find_first_of(",\"") == cell.npos ? cell : quotedCell(cell);
        }
    }

    /// {1 5, 3 yes} lists only the cells that are not 0, or not their column's first label.
    void readSparseCells(ArffLine& line) {
        cells_ = omitted_;
        while (!line.take('}')) {
            const std::string digits = line.word();
            std::size_t column = cells_.size();
            const char* end = digits.data() + digits.size();
            if (std::from_chars(digits.data(), end, column).ptr != end || column >= cells_.size())
                line.refuse();
            cells_[column] = line.word();
        }
    }

    TableHeader header_;
    std::vector<std::string> omitted_; ///< what a sparse row means by leaving each column out
    std::vector<std::string> cells_;
    std::string text_;
    std::int64_t rows_ = 0;
    bool weighted_ = false;
};

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

} // namespace

bool isArff(std::string_view text) {
    constexpr QByteArrayView start = "@relation";
    while (!text.empty()) {
        const QByteArrayView line = QByteArrayView(takeLine(text)).trimmed();
        if (!line.isEmpty() && line.front() != '%')
            return line.size() >= start.size() &&
                   line.first(start.size()).compare(start, Qt::CaseInsensitive) == 0;
    }
    return false;
}

Table parseArff(std::string_view text, const TableOptions& options) {
    ArffReader reader;
    for (int number = 1; !text.empty(); ++number) {
        refuseIfCancelled(options.cancel);
        reader.read({takeLine(text), number});
    }
    return reader.table(options);
}

} // namespace downhill
