#include "core/model/activations.h"

#include "core/kernels/layers.h"

namespace downhill {

ActivationSamples sampleActivation(Activation f, std::span<const double> z) {
    enum Row { Sum, Value, Slope, Unused, RowCount };
    const auto count = static_cast<int>(z.size());
    const kernels::Buffer<double> rows(RowCount, count);
    std::ranges::copy(z, rows.row(Sum));
    const kernels::Block<const double> sums{rows.row(Sum), 1, count, rows.stride};
    kernels::activate(f, sums, {rows.row(Value), 1, count, rows.stride});
    kernels::multiplyBySlope(f, sums, rows.row(Value), rows.row(Sum), rows.row(Slope), rows.row(Unused));
    return {{rows.row(Value), rows.row(Value) + count}, {rows.row(Slope), rows.row(Slope) + count}};
}

double activationAt(Activation f, double z) {
    return sampleActivation(f, {&z, 1}).values[0];
}

bool firesOnTie(Activation f) {
    return activationAt(f, 0) == definitionOf(f).range.to;
}

double decisionSum(Activation f, double level) {
    Interval sums{-64, 64};
    if (activationAt(f, sums.from) > level || activationAt(f, sums.to) <= level)
        return activationAt(f, sums.from) > level ? -unbounded : unbounded;
    if (isThreshold(f))
        return 0;
    for (int halving = 0; halving < 64 && sums.length() > 0; ++halving) {
        const double middle = sums.at(0.5);
        const double value = activationAt(f, middle);
        sums = {value > level ? sums.from : middle, value < level ? sums.to : middle};
    }
    return sums.at(0.5);
}

} // namespace downhill
