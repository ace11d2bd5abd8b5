#include "core/model/vectors.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/model/vector_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/model/matrix_lanes.h"

// A Vector is not padded like a matrix's rows, so each kernel does its last few values one by one.
HWY_BEFORE_NAMESPACE();
namespace downhill::HWY_NAMESPACE {

constexpr Tag<double> wide;

HWY_INLINE int inWholeRegisters(const Vector& values) {
    return static_cast<int>(values.size() - values.size() % hn::Lanes(wide));
}

bool finiteLanes(const Vector& values) {
    const int whole = inWholeRegisters(values);
    auto finite = hn::FirstN(wide, hn::Lanes(wide));
    for (int i = 0; i < whole; i += hn::Lanes(wide))
        finite = hn::And(finite, hn::IsFinite(hn::LoadU(wide, values.data() + i)));
    return hn::AllTrue(wide, finite) && std::all_of(values.begin() + whole, values.end(),
                                                    [](double value) { return std::isfinite(value); });
}

double largestLane(const Vector& values) {
    const int whole = inWholeRegisters(values);
    auto lanes = hn::Zero(wide);
    for (int i = 0; i < whole; i += hn::Lanes(wide)) {
        const auto size = hn::Abs(hn::LoadU(wide, values.data() + i));
        lanes = hn::Max(lanes, hn::IfThenZeroElse(hn::IsNaN(size), size));
    }
    double largest = hn::GetLane(hn::MaxOfLanes(wide, lanes));
    for (const double value : std::span(values).subspan(whole))
        largest = std::max(largest, std::abs(value));
    return largest;
}

double distanceOfLanes(const Vector& a, const Vector& b) {
    const int whole = inWholeRegisters(a);
    double squares = sumAlong<double>(whole, [&](int i) HWY_ATTR {
        return squared(hn::LoadU(wide, a.data() + i) - hn::LoadU(wide, b.data() + i));
    });
    for (std::size_t i = whole; i < a.size(); ++i)
        squares += (a[i] - b[i]) * (a[i] - b[i]);
    return std::sqrt(squares);
}

void divideLanes(Vector& values, double divisor) {
    const int whole = inWholeRegisters(values);
    double* first = values.data();
    for (int i = 0; i < whole; i += hn::Lanes(wide))
        hn::StoreU(hn::LoadU(wide, first + i) / hn::Set(wide, divisor), wide, first + i);
    for (double& value : std::span(values).subspan(whole))
        value /= divisor;
}

} // namespace downhill::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace downhill {

HWY_EXPORT(finiteLanes);
HWY_EXPORT(largestLane);
HWY_EXPORT(distanceOfLanes);
HWY_EXPORT(divideLanes);

bool allFinite(const Vector& values) {
    return HWY_DYNAMIC_DISPATCH(finiteLanes)(values);
}

double largestMagnitude(const Vector& values) {
    return HWY_DYNAMIC_DISPATCH(largestLane)(values);
}

double distance(const Vector& a, const Vector& b) {
    const double quick = HWY_DYNAMIC_DISPATCH(distanceOfLanes)(a, b);
    if (!std::isinf(quick))
        return quick;
    double length = 0; // the squares overflowed, but their root need not
    for (std::size_t i = 0; i < a.size(); ++i)
        length = std::hypot(length, a[i] - b[i]);
    return length;
}

void divide(Vector& values, double divisor) {
    HWY_DYNAMIC_DISPATCH(divideLanes)(values, divisor);
}

} // namespace downhill
#endif
