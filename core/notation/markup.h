#pragma once

#include "core/notation/math_reader.h"

/// Reads the lines that people write, with **bold** and $formulas$.
namespace downhill {

/// A stretch of such a line, without its marks.
struct MarkedPart {
    QString text;
    bool isFormula = false;
    bool strong = false;
};
std::vector<MarkedPart> markedPartsOf(const QString& markup);

Text readText(const QString& markup);

/// The same, with the arguments in the places of %1, %2 and so on.
Text worded(const QString& pattern, const std::vector<Math>& arguments = {});

/// For a formula on a line of its own: slashes become bars, where it is beyond doubt what they divide.
Math withBars(Math math);

} // namespace downhill
