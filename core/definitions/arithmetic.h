#pragma once

#include "core/definitions/term.h"

#include <QtGlobal>

#include <algorithm>
#include <cmath>

namespace downhill {

/// A number for each letter.
class LetterValues {
public:
    double& operator[](Letter letter) { return values_[static_cast<std::size_t>(letter)]; }
    double operator[](Letter letter) const { return values_[static_cast<std::size_t>(letter)]; }

private:
    std::array<double, static_cast<std::size_t>(Letter::Count)> values_ = {};
};

/// Turns a formula into plain arithmetic while it is compiled. A condition gives true or false.
template <const Term& term>
Q_ALWAYS_INLINE auto valueOf(const LetterValues& given) {
    constexpr Term::Kind kind = term.kind();
    // clang-format off
    if constexpr (kind == Term::Number)     return term.number();
    else if constexpr (kind == Term::Named) return given[term.letter()];
    else {
        const auto first = valueOf<operandOf<term, 0>>(given);
        if constexpr (kind == Term::Negate)      return -first;
        else if constexpr (kind == Term::Square) return first * first;
        else if constexpr (kind == Term::Sqrt)   return std::sqrt(first);
        else if constexpr (kind == Term::Exp)    return std::exp(first);
        else if constexpr (kind == Term::Ln)     return std::log(first);
        else if constexpr (kind == Term::Tanh)   return std::tanh(first);
        else if constexpr (kind == Term::Abs)    return std::abs(first);
        else {
            const double second = valueOf<operandOf<term, 1>>(given);
            if constexpr (kind == Term::Add)           return first + second;
            else if constexpr (kind == Term::Subtract) return first - second;
            else if constexpr (kind == Term::Multiply) return first * second;
            else if constexpr (kind == Term::Divide)   return first / second;
            else if constexpr (kind == Term::Max)      return std::max(first, second);
            else if constexpr (kind == Term::Above)    return first > second;
            else if constexpr (kind == Term::AtLeast)  return first >= second;
            else if constexpr (kind == Term::AtMost)   return first <= second;
            else {
                static_assert(kind == Term::Choose);
                return first ? second : valueOf<operandOf<term, 2>>(given);
            }
        }
    }
    // clang-format on
}

} // namespace downhill
