#pragma once

#include "core/definitions/loss.h"
#include "core/kernels/block.h"

#include <span>
#include <vector>

/// The error of a network over a plane through its parameters.
namespace downhill::kernels {

/// At an offset (s, t) from the plane's centre, it is atCentre + s·perX + t·perY.
struct MovingWeight {
    double atCentre;
    double perX;
    double perY;
};

/// The neurons of one layer that change over the plane, on a block of rows. Their sums are
///     z = base + s·perX + t·perY + W(s, t)·(the moving activations of the layer before).
struct SliceLayer {
    Activation f;
    Buffer<double> base;
    Buffer<double> perX;
    Buffer<double> perY;
    std::vector<MovingWeight> weights; ///< W, row by row
};

struct SliceBlock {
    std::vector<SliceLayer> layers; ///< from the first that moves
    Buffer<double> targets;
    Loss loss;
    bool onlyOutputsMove;    ///< and under the quadratic error, which allows quicker ways
    bool sharesExponentials; ///< the quickest of them, for sigmoid and tanh
    bool firesOnTie;         ///< if the outputs are thresholds
};

/// A band of the grid, as offsets from the centre, and where its results go.
struct GridBand {
    std::span<const double> s; ///< evenly spaced
    std::span<const double> t;
    double* sums;

    double spacing() const { return s.size() > 1 ? (s.back() - s.front()) / (s.size() - 1.0) : 0; }
};

/// Adds the errors of the block's rows to each node of the band.
void addRowErrors(const SliceBlock& block, const GridBand& band, bool singlePrecision);

} // namespace downhill::kernels
