#pragma once

#include "core/notation/math_tree.h"

/// Reads the formulas that people write. It loads and runs nothing, and refuses nothing: what it does not
/// know is shown as it was typed.
namespace downhill {

constexpr int longestMarkup = 2000;
constexpr int deepestMarkup = 24;

/// Everyday LaTeX, in which Unicode's signs may stand for commands: “\frac{∂J}{∂w_1}”, “√(x^{2} + 1)”.
Math readMath(const QString& markup);

/// A sentence on the first thing that `readMath` could not read. Empty if there is none.
QString faultInMath(const QString& markup);

} // namespace downhill
