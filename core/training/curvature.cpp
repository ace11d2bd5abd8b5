#include "core/training/curvature.h"

#include "core/support/random.h"
#include "core/training/linear_algebra.h"
#include "core/training/stop.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

constexpr int mostSurveyed = 300;
constexpr int mixesTried = 200;

/// The error near one point, as a function of an offset along the free parameters.
class Neighbourhood {
public:
    Neighbourhood(const Problem& problem, const Vector& theta, const std::vector<int>& free)
        : objective_(makeObjective(problem)),
          theta_(theta),
          free_(free),
          // A formula's gradient is itself a difference, and noisier.
          nudge_((problem.formula ? 1e-4 : 1e-5) * std::max(1.0, largestMagnitude(theta) / 10)) {}

    double loss(const Vector& offset) { return objective_->loss(moved(offset, 1)); }

    Vector gradient(const Vector& direction, double amount) {
        Vector whole;
        objective_->lossAndGradient(moved(direction, amount), whole);
        return whole(free_);
    }

    /// The Hessian times a unit vector: how fast the gradient changes that way.
    Vector bend(const Vector& direction) {
        return 0.5 / nudge_ * gradient(direction, nudge_) - 0.5 / nudge_ * gradient(direction, -nudge_);
    }

    /// Empty if the error is not finite all around.
    std::vector<Eigenpair> principalCurvatures() {
        std::vector<Vector> hessian;
        for (std::size_t i = 0; i < free_.size(); ++i) {
            Vector axis = Vector::Zero(std::ssize(free_));
            axis[i] = 1;
            hessian.push_back(bend(axis));
            if (!allFinite(hessian.back()))
                return {};
        }
        return eigenpairs(hessian);
    }

    Vector moved(const Vector& direction, double amount) const {
        Vector point = theta_;
        for (std::size_t i = 0; i < free_.size(); ++i)
            point[free_[i]] += amount * direction[i];
        return point;
    }

private:
    std::unique_ptr<Objective> objective_;
    const Vector& theta_;
    const std::vector<int>& free_;
    double nudge_;
};

double steepestOf(const std::vector<Eigenpair>& curvatures) {
    return std::max(-curvatures.front().value, curvatures.back().value);
}

/// Curvatures up to this size cannot be told from rounding.
double flatBelow(const Problem& problem, const std::vector<Eigenpair>& curvatures, double loss) {
    return 1e-9 * steepestOf(curvatures) + (problem.formula ? 1e-6 * std::abs(loss) : 0);
}

/// The way to where the gradient would vanish, if the ground curved everywhere as it does here.
Vector newtonStep(const std::vector<Eigenpair>& curvatures, const Vector& gradient, double flat) {
    Vector step = Vector::Zero(gradient.size());
    for (const auto& [curvature, direction] : curvatures)
        if (std::abs(curvature) > flat)
            step -= gradient.dot(direction) / curvature * direction;
    return step;
}

} // namespace

Ground surveyGround(const Problem& problem, const Vector& theta, const std::vector<int>& free) {
    if (free.size() > mostSurveyed)
        return Ground::Unchecked;
    if (free.empty())
        return Ground::Neither;
    Neighbourhood near(problem, theta, free);
    const std::vector<Eigenpair> curvatures = near.principalCurvatures();
    if (curvatures.empty())
        return Ground::Neither;
    const Vector here = Vector::Zero(std::ssize(free));
    const double loss = near.loss(here);
    const double flat = flatBelow(problem, curvatures, loss);
    if (steepestOf(curvatures) <= flat)
        return Ground::Neither;

    const Vector newton = newtonStep(curvatures, near.gradient(here, 0), flat);
    const double shortStep = 0.01 * std::max(1.0, largestMagnitude(theta) / 100);
    const double newtonLength = newton.norm();
    if (!(newtonLength <= (curvatures.front().value > flat ? 10 : 1) * shortStep))
        return Ground::Neither;

    // The tail of a steep sigmoid has a short Newton step too, so look beyond its end.
    const double level = near.loss(newton);
    const double slack = 0.01 * std::abs(loss - level) + 1e-12 * std::abs(level) + 1e-24;
    const auto rise = [&](const Vector& direction, double amount) {
        return near.loss(newton + amount * direction) - level;
    };
    if (const auto& [curvature, down] = curvatures.front(); curvature < -flat)
        return rise(down, 5 * shortStep) < 0 && rise(down, -5 * shortStep) < 0 ? Ground::Saddle
                                                                               : Ground::Neither;
    const auto firstChange = [&](const Vector& direction, double side) {
        for (int look = 0; look < 8; ++look)
            if (const double change = rise(direction, side * 5 * shortStep * std::pow(4, look));
                !(std::abs(change) <= slack))
                return change;
        return 0.0;
    };
    // Where the ground curves it must rise on both sides. A valley's floor may be level, but must not fall.
    for (const auto& [curvature, direction] : curvatures)
        for (const double side : {-1.0, 1.0})
            if (const double change = firstChange(direction, side);
                change < 0 || (change == 0 && curvature > 1e3 * flat))
                return Ground::Neither;
    // Where several directions are flat, the ground may fall along a mix of them alone, as it does from zero
    // weights.
    const auto isFlat = [flat](const Eigenpair& pair) { return pair.value <= flat; };
    Random random(1);
    for (int trial = 0; trial < mixesTried && std::ranges::count_if(curvatures, isFlat) > 1; ++trial) {
        Vector mix = here;
        for (const Eigenpair& pair : curvatures)
            mix += (isFlat(pair) ? random.uniform(-1, 1) : 0) * pair.direction;
        if (firstChange(mix, 1) < 0)
            return Ground::Saddle;
    }
    return newtonLength <= shortStep ? Ground::Bottom : Ground::NearBottom;
}

Vector bottomNear(const Problem& problem, Vector theta, const std::vector<int>& free) {
    constexpr int mostRounds = 30;
    for (int round = 0; round < mostRounds && !free.empty() && free.size() <= mostSurveyed; ++round) {
        Neighbourhood near(problem, theta, free);
        const std::vector<Eigenpair> curvatures = near.principalCurvatures();
        if (curvatures.empty())
            break;
        const Vector here = Vector::Zero(std::ssize(free));
        const double loss = near.loss(here);
        const Vector step =
            newtonStep(curvatures, near.gradient(here, 0), flatBelow(problem, curvatures, loss));
        if (!(near.loss(step) < loss))
            break;
        theta = near.moved(step, 1);
    }
    return theta;
}

double greatestCurvature(const Problem& problem, const Vector& theta, const std::vector<int>& free) {
    constexpr int powerIterations = 24;
    if (free.empty())
        return 0;
    Neighbourhood near(problem, theta, free);
    if (free.size() <= powerIterations) {
        const auto curvatures = near.principalCurvatures();
        return curvatures.empty() ? 0 : curvatures.back().value;
    }
    Random random(1);
    Vector bent(free.size());
    std::generate(bent.begin(), bent.end(), [&] { return random.bell(); });
    double curvature = 0;
    for (int round = 0; round < powerIterations && std::isnormal(bent.squaredNorm()); ++round) {
        const Vector direction = bent.normalized();
        bent = near.bend(direction);
        curvature = bent.dot(direction);
    }
    return std::isfinite(curvature) ? curvature : 0;
}

} // namespace downhill
