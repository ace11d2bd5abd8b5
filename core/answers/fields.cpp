#include "core/answers/fields.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/import/table_column.h"
#include "core/import/table_rows.h"
#include "core/import/table_wording.h"

#include <numeric>

namespace downhill {
namespace {

/// Finds the columns of labels again, in names such as “island = Dream”.
Fields gatheredByColumn(const Fields& numbers, const Examples& examples,
                        const std::function<bool(int)>& isFlag) {
    Fields fields;
    for (auto next = numbers.begin(); next != numbers.end(); next += fields.back().width) {
        const qsizetype joint = next->name.indexOf(labelJoint);
        const QString prefix = next->name.left(joint + labelJoint.size());
        Field column{next->name.left(joint), next->first, 1, {}, next->low};
        for (auto one = next;
             joint > 0 && one != numbers.end() && one->name.startsWith(prefix) && isFlag(one->first); ++one)
            column.labels << one->name.mid(prefix.size());
        if (column.labels.size() == 1 && examples.zeroLabels.contains(next->name))
            column.labels.prepend(examples.zeroLabels[next->name]);
        else if (column.labels.size() > 2)
            column.width = static_cast<int>(column.labels.size());
        else
            column = *next;
        fields.push_back(std::move(column));
    }
    return fields;
}

std::optional<double> typedNumber(const QString& text) {
    // “1 200” is a number, but “5 2” is two.
    if (text.simplified().contains(' ') && parseNumber(text) &&
        !isNumber(readCell(text.trimmed().toStdString()).form))
        return std::nullopt;
    return parseAnswer(text);
}

QStringList cellsBetween(const QString& line, Separator separator) {
    QStringList cells;
    splitRows(line.toStdString(), separator, [&cells](const TextRow& row) {
        for (int cell = 0; cell < row.filled(); ++cell)
            cells << cellText(row[cell]);
        return true;
    });
    return cells;
}

} // namespace

int Field::labelOf(std::span<const double> row) const {
    const auto own = row.subspan(first, width);
    return width == 1 ? (own[0] > 0.5 ? 1 : 0)
                      : static_cast<int>(std::ranges::max_element(own) - own.begin());
}

std::optional<int> Field::labelCalled(const QString& text) const {
    if (const auto label = findLabel(labels, text))
        return label;
    const auto number = parseNumber(text);
    for (int label = 0; number && label < labels.size(); ++label)
        if (parseNumber(labels[label]) == number)
            return label;
    const bool mayBeCode =
        width == 1 && (number == 1.0 || number == low) &&
        std::ranges::none_of(labels, [](const QString& label) { return parseNumber(label).has_value(); });
    return mayBeCode ? std::optional(number == 1.0 ? 1 : 0) : std::nullopt;
}

bool Field::read(const QString& text, std::span<double> row) const {
    if (labels.isEmpty()) {
        const auto number = typedNumber(text);
        row[first] = number.value_or(0);
        return number.has_value();
    }
    const auto label = labelCalled(text);
    for (int index = 0; label && index < width; ++index)
        row[first + index] = valueFor(*label, index);
    return label.has_value();
}

QString Field::complaintAbout(const QString& text) const {
    if (text.trimmed().isEmpty())
        return AnswerText::tr("there is no value.");
    if (labels.isEmpty())
        return AnswerText::tr("“%1” cannot be read as a number.").arg(excerptOf(text));
    return AnswerText::tr("“%1” is none of the labels that the network knows: %2.")
        .arg(excerptOf(text), shortListOf(labels));
}

Fields inputFields(const Problem& problem, bool asNumbers) {
    const Dataset& data = *problem.data();
    Fields fields(data.ownInputCount());
    for (int k = 0; k < data.ownInputCount(); ++k)
        fields[k] = {inputLabel(problem, k), k};
    return asNumbers ? fields : gatheredByColumn(fields, data.examples(), [&data](int k) {
        return data.extent(k).from >= 0 && data.extent(k).to <= 1;
    });
}

Fields targetFields(const Problem& problem, bool asNumbers) {
    const Dataset& data = *problem.data();
    const double low = data.hasClasses() ? problem.classes().from : 0;
    if (!asNumbers && data.classCount() > 0) {
        const QString& column = data.examples().classColumn;
        Field classes{data.targetCount() == 1 ? targetLabel(problem, 0)
                                              : (column.isEmpty() ? "class" : column),
                      0,
                      data.targetCount(),
                      {},
                      low};
        for (int index = 0; index < data.classCount(); ++index)
            classes.labels << answerLabel(problem, index);
        return {classes};
    }
    Fields fields(data.targetCount());
    for (int j = 0; j < data.targetCount(); ++j)
        fields[j] = {targetLabel(problem, j), j, 1, {}, low};
    return asNumbers ? fields : gatheredByColumn(fields, data.examples(), [&](int j) {
        return data.targetExtent(j).from >= low && data.targetExtent(j).to <= 1;
    });
}

QStringList namesOfFields(const Fields& fields) {
    QStringList names;
    for (const Field& field : fields)
        names << field.name;
    return names;
}

QString answerLabel(const Problem& problem, int index) {
    const bool isUnnamed =
        problem.data()->targetCount() == 1 && problem.data()->examples().classNames.value(index).isEmpty();
    return isUnnamed ? QString::number(problem.classes().at(index)) : classLabel(problem, index);
}

QString outputLabel(const Problem& problem, int output) {
    const Examples& examples = problem.data()->examples();
    const int classes = problem.data()->classCount();
    QString name =
        classes > 0 ? examples.classNames.value(problem.data()->isOneHot() ? output : 1) : QString();
    if (name.isEmpty())
        name = examples.targetNames.value(output);
    const QString symbol = plainText(outputSymbol(problem.network(), problem.network().depth(), output));
    return name.isEmpty() ? symbol : symbol + " (" + excerptOf(name) + ')';
}

QStringList answerLines(const Problem& problem, const Outputs& outputs, int decimals) {
    constexpr std::size_t mostOutputs = 3;
    std::vector<int> shown(outputs.rows());
    std::iota(shown.begin(), shown.end(), 0);
    if (shown.size() > mostOutputs && problem.data()->isOneHot())
        std::ranges::stable_sort(shown, std::greater(), [&outputs](int j) { return outputs(j, 0); });
    QStringList lines;
    if (const auto said = Scorer(problem).classSaid(outputs, 0))
        lines << AnswerText::tr("Class: %1").arg(classLabel(problem, *said).simplified().left(40));
    for (const int j : std::span(shown).first(std::min(shown.size(), mostOutputs)))
        lines << outputLabel(problem, j) + " = " + numberText(outputs(j, 0), decimals);
    return lines;
}

std::vector<int> placesByKind(const Fields& fields, const std::vector<bool>& cellIsNumber) {
    std::vector<int> inOrder(fields.size());
    std::iota(inOrder.begin(), inOrder.end(), 0);
    std::vector<int> takers = inOrder;
    std::vector<int> cells = inOrder;
    const auto words = std::ranges::stable_partition(cells, [&](int cell) { return cellIsNumber[cell]; });
    const auto wordTakers = std::ranges::stable_partition(takers, [&](int field) {
        return std::ranges::all_of(fields[field].labels,
                                   [](const QString& label) { return parseNumber(label).has_value(); });
    });
    for (std::size_t i = 0; words.size() == wordTakers.size() && i < fields.size(); ++i)
        inOrder[takers[i]] = cells[i];
    return inOrder;
}

QStringList cellsOfLine(const QString& line, qsizetype wanted) {
    for (const char sure : {'\t', ';'})
        if (line.contains(sure))
            return cellsBetween(line, {sure});
    const QStringList spaced = cellsBetween(line, {' ', Separator::Gap::Run});
    const bool bySpaces =
        wanted > 1 && spaced.size() == wanted && !line.contains(", ") && !line.contains(" ,");
    return bySpaces ? spaced : cellsBetween(line, {','});
}

std::vector<double> readInputs(const Problem& problem, const QString& line) {
    Fields fields = inputFields(problem);
    const QStringList cells = cellsOfLine(line, std::ssize(fields));
    if (cells.size() != std::ssize(fields) && cells.size() == problem.data()->ownInputCount() &&
        std::ranges::all_of(cells, [](const QString& cell) { return parseNumber(cell).has_value(); }))
        fields = inputFields(problem, true);
    if (cells.size() != std::ssize(fields))
        throw InputError(AnswerText::tr("Values given: %1. The network takes %2: %3.")
                             .arg(QString::number(cells.size()), QString::number(fields.size()),
                                  shortListOf(namesOfFields(fields))) +
                         (cells.size() > std::ssize(fields) && !line.contains(';')
                              ? ' ' + AnswerText::tr("With decimal commas, put a semicolon after each value.")
                              : QString()));
    std::vector<bool> numeric(cells.size());
    for (qsizetype i = 0; i < cells.size(); ++i)
        numeric[i] = typedNumber(cells[i]).has_value();
    std::vector<double> row(problem.data()->ownInputCount());
    const std::vector<int> places = placesByKind(fields, numeric);
    for (std::size_t i = 0; i < fields.size(); ++i)
        if (const QString& cell = cells[places[i]]; !fields[i].read(cell, row))
            throw InputError(AnswerText::tr("Value %1, for “%2”: %3")
                                 .arg(QString::number(places[i] + 1), excerptOf(fields[i].name),
                                      fields[i].complaintAbout(cell)));
    return row;
}

} // namespace downhill
