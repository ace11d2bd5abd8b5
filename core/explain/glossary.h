#pragma once

#include <QStringList>

#include <vector>

namespace downhill {

/// What a symbol of our notation stands for, as plain text; empty if it is none.
QString meaningOf(const QString& sign);
/// The same for one that has these letters, words and numbers among its indices.
QString meaningOf(const QString& sign, const QStringList& indices);
/// Whatever letter a user's variable has, it is none of ours.
QString meaningOfVariable(const QString& name);
/// Of a letter that is written where a variable has taken the usual one.
QString meaningOfStandIn(const QString& sign, const QString& usual);

/// Each sign as the current book writes it, with its meaning.
std::vector<std::pair<QString, QString>> allMeanings();

} // namespace downhill
