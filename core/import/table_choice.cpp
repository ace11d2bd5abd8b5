#include "core/import/table_choice.h"

#include "core/import/column_signs.h"
#include "core/import/table_pictures.h"
#include "core/import/table_wording.h"
#include "core/support/input_error.h"

#include <algorithm>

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
                         .arg(excerptOf(wanted), QString::number(count), shortListOf(names)) +
                     (table.encodingIsGuess ? ' ' + encodingGuessNote(table.encoding) : QString()));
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

QString guessedTargetNote(const Column& target) {
    return TableText::tr("Nothing marks a target, so “%1” is a guess. Choose another %2.")
        .arg(excerptOf(target.name), whereToState(ImportSetting::Targets));
}

/// Every pixel is an input, even one that is always blank, and nothing else is.
ChosenColumns chooseAroundPictures(const Table& table, const ColumnChoice& choice) {
    if (!choice.inputs.isEmpty())
        throw InputError(
            TableText::tr("The inputs of a picture are all of its pixels, so none can be chosen."));
    ChosenColumns chosen;
    std::vector<bool> taken(table.columns.size());
    std::vector<int> candidates;
    for (int index = 0; index < std::ssize(table.columns); ++index) {
        const Column& column = table.columns[index];
        taken[index] = table.pictures->hasColumn(index);
        if (taken[index])
            chosen.inputs.push_back(index);
        else if (column.kind == ColumnKind::Number || !column.labels.isEmpty())
            candidates.push_back(index);
    }
    chosen.targets = findColumns(table, choice.targets, taken);
    if (!chosen.targets.empty())
        return chosen;
    if (candidates.empty())
        throw InputError(
            !table.lostTarget.isEmpty()
                ? table.lostTarget
                : TableText::tr("These pictures have no labels: no column is left to be the target."));
    const auto isMarked = [&table](int index) {
        const Column& column = table.columns[index];
        return column.declared.role == ColumnRole::Target || isNamedAsTarget(column) ||
               isNamedAsClasses(column);
    };
    const auto merit = [&](int index) {
        return std::tuple(isMarked(index), !isIdentifier(table, index) && !countsTheRows(table, index),
                          index);
    };
    const int target = std::ranges::max(candidates, {}, merit);
    chosen.targets = isMarked(target) ? std::vector<int>() : oneHotColumnsEndingAt(table, target);
    if (!chosen.targets.empty())
        return chosen;
    chosen.targets = {target};
    chosen.targetIsGuess = candidates.size() > 1 && !isMarked(target);
    if (chosen.targetIsGuess)
        chosen.notes << guessedTargetNote(table.columns[target]);
    return chosen;
}

/// How well a column serves when the user has not chosen, from worst to best.
enum class Fitness { Useless, Poor, Counter, Labels, Numbers };

/// Chooses what the user has not, and says why wherever the values decided.
class ColumnChooser {
public:
    ColumnChooser(const Table& table, const ColumnChoice& choice)
        : table_(table),
          columns_(table.columns),
          count_(static_cast<int>(columns_.size())),
          reasons_(count_) {
        std::vector<bool> taken(count_);
        chosen_ = {findColumns(table, choice.inputs, taken), findColumns(table, choice.targets, taken)};
        for (int index = 0; index < count_; ++index)
            fitness_.push_back(taken[index] ? Fitness::Useless : fitnessOf(index));
    }

    ChosenColumns result() {
        const bool inputsAreOurs = chosen_.inputs.empty();
        if (chosen_.targets.empty())
            chooseTargets();
        if (inputsAreOurs)
            chooseInputs();
        for (int index = 0; inputsAreOurs && index < count_; ++index)
            if (chosen_.roleOf(index) == ColumnRole::Unused && !reasons_[index].isEmpty())
                chosen_.notes += reasons_[index].arg(excerptOf(columns_[index].name));
        return chosen_;
    }

private:
    Fitness because(int index, Fitness fitness, const QString& reason) {
        reasons_[index] = reason;
        return fitness;
    }

    Fitness fitnessOf(int index) {
        const Column& column = columns_[index];
        if (column.declared.role == ColumnRole::Unused)
            return Fitness::Useless;
        if (column.dates || holdsDatesAsNumbers(column))
            return because(index, column.dates ? Fitness::Useless : Fitness::Poor,
                           TableText::tr("Column “%1” holds dates, so it is not used."));
        if (column.kind == ColumnKind::Text && isNamedAsTarget(column) &&
            column.declared.type == Declaration::Type::Unstated)
            return !column.labels.isEmpty() && 10 * column.labels.size() <= 9 * qsizetype{column.present()}
                       ? Fitness::Labels
                       : because(index, Fitness::Useless,
                                 TableText::tr("Column “%1” is named like a target, but its words are too "
                                               "varied to be classes."));
        if (column.kind == ColumnKind::Text || (column.kind == ColumnKind::Category && !varies(column)))
            return Fitness::Useless;
        if (!varies(column) || 2 * column.present() < table_.rows)
            return Fitness::Poor;
        if (column.kind == ColumnKind::Category)
            return Fitness::Labels;
        if (isNamedAsTarget(column))
            return Fitness::Numbers;
        if (holdsTimesOfDay(table_, column))
            return because(index, Fitness::Poor,
                           TableText::tr("Column “%1” seems to hold times of day, so it is not used."));
        if (isIdentifier(table_, index))
            return Fitness::Poor;
        if (countsTheRows(table_, index))
            return because(index,
                           index == 0 && count_ > 1 && countsTheRows(table_, 1) ? Fitness::Poor
                                                                                : Fitness::Counter,
                           TableText::tr("Column “%1” seems only to count the rows, so it is not used. If it "
                                         "is an input, choose it %2.")
                               .arg("%1", whereToState(ImportSetting::Inputs)));
        return Fitness::Numbers;
    }

    /// The last column that is at least so fit and passes the test; −1 if none does.
    template <class Test>
    int lastColumn(Fitness least, Test test) const {
        int index = count_ - 1;
        while (index >= 0 && (fitness_[index] < least || !test(columns_[index])))
            --index;
        return index;
    }

    int lastUsable() const {
        const auto any = [](const Column&) { return true; };
        const int good = lastColumn(Fitness::Labels, any);
        return good >= 0 ? good : lastColumn(Fitness::Poor, any);
    }

    bool hasInputBefore(int column) const {
        return std::ranges::any_of(chosen_.inputs, [column](int input) { return input < column; }) ||
               std::any_of(fitness_.begin(), fitness_.begin() + column,
                           [](Fitness fitness) { return fitness >= Fitness::Counter; });
    }

    /// Those that the file's header or their names mark as targets.
    std::vector<int> markedTargets() const {
        std::vector<int> marked;
        for (int index = 0; index < count_; ++index)
            if (columns_[index].declared.role == ColumnRole::Target && fitness_[index] > Fitness::Useless)
                marked.push_back(index);
        if (!marked.empty())
            return marked;
        if (const int named = lastColumn(Fitness::Labels, isNamedAsTarget); named >= 0)
            return {named};
        // Further right, “y” may be a coordinate or a year.
        const int y =
            lastColumn(Fitness::Labels, [](const Column& column) { return column.name.toLower() == u"y"; });
        if (y >= 0 && (y == lastUsable() || !hasInputBefore(y)))
            return {y};
        // Neighbours such as Y1 and Y2 are all outputs, and one must not be an input for the other.
        for (int index = lastUsable();
             index >= 0 && fitness_[index] == Fitness::Numbers && isNumberedOutput(columns_[index]); --index)
            marked.insert(marked.begin(), index);
        if (!marked.empty() && marked.front() == 0)
            marked.erase(marked.begin(), marked.end() - 1);
        // Beside dummies, a “y” that has no “x” is what they are to explain.
        if (marked.empty() && y >= 0 && !oneHotGroup(lastUsable()).empty() &&
            lastColumn(Fitness::Poor, [](const Column& column) { return column.name.toLower() == u"x"; }) < 0)
            return {y};
        return marked;
    }

    /// Neighbours that end at `last` and have one 1 in each row, if some other column is left to be an input.
    std::vector<int> oneHotGroup(int last) const {
        const std::vector<int> group = oneHotColumnsEndingAt(table_, last);
        const auto isInput = [this](int index) { return std::ranges::count(chosen_.inputs, index) > 0; };
        return !group.empty() && hasInputBefore(group.front()) && std::ranges::none_of(group, isInput)
                   ? group
                   : std::vector<int>();
    }

    void chooseTargets() {
        std::vector<int>& targets = chosen_.targets;
        targets = markedTargets();
        if (targets.empty() && !table_.lostTarget.isEmpty())
            throw InputError(table_.lostTarget);
        const int last = lastUsable();
        if (last < 0)
            throw InputError(TableText::tr("No column of numbers or classes is left to be the target."));
        const bool isOpen = targets.empty();
        if (isOpen)
            targets = oneHotGroup(last);
        if (isOpen && !targets.empty())
            chosen_.notes +=
                TableText::tr(
                    "Each row has a 1 in just one of the last columns (%1), so they are all targets.")
                    .arg(shortListOf(namesOfColumns(table_, targets)));
        if (targets.empty()) {
            targets = {last};
            chosen_.targetIsGuess = true;
            chosen_.notes += guessedTargetNote(columns_[last]);
        }
        for (const int index : targets)
            fitness_[index] = Fitness::Useless;
    }

    /// A second name for the class, or the rest of its one-hot columns, would hand the network the answer.
    void dropGiveaways() {
        constexpr int fewestRows = 20; // in fewer, or with two labels, a good predictor can be perfect
        const int target = chosen_.targets.back();
        const std::vector<int> group = oneHotGroup(std::max(lastUsable(), target));
        const bool inGroup = group.size() > 2 && std::ranges::count(group, target) > 0;
        for (int index = 0; index < count_; ++index) {
            const Column& column = columns_[index];
            const bool suspect =
                isNamedAsTarget(column) || (column.labels.size() > 2 && table_.rows >= fewestRows);
            if (fitness_[index] > Fitness::Useless && ((inGroup && std::ranges::count(group, index) > 0) ||
                                                       (suspect && restates(column, columns_[target]))))
                fitness_[index] =
                    because(index, Fitness::Useless,
                            TableText::tr("Column “%1” would give the target away, so it is not used."));
        }
    }

    /// Beside numbers, labels are worth an input each if they are few, repeat, and cost few rows.
    bool areWorthInputs(const Column& labels, std::int64_t inputsSoFar) const {
        constexpr int most = 12;
        const std::int64_t inputs = inputsSoFar + labels.labels.size() + std::ssize(chosen_.targets);
        return (labels.labels.size() <= most || labels.declared.type == Declaration::Type::Labels) &&
               labels.labels.size() < labels.present() &&
               table_.rows - labels.present() <= std::max(1, table_.rows / 10) && inputs <= limits::columns &&
               inputs * table_.rows <= limits::values;
    }

    void chooseInputs() {
        // With nothing else to learn from, a perfect predictor is what the user wants to see.
        const std::vector<Fitness> withGiveaways = fitness_;
        dropGiveaways();
        if (std::ranges::max(fitness_) < Fitness::Labels)
            fitness_ = withGiveaways;
        const Fitness best = std::ranges::max(fitness_);
        if (best == Fitness::Useless)
            throw InputError(TableText::tr("No column of numbers or classes is left to be an input."));
        std::int64_t inputs = std::ranges::count(fitness_, best);
        QStringList worded;
        for (int index = 0; index < count_; ++index) {
            const Column& column = columns_[index];
            if (fitness_[index] == Fitness::Labels && best == Fitness::Numbers &&
                areWorthInputs(column, inputs)) {
                inputs += column.labels.size();
                worded += column.name;
            } else if (fitness_[index] != best) {
                if (fitness_[index] == Fitness::Labels && column.labels.size() < column.present())
                    reasons_[index] = TableText::tr(
                        "Column “%1” has too many labels or missing values, so it is not used.");
                continue;
            }
            chosen_.inputs.push_back(index);
        }
        putNumbersFirst(table_, chosen_.inputs);
        if (!worded.isEmpty())
            chosen_.notes += TableText::tr("Columns of labels that are inputs too, as 0 and 1: %1.")
                                 .arg(shortListOf(worded));
    }

    const Table& table_;
    const std::vector<Column>& columns_;
    int count_;
    std::vector<Fitness> fitness_;
    QStringList reasons_; ///< why each column is better left out, with %1 for its name
    ChosenColumns chosen_;
};

} // namespace

ColumnRole ChosenColumns::roleOf(int column) const {
    if (std::ranges::count(inputs, column) > 0)
        return ColumnRole::Input;
    return std::ranges::count(targets, column) > 0 ? ColumnRole::Target : ColumnRole::Unused;
}

void putNumbersFirst(const Table& table, std::vector<int>& indices) {
    std::ranges::stable_partition(
        indices, [&table](int index) { return table.columns[index].kind == ColumnKind::Number; });
}

QStringList namesOfColumns(const Table& table, const std::vector<int>& indices) {
    QStringList names;
    for (const int index : indices)
        names += table.columns[index].name;
    return names;
}

ChosenColumns chooseColumns(const Table& table, const ColumnChoice& choice) {
    return table.pictures ? chooseAroundPictures(table, choice) : ColumnChooser(table, choice).result();
}

} // namespace downhill
