#include "core/import/orange_header.h"

#include "core/import/table_wording.h"

#include <QHash>
#include <QRegularExpression>

namespace downhill {
namespace {

using DeclaredType = Declaration::Type;

std::optional<DeclaredType> orangeType(const QString& word) {
    static const QHash<QString, DeclaredType> types{{"", DeclaredType::Unstated},
                                                    {"c", DeclaredType::Amounts},
                                                    {"continuous", DeclaredType::Amounts},
                                                    {"d", DeclaredType::Labels},
                                                    {"discrete", DeclaredType::Labels},
                                                    {"s", DeclaredType::Text},
                                                    {"string", DeclaredType::Text},
                                                    {"text", DeclaredType::Text},
                                                    {"t", DeclaredType::Text},
                                                    {"time", DeclaredType::Text},
                                                    {"basket", DeclaredType::Text}};
    return types.contains(word) ? std::optional(types[word]) : std::nullopt;
}

std::optional<ColumnRole> orangeRole(const QString& word) {
    static const QStringList unused{"m", "meta", "i", "ignore", "w", "weight"};
    if (word == "c" || word == "class")
        return ColumnRole::Target;
    return unused.contains(word) ? std::optional(ColumnRole::Unused) : std::nullopt;
}

QString cellOrNothing(const TextRow& row, int column) {
    return column < row.size() ? cellText(row[column]) : QString();
}

/// `roles` is empty if that line is blank. Rows of data can be letters such as c and d too, but they have
/// neither the full words nor the gaps; if `inDoubt`, only the words will do.
std::optional<TableHeader> orangeHeaderOf(const TextRow& names, const TextRow& types, const TextRow& roles,
                                          int width, bool inDoubt) {
    static const QRegularExpression unescapedSpace(R"((?<!\\) +)");
    if (!names.fits(width) || types.filled() > width)
        return std::nullopt;
    TableHeader header{.lastLine = std::max(types.lastLine, roles.lastLine)};
    bool spelledOut = false;
    bool lettered = false;
    bool gaps = false;
    for (int column = 0; column < width; ++column) {
        const QString type = cellOrNothing(types, column);
        if (!orangeType(type) && !type.contains(u' ')) // a list of the labels
            return std::nullopt;
        Declaration declared{orangeType(type).value_or(DeclaredType::Labels)};
        spelledOut = spelledOut || type == "discrete" || type == "continuous";
        lettered = lettered || type == "c" || type == "d";
        const QString flags = cellOrNothing(roles, column);
        gaps = gaps || flags.isEmpty();
        for (const QString& flag : flags.split(unescapedSpace, Qt::SkipEmptyParts)) {
            if (!orangeRole(flag) && !flag.contains(u'='))
                return std::nullopt;
            declared.role = orangeRole(flag) ? orangeRole(flag) : declared.role;
            spelledOut = spelledOut || flag == "class";
        }
        header.names += cellText(names[column]).simplified();
        header.declared.push_back(declared);
    }
    return spelledOut || (lettered && gaps && !inDoubt) ? std::optional(header) : std::nullopt;
}

} // namespace

std::optional<TableHeader> threeLineOrangeHeader(const TableSample& sample) {
    constexpr int mostTitles = 5;
    const std::vector<TextRow>& rows = sample.rows;
    for (int top = 0; top <= mostTitles && top + 2 < std::ssize(rows); ++top) {
        const bool blankFollows = rows[top + 2].line > rows[top + 1].lastLine + 1;
        auto header =
            orangeHeaderOf(rows[top], rows[top + 1], rows[top + 2], sample.width, top > 0 || blankFollows);
        if (!header && blankFollows)
            header = orangeHeaderOf(rows[top], rows[top + 1], {}, sample.width, top > 0);
        // Where gaps have run together, there is no telling which column a lone role stood under.
        if (header && sample.separator.gap != Separator::Gap::Single && rows[top + 2].size() < sample.width)
            for (Declaration& declared : header->declared)
                declared.role.reset();
        if (header && top > 0)
            header->notes += skippedLinesNote(top, rows.front());
        if (header)
            return header;
    }
    return std::nullopt;
}

void takeOrangePrefixes(TableHeader& header) {
    static const QRegularExpression prefix("^([cim][CDST]?|[CDST][cim]?)#(?=\\S)");
    for (int column = 0; column < header.names.size(); ++column) {
        const QRegularExpressionMatch match = prefix.match(header.names[column]);
        for (const QChar flag : match.captured(1))
            if (flag.isLower())
                header.declared[column].role = orangeRole(flag);
            else
                header.declared[column].type = orangeType(flag.toLower()).value_or(DeclaredType::Unstated);
        header.names[column].remove(0, match.capturedLength());
    }
}

} // namespace downhill
