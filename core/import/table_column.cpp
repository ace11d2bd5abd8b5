#include "core/import/table_column.h"

#include "core/import/table_wording.h"
#include "core/support/limits.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

/// Each class needs an output neuron.
constexpr std::size_t mostLabels = limits::neuronsPerLayer;
constexpr std::size_t mostSpellings = 4 * mostLabels;

/// Spellings with the same key are one label.
QString labelKey(const QString& spelling) {
    QString key = spelling.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
    if (key.size() > 1 && key.endsWith(u'.'))
        key.chop(1);
    return key;
}

/// Classes repeat; names do not.
bool areCategories(qsizetype labels, int cells) {
    constexpr int mostCategories = 50;
    return labels <= 2 || (labels <= mostCategories && 3 * labels <= 2 * cells);
}

double withoutDecimalMark(double doubtful) {
    return std::round(doubtful * 1000);
}

QString shortestForm(double value) {
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

} // namespace

void ColumnBuilder::reserve(std::size_t rows) {
    column_.values.reserve(rows);
    forms_.reserve(rows);
}

void ColumnBuilder::add(std::string_view text, int line) {
    if (forms_.size() < Column::leadingRows)
        column_.leading += cellText(text);
    const Cell cell = readCell(text);
    Sighting& sighting = sightings_[static_cast<std::size_t>(cell.form)];
    if (sighting.count++ == 0) {
        sighting.line = line;
        sighting.text = excerptOf(cellText(text));
    }
    const bool spelled = cell.form == CellForm::Word || cell.form == CellForm::Dash;
    forms_.push_back(cell.form);
    column_.values.push_back(spelled ? indexOfSpelling(text) : cell.value);
}

int ColumnBuilder::numbers() const {
    return static_cast<int>(forms_.size()) - count(CellForm::Missing) - count(CellForm::Dash) -
           count(CellForm::Word);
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
    if (holdsNumbers())
        finishNumbers(habit, notes);
    else
        finishWords(notes);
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
    // Points are decimal far too often for a mere separator to speak against it.
    const bool guessed = !ownEvidence && habit.source == Source::Separator;
    if (guessed && !markIsComma)
        decimal = true;

    const double example = column_.values[std::ranges::find(forms_, form) - forms_.begin()];
    if (!decimal)
        for (std::size_t row = 0; row < forms_.size(); ++row)
            if (forms_[row] == form)
                column_.values[row] = withoutDecimalMark(column_.values[row]);

    const bool certain = ownEvidence ? points == 0 || commas == 0
                         : guessed   ? !markIsComma && !habit.comma
                                     : decimal || habit.source == Source::User;
    if (!certain)
        notes +=
            TableText::tr("Line %1, column “%2”: “%3” is read as %4, not as %5, and so are others like it.")
                .arg(QString::number(seen(form).line), excerptOf(column_.name), seen(form).text,
                     shortestForm(decimal ? example : withoutDecimalMark(example)),
                     shortestForm(decimal ? withoutDecimalMark(example) : example));
}

void ColumnBuilder::finishNumbers(DecimalHabit habit, QStringList& notes) {
    settleDoubtful(CellForm::DoubtfulPoint, habit, notes);
    settleDoubtful(CellForm::DoubtfulComma, habit, notes);
    for (std::size_t row = 0; row < forms_.size(); ++row)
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

void ColumnBuilder::finishWords(QStringList& notes) {
    static const QRegularExpression numberWithUnit(
        R"(^(\p{Sc} ?[-−]?\d[\d., ]*|[-−]?\d[\d., ]*[\p{L}\p{S}%][^\d]*)$)");
    if (const Sighting& word = seen(CellForm::Word); numberWithUnit.match(word.text).hasMatch())
        notes +=
            TableText::tr("Line %1, column “%2”: “%3” is read as text. If it is a number, remove the unit.")
                .arg(QString::number(word.line), excerptOf(column_.name), word.text);

    std::vector<double>& values = column_.values;
    for (std::size_t row = 0; row < forms_.size(); ++row) {
        column_.missing[row] = forms_[row] == CellForm::Missing;
        if (isNumber(forms_[row]) && !tooManySpellings_)
            values[row] = indexOfSpelling(shortestForm(values[row]).toStdString());
    }

    // Each label gathers its spellings, by their indices.
    std::vector<QString> spellings(spellings_.size());
    std::map<QString, std::vector<int>> labels;
    for (const auto& [text, index] : spellings_) {
        spellings[index] = cellText(text).simplified();
        labels[labelKey(spellings[index])].push_back(index);
    }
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
    if (areCategories(column_.labels.size(), column_.present()))
        column_.kind = ColumnKind::Category;
}

} // namespace downhill
