#include "core/import/table_separator.h"

#include "core/import/table_cell.h"
#include "core/import/table_wording.h"
#include "core/support/input_error.h"

#include <algorithm>
#include <array>
#include <set>

namespace downhill {
namespace {

constexpr std::array<std::pair<const char*, char>, 5> separatorWords = {
    {{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"space", ' '}, {"\\t", '\t'}}};

/// These seldom occur inside a cell, whereas commas and spaces often do.
constexpr std::string_view surestSeparators = "\t;|";

char separatorCalled(const QString& name) {
    for (const auto& [word, character] : separatorWords)
        if (name.trimmed().toLower() == QLatin1String(word))
            return character;
    const QChar only = name.front();
    if (name.size() > 1 || only.unicode() > '~' || only.isLetterOrNumber() ||
        QString("\"\r\n").contains(only))
        throw InputError(TableText::tr("“%1” cannot be a separator. Give one punctuation mark, or one of the "
                                       "words comma, semicolon, tab and space.")
                             .arg(excerptOf(name)));
    return only.toLatin1();
}

/// In order of preference. `wanted` is 0 if any character will do.
std::vector<Separator> separatorsToTry(char wanted) {
    using enum Separator::Gap;
    std::vector<Separator> all{{'\t'}, {';'}, {'|'}, {','}, {'\t', Run}, {' ', Run}, {' ', Wide}, {' '}};
    if (wanted != 0)
        std::erase_if(all, [wanted](Separator separator) { return separator.character != wanted; });
    return all.empty() ? std::vector<Separator>{{wanted}} : all;
}

/// A line that does not split at all is weak evidence: titles and footnotes are such lines.
double weightOfWidth(int width) {
    return width == 1 ? 0.25 : 1;
}

int commonestWidth(const std::vector<TextRow>& rows) {
    std::set<int> widths{1};
    for (const TextRow& row : rows)
        widths.insert(row.size());
    const auto support = [&rows](int width) {
        return weightOfWidth(width) *
               std::ranges::count_if(rows, [width](const TextRow& row) { return row.fits(width); });
    };
    // From the widest down, so that a tie loses no cells.
    return *std::ranges::max_element(widths.rbegin(), widths.rend(), {}, support);
}

TableSample splitSample(std::string_view text, Separator separator) {
    constexpr std::size_t mostRows = 300;
    constexpr std::size_t mostBytes = 1 << 20;
    TableSample sample{separator, {}};
    splitRows(text.substr(0, mostBytes), separator, [&sample](const TextRow& row) {
        sample.rows.push_back(row);
        return sample.rows.size() < mostRows;
    });
    sample.width = commonestWidth(sample.rows);
    return sample;
}

/// From 1 for a row of numbers down to −1 for one whose cells all hold leftover separators or quotes.
double tidinessOf(const TextRow& row) {
    double sum = 0;
    int cells = 0;
    for (int cell = 0; cell < row.size(); ++cell) {
        const CellForm form = readCell(row[cell]).form;
        if (form == CellForm::Missing)
            continue;
        ++cells;
        if (isNumber(form))
            ++sum;
        else if (row[cell].find_first_of(surestSeparators) != std::string_view::npos ||
                 row[cell].find('"') != std::string_view::npos)
            --sum;
    }
    return sum / std::max(cells, 1);
}

/// Equally long rows count most, then cells that are numbers, then a header as wide as the rest.
double likenessToTable(const TableSample& sample) {
    const auto& [separator, rows, width] = sample;
    const auto fits = [&sample](const TextRow& row) { return row.fits(sample.width); };
    const auto top = std::ranges::find_if(rows, fits);
    if (top == rows.end())
        return 0;
    // Two tabs in a row usually enclose an empty cell. They are one gap only if that mends every row.
    if (separator.character == '\t' && separator.gap == Separator::Gap::Run &&
        !std::all_of(top, rows.end(), fits))
        return 0;

    double score = 0;
    for (const TextRow& row : rows)
        if (fits(row)) // a row of several lines may be the work of a stray quote
            score +=
                (row.lastLine > row.line ? 0.75 : 1 + tidinessOf(row) / 2) / static_cast<double>(rows.size());
    if (tidinessOf(*top) == 0 && tidinessOf(rows.back()) > 0)
        score *= 1.2;
    if (surestSeparators.find(separator.character) != std::string_view::npos)
        score *= 1.08;
    return score * weightOfWidth(width);
}

} // namespace

TableSample sampleTable(std::string_view text, const QString& wanted) {
    char character = declaresSeparator(text) ? text[4] : '\0';
    if (!wanted.isEmpty())
        character = separatorCalled(wanted);

    TableSample best;
    double bestScore = -1;
    for (const Separator separator : separatorsToTry(character)) {
        TableSample sample = splitSample(text, separator);
        if (declaresSeparator(text) && !sample.rows.empty()) {
            sample.rows.erase(sample.rows.begin());
            sample.width = commonestWidth(sample.rows);
        }
        if (const double score = likenessToTable(sample); score > bestScore) {
            bestScore = score;
            best = std::move(sample);
        }
    }
    return best;
}

QString separatorName(Separator separator) {
    for (const auto& [word, character] : separatorWords)
        if (character == separator.character)
            return word;
    return QChar::fromLatin1(separator.character);
}

bool declaresSeparator(std::string_view text) {
    return text.starts_with("sep=") && text.find('\n') == 5;
}

} // namespace downhill
