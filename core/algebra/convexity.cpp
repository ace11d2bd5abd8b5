#include "core/algebra/convexity.h"

#include <algorithm>
#include <cmath>

namespace downhill::algebra {
namespace {

/// What is known of a node as a function of all the variables.
struct Form {
    static constexpr int higher = 3;

    int degree = higher;   ///< as a polynomial
    bool isConvex = false; ///< as it is anyway with a degree below 2
};

Form formOf(const Node& node, const std::vector<Form>& forms, const std::vector<double>& values) {
    if (node.op == Op::Variable)
        return {1, true};
    if (std::ranges::all_of(node.inputs(), [&forms](Id input) { return forms[input].degree == 0; }))
        return {0, true};
    const Form& a = forms[node.operands[0]];
    const Form& b = forms[node.operands[1]];
    const auto isPositive = [&](int operand) {
        return forms[node.operands[operand]].degree == 0 && values[node.operands[operand]] > 0;
    };
    const double exponent = values[node.operands[1]];
    switch (node.op) {
    case Op::Negate: return {a.degree};
    case Op::Add: return {std::max(a.degree, b.degree), a.isConvex && b.isConvex};
    case Op::Subtract: return {std::max(a.degree, b.degree), a.isConvex && b.degree < 2};
    case Op::Multiply:
        return {std::min(a.degree + b.degree, Form::higher),
                (isPositive(0) && b.isConvex) || (a.isConvex && isPositive(1))};
    case Op::Divide: return b.degree == 0 ? Form{a.degree, a.isConvex && isPositive(1)} : Form();
    case Op::Power:
        if (isPositive(1) && a.degree == 1 && std::fmod(exponent, 2) == 0)
            return {exponent == 2 ? 2 : Form::higher, true};
        return {Form::higher, isPositive(0) && b.degree == 1};
    case Op::Exp: return {Form::higher, a.isConvex};
    case Op::Abs:
    case Op::Cosh: return {Form::higher, a.degree == 1};
    case Op::Max: return {Form::higher, a.isConvex && b.isConvex};
    default: return {};
    }
}

} // namespace

bool hasOneValley(const Tree& tree, Id root) {
    // Only the constants' values are read, so any point will do.
    const int variables = 1 + std::ranges::max(tree, {}, &Node::variable).variable;
    const std::vector<double> values = valuesAt(tree, std::vector<double>(variables));
    std::vector<Form> forms;
    for (Id id = 0; id <= root; ++id) {
        Form form = formOf(tree[id], forms, values);
        form.isConvex = form.isConvex || form.degree < 2;
        forms.push_back(form);
    }
    return forms.back().degree <= 2 || forms.back().isConvex;
}

} // namespace downhill::algebra
