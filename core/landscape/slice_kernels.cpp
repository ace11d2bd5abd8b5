#include "core/landscape/slice.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/landscape/slice_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/landscape/output_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace downhill::HWY_NAMESPACE {

/// A SliceLayer in the precision of the work, with room for its results.
template <class T>
struct MovingLayer {
    MovingLayer(const Slice& slice, const SliceLayer& prepared, int l)
        : f(slice.terrain.problem.network.layer(l).activation),
          base(converted<T>(prepared.base)),
          perX(converted<T>(prepared.perX)),
          perY(converted<T>(prepared.perY)),
          a(base.rows(), base.columns()) {
        const Plane& plane = slice.terrain.plane;
        const MatrixOf<T>& zeros = a;
        hasOwnMotion = perX != zeros || perY != zeros;
        for (const int j : slice.moving[l])
            for (const int k : slice.moving[l - 1]) {
                const int index = slice.terrain.problem.network.indexOf({l, j, k});
                if (plane.u[index] != 0 || plane.v[index] != 0)
                    varying.push_back({weights.size(), slice.theta[index], plane.u[index], plane.v[index]});
                weights.push_back(static_cast<T>(slice.theta[index]));
            }
    }

    struct Varying {
        std::size_t position;
        double atCentre;
        double perX;
        double perY;
    };

    Activation f;
    MatrixOf<T> base;
    MatrixOf<T> perX;
    MatrixOf<T> perY;
    MatrixOf<T> a;
    bool hasOwnMotion = true; ///< false if it only passes on the motion of the layer before
    std::vector<T> weights;   ///< from the moving neurons of the layer before
    std::vector<Varying> varying;
};

/// Adds the sums' own part to what `a` holds from the layer before, and activates in place.
struct MovingLayerLoop {
    template <class F, class T>
    static void run(MovingLayer<T>* layer, double s, double t, bool fed) {
        const Tag<T> d;
        using V = hn::Vec<Tag<T>>;
        const int columns = layer->a.columns();
        const bool hasOwnMotion = layer->hasOwnMotion;
        for (int j = 0; j < layer->a.rows(); ++j) {
            const T* base = layer->base.row(j).data();
            const T* perX = layer->perX.row(j).data();
            const T* perY = layer->perY.row(j).data();
            T* a = layer->a.row(j).data();
            for (int i = 0; i < columns; i += hn::Lanes(d)) {
                V z = hn::Load(d, base + i);
                if (hasOwnMotion)
                    z = hn::MulAdd(all<V>(t), hn::Load(d, perY + i),
                                   hn::MulAdd(all<V>(s), hn::Load(d, perX + i), z));
                hn::Store(F::value(fed ? z + hn::Load(d, a + i) : z), d, a + i);
            }
        }
    }
};

template <class T>
void sweepAnyNetwork(const Slice& slice, const SliceBlock& block, const GridBand& band) {
    std::vector<MovingLayer<T>> layers;
    for (int l = slice.firstLayer; l < static_cast<int>(block.layers.size()); ++l)
        layers.emplace_back(slice, block.layers[l], l);
    const MatrixOf<T> y = converted<T>(block.targets);
    const Problem& problem = slice.terrain.problem;
    const Activation output = layers.back().f;
    // Softmax and cross-entropy need the last layer's sums as they are.
    if (!problem.hasPlainOutput())
        layers.back().f = Activation::Linear;
    double* sum = band.sums;
    for (const double t : band.t)
        for (const double s : band.s) {
            const MatrixOf<T>* before = nullptr;
            for (MovingLayer<T>& layer : layers) {
                for (const auto& weight : layer.varying)
                    layer.weights[weight.position] =
                        static_cast<T>(weight.atCentre + s * weight.perX + t * weight.perY);
                if (before)
                    multiply(Factors<T>{layer.weights.data(), before->rows(), 1, nullptr}, *before, layer.a);
                withActivation<MovingLayerLoop>(layer.f, &layer, s, t, before != nullptr);
                before = &layer.a;
            }
            if (problem.loss == Loss::CrossEntropy) {
                *sum++ += crossEntropyOf(output, layers.back().a, y);
                continue;
            }
            if (output == Activation::Softmax)
                softmax(layers.back().a, layers.back().a);
            for (int j = 0; j < y.rows(); ++j)
                *sum += quadraticError(y.row(j), [a = &layers.back().a(j, 0)](int i)
                                                     HWY_ATTR { return hn::Load(Tag<T>(), a + i); });
            ++sum;
        }
}

void sweepBand(const Slice& slice, const SliceBlock& block, const GridBand& band, bool singlePrecision) {
    if (slice.onlyOutputsMove())
        sweepOutputs(slice, block, band, singlePrecision);
    else if (singlePrecision)
        sweepAnyNetwork<float>(slice, block, band);
    else
        sweepAnyNetwork<double>(slice, block, band);
}

} // namespace downhill::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace downhill {

HWY_EXPORT(sweepBand);

void addRowErrors(const Slice& slice, const SliceBlock& block, const GridBand& band, bool singlePrecision) {
    HWY_DYNAMIC_DISPATCH(sweepBand)(slice, block, band, singlePrecision);
}

} // namespace downhill
#endif
