#include "core/explain/numbers.h"

#include "core/explain/markup.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

QString withoutTrailingZeros(QString digits) {
    if (digits.contains('.')) {
        while (digits.endsWith('0'))
            digits.chop(1);
        if (digits.endsWith('.'))
            digits.chop(1);
    }
    return digits;
}

PrintedNumber rounded(double value, char form, int places, bool trimAlways) {
    // 0.12345 is a hair less than that in binary, and a pencil rounds it up.
    const double lifted = std::abs(value) < 1e300 && places < 11 ? value * (1 + 4e-15) : value;
    const QString text = QString::number(lifted, form, places);
    const double shown = text.toDouble();
    if (shown == 0)
        return {"0", 0};
    const bool exact = std::abs(shown - value) <= 1e-13 * std::abs(value);
    QString markup = text.section('e', 0, 0);
    if (exact || trimAlways)
        markup = withoutTrailingZeros(markup);
    if (form == 'e') {
        markup += "×10^{" + QString::number(text.section('e', 1).toInt()) + '}';
        if (markup.startsWith("1×"))
            markup.remove(0, 2);
    }
    return {markup.replace('-', u'−'), shown};
}

int leadingPower(double value) {
    return static_cast<int>(std::floor(std::log10(std::abs(value))));
}

} // namespace

PrintedNumber printNumber(double value, int decimals, int extraDigits) {
    if (!std::isfinite(value))
        return {"—", value};
    if (value == 0)
        return {"0", 0};
    const int power = leadingPower(value);
    if (power >= 7)
        return rounded(value, 'e', std::min(decimals + extraDigits, 16), false);
    if (power < -std::max(6, decimals - 1))
        return rounded(value, 'e', std::min(1 + extraDigits, 16), false);
    return rounded(value, 'f', std::min(std::max(decimals, 1 - power) + extraDigits, 16 - power), false);
}

double lastPlace(double value, int decimals) {
    const int power = value == 0 ? 0 : leadingPower(value);
    return std::pow(10, power >= 7 ? power - decimals : std::min(-decimals, power - 1));
}

QString numberText(double value, int decimals) {
    return plainText(printNumber(value, decimals).markup);
}

QString steadyText(double value, int decimals) {
    QString text = numberText(value, decimals);
    if (!std::isfinite(value) || text.contains(u'×') || text.back() > '9' || decimals == 0)
        return text;
    if (!text.contains('.'))
        text += '.';
    return text.leftJustified(text.indexOf('.') + 1 + decimals, '0');
}

QString shortText(double value, int digits) {
    if (!std::isfinite(value) || value == 0)
        return numberText(value);
    const int power = leadingPower(value);
    const bool needsPower = power >= 7 || power < -4;
    return plainText(needsPower ? rounded(value, 'e', digits - 1, true).markup
                                : rounded(value, 'f', std::max(0, digits - 1 - power), true).markup);
}

QString countText(std::int64_t count) {
    QString text = QString::number(count);
    for (auto position = text.size() - 3; position > 0 && count >= 10'000; position -= 3)
        text.insert(position, QChar(0x202F));
    return text;
}

std::optional<double> parseNumber(QString text) {
    static const QRegularExpression powerOfTen("(^|[×·*])10(?:\\^|(?=[⁻⁰¹²³⁴-⁹]))");
    static const QRegularExpression spaces("\\s", QRegularExpression::UseUnicodePropertiesOption);
    text.remove(spaces);
    if (const auto match = powerOfTen.match(text); match.hasMatch())
        text = (match.capturedStart() == 0 ? "1" : text.left(match.capturedStart())) + 'e' +
               text.mid(match.capturedEnd()).normalized(QString::NormalizationForm_KC);
    text.replace(u'−', '-').replace(u'–', '-').replace(',', '.');
    bool ok = false;
    const double value = text.toDouble(&ok);
    return ok && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> parseAnswer(const QString& text) {
    if (text.count('/') != 1)
        return parseNumber(text);
    const auto above = parseNumber(text.section('/', 0, 0));
    const auto below = parseNumber(text.section('/', 1));
    return above && below && std::isfinite(*above / *below) ? std::optional(*above / *below) : std::nullopt;
}

} // namespace downhill
