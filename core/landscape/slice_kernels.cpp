#include "core/landscape/slice.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/landscape/slice_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/model/error_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace downhill::HWY_NAMESPACE {

template <class T>
MatrixOf<T> converted(const Matrix& from) {
    MatrixOf<T> to(from.rows(), from.columns());
    for (int row = 0; row < from.rows(); ++row)
        std::copy(from.row(row).begin(), from.row(row).end(), to.row(row).begin());
    return to;
}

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
    std::vector<T> weights; ///< from the moving neurons of the layer before
    std::vector<Varying> varying;
};

/// Adds the sums' own part to what `a` holds from the layer before, and activates in place.
struct MovingLayerLoop {
    template <class F, class T>
    static void run(MovingLayer<T>* layer, double s, double t, bool fed) {
        const Tag<T> d;
        using V = hn::Vec<Tag<T>>;
        const int columns = layer->a.columns();
        for (int j = 0; j < layer->a.rows(); ++j) {
            const T* base = layer->base.row(j).data();
            const T* perX = layer->perX.row(j).data();
            const T* perY = layer->perY.row(j).data();
            T* a = layer->a.row(j).data();
            for (int i = 0; i < columns; i += hn::Lanes(d)) {
                V z = hn::MulAdd(all<V>(s), hn::Load(d, perX + i), hn::Load(d, base + i));
                z = hn::MulAdd(all<V>(t), hn::Load(d, perY + i), z);
                hn::Store(activated<F>(fed ? z + hn::Load(d, a + i) : z), d, a + i);
            }
        }
    }
};

/// Σ miss(i)² over a row of `count` values. Two running sums hide the delay of each multiply-add.
template <class T, class Miss>
HWY_INLINE double sumOfSquares(int count, const Miss& miss) {
    const Tag<T> d;
    const int lanes = hn::Lanes(d);
    auto even = hn::Zero(d);
    auto odd = hn::Zero(d);
    int i = 0;
    for (; i + 2 * lanes <= count; i += 2 * lanes) {
        const auto first = miss.at(i);
        const auto second = miss.at(i + lanes);
        even = hn::MulAdd(first, first, even);
        odd = hn::MulAdd(second, second, odd);
    }
    for (; i < count; i += lanes) {
        const auto last = upTo(miss.at(i), i, count);
        even = hn::MulAdd(last, last, even);
    }
    return total(even + odd);
}

template <class T>
struct PlainMiss {
    const T* a;
    const T* y;

    HWY_INLINE auto at(int i) const { return hn::Load(Tag<T>(), a + i) - hn::Load(Tag<T>(), y + i); }
};

template <class T>
void sweepAnyNetwork(const Slice& slice, const SliceBlock& block, const GridBand& band) {
    std::vector<MovingLayer<T>> layers;
    for (int l = slice.firstLayer; l < static_cast<int>(block.layers.size()); ++l)
        layers.emplace_back(slice, block.layers[l], l);
    const MatrixOf<T> y = converted<T>(block.targets);
    const Problem& problem = slice.terrain.problem;
    // Softmax and cross-entropy need the last layer's sums as they are.
    const Activation output = layers.back().f;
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
                *sum += sumOfSquares<T>(y.columns(),
                                        PlainMiss<T>{layers.back().a.row(j).data(), y.row(j).data()}) /
                        2;
            ++sum;
        }
}

/// σ(z + Δz) − y, from exp(−z) and exp(−Δz).
struct FactoredMiss {
    const float* start;
    const float* stride;
    const float* y;

    HWY_INLINE auto at(int i) const {
        const Tag<float> d;
        const auto one = hn::Set(d, 1);
        const auto divisor = hn::MulAdd(hn::Load(d, start + i), hn::Load(d, stride + i), one);
        // The cap keeps quotients out of the denormal range, where some processors crawl.
        return one / hn::Min(divisor, hn::Set(d, 1e18F)) - hn::Load(d, y + i);
    }
};

/// Where only a last layer of sigmoids moves, exp(−z − Δz) = exp(−z)·exp(−Δz) lets a whole run of nodes share
/// one exponential. A run is kept so short that |Δz| ≤ 40; then clamping z to ±80 changes no result and
/// neither factor overflows. tanh takes the same way, as tanh z − y = 2·(σ(2z) − (y + 1)/2).
void sweepSigmoids(const SliceLayer& layer, const Matrix& targets, int j, bool isTanh, const GridBand& band) {
    const Tag<float> d;
    using V = hn::Vec<Tag<float>>;
    const int count = targets.columns();
    const auto columns = static_cast<int>(band.s.size());
    const double gain = isTanh ? 2 : 1;
    const double spacing = columns > 1 ? (band.s.back() - band.s.front()) / (columns - 1) : 0;

    enum Row { Base, PerX, PerY, Target, Start, RowCount };
    MatrixOf<float> rows(RowCount, count);
    double steepest = 0;
    for (int i = 0; i < count; ++i) {
        rows(Base, i) = static_cast<float>(-gain * layer.base(j, i));
        rows(PerX, i) = static_cast<float>(-gain * layer.perX(j, i));
        rows(PerY, i) = static_cast<float>(-gain * layer.perY(j, i));
        rows(Target, i) = static_cast<float>(isTanh ? (targets(j, i) + 1) / 2 : targets(j, i));
        steepest = std::max(steepest, std::abs(rows(PerX, i) * spacing));
    }
    const int run = std::min(columns, 1 + static_cast<int>(std::min(31.0, 40 / steepest)));
    MatrixOf<float> strides(run, count);
    for (int c = 0; c < run; ++c)
        for (int i = 0; i < count; i += hn::Lanes(d))
            hn::Store(hn::Exp(d, all<V>(c * spacing) * hn::Load(d, &rows(PerX, i))), d, &strides(c, i));

    double* sum = band.sums;
    for (const double t : band.t)
        for (int first = 0; first < columns; first += run) {
            for (int i = 0; i < count; i += hn::Lanes(d)) {
                V z = hn::MulAdd(all<V>(band.s[first]), hn::Load(d, &rows(PerX, i)),
                                 hn::Load(d, &rows(Base, i)));
                z = hn::MulAdd(all<V>(t), hn::Load(d, &rows(PerY, i)), z);
                hn::Store(hn::Exp(d, hn::Clamp(z, all<V>(-80), all<V>(80))), d, &rows(Start, i));
            }
            for (int c = 0; c < std::min(run, columns - first); ++c)
                *sum++ += gain * gain / 2 *
                          sumOfSquares<float>(
                              count, FactoredMiss{&rows(Start, 0), &strides(c, 0), &rows(Target, 0)});
        }
}

void sweepBand(const Slice& slice, const SliceBlock& block, const GridBand& band, bool singlePrecision) {
    const Network& network = slice.terrain.problem.network;
    const Activation last = network.layers().back().activation;
    if (!singlePrecision)
        sweepAnyNetwork<double>(slice, block, band);
    else if (!slice.sharesExponentials())
        sweepAnyNetwork<float>(slice, block, band);
    else
        for (int j = 0; j < block.targets.rows(); ++j)
            sweepSigmoids(block.layers.back(), block.targets, j, last == Activation::Tanh, band);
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
