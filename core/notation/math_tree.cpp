#include "core/notation/math_tree.h"

#include <algorithm>

namespace downhill {
namespace {

bool beginsWithMinus(const Math& math) {
    if (math.kind == Math::Row)
        return !math.parts.empty() && beginsWithMinus(math.parts.front());
    return math.kind == Math::Sign && math.text == u'−';
}

bool isSumOfTerms(const Math& math) {
    if (math.kind == Math::Row)
        return std::ranges::any_of(math.parts, isSumOfTerms);
    return math.kind == Math::Operation && math.text != u'·';
}

} // namespace

bool Math::isAtom() const {
    if (kind == Row)
        return parts.size() == 1 && parts.front().isAtom();
    return kind != Fraction && kind != Ratio;
}

Text::Text(const QString& plain) {
    if (!plain.isEmpty())
        pieces.push_back(math::words(plain));
}

Text Text::operator+(const Text& next) const {
    Text both = *this;
    if (!isEmpty() && !next.isEmpty())
        both.pieces.push_back(math::words(" "));
    both.pieces.insert(both.pieces.end(), next.pieces.begin(), next.pieces.end());
    return both;
}

namespace math {
namespace {

/// Unlike a list in braces, this does not copy the parts.
template <class... Parts>
Math madeOf(Math::Kind kind, Parts... parts) {
    Math whole{kind};
    whole.parts.reserve(sizeof...(parts));
    (whole << ... << std::move(parts));
    return whole;
}

Math withCommas(std::vector<Math> items, bool farApart) {
    Math joined;
    for (Math& item : items) {
        if (!joined.isEmpty())
            joined << Math{Math::Comma, ","};
        if (!joined.isEmpty() && farApart)
            joined << Math{Math::Gap, "   "};
        joined << std::move(item);
    }
    return joined;
}

} // namespace

Math row(std::vector<Math> parts) {
    return {Math::Row, {}, std::move(parts)};
}

Math letter(const QString& text) {
    return {Math::Letter, text};
}

Math digits(qint64 number) {
    return {Math::Digits, QString::number(number)};
}

Math words(const QString& text) {
    return {Math::Words, text};
}

Math sign(const QString& text) {
    return {Math::Sign, text};
}

Math operation(const QString& text) {
    return {Math::Operation, text};
}

Math relation(Math left, const QString& sign, Math right) {
    return madeOf(Math::Row, std::move(left), Math{Math::Relation, sign}, std::move(right));
}

Math equation(Math left, Math right) {
    return relation(std::move(left), "=", std::move(right));
}

Math list(std::vector<Math> formulas) {
    return withCommas(std::move(formulas), true);
}

Math negated(Math term) {
    return madeOf(Math::Row, sign(QStringLiteral("−")), std::move(term));
}

Math fraction(Math above, Math below) {
    return madeOf(Math::Fraction, std::move(above), std::move(below));
}

Math ratio(Math above, Math below) {
    return madeOf(Math::Ratio, std::move(above), std::move(below));
}

Math root(Math inside) {
    return madeOf(Math::Root, std::move(inside));
}

Math scripts(Math base, Math lower, Math upper) {
    if (lower.isEmpty() && upper.isEmpty())
        return base;
    return madeOf(Math::Scripts, std::move(base), std::move(lower), std::move(upper));
}

Math power(Math base, Math exponent) {
    if (base.kind == Math::Scripts && base.parts[2].isEmpty()) {
        base.parts[2] = std::move(exponent);
        return base;
    }
    const Math& sole =
        base.kind == Math::Row && base.parts.size() == 1 ? base.parts.front() : base; // as 10⁹ is
    const bool stands = sole.kind == Math::Unit
                            ? sole.parts.back().kind == Math::Brackets
                            : sole.isAtom() && sole.kind != Math::Scripts && sole.kind != Math::Root;
    return scripts(stands ? std::move(base) : brackets(std::move(base)), {}, std::move(exponent));
}

Math transposed(Math matrix) {
    return power(std::move(matrix), words("T"));
}

Math derivativeOf(Math of, Math by) {
    const Math partial = sign(QStringLiteral("∂"));
    return ratio(madeOf(Math::Unit, partial, std::move(of)), madeOf(Math::Unit, partial, std::move(by)));
}

Math brackets(Math inside, const QString& pair) {
    Math whole = madeOf(Math::Brackets, std::move(inside));
    whole.text = pair;
    return whole;
}

Math call(Math function, std::vector<Math> arguments) {
    return madeOf(Math::Unit, std::move(function), brackets(withCommas(std::move(arguments), false)));
}

Math sumOf(Math term) {
    return madeOf(Math::Row, Math{Math::BigSign, "Σ"}, std::move(term));
}

Math tinted(Math math, Role role, const Part& part) {
    math.role = role;
    math.part = part;
    return math;
}

Math strong(Math math) {
    math.strong = true;
    return math;
}

bool needsBracketsAbove(const Math& above, bool afterOperation) {
    return isSumOfTerms(above) || (afterOperation && beginsWithMinus(above));
}

Math onOneLine(const Math& barred) {
    const Math& first = barred.parts.front();
    Math line{Math::Row, {}, {}, barred.role, barred.part, barred.strong};
    if (barred.kind == Math::Root)
        return line << sign("√") << brackets(first);
    const Math& below = barred.parts.back();
    return line << (needsBracketsAbove(first, true) ? brackets(first) : first)
                << (barred.kind == Math::Ratio ? sign("/") : operation("/"))
                << (below.isAtom() ? below : brackets(below));
}

} // namespace math
} // namespace downhill
