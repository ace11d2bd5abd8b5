#pragma once

#include "core/model/objective.h"
#include "core/training/linear_algebra.h"
#include "core/training/plan.h"

namespace downhill {

/// The error around θ as a function of an offset along the free parameters. Each is counted in its own
/// length, so an offset of 1 is far and one of 0.01 is near, whatever the units.
class Neighbourhood {
public:
    struct Spot {
        Vector offset;
        double loss = 0;
        Vector gradient;
    };

    Neighbourhood(const Problem& problem, Vector theta, std::vector<int> free, const Vector& lengths);

    int size() const { return static_cast<int>(free_.size()); }
    Vector parametersAt(const Vector& offset) const;
    double loss(const Vector& offset);
    Spot at(const Vector& offset);

    /// The Hessian times a direction: how fast the gradient changes that way.
    Vector bend(const Vector& offset, const Vector& direction);
    /// Of the Hessian, least first. Empty if the error is not finite all around.
    std::vector<Eigenpair> principalCurvatures(const Vector& offset);

    /// Differences in J up to this size are rounding.
    double noiseAt(const Spot& spot);

    /// How often the error has been worked out so far.
    int evaluations() const { return evaluations_; }

private:
    std::unique_ptr<Objective> objective_;
    Vector theta_;
    std::vector<int> free_;
    Vector lengths_;
    Vector wholeGradient_;
    int evaluations_ = 0;
};

/// The greatest curvature λ at θ. Plain full-batch descent settles in a valley only if α < 2/λ.
double greatestCurvature(const Plan& plan, const Vector& theta);

} // namespace downhill
