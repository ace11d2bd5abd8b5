#pragma once

#include "core/import/settings_wording.h"
#include "core/support/cancel.h"
#include "core/support/give_way.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"

#include <QCoreApplication>
#include <QStringList>

#include <string_view>

namespace downhill {

/// The translation context of all messages about tables.
struct TableText {
    Q_DECLARE_TR_FUNCTIONS(TableText)
};

/// Refuses a table that has reached this size, if that is past a limit.
inline void checkTableSize(std::int64_t rows, std::int64_t cells) {
    if (rows > limits::rows)
        throw InputError(TableText::tr("The table has more than %1 rows.").arg(limits::rows));
    if (cells > limits::values)
        throw InputError(TableText::tr("The table has more than %1 cells.").arg(limits::values));
}

inline void checkTableWidth(std::int64_t columns) {
    if (columns > limits::columns)
        throw InputError(TableText::tr("The table has more than %1 columns.").arg(limits::columns));
}

inline void refuseIfCancelled(const Cancel& cancel) {
    giveWay();
    if (cancel.requested())
        throw InputError(TableText::tr("Reading was cancelled."));
}

/// For a file that does not say what its encoding is.
inline QString encodingGuessNote(const QString& encoding) {
    return TableText::tr("The encoding %1 is a guess. If words look wrong, choose another %2.")
        .arg(encoding, whereToState(ImportSetting::Encoding));
}

inline QString cellText(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// The user's text, short enough to quote in a message.
inline QString excerptOf(const QString& text) {
    constexpr int longest = 40;
    return text.size() > longest ? text.left(longest).simplified() + u'…' : text.simplified();
}

/// The first few of the user's names, for a message.
inline QString shortListOf(const QStringList& names) {
    constexpr int most = 12;
    QStringList shown;
    for (const QString& name : names.mid(0, most))
        shown += excerptOf(name);
    const QString gap = shown.filter(",").isEmpty() ? ", " : "; ";
    return shown.join(gap) + (names.size() > most ? gap + u'…' : QString());
}

} // namespace downhill
