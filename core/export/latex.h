#pragma once

#include <QString>

/// Downhill's Unicode as pdfLaTeX reads it. No text can act as a command, and a character that its fonts lack
/// is given by its number.
namespace downhill {

/// Markup (see explain/markup.h) for use between dollar signs. It is also within what MathJax and KaTeX know.
QString latexMath(const QString& markup);

/// Plain text, with any symbols in it set as mathematics.
QString latexText(const QString& text);

} // namespace downhill
