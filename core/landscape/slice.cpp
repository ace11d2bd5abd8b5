#include "core/landscape/slice.h"

#include "core/model/activations.h"
#include "core/model/layer_algebra.h"

namespace downhill {
namespace {

/// The given rows of a matrix, as the kernels take them.
template <class Whole>
kernels::Buffer<double> bufferOf(const Whole& whole, const std::vector<int>& rows) {
    kernels::Buffer<double> buffer(std::ssize(rows), whole.cols());
    for (int j = 0; j < buffer.rows; ++j)
        Eigen::RowVectorXd::Map(buffer.row(j), buffer.columns) = whole.row(rows[j]);
    return buffer;
}

bool movesNeuron(const Network& network, const Vector& direction, int l, int neuron) {
    return !network.weights(l, direction).row(neuron).isZero(0) ||
           (network.layer(l).hasBias && network.biases(l, direction)[neuron] != 0);
}

} // namespace

Slice::Slice(const Terrain& terrain)
    : terrain(terrain),
      centre{terrain.region.x.at(0.5), terrain.region.y.at(0.5)},
      theta(terrain.plane.at(centre)),
      moving(terrain.problem.network().depth() + 1) {
    const Network& network = terrain.problem.network();
    for (int l = 1; l <= network.depth(); ++l) {
        for (int j = 0; j < network.width(l); ++j)
            if (l == network.depth() || !moving[l - 1].empty() ||
                movesNeuron(network, terrain.plane.u, l, j) || movesNeuron(network, terrain.plane.v, l, j))
                moving[l].push_back(j);
        if (moving[l].empty())
            firstLayer = l + 1;
    }
}

bool Slice::onlyOutputsMove() const {
    const Problem& problem = terrain.problem;
    return firstLayer == problem.network().depth() && problem.loss() == Loss::Quadratic &&
           problem.hasPlainOutput();
}

bool Slice::sharesExponentials() const {
    const Activation f = terrain.problem.network().output();
    return onlyOutputsMove() && (f == Activation::Sigmoid || f == Activation::Tanh);
}

kernels::SliceBlock prepareBlock(const Slice& slice, int firstRow, int count) {
    using namespace layer_algebra;
    const Problem& problem = slice.terrain.problem;
    const Plane& plane = slice.terrain.plane;
    const Network& network = problem.network();
    Signals pass(network, count);
    pass.a[0] = problem.data()->inputs().middleCols(firstRow, count);
    forward(network, slice.theta, pass);

    kernels::SliceBlock block{
        {},
        bufferOf(problem.data()->targets().middleCols(firstRow, count), slice.moving.back()),
        problem.loss(),
        slice.onlyOutputsMove(),
        slice.sharesExponentials(),
        isThreshold(network.output()) && firesOnTie(network.output())};
    for (int l = slice.firstLayer; l <= network.depth(); ++l) {
        Signal& still = pass.a[l - 1];
        for (const int k : slice.moving[l - 1])
            still.row(k).setZero();
        const auto sumsWith = [&](const Vector& parameters) {
            const auto W = network.weights(l, parameters);
            const auto b = network.biases(l, parameters);
            if (W.isZero(0) && b.isZero(0)) // as most directions are
                return kernels::Buffer<double>(std::ssize(slice.moving[l]), count);
            pass.z[l] = W * still + b;
            return bufferOf(pass.z[l], slice.moving[l]);
        };
        block.layers.push_back(
            {network.layer(l).activation, sumsWith(slice.theta), sumsWith(plane.u), sumsWith(plane.v), {}});
        for (const int j : slice.moving[l])
            for (const int k : slice.moving[l - 1]) {
                const int index = network.indexOf({l, j, k});
                block.layers.back().weights.push_back({slice.theta[index], plane.u[index], plane.v[index]});
            }
    }
    return block;
}

} // namespace downhill
