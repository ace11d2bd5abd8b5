#include "core/import/table_cell.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <span>
#include <string>

namespace downhill {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t longestNumber = 64;

constexpr std::array missingMarks{""sv,     "?"sv,    "na"sv,   "n/a"sv, "n.a."sv, "nan"sv, "-nan"sv,
                                  "null"sv, "<na>"sv, "#n/a"sv, "н/д"sv, "Н/Д"sv,  "#Н/Д"sv};
constexpr std::array dashMarks{"-"sv, "--"sv, "–"sv, "—"sv, "."sv, ".."sv, "..."sv, "…"sv, "none"sv};

bool isAmongMarks(std::string_view text, std::span<const std::string_view> marks) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; };
    return std::ranges::any_of(marks, [&](auto mark) { return std::ranges::equal(text, mark, {}, lower); });
}

bool isAsciiDigit(char c) {
    return c >= '0' && c <= '9';
}

/// A number as a programming language writes it. For anything else the result is not finite.
double programmersNumber(std::string_view text) {
    constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
    double value = notANumber;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (end != text.data() + text.size())
        return notANumber;
    const bool tooSmall = error == std::errc::result_out_of_range && text.find('-', 1) != text.npos;
    return tooSmall ? 0 : value;
}

/// Whether `digits` is like 12,345,678, with `mark` before each group of three.
bool isGroupedBy(std::string_view digits, char mark) {
    if (digits.starts_with('-'))
        digits.remove_prefix(1);
    if (digits.size() < 5 || digits.size() % 4 == 0 || digits.front() == '0')
        return false;
    for (std::size_t i = 0; i < digits.size(); ++i)
        if ((digits.size() - i) % 4 == 0 ? digits[i] != mark : !isAsciiDigit(digits[i]))
            return false;
    return true;
}

/// Typographic signs and spaces become their ASCII kin.
std::string withAsciiSigns(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kin{
        {{"−", "-"}, {"–", "-"}, {"\u00A0", " "}, {"\u202F", " "}, {"\u2009", " "}, {"’", "'"}}};
    std::string plain(text);
    for (const auto& [fancy, simple] : kin)
        for (auto at = plain.find(fancy); at != plain.npos; at = plain.find(fancy, at))
            plain.replace(at, fancy.size(), simple);
    return plain;
}

/// Whether `digits` could be a number with one mark of thousands, or just as well one with three decimals.
bool isDoubtful(std::string_view digits, char mark) {
    return digits.size() <= 8 && isGroupedBy(digits, mark);
}

CellForm formWithDecimalMark(std::string_view digits, char mark) {
    if (isDoubtful(digits, mark))
        return mark == '.' ? CellForm::DoubtfulPoint : CellForm::DoubtfulComma;
    return mark == '.' ? CellForm::DecimalPoint : CellForm::DecimalComma;
}

/// The commonest cells, such as -12.5 and 12,5, have a short cut. Up to 15 digits and their power of ten are
/// both exact in a double, so one division rounds just as from_chars does.
Cell shortNumber(std::string_view text) {
    static constexpr std::array powers{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                       1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    const bool negative = text.starts_with('-');
    std::string_view rest = text.substr(negative ? 1 : 0);
    if (rest.size() > powers.size())
        return {};
    std::int64_t digits = 0;
    const auto takeDigits = [&] {
        for (; !rest.empty() && isAsciiDigit(rest.front()); rest.remove_prefix(1))
            digits = 10 * digits + (rest.front() - '0');
        return rest.empty();
    };
    if (rest.empty() || !isAsciiDigit(rest.front()))
        return {};
    const double sign = negative ? -1 : 1;
    if (takeDigits())
        return {CellForm::Plain, sign * static_cast<double>(digits)};
    const char mark = rest.front();
    rest.remove_prefix(1);
    const std::size_t decimals = rest.size();
    if ((mark != '.' && mark != ',') || !takeDigits())
        return {};
    return {formWithDecimalMark(text, mark), sign * static_cast<double>(digits) / powers[decimals]};
}

/// Longer numbers with a decimal comma, which from_chars cannot read as they stand.
Cell decimalCommaNumber(std::string_view text) {
    std::array<char, longestNumber> withPoint{};
    std::ranges::replace_copy(text, withPoint.begin(), ',', '.');
    const double value = programmersNumber({withPoint.data(), text.size()});
    return std::isfinite(value) ? Cell{formWithDecimalMark(text, ','), value} : Cell{};
}

/// A number as people write it: with either decimal mark, and perhaps with its thousands set apart.
Cell peoplesNumber(std::string_view written) {
    std::string text = withAsciiSigns(written);
    if (text.starts_with('(') && text.ends_with(')')) // an accountant's minus
        text = '-' + text.substr(1, text.size() - 2);
    else if (text.starts_with('+') && !text.starts_with("+-"))
        text.erase(0, 1);

    // The last point or comma is the decimal mark, unless it repeats: then the other one would be.
    CellForm form = CellForm::Plain;
    std::size_t wholeLength = text.size();
    if (const std::size_t last = text.find_last_of(".,"); last != text.npos) {
        const char mark = text[last];
        const bool repeats = text.find(mark) != last;
        form = formWithDecimalMark(text, repeats ? (mark == '.' ? ',' : '.') : mark);
        if (!repeats) {
            wholeLength = last;
            text[last] = '.';
        }
    }
    std::string whole = text.substr(0, wholeLength);
    for (const char mark : {',', '.', ' ', '\''})
        if (isGroupedBy(whole, mark))
            std::erase(whole, mark);
    const double value = programmersNumber(text.replace(0, wholeLength, whole));
    return std::isfinite(value) ? Cell{form, value} : Cell{};
}

} // namespace

Cell readCell(std::string_view text) {
    if (const Cell cell = shortNumber(text); isNumber(cell.form))
        return cell;
    if (text.size() <= longestNumber && text.find(',') != text.npos) {
        const Cell cell = decimalCommaNumber(text);
        return isNumber(cell.form) ? cell : peoplesNumber(text);
    }
    if (const double value = programmersNumber(text); std::isfinite(value)) {
        if (text.find('.') == text.npos)
            return {CellForm::Plain, value};
        return {formWithDecimalMark(text, '.'), value};
    }
    if (text.size() <= longestNumber && std::ranges::any_of(text, isAsciiDigit))
        return peoplesNumber(text);
    if (isAmongMarks(text, missingMarks))
        return {CellForm::Missing};
    return {isAmongMarks(text, dashMarks) ? CellForm::Dash : CellForm::Word};
}

} // namespace downhill
