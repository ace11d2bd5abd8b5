#include "core/data/generators.h"

#include "core/support/random.h"

#include <QCoreApplication>

#include <cmath>

namespace downhill {
namespace {

struct DataText {
    Q_DECLARE_TR_FUNCTIONS(DataText)
};

/// Two decimals suit a pencil.
double measured(double value) {
    return std::round(value * 100) / 100 + 0.0;
}

} // namespace

Examples generateFruit(int count, std::uint64_t seed) {
    Examples fruit{DataText::tr("Apples and pears"),
                   Matrix(2, count),
                   Matrix(1, count),
                   {DataText::tr("yellowness"), DataText::tr("roundness")},
                   {},
                   {DataText::tr("apple"), DataText::tr("pear")}};
    Random random(seed);
    for (int row = 0; row < count; ++row) {
        const bool isPear = row % 2 == 1;
        fruit.inputs(0, row) = measured((isPear ? 0.8 : -0.8) + random.bell());
        fruit.inputs(1, row) = measured((isPear ? -0.6 : 0.6) + random.bell());
        fruit.targets(0, row) = isPear ? 1 : 0;
    }
    return fruit;
}

} // namespace downhill
