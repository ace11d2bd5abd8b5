#include "core/import/column_signs.h"

#include "core/import/table_cell.h"
#include "core/support/limits.h"

#include <QDate>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace downhill {
namespace {

template <class Test>
bool allPresentValues(const Column& column, Test test) {
    for (std::size_t row = 0; row < column.values.size(); ++row)
        if (!column.missing[row] && !test(column.values[row]))
            return false;
    return true;
}

/// Such a column can well go 1, 2, 3 in a table typed by hand.
bool isNamedAsMeasurement(const Column& column) {
    static const QRegularExpression name = caselessPattern(
        R"((^|[\W_])(hours?|years|age|experience|dose|distance|time|children|(bed|bath)?rooms|)"
        R"(часы|часов|лет|возраст|стаж|доза|расстояние|время|дети|детей|комнаты?)($|[\W_]))");
    return name.match(column.name).hasMatch();
}

/// Each of 1 to n once, as after sorting a table by another column.
bool holdsShuffledRowNumbers(const Column& column) {
    constexpr int fewestRows = 10;
    std::vector<bool> seen(column.present());
    return column.present() >= fewestRows && allPresentValues(column, [&seen](double value) {
               if (value < 1 || value > static_cast<double>(seen.size()) || value != std::floor(value) ||
                   seen[static_cast<std::size_t>(value) - 1])
                   return false;
               seen[static_cast<std::size_t>(value) - 1] = true;
               return true;
           });
}

bool holdsRowNumbers(const Column& column) {
    static const QRegularExpression variableName = caselessPattern(R"(^[xхy]_?\d*$)");
    constexpr int fewestRows = 3;
    constexpr int fewestWithGaps = 20;
    if (column.kind != ColumnKind::Number || column.unit != 0 || column.present() < fewestRows ||
        variableName.match(column.name).hasMatch() || isNamedAsMeasurement(column))
        return false;
    if (holdsShuffledRowNumbers(column))
        return true;
    // A long table may have lost some of its rows.
    int spareNumbers = column.present() < fewestWithGaps ? 0 : column.present() / 10;
    std::optional<double> previous;
    return allPresentValues(column, [&](double value) {
        const double skipped = previous ? value - *previous - 1 : value == 0 ? 0 : value - 1;
        previous = value;
        if (skipped < 0 || skipped > spareNumbers || skipped != std::floor(skipped))
            return false;
        spareNumbers -= static_cast<int>(skipped);
        return true;
    });
}

/// 0 and 1, or False and True as pandas writes them.
bool holdsFlags(const Column& column) {
    if (column.kind == ColumnKind::Number)
        return allPresentValues(column, [](double value) { return value == 0 || value == 1; }) &&
               varies(column);
    return column.labels.join(' ').toLower() == u"false true";
}

} // namespace

bool isNamedAsTarget(const Column& column) {
    static const QRegularExpression name = caselessPattern(
        "^(targets?|class|labels?|species|outcome|класс|метка|цель)([ _.-]?(id|name|label|code))?$");
    return name.match(column.name).hasMatch();
}

bool isNumberedOutput(const Column& column) {
    static const QRegularExpression name = caselessPattern(R"(^y_?\d+$)");
    return name.match(column.name).hasMatch();
}

bool isNamedAsClasses(const Column& column) {
    static const QRegularExpression name = caselessPattern(
        "(^|[ _.-])(class|labels?|species|category|digit|cluster|класс|метка|категория|цифра|кластер|klasse|"
        "classe|clase|klasa|类别|标签)([ _.-]?(id|code))?$");
    return name.match(column.name).hasMatch();
}

bool isNamedAsAmounts(const Column& column) {
    static const QRegularExpression name =
        caselessPattern("(^|[ _.(-])(rating|stars|score|count|quantity|number "
                        "of|рейтинг|баллы?|количество|кол-во|число)($|[ _.,)-])");
    return name.match(column.name).hasMatch() || isNamedAsMeasurement(column);
}

bool varies(const Column& column) {
    std::optional<double> first;
    return !allPresentValues(
        column, [&first](double value) { return value == (first ? *first : first.emplace(value)); });
}

bool countsTheRows(const Table& table, int index) {
    // pandas puts its own numbers in front of any that the table has.
    return index <= 1 && holdsRowNumbers(table.columns[index]) &&
           (index == 0 || holdsRowNumbers(table.columns[0]));
}

bool isIdentifier(const Table& table, int index) {
    static const QRegularExpression name(
        R"(^(?i:id|no\.?|nr\.?|#|№.*|index|row|rownames|unnamed: 0|номер|код|lp\.?|n°|编号|序号|.*[ ._](id|no\.?|code))$|\p{Ll}I[dD]$)",
        QRegularExpression::UseUnicodePropertiesOption);
    const Column& column = table.columns[index];
    // R and pandas leave the name of their row labels empty.
    const bool emptyCorner = index == 0 && !column.named && table.columns.back().named;
    return (emptyCorner || name.match(column.name).hasMatch()) &&
           allPresentValues(column, [](double value) { return value == std::floor(value); });
}

bool holdsDatesAsNumbers(const Column& column) {
    static const QRegularExpression name =
        caselessPattern("^(day|день|日期)$|(^|[ _.-])(date|дата|datum|fecha)($|[ _.-])");
    const auto isYearMonthDay = [](double value) {
        const int digits = value > 1900'00'00 && value < 2100'00'00 ? static_cast<int>(value) : 0;
        return digits == value && QDate::isValid(digits / 1'00'00, digits / 100 % 100, digits % 100);
    };
    const auto isDayNumber = [](double value) { return value > 25'569 && value < 55'000; }; // 1970 to 2050
    return column.kind == ColumnKind::Number && column.unit == 0 &&
           (allPresentValues(column, isYearMonthDay) ||
            (allPresentValues(column, isDayNumber) && name.match(column.name).hasMatch()));
}

bool holdsTimesOfDay(const Table& table, const Column& column) {
    // What a stopwatch measures is seldom round, and a date makes the time beside it one of that day.
    const auto isRoundMinute = [](double value) { return value < 24 * 60 && std::fmod(value, 5) == 0; };
    const auto isWholeMinute = [](double value) { return value < 24 * 60 * 60 && std::fmod(value, 60) == 0; };
    const auto isWhole = [](double value) { return value == std::floor(value); };
    return column.unit == Cell::time &&
           (allPresentValues(column, isRoundMinute) || allPresentValues(column, isWholeMinute) ||
            (&column != table.columns.data() && (&column - 1)->dates && allPresentValues(column, isWhole)));
}

std::vector<int> oneHotColumnsEndingAt(const Table& table, int last) {
    // In a full truth table, every column but the last is an input, even if the function just negates one.
    if (last > 0 && last < 20 && table.rows == 1 << last &&
        std::all_of(table.columns.begin(), table.columns.begin() + last, holdsFlags))
        return {};
    std::vector<bool> hasOne(table.rows);
    std::vector<bool> hasGap(table.rows);
    for (int first = last; first >= 0 && holdsFlags(table.columns[first]); --first) {
        const Column& column = table.columns[first];
        bool complete = true;
        for (int row = 0; row < table.rows; ++row) {
            if (column.values[row] == 1 && hasOne[row])
                return {};
            hasOne[row] = hasOne[row] || column.values[row] == 1;
            hasGap[row] = hasGap[row] || column.missing[row];
            complete = complete && (hasOne[row] || hasGap[row]);
        }
        if (complete && first < last) {
            std::vector<int> group(last - first + 1);
            std::iota(group.begin(), group.end(), first);
            return group;
        }
    }
    return {};
}

bool restates(const Column& column, const Column& other) {
    std::map<double, double> forth;
    std::map<double, double> back;
    for (std::size_t row = 0; row < column.values.size(); ++row) {
        const double value = column.values[row];
        const double partner = other.values[row];
        if (!column.missing[row] && !other.missing[row] &&
            (forth.try_emplace(value, partner).first->second != partner ||
             back.try_emplace(partner, value).first->second != value ||
             forth.size() > limits::neuronsPerLayer))
            return false;
    }
    return 2 * forth.size() <= column.values.size(); // any two columns without repeats would pass
}

} // namespace downhill
