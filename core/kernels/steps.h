#pragma once

#include "core/definitions/arithmetic.h"
#include "core/definitions/rule.h"

#include <span>

/// What a step does to each parameter.
namespace downhill::kernels {

/// Some parameters that stand together. A rule that keeps no m or v may be given none.
struct ParameterRun {
    const double* theta;
    const double* gradient;
    double* m;
    double* v;
    double* change;
    int count;
};

/// Fills in the changes, and brings the memory up to date.
void followRule(Rule rule, const LetterValues& constants, const ParameterRun& run);

/// θ += change. Returns the largest change, or NaN if some result is not finite.
double addChange(std::span<const double> change, double* theta);

} // namespace downhill::kernels
