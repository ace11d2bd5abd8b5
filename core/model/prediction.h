#pragma once

#include "core/model/backpropagation.h"
#include "core/model/score.h"
#include "core/support/cancel.h"

namespace downhill {

/// How the network does on the training rows at one θ.
struct Predictions : Score {
    static constexpr int mostShown = 2000;

    std::vector<int> rows; ///< the rows to draw: all, or an even sample of very many
    /// Of the first output, for each of `rows`; with softmax, less ln Σ exp of the others.
    std::vector<double> z;
    Matrix outputs; ///< for each of `rows`

    // Over all the rows, or over a sample if `count` is less than their number.
    double loss = 0;
    std::vector<int> wrong;     ///< the rows that a classifier gets wrong, in order
    std::vector<int> said;      ///< the class that each of those is taken for
    std::vector<int> confusion; ///< rows by true class and then by predicted class, if each row has one class
    std::vector<int> silent;    ///< by layer: the ReLUs that put out 0 for every row
};
Predictions predictRows(const Problem& problem, const Vector& theta, bool onSample = false);

/// The same for the rows held out, without the penalty. The data must have some.
Predictions predictTestRows(const Problem& problem, const Vector& theta, bool onSample = false);

/// The outputs for any rows, which are given in the data's own units with a column for each.
Matrix outputsFor(const Problem& problem, const Vector& theta, const Matrix& ownInputs,
                  const ShareDone& report = {});

/// The way of one such row through the network, for showing: rounding noise is set to 0.
Signals passOf(const Problem& problem, const Vector& theta, std::span<const double> ownInputs);

/// The first two of the data's own inputs over a grid, with the others at their means. With one input, rows
/// repeat.
struct InputGrid {
    Interval x;
    Interval y;
    int columns = 2;
    int rows = 2; ///< the first is at the top, as in a picture
};

/// The last layer's sums, and each layer's activations, with a column for each point of the grid.
struct Response {
    Matrix z;
    std::vector<Matrix> a;
};
Response respond(const Problem& problem, const Vector& theta, const InputGrid& grid,
                 bool withHiddenLayers = false);

/// As fine a grid as a part of a frame's time allows.
int affordableGridSide(const Problem& problem, int finest);

/// The same as over a grid, for any points, given as the network is fed them.
Response respond(const Network& network, const Vector& theta, Matrix fed, bool withHiddenLayers = false);

} // namespace downhill
