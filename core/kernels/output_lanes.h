// The quick ways to a surface on which only the last layer moves, under the quadratic error.
// Highway includes this file once per instruction set, hence the guard that toggles.
#if defined(DOWNHILL_OUTPUT_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DOWNHILL_OUTPUT_LANES
#undef DOWNHILL_OUTPUT_LANES
#else
#define DOWNHILL_OUTPUT_LANES
#endif

#include "core/kernels/error_lanes.h"
#include "core/kernels/slices.h"

#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace downhill::kernels::HWY_NAMESPACE {

template <class T>
Buffer<T> converted(const Block<double>& from) {
    Buffer<T> to(from.rows, from.columns);
    for (int j = 0; j < from.rows; ++j)
        std::copy_n(from.row(j), from.columns, to.row(j));
    return to;
}

/// The quadratic error of one output over a block, where `output(i)` gives ŷ for the register at position i.
template <class T, class Output>
HWY_INLINE double quadraticError(const T* y, int count, const Output& output) {
    return sumAlong<T>(count,
                       [&](int i) HWY_ATTR { return squared(output(i) - hn::Load(Tag<T>(), y + i)); }) /
           2;
}

/// Along a row of the grid a threshold flips at most once, where z = start + s·perX passes `edge`. Each
/// example notes there how its error changes, and a running sum of the changes gives the heights.
inline void sweepThresholds(const SliceLayer& layer, const Block<double>& targets, int j, double edge,
                            const GridBand& band) {
    const auto columns = static_cast<double>(band.s.size());
    const double spacing = band.spacing();
    const auto [silent, firing] = definitionOf(layer.f).range;
    double* sum = band.sums;
    for (const double t : band.t) {
        double height = 0;
        std::vector<double> changes(band.s.size() + 1);
        for (int i = 0; i < targets.columns; ++i) {
            const double first = layer.base(j, i) + t * layer.perY(j, i) + band.s.front() * layer.perX(j, i);
            const double rise = spacing * layer.perX(j, i);
            const double ifSilent = (silent - targets(j, i)) * (silent - targets(j, i)) / 2;
            const double byFiring = (firing - silent) * ((firing + silent) / 2 - targets(j, i));
            const bool fires = first > edge;
            height += std::isnan(first) ? first : (fires ? ifSilent + byFiring : ifSilent);
            if (const double flip = (edge - first) / rise; flip >= 0 && flip < columns && fires == (rise < 0))
                changes[static_cast<std::size_t>(flip) + 1] += fires ? -byFiring : byFiring;
        }
        for (std::size_t column = 0; column < band.s.size(); ++column)
            *sum++ += height += changes[column];
    }
}

/// σ(z + Δz), from exp(−z) and exp(−Δz).
struct FactoredSigmoid {
    const float* start;
    const float* stride;

    HWY_INLINE auto operator()(int i) const {
        const Tag<float> d;
        const auto one = hn::Set(d, 1);
        const auto divisor = hn::MulAdd(hn::Load(d, start + i), hn::Load(d, stride + i), one);
        // The cap keeps quotients out of the denormal range, where some processors crawl.
        return one / hn::Min(divisor, hn::Set(d, 1e18F));
    }
};

/// Where only a last layer of sigmoids moves, exp(−z − Δz) = exp(−z)·exp(−Δz) lets a whole run of nodes share
/// one exponential. A run is kept so short that |Δz| ≤ 40; then clamping z to ±80 changes no result and
/// neither factor overflows. tanh takes the same way, as tanh z − y = 2·(σ(2z) − (y + 1)/2).
inline void sweepSigmoids(const SliceLayer& layer, const Block<double>& targets, int j, bool isTanh,
                          const GridBand& band) {
    const Tag<float> d;
    using V = hn::Vec<Tag<float>>;
    const int count = targets.columns;
    const auto columns = static_cast<int>(band.s.size());
    const double gain = isTanh ? 2 : 1;
    const double spacing = band.spacing();

    enum Row { Base, PerX, PerY, Target, Start, RowCount };
    const Buffer<float> rows(RowCount, count);
    double steepest = 0;
    for (int i = 0; i < count; ++i) {
        rows(Base, i) = static_cast<float>(-gain * layer.base(j, i));
        rows(PerX, i) = static_cast<float>(-gain * layer.perX(j, i));
        rows(PerY, i) = static_cast<float>(-gain * layer.perY(j, i));
        rows(Target, i) = static_cast<float>(isTanh ? (targets(j, i) + 1) / 2 : targets(j, i));
        steepest = std::max(steepest, std::abs(rows(PerX, i) * spacing));
    }
    const int run = std::min(columns, 1 + static_cast<int>(std::min(31.0, 40 / steepest)));
    const Buffer<float> strides(run, count);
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
                *sum++ += gain * gain *
                          quadraticError<float>(rows.row(Target), count,
                                                FactoredSigmoid{&rows(Start, 0), &strides(c, 0)});
        }
}

/// For any other activation, a node's error is at least summed without storing anything on the way.
template <class T>
struct OutputLoop {
    template <class F>
    static void run(const SliceBlock* block, const GridBand* band) {
        const Tag<T> d;
        using V = hn::Vec<Tag<T>>;
        const Buffer<T> base = converted<T>(block->layers.back().base);
        const Buffer<T> perX = converted<T>(block->layers.back().perX);
        const Buffer<T> perY = converted<T>(block->layers.back().perY);
        const Buffer<T> y = converted<T>(block->targets);
        const Buffer<T> start(base.rows, base.columns);
        double* sum = band->sums;
        for (const double t : band->t) {
            forEachRegister<T>(start, [&](std::size_t i) HWY_ATTR {
                hn::Store(hn::MulAdd(all<V>(t), hn::Load(d, perY.values + i), hn::Load(d, base.values + i)),
                          d, start.values + i);
            });
            for (const double s : band->s) {
                for (int j = 0; j < y.rows; ++j)
                    *sum += quadraticError<T>(y.row(j), y.columns, [&](int i) HWY_ATTR {
                        return F::value(
                            hn::MulAdd(all<V>(s), hn::Load(d, perX.row(j) + i), hn::Load(d, &start(j, i))));
                    });
                ++sum;
            }
        }
    }
};

inline void sweepOutputs(const SliceBlock& block, const GridBand& band, bool singlePrecision) {
    const SliceLayer& layer = block.layers.back();
    if (isThreshold(layer.f))
        for (int j = 0; j < block.targets.rows; ++j)
            sweepThresholds(layer, block.targets, j, block.firesOnTie ? -tieWidth : tieWidth, band);
    else if (!singlePrecision)
        withActivation<OutputLoop<double>>(layer.f, &block, &band);
    else if (!block.sharesExponentials)
        withActivation<OutputLoop<float>>(layer.f, &block, &band);
    else
        for (int j = 0; j < block.targets.rows; ++j)
            sweepSigmoids(layer, block.targets, j, layer.f == Activation::Tanh, band);
}

} // namespace downhill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
