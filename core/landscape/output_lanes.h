// The quick ways to a surface on which only the last layer moves, under the quadratic error.
// Highway includes this file once per instruction set, hence the guard that toggles.
#if defined(DOWNHILL_OUTPUT_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DOWNHILL_OUTPUT_LANES
#undef DOWNHILL_OUTPUT_LANES
#else
#define DOWNHILL_OUTPUT_LANES
#endif

#include "core/landscape/slice.h"
#include "core/model/error_lanes.h"

#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace downhill::HWY_NAMESPACE {

template <class T>
MatrixOf<T> converted(const Matrix& from) {
    MatrixOf<T> to(from.rows(), from.columns());
    for (int row = 0; row < from.rows(); ++row)
        std::copy(from.row(row).begin(), from.row(row).end(), to.row(row).begin());
    return to;
}

/// The quadratic error of one output over a block, where `output(i)` gives ŷ for the register at position i.
template <class T, class Output>
HWY_INLINE double quadraticError(std::span<const T> y, const Output& output) {
    return sumAlong<T>(static_cast<int>(y.size()),
                       [&](int i)
                           HWY_ATTR { return squared(output(i) - hn::Load(Tag<T>(), y.data() + i)); }) /
           2;
}

/// Along a row of the grid a threshold flips at most once, where z = start + s·perX passes `edge`. Each
/// example notes there how its error changes, and a running sum of the changes gives the heights.
inline void sweepThresholds(const SliceLayer& layer, const Matrix& targets, int j, double edge,
                            const GridBand& band) {
    const auto columns = static_cast<double>(band.s.size());
    const double spacing = band.spacing();
    double* sum = band.sums;
    for (const double t : band.t) {
        double height = 0;
        std::vector<double> changes(band.s.size() + 1);
        for (int i = 0; i < targets.columns(); ++i) {
            const double first = layer.base(j, i) + t * layer.perY(j, i) + band.s.front() * layer.perX(j, i);
            const double rise = spacing * layer.perX(j, i);
            const double y = targets(j, i);
            const bool fires = first > edge;
            height += std::isnan(first) ? first : (fires - y) * (fires - y) / 2;
            if (const double flip = (edge - first) / rise; flip >= 0 && flip < columns && fires == (rise < 0))
                changes[static_cast<std::size_t>(flip) + 1] += fires ? y - 0.5 : 0.5 - y;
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
inline void sweepSigmoids(const SliceLayer& layer, const Matrix& targets, int j, bool isTanh,
                          const GridBand& band) {
    const Tag<float> d;
    using V = hn::Vec<Tag<float>>;
    const int count = targets.columns();
    const auto columns = static_cast<int>(band.s.size());
    const double gain = isTanh ? 2 : 1;
    const double spacing = band.spacing();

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
                *sum++ +=
                    gain * gain *
                    quadraticError<float>(rows.row(Target), FactoredSigmoid{&rows(Start, 0), &strides(c, 0)});
        }
}

/// For any other activation, a node's error is at least summed without storing anything on the way.
template <class T>
struct OutputLoop {
    template <class F>
    static void run(const SliceBlock* block, const GridBand* band) {
        const Tag<T> d;
        using V = hn::Vec<Tag<T>>;
        const MatrixOf<T> base = converted<T>(block->layers.back().base);
        const MatrixOf<T> perX = converted<T>(block->layers.back().perX);
        const MatrixOf<T> perY = converted<T>(block->layers.back().perY);
        const MatrixOf<T> y = converted<T>(block->targets);
        MatrixOf<T> start = base;
        double* sum = band->sums;
        for (const double t : band->t) {
            forEachRegister(start, [&](std::size_t i) HWY_ATTR {
                hn::Store(hn::MulAdd(all<V>(t), hn::Load(d, perY.row(0).data() + i),
                                     hn::Load(d, base.row(0).data() + i)),
                          d, &start(0, 0) + i);
            });
            for (const double s : band->s) {
                for (int j = 0; j < y.rows(); ++j)
                    *sum += quadraticError(y.row(j), [&](int i) HWY_ATTR {
                        return F::value(hn::MulAdd(all<V>(s), hn::Load(d, perX.row(j).data() + i),
                                                   hn::Load(d, &start(j, i))));
                    });
                ++sum;
            }
        }
    }
};

inline void sweepOutputs(const Slice& slice, const SliceBlock& block, const GridBand& band,
                         bool singlePrecision) {
    const Activation f = slice.terrain.problem.network.layers().back().activation;
    if (isThreshold(f))
        for (int j = 0; j < block.targets.rows(); ++j)
            sweepThresholds(block.layers.back(), block.targets, j,
                            f == Activation::Step ? tieWidth : -tieWidth, band);
    else if (!singlePrecision)
        withActivation<OutputLoop<double>>(f, &block, &band);
    else if (!slice.sharesExponentials())
        withActivation<OutputLoop<float>>(f, &block, &band);
    else
        for (int j = 0; j < block.targets.rows(); ++j)
            sweepSigmoids(block.layers.back(), block.targets, j, f == Activation::Tanh, band);
}

} // namespace downhill::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
