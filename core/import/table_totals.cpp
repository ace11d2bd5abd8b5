#include "core/import/table_totals.h"

#include "core/import/table_wording.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

enum class RowLabel {
    Ordinary,  ///< none, or one that rows above have too
    New,       ///< or missing, where the rows above have one
    Statistic, ///< “Mean”, but “Max” may be a name
    Total,
};

const QStringList& totalsWords() {
    static const QStringList words =
        QString("total,totals,subtotal,grand total,sum,итого,итог,всего,сумма,общий итог,разом,усього,summe,"
                "gesamt,insgesamt,ergebnis,gesamtergebnis,somme,totale,totaal,total général,total general,"
                "suma,razem,celkem,toplam,összesen,合计,总计,小计,合計,総計,小計,합계")
            .split(',');
    return words;
}

RowLabel meaningOfLabel(std::string_view text) {
    static const QStringList statistics =
        QString(
            "mean,average,avg,median,min,max,minimum,maximum,std,sd,std dev,stdev,st dev,stddev,"
            "standard deviation,variance,count,среднее,среднее значение,медиана,минимум,максимум,мин,макс,"
            "ско,стандартное отклонение,дисперсия,mittelwert,moyenne,promedio,平均")
            .split(',');
    const QString word = cellText(text).toLower().remove(u':').remove(u'：').remove(u'.').simplified();
    return totalsWords().contains(word) ? RowLabel::Total
           : statistics.contains(word)  ? RowLabel::Statistic
                                        : RowLabel::New;
}

RowLabel labelOfRow(const TextRow& row, const std::vector<ColumnBuilder>& above) {
    RowLabel label = RowLabel::Ordinary;
    bool leading = true; // further right, “total” may well be a class
    for (int column = 0; column < std::ssize(above); ++column) {
        const bool isWord = readCell(row[column]).form == CellForm::Word;
        if (isWord && !above[column].hasSeenWord(row[column]))
            label = std::max(label, leading ? meaningOfLabel(row[column]) : RowLabel::New);
        else if (row[column].empty() && above[column].count(CellForm::Missing) == 0)
            label = std::max(label, RowLabel::New);
        leading = leading && row[column].empty();
    }
    return label;
}

enum class Match { None, Trivial, Mean, Sum };

Match matchOf(const Cell& cell, const ColumnBuilder& above) {
    Match best = Match::None;
    const auto compare = [&](std::optional<CellForm> thousands) {
        const ColumnSum sum = above.sum(thousands);
        const double value = cell.form == thousands ? withoutDecimalMark(cell.value) : cell.value;
        const double mean = sum.value / above.numbers();
        if (sum.comesTo(value))
            best = std::max(best, sum.terms >= 2 && value != 0 ? Match::Sum : Match::Trivial);
        else if (std::abs(value - mean) <= 0.02 * std::abs(mean))
            best = std::max(best, Match::Mean);
    };
    compare(std::nullopt);
    for (const CellForm doubtful : {CellForm::DoubtfulPoint, CellForm::DoubtfulComma})
        if (cell.form == doubtful || above.count(doubtful) > 0)
            compare(doubtful);
    return best;
}

/// Whether the row has the sums of the columns above it or, if `meansWillDo`, their means.
bool sumsUp(const TextRow& row, const std::vector<ColumnBuilder>& above, bool meansWillDo) {
    constexpr int mostMisses = 1; // such as a year, or a rate that is worked out from other totals
    int hits = 0;
    int misses = 0;
    for (int column = 0; column < std::ssize(above) && misses <= mostMisses; ++column) {
        const Cell cell = readCell(row[column]);
        if (!isNumber(cell.form) || above[column].numbers() == 0)
            continue;
        const Match match = matchOf(cell, above[column]);
        hits += match == Match::Sum || (meansWillDo && match == Match::Mean);
        misses += match == Match::None;
    }
    return hits > misses && misses <= mostMisses;
}

/// Without a label to go by, nothing less than a sum in each of three or more columns will do.
bool isAllSums(const TextRow& row, const std::vector<ColumnBuilder>& above) {
    for (int column = 0; column < std::ssize(above); ++column)
        if (const Cell cell = readCell(row[column]);
            !isNumber(cell.form) || matchOf(cell, above[column]) != Match::Sum)
            return false;
    return above.size() >= 3;
}

/// Whether each of the row's numbers is the sum of those in the rows from `first` to `last`, totals aside.
bool sumsUpRows(const Table& table, int row, int first, int last, const std::vector<bool>& worded) {
    int hits = 0;
    int misses = 0;
    for (const Column& column : table.columns) {
        if (column.kind != ColumnKind::Number || column.missing[row])
            continue;
        ColumnSum sum;
        for (int other = first; other <= last; ++other)
            sum.add(worded[other] ? 0 : column.values[other]);
        const bool agrees = sum.comesTo(column.values[row]);
        hits += agrees && sum.terms >= 2;
        misses += !agrees;
    }
    return hits > misses;
}

std::vector<bool> rowsWithATotalsWord(const Column& column) {
    const auto hasWord = [](const QString& label) {
        static const QRegularExpression word =
            caselessPattern("(^|\\W)(" + totalsWords().join('|') + ")($|\\W)");
        return word.match(label).hasMatch();
    };
    // Of a column with too many labels, only the first cells are kept.
    const QStringList& texts = column.labels.isEmpty() ? column.leading : column.labels;
    std::vector<bool> worded;
    std::ranges::transform(texts, std::back_inserter(worded), hasWord);
    if (std::ranges::count(worded, true) == 0)
        return {};
    std::vector<bool> rows(column.values.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::size_t text = column.labels.isEmpty() ? row : static_cast<std::size_t>(column.values[row]);
        rows[row] = !column.missing[row] && text < worded.size() && worded[text];
    }
    return rows;
}

bool hasNoNumbers(const TextRow& row) {
    for (int cell = 0; cell < row.size(); ++cell)
        if (isNumber(readCell(row[cell]).form))
            return false;
    return true;
}

} // namespace

std::set<int> subtotalRows(const Table& table) {
    const Column& labels = table.columns.front();
    const std::vector<bool> worded =
        labels.kind == ColumnKind::Number || labels.dates ? std::vector<bool>() : rowsWithATotalsWord(labels);
    std::vector<int> bounds{-1};
    for (int row = 0; row < std::ssize(worded); ++row)
        if (worded[row])
            bounds.push_back(row);
    bounds.push_back(table.rows);
    std::set<int> rows;
    for (std::size_t at = 1; at + 1 < bounds.size(); ++at) {
        const int row = bounds[at];
        const bool outermost = at == 1 || at + 2 == bounds.size();
        if (sumsUpRows(table, row, bounds[at - 1] + 1, row - 1, worded) ||
            sumsUpRows(table, row, row + 1, bounds[at + 1] - 1, worded) ||
            (outermost && sumsUpRows(table, row, 0, table.rows - 1, worded)))
            rows.insert(row);
    }
    return rows;
}

std::vector<TextRow> finishWithoutTotals(ColumnFeeder& feeder, std::optional<bool> stated, bool byWordOnly) {
    constexpr int fewestSummed = 4; // in 1, 2, 3 the last is a sum by chance
    const std::span<const TextRow> tail = feeder.finish();
    const std::vector<ColumnBuilder>& above = feeder.columns();
    // Only other statistics and footnotes come after totals.
    const auto mayFollowTotals = [&above](const TextRow& row) {
        return labelOfRow(row, above) >= RowLabel::Statistic || (hasNoNumbers(row) && row.filled() == 1);
    };
    std::vector<TextRow> totals;
    int dealt = feeder.rows() - static_cast<int>(tail.size());
    const auto holdsTotals = [&](std::size_t index) {
        if (stated)
            return *stated && index + 1 == tail.size();
        if (dealt == 0 || !std::ranges::all_of(tail.subspan(index + 1), mayFollowTotals))
            return false;
        switch (labelOfRow(tail[index], above)) {
        case RowLabel::Total: return true;
        case RowLabel::Statistic:
            return !totals.empty() || (dealt >= fewestSummed && sumsUp(tail[index], above, true));
        case RowLabel::New: return !byWordOnly && dealt >= fewestSummed && sumsUp(tail[index], above, false);
        case RowLabel::Ordinary: return !byWordOnly && dealt >= fewestSummed && isAllSums(tail[index], above);
        }
        return false;
    };
    for (std::size_t index = 0; index < tail.size(); ++index) {
        if (holdsTotals(index)) {
            totals.push_back(tail[index]);
        } else {
            feeder.deal(tail.subspan(index, 1));
            ++dealt;
        }
    }
    return totals;
}

} // namespace downhill
