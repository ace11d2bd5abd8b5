#pragma once

#include "core/algebra/tree.h"

namespace downhill::algebra {

/// A tree made ready to be worked out many times: only the steps that some roots need, with constants worked
/// out beforehand and small whole powers as products.
struct Tape {
    struct Step {
        Op op;
        int result;
        std::array<int, 3> operands;
    };

    Tape(const Tree& tree, std::span<const Id> roots, int variables);

    /// Takes the first `count` steps. `work` begins as a copy of `cells`, with the point put in front.
    void run(std::span<double> work, std::size_t count) const;

    std::vector<double> cells; ///< the variables, and then constants and room for each step's result
    std::vector<Step> steps;
    std::vector<int> results;     ///< the cell of each root
    std::size_t stepsToFirst = 0; ///< enough for the first root, if the others come after it in the tree
};

/// The points origin + x·u + y·v, for each x and y.
struct Grid {
    std::span<const double> origin;
    std::span<const double> u;
    std::span<const double> v;
    std::span<const double> x;
    std::span<const double> y;
};

/// Writes the tape's first result at every point, with a row for each y.
void sweep(const Tape& tape, const Grid& grid, std::span<double> heights);

} // namespace downhill::algebra
