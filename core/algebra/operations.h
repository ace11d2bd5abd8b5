#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace downhill::algebra {

// clang-format off
enum class Op : std::uint8_t {
    Number, Pi, E, Variable,
    // Of one operand
    Negate, Sqrt, Exp, Ln, Log2, Log10, Abs, Sign, Round,
    Sin, Cos, Tan, Asin, Acos, Atan, Sinh, Cosh, Tanh, Asinh, Acosh, Atanh,
    Settle, ///< takes 0/0, 0·∞ and ∞/∞ for 0; only derivatives have it
    // Of two
    Add, Subtract, Multiply, Divide, Power, Atan2, Min, Max,
    Less, LessOrEqual, Greater, GreaterOrEqual, Equal, Unequal, And, Or,
    // Of three: the second if the first is not 0, and else the third
    Choose
};
// clang-format on

constexpr int operandCount(Op op) {
    return op < Op::Negate ? 0 : op < Op::Add ? 1 : op < Op::Choose ? 2 : 3;
}

/// Its value is 1 for true and 0 for false.
constexpr bool isCondition(Op op) {
    return op >= Op::Less && op <= Op::Or;
}

/// Hands `use` the arithmetic of an operation, as a function of three operands. A loop inside `use` is thus
/// compiled for each operation by itself, with no choice left in it.
template <class Use>
inline auto withArithmetic(Op op, Use use) {
    using enum Op;
    // clang-format off
    switch (op) {
    case Negate:         return use([](double a, double, double) { return -a; });
    case Sqrt:           return use([](double a, double, double) { return std::sqrt(a); });
    case Exp:            return use([](double a, double, double) { return std::exp(a); });
    case Ln:             return use([](double a, double, double) { return std::log(a); });
    case Log2:           return use([](double a, double, double) { return std::log2(a); });
    case Log10:          return use([](double a, double, double) { return std::log10(a); });
    case Abs:            return use([](double a, double, double) { return std::abs(a); });
    case Sign:           return use([](double a, double, double) { return a > 0 ? 1.0 : a < 0 ? -1.0 : 0.0; });
    case Round:          return use([](double a, double, double) { return std::floor(a + 0.5); });
    case Sin:            return use([](double a, double, double) { return std::sin(a); });
    case Cos:            return use([](double a, double, double) { return std::cos(a); });
    case Tan:            return use([](double a, double, double) { return std::tan(a); });
    case Asin:           return use([](double a, double, double) { return std::asin(a); });
    case Acos:           return use([](double a, double, double) { return std::acos(a); });
    case Atan:           return use([](double a, double, double) { return std::atan(a); });
    case Sinh:           return use([](double a, double, double) { return std::sinh(a); });
    case Cosh:           return use([](double a, double, double) { return std::cosh(a); });
    case Tanh:           return use([](double a, double, double) { return std::tanh(a); });
    case Asinh:          return use([](double a, double, double) { return std::asinh(a); });
    case Acosh:          return use([](double a, double, double) { return std::acosh(a); });
    case Atanh:          return use([](double a, double, double) { return std::atanh(a); });
    case Settle:         return use([](double a, double, double) { return std::isnan(a) ? 0 : a; });
    case Add:            return use([](double a, double b, double) { return a + b; });
    case Subtract:       return use([](double a, double b, double) { return a - b; });
    case Multiply:       return use([](double a, double b, double) { return a * b; });
    case Divide:         return use([](double a, double b, double) { return a / b; });
    case Power:          return use([](double a, double b, double) { return std::pow(a, b); });
    case Atan2:          return use([](double a, double b, double) { return std::atan2(a, b); });
    case Min:            return use([](double a, double b, double) { return std::min(a, b); });
    case Max:            return use([](double a, double b, double) { return std::max(a, b); });
    case Less:           return use([](double a, double b, double) { return a < b ? 1.0 : 0.0; });
    case LessOrEqual:    return use([](double a, double b, double) { return a <= b ? 1.0 : 0.0; });
    case Greater:        return use([](double a, double b, double) { return a > b ? 1.0 : 0.0; });
    case GreaterOrEqual: return use([](double a, double b, double) { return a >= b ? 1.0 : 0.0; });
    case Equal:          return use([](double a, double b, double) { return a == b ? 1.0 : 0.0; });
    case Unequal:        return use([](double a, double b, double) { return a != b ? 1.0 : 0.0; });
    case And:            return use([](double a, double b, double) { return a != 0 && b != 0 ? 1.0 : 0.0; });
    case Or:             return use([](double a, double b, double) { return a != 0 || b != 0 ? 1.0 : 0.0; });
    case Choose:         return use([](double a, double b, double c) { return a != 0 ? b : c; });
    case Number: case Pi: case E: case Variable: break;
    }
    // clang-format on
    return use([](double a, double, double) { return a; });
}

inline double apply(Op op, double a, double b = 0, double c = 0) {
    return withArithmetic(op, [=](auto f) { return f(a, b, c); });
}

} // namespace downhill::algebra
