#pragma once

#include "core/explain/expression.h"
#include "core/explain/phases.h"
#include "core/training/frame.h"

namespace downhill {

/// A matrix of numbers under its symbol or, with no cells, a sign between matrices.
struct MatrixTerm {
    static constexpr int mostShown = 8; ///< rows and columns

    Math symbol;
    std::vector<std::vector<Quantity>> cells = {};
    bool isCut = false; ///< it has more rows or columns than are given
    int nesting = 0;    ///< 1 opens a bracket, and −1 closes it
};
using MatrixEquation = std::vector<MatrixTerm>;

/// A phase of the next step as equations between whole matrices. Phases that cover every layer are shown for
/// `layer`. The frame must have a network and a next step.
std::vector<MatrixEquation> matrixForm(const Frame& frame, const Phase& phase, int layer);

/// With each matrix in its numbers, under its symbol.
Math matrixMath(const MatrixEquation& equation, int decimals);

} // namespace downhill
