#include "core/import/table_cell.h"

#include <QLocale>
#include <QtEndian>

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <span>
#include <string>

namespace downhill {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t longestNumber = 64;

constexpr std::array missingMarks{""sv,     "?"sv,    "na"sv,  "n/a"sv, "n.a."sv, "nan"sv, "-nan"sv, "null"sv,
                                  "<na>"sv, "#n/a"sv, "н/д"sv, "Н/Д"sv, "#Н/Д"sv, "#nv"sv, "#n/d"sv};
constexpr std::array dashMarks{"-"sv, "--"sv, "–"sv, "—"sv, "."sv, ".."sv, "..."sv, "…"sv, "none"sv};

bool isAmongMarks(std::string_view text, std::span<const std::string_view> marks) {
    constexpr std::size_t longestMark = "#Н/Д"sv.size();
    if (text.size() > longestMark)
        return false;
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
    // The standard one is missing in browsers and on Macs. Out of range, this one gives 0 or infinity.
    const char* end = fast_float::from_chars(text.data(), text.data() + text.size(), value).ptr;
    return end == text.data() + text.size() ? value : notANumber;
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
    if (std::ranges::none_of(text,
                             [](char c) { return c == '\xC2' || c == '\xE2'; })) // how all of them start
        return plain;
    for (const auto& [fancy, simple] : kin)
        for (auto at = plain.find(fancy); at != plain.npos; at = plain.find(fancy, at))
            plain.replace(at, fancy.size(), simple);
    return plain;
}

/// Whether `digits` could be a number with one mark of thousands, or just as well one with three decimals.
bool isDoubtful(std::string_view digits, char mark) {
    return digits.size() >= 5 && digits.size() <= 8 && digits[digits.size() - 4] == mark &&
           isGroupedBy(digits, mark);
}

CellForm formWithDecimalMark(std::string_view digits, char mark) {
    if (isDoubtful(digits, mark))
        return mark == '.' ? CellForm::DoubtfulPoint : CellForm::DoubtfulComma;
    return mark == '.' ? CellForm::DecimalPoint : CellForm::DecimalComma;
}

/// Up to 15 digits and their power of ten are both exact in a double, so one division rounds just as
/// from_chars does.
constexpr std::array exactPowersOfTen{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                      1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};

/// A cell with four to eight characters after its sign, all of which are taken at once. A loop would stop
/// after a number of digits that the processor cannot foresee.
Cell fewDigitsCell(std::string_view text, bool negative) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    const char* start = text.data() + negative;
    const std::size_t size = text.size() - negative;
    const std::uint64_t characters =
        qFromLittleEndian<quint32>(start) | std::uint64_t{qFromLittleEndian<quint32>(start + size - 4)}
                                                << 8 * (size - 4);
    std::uint64_t digits = (characters ^ '0' * ones) << 8 * (8 - size); // a byte each, after leading zeros
    const std::uint64_t marks = (((digits & 0x7F * ones) + (0x80 - 10) * ones) | digits) & 0x80 * ones;
    CellForm form = CellForm::Plain;
    int decimals = 0;
    if (marks != 0) {
        decimals = std::countl_zero(marks) / 8;
        const char mark = text[text.size() - 1 - decimals];
        if ((marks & (marks - 1)) != 0 || (mark != '.' && mark != ',') || !isAsciiDigit(*start))
            return {};
        form = formWithDecimalMark(text, mark);
        digits = (digits & ((marks >> 7) - 1)) << 8 | (digits & ~((marks << 1) - 1));
    }
    digits = (10 * digits + (digits >> 8)) & 0x00FF00FF00FF00FF;
    digits = (100 * digits + (digits >> 16)) & 0x0000FFFF0000FFFF;
    const auto whole = static_cast<std::uint32_t>(10'000 * digits + (digits >> 32));
    const auto magnitude = std::bit_cast<std::uint64_t>(whole / exactPowersOfTen[decimals]);
    return {form, std::bit_cast<double>(magnitude | std::uint64_t{negative} << 63)};
}

/// The commonest cells, such as -12.5 and 12,5, have a short cut.
Cell quickNumber(std::string_view text) {
    const bool negative = !text.empty() && text.front() == '-';
    if (const std::size_t size = text.size() - negative; size >= 4 && size <= 8)
        return fewDigitsCell(text, negative);
    std::string_view rest = text.substr(negative ? 1 : 0);
    if (rest.size() > exactPowersOfTen.size())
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
    return {formWithDecimalMark(text, mark), sign * static_cast<double>(digits) / exactPowersOfTen[decimals]};
}

/// Longer numbers with a decimal comma, which from_chars cannot read as they stand.
Cell decimalCommaNumber(std::string_view text) {
    std::array<char, longestNumber> withPoint{};
    std::ranges::replace_copy(text, withPoint.begin(), ',', '.');
    const double value = programmersNumber({withPoint.data(), text.size()});
    return std::isfinite(value) ? Cell{formWithDecimalMark(text, ','), value} : Cell{};
}

/// A number as people write it: with either decimal mark, and perhaps with its thousands set apart.
/// Its signs are ASCII.
Cell peoplesNumber(std::string text) {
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

/// 1:05, 1:05.25 or 2:01:05, counted in the unit of its last part.
Cell timeNumber(std::string_view text) {
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    const auto parts = std::ranges::count(text, ':') + 1;
    if (parts > 3)
        return {};
    std::int64_t whole = 0;
    for (int part = 0; part < parts; ++part) {
        const auto digits = std::ranges::find_if_not(text, isAsciiDigit) - text.begin();
        int number = 0;
        std::from_chars(text.data(), text.data() + digits, number);
        if (part == 0 ? digits < 1 || digits > 8 : digits != 2 || number >= 60)
            return {};
        whole = 60 * whole + number;
        text.remove_prefix(digits);
        if (part + 1 < parts && !text.starts_with(':'))
            return {};
        text.remove_prefix(part + 1 < parts ? 1 : 0);
    }
    if (!text.empty() && (text.size() < 2 || (text.front() != '.' && text.front() != ',') ||
                          !std::ranges::all_of(text.substr(1), isAsciiDigit)))
        return {};
    const std::string digits = std::to_string(whole) + '.' + std::string(text.substr(text.empty() ? 0 : 1));
    Cell cell(CellForm::Plain, (negative ? -1 : 1) * programmersNumber(digits));
    cell.unit = Cell::time;
    return cell;
}

/// The unit that these letters or signs stand for; 0 if they are not money or per cent.
char16_t unitCalled(std::string_view written) {
    static constexpr std::array lettered{"р."sv, "руб"sv, "руб."sv, "грн"sv, "грн."sv, "лв."sv, "zł"sv,
                                         "Kč"sv, "kr"sv,  "kr."sv,  "Ft"sv,  "lei"sv,  "Rs"sv,  "元"sv,
                                         "円"sv, "원"sv,  "CHF"sv,  "EUR"sv, "GBP"sv,  "RUB"sv, "USD"sv};
    if (written == "%" || written == "％")
        return Cell::percent;
    if (std::ranges::find(lettered, written) != lettered.end())
        return Cell::otherMoney;
    // Up to two capitals may name the country, as in R$ and US$.
    for (int skipped = 0; skipped < 2 && written.size() > 1 && written[0] >= 'A' && written[0] <= 'Z';
         ++skipped)
        written.remove_prefix(1);
    if (written.size() > 3 || (written != "$" && static_cast<unsigned char>(written.front()) < 0x80))
        return 0;
    const QString sign = QString::fromUtf8(written.data(), std::ssize(written));
    return sign.size() == 1 && sign.front().category() == QChar::Symbol_Currency ? sign.front().unicode() : 0;
}

/// A number as people write it, perhaps with a unit on one side: $412,100, −5,5 € or 12%. `text` has a digit,
/// and ASCII signs.
Cell numberWithUnit(std::string text) {
    const auto trimmed = [](std::string_view part, std::string_view outer) {
        part.remove_prefix(std::min(part.size(), part.find_first_not_of(outer)));
        return part.substr(0, part.find_last_not_of(outer) + 1);
    };
    const std::string_view all = text;
    const std::string_view before = trimmed({all.begin(), std::ranges::find_if(all, isAsciiDigit)}, " (+-.,");
    const std::string_view after =
        trimmed({std::find_if(all.rbegin(), all.rend(), isAsciiDigit).base(), all.end()}, " )");
    if (before.empty() && (after.empty() || after == "." || after == ","))
        return peoplesNumber(std::move(text));
    if (!before.empty() && !after.empty())
        return {};
    const std::string_view sign = before.empty() ? after : before;
    const char16_t unit = unitCalled(sign);
    if (unit == 0)
        return {};
    const std::size_t at = sign.data() - text.data();
    Cell cell = peoplesNumber(
        std::string(trimmed(all.substr(0, at), " ")).append(trimmed(all.substr(at + sign.size()), " ")));
    cell.unit = isNumber(cell.form) ? unit : 0;
    return cell;
}

/// #DIV/0!, #ЗНАЧ! and their like in any language, LibreOffice's Err:502, and a column too narrow to show.
bool isSpreadsheetError(std::string_view text) {
    if (text.starts_with("Err:"))
        return text.size() == 7 && std::ranges::all_of(text.substr(4), isAsciiDigit);
    if (!text.starts_with('#') || text.size() < 5)
        return false;
    const auto isSmallOrBlank = [](char c) { return (c >= 'a' && c <= 'z') || c == ' '; };
    return text.find_first_not_of('#') == text.npos ||
           ((text.ends_with('!') || text.ends_with('?')) && std::ranges::none_of(text, isSmallOrBlank));
}

/// Of a cell that is not a number as programs write them.
Cell uncommonCell(std::string_view text) {
    if (isSpreadsheetError(text))
        return {CellForm::Error};
    if (text.size() > longestNumber || std::ranges::none_of(text, isAsciiDigit)) {
        if (isAmongMarks(text, missingMarks))
            return {CellForm::Missing};
        return {isAmongMarks(text, dashMarks) ? CellForm::Dash : CellForm::Word};
    }
    return std::ranges::count(text, ':') > 0 ? timeNumber(text) : numberWithUnit(withAsciiSigns(text));
}

/// Spreadsheets skip blanks before they look for a formula, and some take the full-width signs too.
bool startsLikeFormula(const QString& text) {
    const auto start = std::ranges::find_if(text, [](QChar c) { return c != u'\'' && !c.isSpace(); });
    return start != text.end() && QStringView(u"=+-@＝＋－＠").contains(*start);
}

} // namespace

QString cellDigits(double value) {
    const bool ordinary = std::abs(value) >= 1e-4 && std::abs(value) < 1e15;
    return QString::number(value, ordinary ? 'f' : 'g', QLocale::FloatingPointShortest);
}

QString withFormulaGuard(const QString& text) {
    if (!startsLikeFormula(text))
        return text;
    const Cell cell = readCell(text.toStdString());
    return isNumber(cell.form) && cell.unit == 0 ? text : u'\'' + text;
}

QString withoutFormulaGuard(const QString& text) {
    return text.startsWith(u'\'') && startsLikeFormula(text) ? text.mid(1) : text;
}

QRegularExpression caselessPattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

bool isDate(const QString& word) {
    static const QRegularExpression date = caselessPattern(
        R"(^(?:(?:\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./]) ?\d\d?\2 ?\d\d(?:\d\d)?|(?:19|20)\d\d[-/](?:0[1-9]|1[0-2]))"
        R"(|\d\d?/(?:19|20)\d\d|\d{4}[年년] ?\d\d?[月월].*)"
        R"(|\d\d?[-. /]+\p{L}{3,}[-., /]+\d\d(?:\d\d)?|(?:\p{L}+, )?\p{L}{3,}\.? \d\d?, \d{4})"
        R"(|(?:\d\d?[-. ])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг)"
        R"(|сен|окт|ноя|дек)(?:(?<=\d\W\p{L}{3})|[-. ]+\d\d(?:\d\d)?)))"
        R"((?:\.| ?г\.|,?[ T]\d\d?:\d\d.*)?|\d\d?:\d\d(?::\d\d)? ?[ap]m)$)");
    return date.match(word).hasMatch();
}

Cell readCell(std::string_view text) {
    if (const Cell cell = quickNumber(text); isNumber(cell.form))
        return cell;
    if (text.size() <= longestNumber && text.find(',') != text.npos) {
        const Cell cell = decimalCommaNumber(text);
        return isNumber(cell.form) ? cell : uncommonCell(text);
    }
    if (const double value = programmersNumber(text); std::isfinite(value)) {
        if (text.find('.') == text.npos)
            return {CellForm::Plain, value};
        return {formWithDecimalMark(text, '.'), value};
    }
    return uncommonCell(text);
}

} // namespace downhill
