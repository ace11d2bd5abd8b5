#include "core/model/kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/model/kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/model/error_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace downhill::HWY_NAMESPACE {

constexpr Tag<double> d;
using V = hn::Vec<Tag<double>>;

void multiplyDoubles(const Factors<double>& w, const Matrix& in, Matrix& out) {
    multiply(w, in, out);
}

double sumCrossEntropy(Activation f, const Matrix& z, const Matrix& y) {
    return crossEntropyOf(f, z, y);
}

void activateRows(Activation f, const Matrix& z, Matrix& a) {
    if (f == Activation::Softmax && z.rows() > 1)
        return softmax(z, a);
    for (int row = 0; row < z.rows(); ++row)
        withActivation<ActivateLoop>(f, z.row(row).data(), a.row(row).data(), z.columns());
}

double subtractRows(const Matrix& prediction, const Matrix& y, Matrix& miss) {
    V squares = hn::Zero(d);
    const int columns = y.columns();
    for (int row = 0; row < y.rows(); ++row) {
        const double* said = prediction.row(row).data();
        const double* wanted = y.row(row).data();
        double* out = miss.row(row).data();
        for (int i = 0; i < columns; i += hn::Lanes(d)) {
            const V difference = upTo(hn::Load(d, said + i) - hn::Load(d, wanted + i), i, columns);
            hn::Store(difference, d, out + i);
            squares = hn::MulAdd(difference, difference, squares);
        }
    }
    return total(squares);
}

struct SlopeLoop {
    template <class F>
    static void run(const double* z, const double* a, const double* blame, double* slope, double* delta,
                    int count) {
        for (int i = 0; i < count; i += hn::Lanes(d)) {
            const V here = F::slope(hn::Load(d, z + i), hn::Load(d, a + i));
            hn::Store(here, d, slope + i);
            hn::Store(hn::Load(d, blame + i) * here, d, delta + i);
        }
    }
};

void slopeRows(Activation f, const Matrix& z, const Matrix& a, const Matrix& blame, Matrix& slope,
               Matrix& delta) {
    for (int row = 0; row < z.rows(); ++row)
        withActivation<SlopeLoop>(f, z.row(row).data(), a.row(row).data(), blame.row(row).data(),
                                  slope.row(row).data(), delta.row(row).data(), z.columns());
}

void sumRows(const Matrix& delta, const LayerBlock<double>& sums) {
    const int columns = delta.columns();
    for (int j = 0; j < sums.neurons; ++j) {
        V sum = hn::Zero(d);
        for (int i = 0; i < columns; i += hn::Lanes(d))
            sum = sum + upTo(hn::Load(d, delta.row(j).data() + i), i, columns);
        sums.bias(j) += total(sum);
    }
}

template <int Count>
HWY_INLINE void addDotProducts(const double* delta, const Matrix& a, int first, double* sums) {
    const int columns = a.columns();
    const int lanes = hn::Lanes(d);
    const std::size_t stride = a.stride();
    const double* rows = a.row(first).data();
    V products[Count];
    for (V& product : products)
        product = hn::Zero(d);
    int i = 0;
    for (; i + lanes <= columns; i += lanes)
        for (int k = 0; k < Count; ++k)
            products[k] = hn::MulAdd(hn::Load(d, delta + i), hn::Load(d, rows + k * stride + i), products[k]);
    if (i < columns)
        for (int k = 0; k < Count; ++k)
            products[k] =
                products[k] + upTo(hn::Load(d, delta + i) * hn::Load(d, rows + k * stride + i), i, columns);
    for (int k = 0; k < Count; ++k)
        sums[first + k] += total(products[k]);
}

void outerProduct(const Matrix& delta, const Matrix& a, const LayerBlock<double>& sums) {
    for (int j = 0; j < sums.neurons; ++j) {
        int k = 0;
        for (; k + together <= sums.inputs; k += together)
            addDotProducts<together>(delta.row(j).data(), a, k, &sums.weight(j, 0));
        for (; k + 2 <= sums.inputs; k += 2)
            addDotProducts<2>(delta.row(j).data(), a, k, &sums.weight(j, 0));
        if (k < sums.inputs)
            addDotProducts<1>(delta.row(j).data(), a, k, &sums.weight(j, 0));
    }
}

} // namespace downhill::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace downhill {

HWY_EXPORT(multiplyDoubles);
HWY_EXPORT(activateRows);
HWY_EXPORT(sumCrossEntropy);
HWY_EXPORT(subtractRows);
HWY_EXPORT(slopeRows);
HWY_EXPORT(sumRows);
HWY_EXPORT(outerProduct);

void weightedSums(const LayerBlock<const double>& layer, const Matrix& a, Matrix& z) {
    const Factors<double> w{layer.values, layer.stride(), 1, layer.hasBias ? &layer.bias(0) : nullptr};
    HWY_DYNAMIC_DISPATCH(multiplyDoubles)(w, a, z);
}

void activate(Activation f, const Matrix& z, Matrix& a) {
    HWY_DYNAMIC_DISPATCH(activateRows)(f, z, a);
}

double crossEntropy(Activation f, const Matrix& z, const Matrix& y) {
    return HWY_DYNAMIC_DISPATCH(sumCrossEntropy)(f, z, y);
}

double subtractAndSquare(const Matrix& prediction, const Matrix& y, Matrix& miss) {
    return HWY_DYNAMIC_DISPATCH(subtractRows)(prediction, y, miss);
}

void multiplyBySlope(Activation f, const Matrix& z, const Matrix& a, const Matrix& blame, Matrix& slope,
                     Matrix& delta) {
    HWY_DYNAMIC_DISPATCH(slopeRows)(f, z, a, blame, slope, delta);
}

void sendBack(const LayerBlock<const double>& layer, const Matrix& delta, Matrix& blame) {
    const Factors<double> transposed{layer.values, 1, layer.stride(), nullptr};
    HWY_DYNAMIC_DISPATCH(multiplyDoubles)(transposed, delta, blame);
}

void addRowSums(const Matrix& delta, const LayerBlock<double>& sums) {
    if (sums.hasBias)
        HWY_DYNAMIC_DISPATCH(sumRows)(delta, sums);
}

void addOuterProduct(const Matrix& delta, const Matrix& a, const LayerBlock<double>& sums) {
    HWY_DYNAMIC_DISPATCH(outerProduct)(delta, a, sums);
}

ActivationSamples sampleActivation(Activation f, std::span<const double> z) {
    Matrix sums(1, static_cast<int>(z.size()));
    std::copy(z.begin(), z.end(), sums.row(0).begin());
    Matrix a = sums;
    Matrix slope = sums;
    Matrix unused = sums;
    activate(f, sums, a);
    multiplyBySlope(f, sums, a, sums, slope, unused);
    return {{a.row(0).begin(), a.row(0).end()}, {slope.row(0).begin(), slope.row(0).end()}};
}

} // namespace downhill
#endif
