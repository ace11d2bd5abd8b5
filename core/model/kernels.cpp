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
    withActivation<ActivateLoop>(f, &z, &a);
}

double subtractRows(const Matrix& prediction, const Matrix& y, Matrix& miss) {
    double squares = 0;
    for (int row = 0; row < y.rows(); ++row) {
        const double* said = prediction.row(row).data();
        const double* wanted = y.row(row).data();
        double* out = miss.row(row).data();
        squares += sumAlong<double>(y.columns(), [=](int i) HWY_ATTR {
            const V difference = hn::Load(d, said + i) - hn::Load(d, wanted + i);
            hn::Store(difference, d, out + i);
            return squared(difference);
        });
    }
    return squares;
}

struct SlopeLoop {
    /// The five matrices have one shape.
    template <class F>
    static void run(const Matrix* shape, const double* a, const double* blame, double* slope, double* delta) {
        const double* z = shape->row(0).data();
        forEachRegister(*shape, [=](std::size_t i) HWY_ATTR {
            const V here = F::slope(hn::Load(d, z + i), hn::Load(d, a + i));
            hn::Store(here, d, slope + i);
            hn::Store(hn::Load(d, blame + i) * here, d, delta + i);
        });
    }
};

void slopeRows(Activation f, const Matrix& z, const Matrix& a, const Matrix& blame, Matrix& slope,
               Matrix& delta) {
    withActivation<SlopeLoop>(f, &z, a.row(0).data(), blame.row(0).data(), &slope(0, 0), &delta(0, 0));
}

void sumRows(const Matrix& delta, const LayerBlock<double>& sums) {
    for (int j = 0; j < sums.neurons; ++j)
        sums.bias(j) += sumAlong<double>(delta.columns(), [row = delta.row(j).data()](int i)
                                                              HWY_ATTR { return hn::Load(d, row + i); });
}

/// A tile of delta·aᵀ, kept in registers as in multiplyTile.
template <int Neurons, int Inputs>
HWY_INLINE void addOuterTile(const Matrix& delta, const Matrix& a, const LayerBlock<double>& sums, int neuron,
                             int input) {
    const int columns = a.columns();
    const int lanes = hn::Lanes(d);
    const std::size_t stride = a.stride();
    const double* left = delta.row(neuron).data();
    const double* right = a.row(input).data();
    V products[Neurons][Inputs];
    // The last register comes first: it alone may hold padding.
    const int last = (columns - 1) / lanes * lanes;
    const auto inUse = hn::FirstN(d, columns - last);
    for (int j = 0; j < Neurons; ++j)
        for (int k = 0; k < Inputs; ++k)
            products[j][k] = hn::IfThenElseZero(inUse, hn::Load(d, left + j * stride + last) *
                                                           hn::Load(d, right + k * stride + last));
    for (int i = 0; i < last; i += lanes)
        for (int j = 0; j < Neurons; ++j)
            for (int k = 0; k < Inputs; ++k)
                products[j][k] = hn::MulAdd(hn::Load(d, left + j * stride + i),
                                            hn::Load(d, right + k * stride + i), products[j][k]);
    for (int j = 0; j < Neurons; ++j)
        for (int k = 0; k < Inputs; ++k)
            sums.weight(neuron + j, input + k) += total(products[j][k]);
}

template <int Inputs>
HWY_INLINE void addOuterStrip(const Matrix& delta, const Matrix& a, const LayerBlock<double>& sums,
                              int input) {
    constexpr int together = 8 / std::max(Inputs, 2);
    int neuron = 0;
    for (; neuron + together <= sums.neurons; neuron += together)
        addOuterTile<together, Inputs>(delta, a, sums, neuron, input);
    for (; neuron < sums.neurons; ++neuron)
        addOuterTile<1, Inputs>(delta, a, sums, neuron, input);
}

void outerProduct(const Matrix& delta, const Matrix& a, const LayerBlock<double> sums) {
    int input = 0;
    for (; input + 4 <= sums.inputs; input += 4)
        addOuterStrip<4>(delta, a, sums, input);
    for (; input + 2 <= sums.inputs; input += 2)
        addOuterStrip<2>(delta, a, sums, input);
    if (input < sums.inputs)
        addOuterStrip<1>(delta, a, sums, input);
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
