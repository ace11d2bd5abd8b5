#include "core/training/neighbourhood.h"

#include "core/model/vectors.h"
#include "core/support/random.h"
#include "core/training/yardstick.h"

#include <cmath>

namespace downhill {

Neighbourhood::Neighbourhood(const Problem& problem, Vector theta, std::vector<int> free,
                             const Vector& lengths)
    : objective_(makeObjective(problem)),
      theta_(std::move(theta)),
      free_(std::move(free)),
      lengths_(lengths(free_)) {}

Vector Neighbourhood::parametersAt(const Vector& offset) const {
    Vector theta = theta_;
    for (int i = 0; i < size(); ++i)
        theta[free_[i]] += offset[i] * lengths_[i];
    return theta;
}

double Neighbourhood::loss(const Vector& offset) {
    ++evaluations_;
    return objective_->loss(parametersAt(offset));
}

Neighbourhood::Spot Neighbourhood::at(const Vector& offset) {
    ++evaluations_;
    Spot spot{offset, objective_->lossAndGradient(parametersAt(offset), wholeGradient_), lengths_};
    for (int i = 0; i < size(); ++i)
        spot.gradient[i] *= wholeGradient_[free_[i]];
    return spot;
}

Vector Neighbourhood::bend(const Vector& offset, const Vector& direction) {
    constexpr double nudge = 1e-7;
    return (at(offset + nudge * direction).gradient - at(offset - nudge * direction).gradient) / (2 * nudge);
}

std::vector<Eigenpair> Neighbourhood::principalCurvatures(const Vector& offset) {
    std::vector<Vector> hessian;
    for (int i = 0; i < size(); ++i)
        if (!allFinite(hessian.emplace_back(bend(offset, Vector::Unit(size(), i)))))
            return {};
    return eigenpairs(hessian);
}

double Neighbourhood::noiseAt(const Spot& spot) {
    // A formula may cancel large terms, and so be far noisier than the size of its value suggests.
    double jitter = 0;
    for (const double shift : {-7e-14, 3e-14, 11e-14})
        jitter = std::max(
            jitter, std::abs(loss(spot.offset.array() + shift) - spot.loss - shift * spot.gradient.sum()));
    return 8 * jitter + 1e-14 * std::abs(spot.loss);
}

double greatestCurvature(const Plan& plan, const Vector& theta) {
    constexpr int powerIterations = 24;
    const std::vector<int> free = plan.training.freeParameters(plan.problem.parameterCount());
    if (free.empty())
        return 0;
    // Descent treats all parameters alike, so here they share one length. It is that of the one with the
    // most say, which is the one that curves most.
    const Vector lengths = lengthsOf(plan.problem, plan.start, theta)(free);
    const double length = lengths.minCoeff();
    Neighbourhood near(plan.problem, theta, free, Vector::Constant(theta.size(), length));
    const Vector here = Vector::Zero(near.size());
    double curvature = 0;
    if (near.size() <= powerIterations) {
        const auto curvatures = near.principalCurvatures(here);
        curvature = curvatures.empty() ? 0 : curvatures.back().value;
    } else {
        Random random(1);
        Vector bent = Vector::NullaryExpr(near.size(), [&random] { return random.bell(); });
        for (int round = 0; round < powerIterations; ++round) {
            const Vector direction = bent.stableNormalized();
            bent = near.bend(here, direction);
            curvature = bent.dot(direction);
        }
    }
    curvature = curvature / length / length;
    return std::isfinite(curvature) ? curvature : 0;
}

} // namespace downhill
