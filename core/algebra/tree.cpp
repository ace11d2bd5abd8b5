#include "core/algebra/tree.h"

namespace downhill::algebra {

std::vector<double> valuesAt(const Tree& tree, std::span<const double> point) {
    std::vector<double> values;
    values.reserve(tree.size());
    for (const Node& node : tree) {
        const auto [a, b, c] = node.operands;
        if (node.inputs().empty())
            values.push_back(node.op == Op::Variable ? point[node.variable] : node.value);
        else
            values.push_back(apply(node.op, values[a], values[b], values[c]));
    }
    return values;
}

std::vector<bool> neededFor(const Tree& tree, std::span<const Id> roots) {
    std::vector<bool> needed(tree.size());
    for (const Id root : roots)
        needed[root] = true;
    for (auto id = std::ssize(tree) - 1; id >= 0; --id)
        if (needed[id])
            for (const Id input : tree[id].inputs())
                needed[input] = true;
    return needed;
}

Builder::Builder(Tree& tree) : tree_(tree) {
    for (Id id = 0; id < std::ssize(tree); ++id)
        known_.emplace(tree[id], id);
}

Id Builder::add(const Node& node) {
    const auto [place, isNew] = known_.try_emplace(node, static_cast<Id>(tree_.size()));
    if (isNew)
        tree_.push_back(node);
    return place->second;
}

} // namespace downhill::algebra
