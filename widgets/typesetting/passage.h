#pragma once

#include "core/explain/expression.h"

#include <QColor>
#include <QFont>

#include <variant>

/// What is to be set: paragraphs and worked lines, from the top down.
namespace downhill {

struct Paragraph {
    Text text;
    QFont font;         ///< of the words; formulas are set to match
    QColor colour = {}; ///< if not the usual ink
    QString mark = {};  ///< in bold before the text
    QColor markColour = {};
    QColor ground = {}; ///< across the whole width
    double above = 0;   ///< space, unless it comes first
    double indent = 0;
    double hanging = 0;    ///< further indent of all lines but the first
    double leading = 1.45; ///< the least height of a line, in sizes of the type
    bool low = false;      ///< fractions have slashes

    bool operator==(const Paragraph&) const = default;
};

/// Lines whose equals signs stand under one another.
struct Working {
    enum Symbols { Always, IfThereIsRoom, Never };

    std::vector<PrintedLine> lines;
    int pixels = 19;
    Symbols symbols = IfThereIsRoom; ///< before the numbers
    double subjectWidth = 0;         ///< at least, so as to line up with other working

    bool operator==(const Working&) const = default;
};

struct Passage {
    std::vector<std::variant<Paragraph, Working>> blocks;

    Passage& operator<<(std::variant<Paragraph, Working> block);
    bool operator==(const Passage&) const = default;
};

Working workingOf(const std::vector<Line>& lines, int decimals, int pixels,
                  Working::Symbols symbols = Working::IfThereIsRoom);
Paragraph formulaParagraph(const Math& formula, int pixels);
/// Small and grey.
Paragraph remark(const QString& plain);

/// A line for each paragraph and each worked line.
QString plainText(const Passage& passage);
QString latexText(const Passage& passage);

} // namespace downhill
