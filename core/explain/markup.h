#pragma once

#include <QString>

#include <vector>

/// Formulas are written as text with _{…} for a subscript and ^{…} for a superscript: "∂J/∂w_{1}".
namespace downhill {

struct MarkupRun {
    enum Level { Base, Sub, Super };

    QString text;
    Level level = Base;
};

std::vector<MarkupRun> markupRuns(const QString& markup);

/// With Unicode's small characters: "∂J/∂w₁".
QString plainText(const QString& markup);

/// Escaped, with single letters in italics.
QString htmlText(const QString& markup);

} // namespace downhill
