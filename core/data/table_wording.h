#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <string_view>

namespace downhill {

/// The translation context of all messages about tables.
struct TableText {
    Q_DECLARE_TR_FUNCTIONS(TableText)
};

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
    return shown.join(", ") + (names.size() > most ? ", …" : "");
}

} // namespace downhill
