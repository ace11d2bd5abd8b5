#pragma once

#include "core/definitions/activation.h"

#include <span>
#include <vector>

/// What the engine's own arithmetic says of an activation.
namespace downhill {

/// f and f′ at each of a few points.
struct ActivationSamples {
    std::vector<double> values;
    std::vector<double> slopes;
};
ActivationSamples sampleActivation(Activation f, std::span<const double> z);

double activationAt(Activation f, double z);

/// Of a threshold: a sum of exactly 0 gets the higher class.
bool firesOnTie(Activation f);

/// The sum above which f(z) exceeds `level`; infinite if it always or never does.
double decisionSum(Activation f, double level);

} // namespace downhill
