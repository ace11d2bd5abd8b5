// The dense product and a few helpers, for a vector register of any width and number type.
// Highway includes this file once per instruction set, hence the guard that toggles.
#if defined(DOWNHILL_MATRIX_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DOWNHILL_MATRIX_LANES
#undef DOWNHILL_MATRIX_LANES
#else
#define DOWNHILL_MATRIX_LANES
#endif

#include "core/model/kernels.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace downhill::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
using Tag = hn::CappedTag<T, registerBytes / sizeof(T)>;

template <class V>
HWY_INLINE V all(double value) {
    return hn::Set(hn::DFromV<V>(), static_cast<hn::TFromV<V>>(value));
}

template <class V>
HWY_INLINE double total(V lanes) {
    return hn::GetLane(hn::SumOfLanes(hn::DFromV<V>(), lanes));
}

/// The register at position `i` of a row, with the padding beyond `count` set to zero.
template <class V>
HWY_INLINE V upTo(V lanes, int i, int count) {
    const hn::DFromV<V> d;
    return i + static_cast<int>(hn::Lanes(d)) <= count ? lanes
                                                       : hn::IfThenElseZero(hn::FirstN(d, count - i), lanes);
}

/// Rows worked on together share each load and hide the delay of each multiply-add.
constexpr int together = 4;

template <int Count, class T>
HWY_INLINE void multiplyRows(const Factors<T> w, const MatrixOf<T>& in, MatrixOf<T>& out, int first) {
    const Tag<T> d;
    using V = hn::Vec<Tag<T>>;
    const int inputs = in.rows();
    const int columns = in.columns();
    const std::size_t inStride = in.stride();
    const std::size_t outStride = out.stride();
    const T* from = in.row(0).data();
    T* to = out.row(first).data();
    const T* factors = w.values + first * w.perOutput;
    for (int i = 0; i < columns; i += hn::Lanes(d)) {
        V sums[Count];
        for (V& sum : sums)
            sum = hn::Zero(d);
        for (int k = 0; k < inputs; ++k) {
            const V x = hn::Load(d, from + k * inStride + i);
            for (int j = 0; j < Count; ++j)
                sums[j] = hn::MulAdd(hn::Set(d, factors[j * w.perOutput + k * w.perInput]), x, sums[j]);
        }
        for (int j = 0; j < Count; ++j) {
            if (w.biases)
                sums[j] = sums[j] + hn::Set(d, w.biases[(first + j) * w.perOutput]);
            hn::Store(sums[j], d, to + j * outStride + i);
        }
    }
}

/// out = w·in + biases
template <class T>
void multiply(const Factors<T>& w, const MatrixOf<T>& in, MatrixOf<T>& out) {
    int row = 0;
    for (; row + together <= out.rows(); row += together)
        multiplyRows<together>(w, in, out, row);
    for (; row < out.rows(); ++row)
        multiplyRows<1>(w, in, out, row);
}

} // namespace downhill::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
