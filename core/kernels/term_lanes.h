// Turns a definition's formula into arithmetic on vector registers, while it is compiled.
// Highway includes this file once per instruction set, hence the guard that toggles.
#if defined(DOWNHILL_TERM_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DOWNHILL_TERM_LANES
#undef DOWNHILL_TERM_LANES
#else
#define DOWNHILL_TERM_LANES
#endif

#include "core/definitions/letters.h"
#include "core/kernels/exponential_lanes.h"
#include "core/support/names.h"

HWY_BEFORE_NAMESPACE();
namespace downhill::kernels::HWY_NAMESPACE {

template <const Term& term>
inline constexpr Term sigmoidArgumentOf = term.sigmoidArgument();
template <const Term& term>
inline constexpr Term softplusArgumentOf = term.softplusArgument();

/// `given` has a member for each letter that the formula may read. A condition gives a mask.
template <const Term& term, class V, class Given>
HWY_INLINE auto evaluate(const Given& given) {
    constexpr Term::Kind kind = term.kind();
    // clang-format off
    if constexpr (kind == Term::Number)         return all<V>(term.number());
    else if constexpr (term.is(Letter::Z))      return given.z;
    else if constexpr (term.is(Letter::A))      return given.a;
    else if constexpr (term.is(Letter::Y))      return given.y;
    else if constexpr (term.is(Letter::SumOfY)) return given.sumOfY;
    else if constexpr (term == ln(definitions::sumOfExp))
        return given.lnSumOfExp;
    else if constexpr (term == ln(1 + exp(-abs(definitions::z))))
        return logOfOnePlusDecay(given.z);
    else if constexpr (sigmoidArgumentOf<term>.exists())
        return sigmoid(evaluate<sigmoidArgumentOf<term>, V>(given));
    else if constexpr (softplusArgumentOf<term>.exists())
        return softplus(evaluate<softplusArgumentOf<term>, V>(given));
    else {
        static_assert(kind != Term::Named, "an activation or a loss does not have this letter");
        const auto first = evaluate<operandOf<term, 0>, V>(given);
        if constexpr (kind == Term::Negate)      return hn::Neg(first);
        else if constexpr (kind == Term::Square) return first * first;
        else if constexpr (kind == Term::Sqrt)   return hn::Sqrt(first);
        else if constexpr (kind == Term::Exp)    return exponential(first);
        else if constexpr (kind == Term::Ln)     return logarithm(first);
        else if constexpr (kind == Term::Tanh)   return hyperbolicTangent(first);
        else if constexpr (kind == Term::Abs)    return hn::Abs(first);
        else {
            const V second = evaluate<operandOf<term, 1>, V>(given);
            if constexpr (kind == Term::Add)           return first + second;
            else if constexpr (kind == Term::Subtract) return first - second;
            else if constexpr (kind == Term::Multiply) return first * second;
            else if constexpr (kind == Term::Divide)   return first / second;
            else if constexpr (kind == Term::Max)      return greater(first, second);
            else if constexpr (kind == Term::Above)    return first > second;
            else if constexpr (kind == Term::AtLeast)  return first >= second;
            else if constexpr (kind == Term::AtMost)   return first <= second;
            else {
                static_assert(kind == Term::Choose);
                return hn::IfThenElse(first, second, evaluate<operandOf<term, 2>, V>(given));
            }
        }
    }
    // clang-format on
}

/// Calls `Loop::run<Each<index>>(arguments…)` for the index of `wanted`, so that the choice is made outside
/// the loop.
template <class Loop, template <std::size_t> class Each, std::size_t index = 0, class Enum,
          class... Arguments>
HWY_INLINE auto withDefinition(Enum wanted, Arguments... arguments) {
    if constexpr (index + 1 < countOf<Enum>)
        if (static_cast<std::size_t>(wanted) != index)
            return withDefinition<Loop, Each, index + 1>(wanted, arguments...);
    return Loop::template run<Each<index>>(arguments...);
}

} // namespace downhill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
