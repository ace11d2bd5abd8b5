#include "core/import/table_choice.h"

#include "core/import/table_wording.h"
#include "core/support/input_error.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <optional>

namespace downhill {
namespace {

int findColumn(const Table& table, const QString& wanted) {
    const int count = static_cast<int>(table.columns.size());
    if (const int number = wanted.toInt(); number >= 1 && number <= count)
        return number - 1;
    QStringList names;
    for (const Column& column : table.columns)
        names += column.name.normalized(QString::NormalizationForm_C);
    const QString name = wanted.simplified().normalized(QString::NormalizationForm_C);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (int index = 0; index < count; ++index)
            if (names[index].compare(name, sensitivity) == 0)
                return index;
    throw InputError(TableText::tr("There is no column “%1”. Give a number from 1 to %2, or a name: %3.")
                         .arg(excerptOf(wanted), QString::number(count), shortListOf(names)));
}

/// `taken` has an entry per column, so that none is used twice.
std::vector<int> findColumns(const Table& table, const QStringList& wanted, std::vector<bool>& taken) {
    std::vector<int> found;
    for (const QString& name : wanted) {
        const int index = findColumn(table, name);
        const Column& column = table.columns[index];
        if (taken[index])
            throw InputError(TableText::tr("Column “%1” is chosen twice.").arg(excerptOf(column.name)));
        if (column.kind == ColumnKind::Text && column.labels.isEmpty())
            throw InputError(TableText::tr("Column “%1” holds text such as “%2”, too varied to be classes.")
                                 .arg(excerptOf(column.name), excerptOf(column.first)));
        taken[index] = true;
        found.push_back(index);
    }
    return found;
}

bool columnVaries(const Column& column) {
    std::optional<double> first;
    for (std::size_t row = 0; row < column.values.size(); ++row) {
        if (column.missing[row])
            continue;
        if (first && *first != column.values[row])
            return true;
        first = column.values[row];
    }
    return false;
}

/// Whether a column of numbers only tells the rows apart.
bool numbersTheRows(const Table& table, int index) {
    static const QRegularExpression idName(
        R"(^(?i:id|no\.?|nr\.?|#|№.*|index|row|rownames|unnamed: 0|номер|код|.*[ ._](id|no\.?|code))$|\p{Ll}I[dD]$)",
        QRegularExpression::UseUnicodePropertiesOption);
    const Column& column = table.columns[index];
    const std::vector<double>& values = column.values;
    // R and pandas leave the name of their row labels empty.
    const bool emptyCorner = index == 0 && !column.named && table.columns.back().named;
    if (emptyCorner || idName.match(column.name).hasMatch())
        return std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
    // In a short table typed by hand, 1, 2, 3 may well be measurements.
    const std::size_t fewestRows = column.named ? 20 : 5;
    return index == 0 && values.size() >= fewestRows && (values.front() == 0 || values.front() == 1) &&
           std::ranges::adjacent_find(values, [](double a, double b) { return b != a + 1; }) == values.end();
}

/// How well a column serves when the user has not chosen, from worst to best.
enum class Fitness { Useless, Poor, Labels, Numbers };

Fitness fitnessOf(const Table& table, int index) {
    const Column& column = table.columns[index];
    if (column.kind == ColumnKind::Text)
        return Fitness::Useless;
    if (column.kind == ColumnKind::Category && !columnVaries(column))
        return Fitness::Useless;
    if (!columnVaries(column) || 2 * column.present() < table.rows)
        return Fitness::Poor;
    if (column.kind == ColumnKind::Category)
        return Fitness::Labels;
    return numbersTheRows(table, index) ? Fitness::Poor : Fitness::Numbers;
}

/// A column that is named like a target, or else the last that will do.
int likeliestTarget(const Table& table, const std::vector<Fitness>& fitness) {
    static const QStringList targetNames{"target",  "class", "label", "species",
                                         "outcome", "класс", "метка", "цель"};
    int best = -1;
    int bestRank = 1;
    for (int index = 0; index < std::ssize(fitness); ++index) {
        const QString name = table.columns[index].name.toLower();
        // A later “y” is a coordinate, as in x, y, z.
        const bool namedSo = targetNames.contains(name) || (index == 0 && name == "y");
        const int rank = fitness[index] >= Fitness::Labels ? 2 + namedSo : fitness[index] == Fitness::Poor;
        if (rank >= bestRank) {
            best = index;
            bestRank = rank;
        }
    }
    return best;
}

/// Neighbours such as Y1 and Y2 are all outputs, and one must not be an input for the other.
int firstOfTargets(const Table& table, const std::vector<Fitness>& fitness, int last) {
    static const QRegularExpression outputName(R"(^[yY]_?\d+$)");
    const auto isOutput = [&](int index) {
        return fitness[index] == Fitness::Numbers && outputName.match(table.columns[index].name).hasMatch();
    };
    int first = last;
    while (first > 0 && isOutput(first) && isOutput(first - 1))
        --first;
    return first == 0 ? last : first;
}

} // namespace

ChosenColumns chooseColumns(const Table& table, const ColumnChoice& choice) {
    const int count = static_cast<int>(table.columns.size());
    std::vector<bool> taken(count);
    ChosenColumns chosen{findColumns(table, choice.inputs, taken), findColumns(table, choice.targets, taken)};
    std::vector<Fitness> fitness(count, Fitness::Useless);
    for (int index = 0; index < count; ++index)
        if (!taken[index])
            fitness[index] = fitnessOf(table, index);

    if (chosen.targets.empty()) {
        const int target = likeliestTarget(table, fitness);
        if (target < 0)
            throw InputError(TableText::tr("No column of numbers or classes is left to be the target."));
        for (int index = firstOfTargets(table, fitness, target); index <= target; ++index) {
            chosen.targets.push_back(index);
            fitness[index] = Fitness::Useless;
        }
    }
    if (chosen.inputs.empty()) {
        const Fitness best = std::ranges::max(fitness);
        if (best == Fitness::Useless)
            throw InputError(TableText::tr("No column of numbers or classes is left to be an input."));
        for (int index = 0; index < count; ++index)
            if (fitness[index] == best)
                chosen.inputs.push_back(index);
    }
    return chosen;
}

} // namespace downhill
