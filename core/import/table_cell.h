#pragma once

#include <QRegularExpression>
#include <QString>

#include <cstdint>
#include <string_view>

namespace downhill {

/// How a cell is written. What a doubtful one means is settled when its whole column is known.
enum class CellForm : std::uint8_t {
    Missing,       ///< empty, NA, ?
    Dash,          ///< “-” or “none”: missing among numbers, but a label among words
    Error,         ///< a spreadsheet's #DIV/0! or Err:502
    Word,          ///< anything else that is not a finite number
    Plain,         ///< 12 or 1 234: says nothing of the decimal mark
    DecimalPoint,  ///< 1.5 or 1,234,567
    DecimalComma,  ///< 1,5 or 1.234.567
    DoubtfulPoint, ///< 1.234: a little over one, or over a thousand
    DoubtfulComma, ///< 1,234: likewise
};
constexpr std::size_t cellFormCount = 9;

constexpr bool isNumber(CellForm form) {
    return form >= CellForm::Plain;
}

struct Cell {
    static constexpr char16_t percent = u'%';
    static constexpr char16_t time = u':';
    static constexpr char16_t otherMoney = u'¤'; ///< written in letters, as in 5 zł

    Cell() = default;
    Cell(CellForm written, double number = 0) : form(written), value(number) {}

    CellForm form = CellForm::Word;
    char16_t unit = 0; ///< a currency's sign, or one of the above
    /// Always finite; a doubtful mark is taken as decimal. 12% is 12 so far, and 1:05 is 65.
    double value = 0;
};

/// The shortest digits that read back as this number, with an exponent only if it is huge or tiny.
QString cellDigits(double value);

/// For words in any alphabet and any letter case.
QRegularExpression caselessPattern(const QString& pattern);

/// Whether a word is a date, or a time of day with AM or PM.
bool isDate(const QString& word);

/// A spreadsheet would run =1+1 or @a as a formula, so such text is written with an apostrophe before it.
QString withFormulaGuard(const QString& text);
QString withoutFormulaGuard(const QString& text);

/// `text` is UTF-8 without surrounding blanks.
Cell readCell(std::string_view text);

} // namespace downhill
