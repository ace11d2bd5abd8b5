// Softmax and the error of a block of rows, for a vector register of any width and number type.
// Highway includes this file once per instruction set, hence the guard that toggles.
#if defined(DOWNHILL_ERROR_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DOWNHILL_ERROR_LANES
#undef DOWNHILL_ERROR_LANES
#else
#define DOWNHILL_ERROR_LANES
#endif

#include "core/model/activation_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace downhill::HWY_NAMESPACE {

/// A column's sums, seen from the greatest of them so that no exponential overflows.
template <class T>
struct SoftmaxColumn {
    using V = hn::Vec<Tag<T>>;

    HWY_INLINE SoftmaxColumn(const MatrixOf<T>& z, int i)
        : greatest(hn::Load(Tag<T>(), z.row(0).data() + i)), sum(all<V>(0)) {
        for (int j = 1; j < z.rows(); ++j)
            greatest = hn::Max(greatest, hn::Load(Tag<T>(), z.row(j).data() + i));
        for (int j = 0; j < z.rows(); ++j)
            sum = sum + share(hn::Load(Tag<T>(), z.row(j).data() + i));
    }

    HWY_INLINE V share(V z) const { return hn::IfThenElse(hn::IsFinite(z), decay(z - greatest), z - z); }

    V greatest;
    V sum;
};

/// `a` may be `z` itself.
template <class T>
void softmax(const MatrixOf<T>& z, MatrixOf<T>& a) {
    const Tag<T> d;
    for (int i = 0; i < z.columns(); i += hn::Lanes(d)) {
        const SoftmaxColumn<T> column(z, i);
        for (int j = 0; j < z.rows(); ++j)
            hn::Store(column.share(hn::Load(d, z.row(j).data() + i)) / column.sum, d, a.row(j).data() + i);
    }
}

/// The cross-entropy summed over a block. It is worked out from z, as ln ŷ is not finite once ŷ rounds to 0.
template <class T>
double crossEntropyOf(Activation f, const MatrixOf<T>& z, const MatrixOf<T>& y) {
    const Tag<T> d;
    using V = hn::Vec<Tag<T>>;
    V sum = hn::Zero(d);
    for (int i = 0; i < z.columns(); i += hn::Lanes(d)) {
        V error = hn::Zero(d);
        if (f == Activation::Softmax) { // −Σ y ln ŷ
            const SoftmaxColumn<T> column(z, i);
            const V logSum = hn::IfThenElse(hn::IsNaN(column.sum), column.sum, hn::Log(d, column.sum));
            for (int j = 0; j < z.rows(); ++j)
                error = hn::MulAdd(hn::Load(d, y.row(j).data() + i),
                                   column.greatest - hn::Load(d, z.row(j).data() + i) + logSum, error);
        } else { // −y ln ŷ − (1 − y) ln(1 − ŷ) = softplus(z) − yz
            for (int j = 0; j < z.rows(); ++j) {
                const V sums = hn::Load(d, z.row(j).data() + i);
                error = error + (hn::NegMulAdd(hn::Load(d, y.row(j).data() + i), sums, Relu::value(sums)) +
                                 hn::Log1p(d, decay(sums)));
            }
        }
        sum = sum + upTo(error, i, z.columns());
    }
    return total(sum);
}

} // namespace downhill::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
