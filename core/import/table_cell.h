#pragma once

#include <cstdint>
#include <string_view>

namespace downhill {

/// How a cell is written. What a doubtful one means is settled when its whole column is known.
enum class CellForm : std::uint8_t {
    Missing,       ///< empty, NA, ?
    Dash,          ///< “-” or “none”: missing among numbers, but a label among words
    Word,          ///< anything else that is not a finite number
    Plain,         ///< 12 or 1 234: says nothing of the decimal mark
    DecimalPoint,  ///< 1.5 or 1,234,567
    DecimalComma,  ///< 1,5 or 1.234.567
    DoubtfulPoint, ///< 1.234: a little over one, or over a thousand
    DoubtfulComma, ///< 1,234: likewise
};
constexpr std::size_t cellFormCount = 8;

constexpr bool isNumber(CellForm form) {
    return form >= CellForm::Plain;
}

struct Cell {
    CellForm form = CellForm::Word;
    double value = 0; ///< always finite; a doubtful mark is taken as decimal
};

/// `text` is UTF-8 without surrounding blanks.
Cell readCell(std::string_view text);

} // namespace downhill
