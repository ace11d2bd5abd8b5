#include "core/import/table_codes.h"

#include "core/import/table_wording.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <map>

namespace downhill {
namespace {

/// Each value and how often it occurs. Counting stops at one value more than `most`.
std::map<double, int> tallyCodes(const Column& column, const std::vector<int>& rows, int most) {
    std::map<double, int> uses;
    for (const int row : rows) {
        ++uses[column.values[row] + 0.0]; // −0 is 0
        if (std::ssize(uses) > most)
            break;
    }
    return uses;
}

bool lookLikeCodes(const std::map<double, int>& uses) {
    const bool zeroAndOne = uses.size() == 2 && uses.contains(0) && uses.contains(1); // classes as they are
    return uses.size() >= 2 && !zeroAndOne && std::ranges::all_of(uses, [](const auto& use) {
               return use.first == std::floor(use.first) && use.second > 1;
           });
}

} // namespace

std::optional<Column> codesAsClasses(const Column& target, const std::vector<int>& rows,
                                     std::optional<bool> wanted, QStringList& notes) {
    constexpr int mostUnasked = 5;
    if (target.kind != ColumnKind::Number || !wanted.value_or(true))
        return std::nullopt;
    const int most = wanted ? limits::neuronsPerLayer : mostUnasked;
    const std::map<double, int> uses = tallyCodes(target, rows, most);
    if (!wanted && (std::ssize(uses) > most || !lookLikeCodes(uses)))
        return std::nullopt;
    if (std::ssize(uses) > most)
        throw InputError(
            TableText::tr("Column “%1” holds more than %2 different numbers, too many to be classes.")
                .arg(excerptOf(target.name), QString::number(most)));

    Column classes = target;
    classes.kind = ColumnKind::Category;
    std::vector<double> codes;
    for (const auto& [code, count] : uses) {
        codes.push_back(code);
        classes.labels += QString::number(code, 'f', QLocale::FloatingPointShortest);
    }
    for (const int row : rows)
        classes.values[row] =
            static_cast<double>(std::ranges::lower_bound(codes, target.values[row]) - codes.begin());
    if (!wanted)
        notes += TableText::tr("Column “%1” holds only %2. These are taken as classes, not as amounts.")
                     .arg(excerptOf(target.name), shortListOf(classes.labels));
    return classes;
}

} // namespace downhill
