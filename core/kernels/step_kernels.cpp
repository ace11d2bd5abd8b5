#include "core/kernels/steps.h"

#include "core/definitions/rule_arithmetic.h"
#include "core/kernels/targets.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/step_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/kernels/term_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace downhill::kernels::HWY_NAMESPACE {

/// A plain loop, which the compiler widens for each instruction set. It therefore rounds alike on all.
struct RuleLoop {
    template <class R>
    static void run(const LetterValues* constants, const double* HWY_RESTRICT theta,
                    const double* HWY_RESTRICT gradient, double* HWY_RESTRICT m, double* HWY_RESTRICT v,
                    double* HWY_RESTRICT change, int count) {
        if constexpr (R::rule.needs == Needs::Gradient) {
            LetterValues given = *constants;
            for (int i = 0; i < count; ++i) {
                given[Letter::W] = theta[i];
                given[Letter::G] = gradient[i];
                given[Letter::M] = R::keepsM ? m[i] : 0;
                given[Letter::V] = R::keepsV ? v[i] : 0;
                change[i] = R::changeOfOne(given);
                if constexpr (R::keepsM)
                    m[i] = given[Letter::M];
                if constexpr (R::keepsV)
                    v[i] = given[Letter::V];
            }
        }
    }
};

void followRuleLanes(Rule rule, const LetterValues& constants, const ParameterRun& run) {
    withDefinition<RuleLoop, RuleArithmetic>(rule, &constants, run.theta, run.gradient, run.m, run.v,
                                             run.change, run.count);
}

double addChangeLanes(std::span<const double> change, double* theta) {
    const Tag<double> d;
    std::size_t i = 0;
    double largest = 0;
    bool isFinite = true;
    if (change.size() >= hn::Lanes(d)) {
        auto sizes = hn::Zero(d);
        auto finite = hn::FirstN(d, hn::Lanes(d));
        for (; i + hn::Lanes(d) <= change.size(); i += hn::Lanes(d)) {
            const auto amount = hn::LoadU(d, change.data() + i);
            const auto sum = hn::LoadU(d, theta + i) + amount;
            hn::StoreU(sum, d, theta + i);
            sizes = hn::Max(sizes, hn::Abs(amount));
            finite = hn::And(finite, hn::IsFinite(sum));
        }
        largest = hn::GetLane(hn::MaxOfLanes(d, sizes));
        isFinite = hn::AllTrue(d, finite);
    }
    for (; i < change.size(); ++i) {
        theta[i] += change[i];
        largest = std::max(largest, std::abs(change[i]));
        isFinite = isFinite && std::isfinite(theta[i]);
    }
    return isFinite ? largest : NAN;
}

} // namespace downhill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace downhill::kernels {

HWY_EXPORT(followRuleLanes);
HWY_EXPORT(addChangeLanes);

void followRule(Rule rule, const LetterValues& constants, const ParameterRun& run) {
    HWY_DYNAMIC_DISPATCH(followRuleLanes)(rule, constants, run);
}

double addChange(std::span<const double> change, double* theta) {
    return HWY_DYNAMIC_DISPATCH(addChangeLanes)(change, theta);
}

} // namespace downhill::kernels
#endif
