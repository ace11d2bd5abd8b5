#include "core/landscape/slice.h"

#include <algorithm>

namespace downhill {
namespace {

bool allZero(std::span<const double> values) {
    return std::ranges::all_of(values, [](double value) { return value == 0; });
}

} // namespace

Slice::Slice(const Terrain& terrain)
    : terrain(terrain),
      centre{terrain.region.x.at(0.5), terrain.region.y.at(0.5)},
      theta(terrain.plane.at(centre)),
      moving(terrain.problem.network.depth() + 1) {
    const Network& network = terrain.problem.network;
    for (int l = 1; l <= network.depth(); ++l) {
        const auto varies = [&](const Vector& direction, int neuron) {
            const auto layer = network.block(l, direction.data());
            const double* own = &layer.weight(neuron, 0);
            return !allZero({own, own + layer.stride()});
        };
        for (int j = 0; j < network.width(l); ++j)
            if (l == network.depth() || !moving[l - 1].empty() || varies(terrain.plane.u, j) ||
                varies(terrain.plane.v, j))
                moving[l].push_back(j);
        if (moving[l].empty())
            firstLayer = l + 1;
    }
}

bool Slice::onlyOutputsMove() const {
    return firstLayer == terrain.problem.network.depth() && terrain.problem.hasPlainOutput();
}

bool Slice::sharesExponentials() const {
    return onlyOutputsMove() && saturates(terrain.problem.network.layers().back().activation);
}

SliceBlock prepareBlock(const Slice& slice, int firstRow, int count) {
    const Network& network = slice.terrain.problem.network;
    const Dataset& data = *slice.terrain.problem.data;
    const auto rowsOf = [&](const Matrix& whole) {
        Matrix part(whole.rows(), count);
        for (int k = 0; k < whole.rows(); ++k)
            std::copy_n(whole.row(k).begin() + firstRow, count, part.row(k).begin());
        return part;
    };
    Signals pass(network, count);
    pass.a[0] = rowsOf(data.inputs());
    forward(network, slice.theta, pass);

    SliceBlock block{std::vector<SliceLayer>(network.depth() + 1), rowsOf(data.targets())};
    for (int l = slice.firstLayer; l <= network.depth(); ++l) {
        Matrix& still = pass.a[l - 1];
        for (const int k : slice.moving[l - 1])
            std::fill_n(still.row(k).begin(), count, 0);
        const auto sumsWith = [&](const Vector& parameters) {
            Matrix sums(static_cast<int>(slice.moving[l].size()), count);
            const auto layer = network.block(l, parameters.data());
            if (allZero(
                    {layer.values, layer.values + layer.neurons * layer.stride()})) // as most directions are
                return sums;
            weightedSums(layer, still, pass.z[l]);
            for (int j = 0; j < sums.rows(); ++j)
                std::copy_n(pass.z[l].row(slice.moving[l][j]).begin(), count, sums.row(j).begin());
            return sums;
        };
        block.layers[l] = {sumsWith(slice.theta), sumsWith(slice.terrain.plane.u),
                           sumsWith(slice.terrain.plane.v)};
    }
    return block;
}

} // namespace downhill
