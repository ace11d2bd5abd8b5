#include "core/algebra/terms.h"

namespace downhill::algebra {
namespace {

/// 3/6 is better written 0.5, but 2/3 is not better written 0.6667.
bool dividesEvenly(double a, double b) {
    const double thousandths = a / b * 1000;
    return std::isnormal(thousandths) && thousandths == std::round(thousandths);
}

} // namespace

Terms::Terms(Tree& tree) : tree_(tree), make_(tree), one_(make_.number(1)) {}

Terms::Term Terms::split(Id id) {
    if (const auto known = terms_.find(id); known != terms_.end())
        return known->second;
    return terms_[id] = splitAnew(id);
}

Terms::Term Terms::splitAnew(Id id) {
    const Node node = tree_[id];
    if (node.op == Op::Number)
        return {node.value, one_};
    if (node.op != Op::Negate && node.op != Op::Multiply && node.op != Op::Divide)
        return {1, id};
    const Term a = split(node.operands[0]);
    if (node.op == Op::Negate)
        return {-a.factor, a.rest};
    const Term b = split(node.operands[1]);
    if (node.op == Op::Multiply)
        return std::isnormal(a.factor * b.factor) ? Term{a.factor * b.factor, product(a.rest, b.rest)}
                                                  : Term{1, id};
    if (b.rest == one_ && dividesEvenly(a.factor, b.factor))
        return {a.factor / b.factor, a.rest};
    return a.factor < 0 ? Term{-1, make_(Op::Divide, join({-a.factor, a.rest}), node.operands[1])}
                        : Term{1, id};
}

Id Terms::join(const Term& term) {
    if (term.factor == 0 || term.rest == one_)
        return number(term.factor);
    if (term.factor == 1)
        return term.rest;
    const Node rest = tree_[term.rest];
    if (term.factor == -1)
        return make_(Op::Negate, term.rest);
    if (rest.op == Op::Divide && numberIn(rest.operands[0]) == 1)
        return make_(Op::Divide, number(term.factor), rest.operands[1]);
    return make_(Op::Multiply, number(term.factor), term.rest);
}

Id Terms::product(Id a, Id b) {
    if (a == one_ || b == one_)
        return a == one_ ? b : a;
    if (a == b)
        return make_(Op::Power, a, number(2));
    // x · cos(x²) and not cos(x²) · x
    return tree_[b].inputs().empty() && !tree_[a].inputs().empty() ? make_(Op::Multiply, b, a)
                                                                   : make_(Op::Multiply, a, b);
}

std::optional<double> Terms::numberIn(Id id) {
    const Term term = split(id);
    return term.rest == one_ ? std::optional(term.factor) : std::nullopt;
}

Id Terms::plus(Id a, Id b) {
    const Term first = split(a);
    const Term second = split(b);
    if (first.factor == 0 || second.factor == 0)
        return first.factor == 0 ? b : a;
    if (first.rest == second.rest && std::isfinite(first.factor + second.factor))
        return join({first.factor + second.factor, first.rest});
    return second.factor < 0 ? make_(Op::Subtract, a, join({-second.factor, second.rest}))
                             : make_(Op::Add, a, b);
}

Id Terms::times(Id a, Id b) {
    if (numberIn(a) == 0 || numberIn(b) == 0)
        return number(0);
    return join(split(make_(Op::Multiply, a, b)));
}

Id Terms::over(Id a, Id b) {
    if (numberIn(a) == 0)
        return number(0);
    const Term above = split(a);
    const Term below = split(b);
    if (below.rest != one_ && dividesEvenly(above.factor, below.factor) &&
        std::abs(above.factor) >= std::abs(below.factor))
        return join(split(make_(Op::Divide, join({above.factor / below.factor, above.rest}), below.rest)));
    return join(split(make_(Op::Divide, a, b)));
}

Id Terms::power(Id base, Id exponent) {
    const auto n = numberIn(exponent);
    return n == 0 ? one_ : n == 1 ? base : make_(Op::Power, base, exponent);
}

} // namespace downhill::algebra
