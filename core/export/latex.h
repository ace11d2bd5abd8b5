#pragma once

#include "core/notation/math_tree.h"

/// Formulas and sentences as pdfLaTeX reads them. No text can act as a command, and a character that its
/// fonts lack is given by its number.
namespace downhill {

/// For use between dollar signs. It is also within what MathJax and KaTeX know.
QString latexMath(const Math& math);

QString latexText(const Text& text);

} // namespace downhill
