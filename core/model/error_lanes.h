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

    HWY_INLINE V share(V z) const {
        const Exponential<V> e = decay(z - greatest);
        return hn::IfThenElse(hn::IsFinite(z), e.above() / e.below(), z - z);
    }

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
    if (f == Activation::Softmax) // −Σ y ln ŷ
        return sumAlong<T>(z.columns(), [&](int i) HWY_ATTR {
            const SoftmaxColumn<T> column(z, i);
            const V logSum = hn::IfThenElse(hn::IsNaN(column.sum), column.sum, hn::Log(d, column.sum));
            V error = hn::Zero(d);
            for (int j = 0; j < z.rows(); ++j)
                error = hn::MulAdd(hn::Load(d, y.row(j).data() + i),
                                   column.greatest - hn::Load(d, z.row(j).data() + i) + logSum, error);
            return error;
        });
    double errors = 0;
    for (int j = 0; j < z.rows(); ++j) // −y ln ŷ − (1 − y) ln(1 − ŷ) = softplus(z) − yz
        errors += sumAlong<T>(z.columns(), [&](int i) HWY_ATTR {
            const V sums = hn::Load(d, z.row(j).data() + i);
            return hn::NegMulAdd(hn::Load(d, y.row(j).data() + i), sums, Relu::value(sums)) +
                   logOfOnePlusDecay(sums);
        });
    return errors;
}

} // namespace downhill::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
