#pragma once

#include "core/notation/math_tree.h"

#include <optional>

/// Numbers as a person writes them: a true minus, no "−0.0000", no "1e-16". Whether a small one is noise is
/// for those to judge who know its operands (see support/noise.h).
namespace downhill {

struct PrintedNumber {
    QString digits; ///< with no sign; empty for a bare power of ten
    double value;   ///< what a reader takes it for
    int power = 0;  ///< of ten

    Math math() const;
};

/// With `decimals` places, or more where fewer than two digits would show. Very large and very small numbers
/// get a power of ten, and one that is exact with fewer places has no trailing zeros.
PrintedNumber printNumber(double value, int decimals, int extraDigits = 0);

/// The worth of the last digit that printNumber gives without extra digits.
double lastPlace(double value, int decimals);

/// The same as printNumber, as plain text.
QString numberText(double value, int decimals = 4);

/// Always `decimals` places if the size allows, for readouts whose width should hold still.
QString steadyText(double value, int decimals = 4);

/// At most `digits` significant digits, for ticks and settings.
PrintedNumber shortNumber(double value, int digits = 6);
QString shortText(double value, int digits = 6);

/// With thin spaces between the thousands.
QString countText(std::int64_t count);

/// Reads what a person types: a decimal point or comma, either minus, 1e-9 or 1×10⁻⁹.
std::optional<double> parseNumber(QString text);
/// The same, or arithmetic on such numbers: 1/4, 3*2*0.25. It can name no value.
std::optional<double> parseAnswer(const QString& text);

} // namespace downhill
