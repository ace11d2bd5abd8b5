#include "core/algebra/derivative.h"

#include "core/algebra/terms.h"

namespace downhill::algebra {
namespace {

/// The rules of the calculus, with u and v for a node's operands and du and dv for their derivatives.
class Differentiator : Terms {
public:
    explicit Differentiator(Tree& tree) : Terms(tree), tree_(tree) {}

    Id derivative(Id root, int variable) {
        slopes_.clear();
        for (Id id = 0; id <= root; ++id)
            slopes_.push_back(tree_[id].op == Op::Variable && tree_[id].variable == variable
                                  ? one_
                                  : settled(id, slopeOf(id)));
        return slopes_[root];
    }

private:
    Id slopeOf(Id f) {
        using enum Op;
        const Node node = tree_[f];
        if (std::ranges::all_of(node.inputs(), [this](Id input) { return slopes_[input] == zero_; }))
            return zero_;
        const auto [u, v, w] = node.operands;
        const Id du = slopes_[u];
        const Id dv = slopes_[v];
        switch (node.op) {
        case Negate: return negated(du);
        case Add: return plus(du, dv);
        case Subtract: return minus(du, dv);
        case Multiply: return plus(times(du, v), times(u, dv));
        case Divide: return dv == zero_ ? over(du, v) : over(minus(times(du, v), times(u, dv)), squared(v));
        case Power: return plus(times(times(v, power(u, minus(v, one_))), du), times(byExponent(f, u), dv));
        case Sqrt: return over(du, times(two_, f));
        case Exp: return times(f, du);
        case Ln: return over(du, u);
        case Log2: return over(du, times(u, logarithm(two_)));
        case Log10: return over(du, times(u, logarithm(number(10))));
        case Abs: return times(call(Sign, u), du);
        case Sin: return times(call(Cos, u), du);
        case Cos: return negated(times(call(Sin, u), du));
        case Tan: return over(du, squared(call(Cos, u)));
        case Asin: return over(du, call(Sqrt, minus(one_, squared(u))));
        case Acos: return negated(over(du, call(Sqrt, minus(one_, squared(u)))));
        case Atan: return over(du, plus(one_, squared(u)));
        case Atan2: return over(minus(times(v, du), times(u, dv)), plus(squared(u), squared(v)));
        case Sinh: return times(call(Cosh, u), du);
        case Cosh: return times(call(Sinh, u), du);
        case Tanh: return over(du, squared(call(Cosh, u))); // 1 − tanh² loses its digits far from 0
        case Asinh: return over(du, call(Sqrt, plus(squared(u), one_)));
        case Acosh: return over(du, call(Sqrt, minus(squared(u), one_)));
        case Atanh: return over(du, minus(one_, squared(u)));
        case Min:
            return either(call(Equal, u, v), over(plus(du, dv), two_), either(call(Less, v, u), dv, du));
        case Max:
            return either(call(Equal, u, v), over(plus(du, dv), two_), either(call(Greater, v, u), dv, du));
        case Choose: return either(u, dv, slopes_[w]);
        case Settle: return du;
        // clang-format off
        case Number: case Pi: case E: case Variable: case Sign: case Round:
        case Less: case LessOrEqual: case Greater: case GreaterOrEqual: case Equal: case Unequal: case And: case Or:
            break; // level wherever they do not jump
            // clang-format on
        }
        return zero_;
    }

    /// The chain rule gives 0/0 where a root's argument rests at 0, as in √max(x, 0), and ∞/∞ where an
    /// exponential overflows, as in 1/(1 + exp(−x)). The ground is level in both.
    Id settled(Id f, Id slope) {
        const Node node = tree_[f];
        const auto [u, v, w] = node.operands;
        if (numberIn(slope))
            return slope;
        const double exponent = node.op == Op::Power ? numberIn(v).value_or(0) : 1;
        const bool isSteep = node.op == Op::Sqrt || node.op == Op::Asin || node.op == Op::Acos ||
                             node.op == Op::Acosh || (exponent < 1 && slopes_[v] == zero_);
        const bool levelsOff =
            node.op == Op::Exp || node.op == Op::Tanh || node.op == Op::Atan || exponent < 0;
        const bool needed = (isSteep && !numberIn(slopes_[u])) || (levelsOff && overflows(u)) ||
                            (node.op == Op::Divide && slopes_[v] != zero_ && overflows(v));
        return needed ? call(Op::Settle, slope) : slope;
    }

    /// It has an exponential in it.
    bool overflows(Id id) {
        for (auto next = static_cast<Id>(overflows_.size()); next <= id; ++next) {
            const Node node = tree_[next];
            overflows_.push_back(
                node.op == Op::Exp || node.op == Op::Sinh || node.op == Op::Cosh ||
                (node.op == Op::Power && !numberIn(node.operands[1])) ||
                std::ranges::any_of(node.inputs(), [this](Id input) -> bool { return overflows_[input]; }));
        }
        return overflows_[id];
    }

    /// The slope of f = uᵛ along v. 0ᵛ stays 0, though ln 0 is no number.
    Id byExponent(Id f, Id u) {
        const Id slope = times(f, logarithm(u));
        return tree_[u].value > 0 ? slope : either(call(Op::Equal, u, zero_), zero_, slope);
    }

    Id squared(Id u) { return power(u, two_); }
    Id logarithm(Id u) { return tree_[u].op == Op::E ? one_ : call(Op::Ln, u); }
    Id either(Id condition, Id yes, Id no) { return yes == no ? yes : call(Op::Choose, condition, yes, no); }

    const Tree& tree_;
    Id zero_ = number(0);
    Id one_ = number(1);
    Id two_ = number(2);
    std::vector<Id> slopes_; ///< of each node so far
    std::vector<bool> overflows_;
};

} // namespace

std::vector<Id> differentiate(Tree& tree, Id root, int variables) {
    Differentiator differentiator(tree);
    std::vector<Id> gradient(variables);
    for (int variable = 0; variable < variables; ++variable)
        gradient[variable] = differentiator.derivative(root, variable);
    return gradient;
}

} // namespace downhill::algebra
