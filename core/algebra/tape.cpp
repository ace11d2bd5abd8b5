#include "core/algebra/tape.h"

namespace downhill::algebra {
namespace {

class Recorder {
public:
    explicit Recorder(Tape& tape) : tape_(tape), varies_(tape.cells.size(), true) {}

    int constant(double value) {
        tape_.cells.push_back(value);
        varies_.push_back(false);
        return static_cast<int>(tape_.cells.size()) - 1;
    }

    /// Operands that the operation does not take repeat the first.
    int step(Op op, int a, int b, int c) {
        constexpr double mostFactors = 8;
        if (!varies_[a] && !varies_[b] && !varies_[c])
            return constant(apply(op, tape_.cells[a], tape_.cells[b], tape_.cells[c]));
        if (const double n = tape_.cells[b];
            op == Op::Power && !varies_[b] && n >= 1 && n <= mostFactors && n == std::round(n))
            return wholePower(a, static_cast<int>(n));
        const int result = constant(0);
        varies_[result] = true;
        tape_.steps.push_back({op, result, {a, b, c}});
        return result;
    }

private:
    int wholePower(int base, int n) {
        if (n == 1)
            return base;
        const int part = wholePower(base, n % 2 == 0 ? n / 2 : n - 1);
        return step(Op::Multiply, part, n % 2 == 0 ? part : base, part);
    }

    Tape& tape_;
    std::vector<bool> varies_;
};

} // namespace

Tape::Tape(const Tree& tree, std::span<const Id> roots, int variables) : cells(variables) {
    Recorder record(*this);
    const std::vector<bool> needed = neededFor(tree, roots);
    std::vector<int> cellOf(tree.size());
    for (Id id = 0; id < std::ssize(tree); ++id) {
        const Node& node = tree[id];
        const auto operand = [&](int i) { return cellOf[node.operands[i < operandCount(node.op) ? i : 0]]; };
        if (!needed[id])
            continue;
        if (node.inputs().empty())
            cellOf[id] = node.op == Op::Variable ? node.variable : record.constant(node.value);
        else if (node.op == Op::Power && tree[node.operands[0]].op == Op::E)
            cellOf[id] = record.step(Op::Exp, operand(1), operand(1), operand(1));
        else
            cellOf[id] = record.step(node.op, operand(0), operand(1), operand(2));
        if (id == roots.front())
            stepsToFirst = steps.size();
    }
    for (const Id root : roots)
        results.push_back(cellOf[root]);
}

void Tape::run(std::span<double> work, std::size_t count) const {
    for (const Step& step : std::span(steps).first(count)) {
        const auto [a, b, c] = step.operands;
        work[step.result] = apply(step.op, work[a], work[b], work[c]);
    }
}

} // namespace downhill::algebra
