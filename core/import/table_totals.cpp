#include "core/import/table_totals.h"

#include "core/import/table_wording.h"

#include <QSet>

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

RowLabel meaningOfLabel(std::string_view text) {
    static const QSet<QString> totals{"total",  "totals", "grand total", "sum",           "итого",
                                      "итог",   "всего",  "сумма",       "общий итог",    "разом",
                                      "усього", "summe",  "gesamt",      "insgesamt",     "gesamtergebnis",
                                      "somme",  "totale", "totaal",      "total général", "total general",
                                      "suma",   "razem",  "celkem",      "toplam",        "összesen",
                                      "合计",   "总计",   "合計",        "総計",          "합계"};
    static const QSet<QString> statistics{"mean",    "average",  "avg",      "median", "min",   "max",
                                          "minimum", "maximum",  "std",      "sd",     "count", "среднее",
                                          "медиана", "минимум",  "максимум", "мин",    "макс",  "mittelwert",
                                          "moyenne", "promedio", "平均"};
    const QString word = cellText(text).toLower().remove(u':').remove(u'：').remove(u'.').simplified();
    return totals.contains(word)       ? RowLabel::Total
           : statistics.contains(word) ? RowLabel::Statistic
                                       : RowLabel::New;
}

RowLabel labelOfRow(const TextRow& row, const std::vector<ColumnBuilder>& above) {
    RowLabel label = RowLabel::Ordinary;
    bool leading = true; // further right, “total” may well be a class
    for (int column = 0; column < std::ssize(above); ++column) {
        const bool isWord = readCell(row[column]).form == CellForm::Word;
        if (isWord && !above[column].hasSeenWord(row[column]))
            label = std::max(label, leading ? meaningOfLabel(row[column]) : RowLabel::New);
        else if (row[column].empty() && !above[column].holdsNumbers())
            label = std::max(label, RowLabel::New);
        leading = leading && row[column].empty();
    }
    return label;
}

enum class Match { None, Trivial, Mean, Sum };

Match matchOf(const Cell& cell, const ColumnBuilder& above) {
    Match best = Match::None;
    const auto compare = [&](std::optional<CellForm> thousands) {
        const ColumnBuilder::Sum sum = above.sum(thousands);
        const double value = cell.form == thousands ? withoutDecimalMark(cell.value) : cell.value;
        const double mean = sum.value / above.numbers();
        // A spreadsheet adds the numbers in full, and saves them as they are shown.
        const double slack = sum.whole ? 0 : 0.002 * std::abs(sum.value);
        if (std::abs(value - sum.value) <= slack)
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

bool hasNoNumbers(const TextRow& row) {
    for (int cell = 0; cell < row.size(); ++cell)
        if (isNumber(readCell(row[cell]).form))
            return false;
    return true;
}

} // namespace

std::vector<TextRow> finishWithoutTotals(ColumnFeeder& feeder, std::optional<bool> stated) {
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
        case RowLabel::New: return dealt >= fewestSummed && sumsUp(tail[index], above, false);
        case RowLabel::Ordinary: break;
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
