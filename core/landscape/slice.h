#pragma once

#include "core/landscape/surface.h"
#include "core/model/backpropagation.h"

namespace downhill {

/// Which neurons of a network change as one moves over a plane. The others are computed once per surface.
struct Slice {
    explicit Slice(const Terrain& terrain);

    /// Only the last layer moves, under the quadratic error, which allows quicker ways.
    bool onlyOutputsMove() const;
    /// The quickest of them is for sigmoids and tanh.
    bool sharesExponentials() const;

    const Terrain& terrain;
    PlanePoint centre;  ///< sums are worked out from here, where single precision loses least
    Vector theta;       ///< at the centre
    int firstLayer = 1; ///< the first with a moving neuron
    std::vector<std::vector<int>> moving; ///< by layer; every output counts as moving
};

/// One layer's moving neurons on a block of rows. At an offset (s, t) from the centre their sums are
///     z = base + s·perX + t·perY + W(s, t)·(the moving activations of the layer before).
struct SliceLayer {
    Matrix base;
    Matrix perX;
    Matrix perY;
};

struct SliceBlock {
    std::vector<SliceLayer> layers; ///< by layer
    Matrix targets;
};

SliceBlock prepareBlock(const Slice& slice, int firstRow, int count);

/// A band of the grid, as offsets from the centre, and where its results go.
struct GridBand {
    std::span<const double> s; ///< evenly spaced
    std::span<const double> t;
    double* sums;

    double spacing() const { return s.size() > 1 ? (s.back() - s.front()) / (s.size() - 1.0) : 0; }
};

/// Adds the errors of the block's rows to each node of the band.
void addRowErrors(const Slice& slice, const SliceBlock& block, const GridBand& band, bool singlePrecision);

} // namespace downhill
