#pragma once

#include <QString>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace downhill {

/// What stands between two cells.
struct Separator {
    enum class Gap {
        Single, ///< each `character` ends a cell, so cells may be empty
        Run,    ///< several in a row count as one; if `character` is a space, tabs count too
        Wide,   ///< a tab or at least two spaces, so cells may hold single spaces
    };
    char character = ',';
    Gap gap = Gap::Single;
};

/// The cells of one row, as UTF-8 without quotes or surrounding blanks. They share one buffer, so a row that
/// is used again allocates nothing.
class TextRow {
public:
    int line = 0;           ///< where the row starts, from 1
    int lastLine = 0;       ///< later than `line` if a quoted cell holds line breaks
    std::size_t offset = 0; ///< how many bytes of the text come before it

    int size() const { return static_cast<int>(cells_.size()); }
    /// The size without the empty cells at the end.
    int filled() const;
    /// Whether this can be a row of a table so wide. Spare separators at the end do no harm.
    bool fits(int width) const { return size() == width || (size() > width && filled() <= width); }

    std::string_view operator[](int cell) const {
        return {text_.data() + cells_[cell].begin, cells_[cell].length};
    }
    /// The start of the row, to quote in a message.
    QString excerpt() const;

    bool holdsQuote() const { return text_.find('"') != text_.npos; }

    void add(std::string_view cell);
    /// Adds all the cells of a line that has no quotes.
    void addUnquoted(std::string_view line, char separator);
    void clear();

private:
    struct Extent {
        std::uint32_t begin;
        std::uint32_t length;
    };

    void markCell(const char* begin, const char* end);

    std::string text_;
    std::vector<Extent> cells_;
};

/// A cell as it is written in a line, so that it may hold quotes and separators.
std::string quotedCell(std::string_view cell);

/// Hands each row that holds anything to `take`, until that returns false. Lines end with "\n".
/// Returns the line of a row whose quote is never closed, or 0 if there is none.
int splitRows(std::string_view text, Separator separator, const std::function<bool(const TextRow&)>& take);

} // namespace downhill
