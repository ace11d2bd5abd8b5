#include "core/import/table_column.h"

#include "core/import/table_wording.h"
#include "core/support/limits.h"

#include <QRegularExpression>
#include <QSet>

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace downhill {
namespace {

/// Each class needs an output neuron.
constexpr std::size_t mostLabels = limits::neuronsPerLayer;
constexpr std::size_t mostSpellings = 4 * mostLabels;

/// Spellings with the same key are one label.
QString labelKey(const QString& spelling) {
    QString key = spelling.normalized(QString::NormalizationForm_KC).simplified();
    if (key.size() > 1 && key.endsWith(u'.'))
        key.chop(1);
    return key;
}

/// All are yes or no, so that Y is short for yes.
bool areAnswers(const QStringList& keys) {
    static const QRegularExpression answer = caselessPattern("^(y|yes|n|no|t|true|f|false|д|да|н|нет)$");
    return keys.filter(answer).size() == keys.size();
}

QString caselessKey(const QString& key, bool isAnswer) {
    return key.toCaseFolded().left(isAnswer ? 1 : -1);
}

/// As in the genotypes AA, Aa and aa, or in an alphabet with its capitals.
bool caseTellsApart(const QSet<QString>& keys, bool declared) {
    constexpr int fewestLetterPairs = 5;
    QSet<QString> folded;
    for (const QString& key : keys)
        folded += key.toCaseFolded();
    return std::ranges::all_of(folded, [](const QString& key) { return key.size() <= 2; }) &&
           (declared || folded.size() == 1 || keys.size() - folded.size() >= fewestLetterPairs);
}

/// Classes repeat; names do not. The more labels, the surer that must be.
bool areCategories(qsizetype labels, int cells) {
    constexpr int few = 50;
    return labels <= 2 || 3 * labels <= (labels <= few ? 2 : 1) * cells;
}

/// By moving the decimal point: 12.3 / 100 is not the double nearest to 0.123.
double hundredthOf(double value) {
    std::array<char, 64> digits{};
    const auto [end, error] =
        std::to_chars(digits.data(), digits.data() + 60, value, std::chars_format::fixed);
    if (error != std::errc())
        return value / 100;
    fast_float::from_chars(digits.data(), std::ranges::copy(std::string_view("e-2"), end).out, value);
    return value;
}

bool isMoney(char16_t unit) {
    return unit != 0 && unit != Cell::percent && unit != Cell::time;
}

} // namespace

double withoutDecimalMark(double doubtful) {
    return std::round(doubtful * 1000);
}

std::optional<int> findLabel(const QStringList& labels, const QString& spelling) {
    QStringList keys = labels + QStringList{withoutFormulaGuard(spelling)};
    std::ranges::transform(keys, keys.begin(), labelKey);
    if (keys.count(keys.back()) == 1) {
        const bool answers = areAnswers(keys);
        for (QString& key : keys)
            key = caselessKey(key, answers);
    }
    return keys.count(keys.back()) == 2 ? std::optional(static_cast<int>(keys.indexOf(keys.back())))
                                        : std::nullopt;
}

void ColumnBuilder::declare(Declaration declared) {
    column_.declared = declared;
    numbersAreWords_ = declared.type == Declaration::Type::Labels || declared.type == Declaration::Type::Text;
}

void ColumnBuilder::reserve(std::size_t rows) {
    column_.values.reserve(rows);
    forms_.reserve(rows);
}

void ColumnBuilder::add(std::string_view text, int line) {
    if (forms_.size() < Column::leadingRows)
        column_.leading += cellText(text);
    for (const auto& [word, index] : firstWords_)
        if (word == text) {
            ++sightings_[static_cast<std::size_t>(CellForm::Word)].count;
            forms_.push_back(CellForm::Word);
            column_.values.push_back(index);
            return;
        }
    Cell cell = readCell(text);
    if (numbersAreWords_ && isNumber(cell.form))
        cell.form = CellForm::Word;
    else if (cell.unit != 0)
        addUnit(cell, text, line);
    Sighting& sighting = sightings_[static_cast<std::size_t>(cell.form)];
    if (sighting.count++ == 0) {
        sighting.line = line;
        sighting.text = excerptOf(cellText(text));
    }
    const bool spelled = cell.form == CellForm::Word || cell.form == CellForm::Dash;
    forms_.push_back(cell.form);
    column_.values.push_back(spelled ? indexOfSpelling(text) : cell.value);
    if (cell.form == CellForm::Word && firstWords_.size() < 8)
        firstWords_.emplace_back(text, static_cast<int>(column_.values.back()));
}

void ColumnBuilder::addUnit(const Cell& cell, std::string_view text, int line) {
    if (dressed_.empty()) {
        firstDressed_ = {1, line, excerptOf(cellText(text))};
        column_.unit = cell.unit;
    }
    if (cell.unit == Cell::time && std::ranges::count(text, ':') == 1 && shortTimes_.count++ == 0)
        shortTimes_ = {1, line, cellText(text)};
    dressed_.push_back(
        {static_cast<int>(forms_.size()), static_cast<std::int16_t>(indexOfSpelling(text)), cell.unit});
}

int ColumnBuilder::numbers() const {
    return static_cast<int>(forms_.size()) - count(CellForm::Missing) - count(CellForm::Dash) -
           count(CellForm::Error) - count(CellForm::Word);
}

ColumnSum ColumnBuilder::sum(std::optional<CellForm> thousands) const {
    ColumnSum sum;
    for (std::size_t row = 0; row < forms_.size(); ++row)
        if (isNumber(forms_[row]))
            sum.add(forms_[row] == thousands ? withoutDecimalMark(column_.values[row]) : column_.values[row]);
    return sum;
}

int ColumnBuilder::indexOfSpelling(std::string_view text) {
    if (tooManySpellings_)
        return 0;
    auto found = spellings_.find(text);
    if (found == spellings_.end())
        found = spellings_.emplace(text, static_cast<int>(spellings_.size())).first;
    tooManySpellings_ = spellings_.size() > mostSpellings;
    return found->second;
}

Column ColumnBuilder::finish(const QString& name, DecimalHabit habit, QStringList& notes) {
    column_.name = name;
    column_.first = column_.leading.value(0);
    column_.missing.resize(forms_.size());
    column_.gaps = holdsNumbers() ? static_cast<int>(forms_.size()) - numbers()
                                  : count(CellForm::Missing) + count(CellForm::Error);
    if (holdsNumbers())
        finishNumbers(habit, notes);
    else
        finishWords(notes);
    if (const Sighting& error = seen(CellForm::Error); error.count > 0)
        notes +=
            TableText::tr("Line %1, column “%2”: “%3” is a spreadsheet's error and counts as missing. "
                          "Such cells in this column: %4.")
                .arg(QString::number(error.line), excerptOf(name), error.text, QString::number(error.count));
    return std::move(column_);
}

void ColumnBuilder::settleDoubtful(CellForm form, DecimalHabit habit, QStringList& notes) {
    if (count(form) == 0)
        return;
    using Source = DecimalHabit::Source;
    const int points = count(CellForm::DecimalPoint);
    const int commas = count(CellForm::DecimalComma);
    const bool ownEvidence = habit.source != Source::User && points + commas > 0;
    const bool markIsComma = form == CellForm::DoubtfulComma;
    bool decimal = markIsComma == (ownEvidence ? commas > points : habit.comma);
    const bool guessed = !ownEvidence && habit.source == Source::Separator;
    const bool money = isMoney(column_.unit);
    // Points are decimal far too often for a mere separator to speak against it, except in sums of money.
    if (guessed && !markIsComma && !money)
        decimal = true;
    // Dollars and pounds keep their own way of writing, wherever the file was saved.
    if (markIsComma && !ownEvidence && habit.source != Source::User &&
        (column_.unit == u'$' || column_.unit == u'£'))
        decimal = false;

    const double example = column_.values[std::ranges::find(forms_, form) - forms_.begin()];
    if (!decimal)
        for (std::size_t row = 0; row < forms_.size(); ++row)
            if (forms_[row] == form)
                column_.values[row] = withoutDecimalMark(column_.values[row]);

    const bool certain = ownEvidence ? points == 0 || commas == 0
                         : guessed   ? !markIsComma && !habit.comma && !money
                                     : decimal || habit.source == Source::User;
    if (!certain)
        notes +=
            TableText::tr("Line %1, column “%2”: “%3” is read as %4, not as %5, and so are others like it.")
                .arg(QString::number(seen(form).line), excerptOf(column_.name), seen(form).text,
                     cellDigits(decimal ? example : withoutDecimalMark(example)),
                     cellDigits(decimal ? withoutDecimalMark(example) : example));
}

/// Beside 10% and 20%, a bare 15 may be 15% or 1500%.
bool ColumnBuilder::dropStraysAmongPercentages(QStringList& notes) {
    std::vector<bool> hasSign(forms_.size());
    for (const Dressed& cell : dressed_)
        hasSign[cell.row] = true;
    const bool signIsUsual = 2 * std::ssize(dressed_) >= numbers();
    int strays = 0;
    for (std::size_t row = 0; row < forms_.size(); ++row)
        if (isNumber(forms_[row]) && column_.values[row] != 0 && hasSign[row] != signIsUsual) {
            forms_[row] = CellForm::Missing;
            ++strays;
        }
    column_.gaps += strays;
    if (strays > 0)
        notes += TableText::tr("Column “%1” mixes percentages with plain numbers. Those of the rarer kind "
                               "count as missing: %2.")
                     .arg(excerptOf(column_.name), QString::number(strays));
    return strays > 0;
}

void ColumnBuilder::settleUnits(QStringList& notes) {
    if (dressed_.empty())
        return;
    for (const Dressed& cell : dressed_)
        if (cell.unit == Cell::percent)
            column_.values[cell.row] = hundredthOf(column_.values[cell.row]);
    const QString line = QString::number(firstDressed_.line);
    const QString value = QString::number(column_.values[dressed_.front().row], 'g', 15);
    if (column_.unit == Cell::percent && dropStraysAmongPercentages(notes))
        return;
    if (std::ranges::count(dressed_, column_.unit, &Dressed::unit) < std::ssize(dressed_))
        notes += TableText::tr("Line %1, column “%2”: “%3” is read as %4, but not all numbers in this column "
                               "have that unit. None is converted.")
                     .arg(line, excerptOf(column_.name), firstDressed_.text, value);
    else if (shortTimes_.count > 0 && shortTimes_.count < std::ssize(dressed_))
        notes += TableText::tr("Line %1, column “%2”: “%3” is read as minutes and seconds, since other times "
                               "there have three parts. "
                               "If it is hours and minutes, write it as %3:00.")
                     .arg(QString::number(shortTimes_.line), excerptOf(column_.name), shortTimes_.text);
    else if (!isMoney(column_.unit))
        notes += TableText::tr("Line %1, column “%2”: “%3” is read as %4, and so are others like it.")
                     .arg(line, excerptOf(column_.name), firstDressed_.text, value);
}

void ColumnBuilder::finishNumbers(DecimalHabit habit, QStringList& notes) {
    settleDoubtful(CellForm::DoubtfulPoint, habit, notes);
    settleDoubtful(CellForm::DoubtfulComma, habit, notes);
    settleUnits(notes);
    for (std::size_t row = 0; column_.gaps > 0 && row < forms_.size(); ++row)
        if (!isNumber(forms_[row])) {
            column_.missing[row] = true;
            column_.values[row] = 0;
        }
    if (const Sighting& stray = seen(CellForm::Word); stray.count > 0)
        notes += TableText::tr("Line %1, column “%2”: “%3” is not a number and counts as missing. "
                               "Such cells in this column: %4.")
                     .arg(QString::number(stray.line), excerptOf(column_.name), stray.text,
                          QString::number(stray.count));
}

/// Each label with the indices of its spellings, in the labels' order.
std::map<QString, std::vector<int>> ColumnBuilder::gatherLabels(const std::vector<QString>& spellings) const {
    QStringList keys;
    for (const QString& spelling : spellings)
        keys += labelKey(spelling);
    const bool keepCase = caseTellsApart(QSet<QString>(keys.begin(), keys.end()), numbersAreWords_);
    const bool answers = areAnswers(keys);
    std::map<QString, std::vector<int>> labels;
    for (const auto& [text, index] : spellings_)
        labels[keepCase ? keys[index] : caselessKey(keys[index], answers)].push_back(index);
    return labels;
}

void ColumnBuilder::finishWords(QStringList& notes) {
    static const QRegularExpression numberWithUnit(R"(^[-−]?\d[\d., ]*[\p{L}\p{S}][^\d]*$)");
    const auto isDateSpelling = [](const auto& spelling) { return isDate(cellText(spelling.first)); };
    const Sighting& word = seen(CellForm::Word);
    column_.dates = !numbersAreWords_ && isDate(word.text) &&
                    2 * std::ranges::count_if(spellings_, isDateSpelling) > std::ssize(spellings_);
    if (!numbersAreWords_ && !column_.dates && numberWithUnit.match(word.text).hasMatch())
        notes +=
            TableText::tr("Line %1, column “%2”: “%3” is read as text. If it is a number, remove the unit.")
                .arg(QString::number(word.line), excerptOf(column_.name), word.text);

    std::vector<double>& values = column_.values;
    column_.unit = 0;
    for (const Dressed& cell : dressed_) {
        forms_[cell.row] = CellForm::Word;
        values[cell.row] = cell.spelling;
    }
    std::map<double, std::string> numerals; // 1 and 1.0 are one label, and 007 keeps its zeros
    for (int row = 0; row < std::ssize(forms_); ++row) {
        column_.missing[row] = forms_[row] == CellForm::Missing || forms_[row] == CellForm::Error;
        if (!isNumber(forms_[row]) || tooManySpellings_)
            continue;
        std::string& numeral = numerals[values[row]];
        if (numeral.empty())
            numeral = column_.leading.value(row, cellDigits(values[row])).toStdString();
        values[row] = indexOfSpelling(numeral);
    }

    std::vector<QString> spellings(spellings_.size());
    for (const auto& [text, index] : spellings_)
        spellings[index] = withoutFormulaGuard(cellText(text)).simplified();
    const std::map<QString, std::vector<int>> labels = gatherLabels(spellings);
    column_.kind = ColumnKind::Text;
    if (tooManySpellings_ || labels.size() > mostLabels) {
        std::ranges::fill(values, 0);
        return;
    }

    std::vector<int> uses(spellings.size());
    for (std::size_t row = 0; row < values.size(); ++row)
        uses[static_cast<std::size_t>(values[row])] += !column_.missing[row];
    std::vector<double> labelOfSpelling(spellings.size());
    for (const auto& [key, indices] : labels) {
        for (const int index : indices)
            labelOfSpelling[index] = static_cast<double>(column_.labels.size());
        column_.labels +=
            spellings[std::ranges::max(indices, {}, [&uses](int index) { return uses[index]; })];
    }
    for (std::size_t row = 0; row < values.size(); ++row)
        values[row] = column_.missing[row] ? 0 : labelOfSpelling[static_cast<std::size_t>(values[row])];
    const bool categories = numbersAreWords_ ? column_.declared.type == Declaration::Type::Labels
                                             : areCategories(column_.labels.size(), column_.present());
    if (categories && !column_.dates)
        column_.kind = ColumnKind::Category;
}

} // namespace downhill
