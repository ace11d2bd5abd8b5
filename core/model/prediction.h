#pragma once

#include "core/model/backpropagation.h"
#include "core/model/problem.h"

namespace downhill {

/// The class that one example's outputs (or targets) stand for: with one output, 1 above ½ and else 0; with
/// several, the greatest.
int classOf(const Matrix& outputs, int example);

/// How the network does on the data at one θ.
struct Predictions {
    static constexpr int mostShown = 2000;

    std::vector<int> rows; ///< the rows to draw: all, or an even sample of very many
    Vector z;              ///< of the first output neuron, for each of `rows`
    Matrix outputs;        ///< for each of `rows`
    int right = 0;         ///< of all rows, if the network is a classifier
};
Predictions predictRows(const Problem& problem, const Vector& theta);

/// The last layer's sums and outputs for inputs in the user's units, a column per point.
struct Response {
    Matrix z;
    Matrix outputs;
};
Response respond(const Problem& problem, const Vector& theta, const Matrix& rawInputs);

} // namespace downhill
