#pragma once

#include "core/algebra/operations.h"

#include <array>
#include <map>
#include <span>
#include <vector>

namespace downhill::algebra {

/// A node's place in its tree.
using Id = int;

struct Node {
    Op op = Op::Number;
    std::array<Id, 3> operands = {}; ///< as many as `op` takes
    double value = 0;                ///< of a constant
    int variable = 0;                ///< which one, for Op::Variable

    std::span<const Id> inputs() const { return std::span(operands).first(operandCount(op)); }
    auto operator<=>(const Node&) const = default;
};

/// A formula as a list of gates. Each comes after those that feed it, so one pass forward gives all values.
/// A part that occurs twice is one node.
using Tree = std::vector<Node>;

/// The value of every node at a point.
std::vector<double> valuesAt(const Tree& tree, std::span<const double> point);

/// For every node, whether any of `roots` depends on it.
std::vector<bool> neededFor(const Tree& tree, std::span<const Id> roots);

/// Adds nodes to a tree, and finds those that it has already.
class Builder {
public:
    explicit Builder(Tree& tree);

    Id add(const Node& node);
    Id number(double value) { return add({.value = value}); }
    Id operator()(Op op, Id a, Id b = 0, Id c = 0) { return add({op, {a, b, c}}); }

private:
    Tree& tree_;
    std::map<Node, Id> known_;
};

} // namespace downhill::algebra
