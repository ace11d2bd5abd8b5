#pragma once

#include <QString>

namespace downhill {

/// For whoever is writing a text with $formulas$: a sentence on the first thing in it that `readText` would
/// show as it was typed. Empty if all is well.
QString faultInMarkup(const QString& text);

} // namespace downhill
