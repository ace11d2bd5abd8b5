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

} // namespace

std::optional<TableHeader> threeLineOrangeHeader(const TableSample& sample) {
    static const QRegularExpression unescapedSpace(R"((?<!\\) +)");
    const std::vector<TextRow>& rows = sample.rows;
    if (rows.size() < 3 || !rows[0].fits(sample.width) || rows[1].filled() > sample.width)
        return std::nullopt;
    TableHeader header{.lastLine = rows[1].lastLine + 1, .declared = std::vector<Declaration>(sample.width)};
    const TextRow blank;
    const TextRow& roles = rows[2].line == header.lastLine ? rows[2] : blank;
    // Rows of data can be letters such as c and d too, but they have neither the full words nor the gaps.
    bool spelledOut = false;
    bool lettered = false;
    bool gaps = false;
    for (int column = 0; column < sample.width; ++column) {
        Declaration& declared = header.declared[column];
        header.names += cellText(rows[0][column]).simplified();
        const QString type = cellOrNothing(rows[1], column);
        if (!orangeType(type) && !type.contains(u' ')) // a list of the labels
            return std::nullopt;
        declared.type = orangeType(type).value_or(DeclaredType::Labels);
        spelledOut = spelledOut || type == "discrete" || type == "continuous";
        lettered = lettered || type == "c" || type == "d";
        const QStringList flags = cellOrNothing(roles, column).split(unescapedSpace, Qt::SkipEmptyParts);
        gaps = gaps || flags.isEmpty();
        for (const QString& flag : flags) {
            if (!orangeRole(flag) && !flag.contains(u'='))
                return std::nullopt;
            declared.role = orangeRole(flag) ? orangeRole(flag) : declared.role;
            spelledOut = spelledOut || flag == "class";
        }
    }
    return spelledOut || (lettered && gaps) ? std::optional(header) : std::nullopt;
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
