#include "core/training/yardstick.h"

#include "core/model/objective.h"
#include "core/support/ticks.h"
#include "core/training/stop.h"

#include <cmath>

namespace downhill {
namespace {

double orOne(double size) {
    return size > 0 ? size : 1;
}

/// How large the last layer's sums need to be: about 1 for a sigmoid, and as the targets for a line.
double outputUnit(const Problem& problem, const Vector& start) {
    if (isBounded(problem.network().output()))
        return 1;
    double unit = 0;
    for (int target = 0; target < problem.data()->targetCount(); ++target)
        unit = std::max(unit, problem.data()->targetExtent(target).reach());
    return unit > 0 ? unit : orOne(largestMagnitude(start));
}

/// The quadratic error of answering each target's mean.
double typicalLossOf(const Problem& problem, const Vector& start) {
    const Matrix& y = problem.data()->targets();
    double loss = 0;
    for (Eigen::Index j = 0; j < y.rows(); ++j) // a target that never changes must give exactly 0
        if (problem.data()->targetExtent(static_cast<int>(j)).length() > 0)
            loss += (y.row(j).array() - y.row(j).mean()).square().mean() / 2;
    return problem.errorScale(problem.rows()) *
           (loss > 0 ? loss : std::pow(outputUnit(problem, start), 2) / 8);
}

} // namespace

Vector lengthsOf(const Problem& problem, const Vector& start, const Vector& theta) {
    if (!problem.hasNetwork()) {
        // A variable that happens to be near 0 borrows its length from the others, if they are not huge.
        const Vector sizes = theta.cwiseAbs().cwiseMax(start.cwiseAbs());
        return sizes.cwiseMax(std::min(orOne(largestMagnitude(sizes)), 1.0));
    }
    const Network& network = problem.network();
    const double unit = outputUnit(problem, start);
    Vector lengths(theta.size());
    for (int index = 0; index < network.parameterCount(); ++index) {
        const Place place = network.placeOf(index);
        const bool takesData = place.layer == 1 && !place.isBias();
        lengths[index] = (place.layer == network.depth() ? unit : 1) /
                         (takesData ? orOne(problem.data()->fedExtent(place.input).reach()) : 1);
    }
    return lengths.cwiseMax(theta.cwiseAbs());
}

Yardstick yardstickOf(const Problem& problem, const Vector& start, const Vector& theta) {
    return {lengthsOf(problem, start, theta), makeObjective(problem)->loss(start),
            problem.formula() ? 0 : typicalLossOf(problem, start)};
}

double suitedLossChange(const Plan& plan) {
    const Problem& problem = plan.problem;
    const double usual = StopTests().lossChange;
    const auto shareOf = [usual](double height, double share, int decades) {
        const double power = decades * std::round(std::log10(height) / decades);
        return std::abs(power) < 280 ? tidy(share * std::pow(10, power)) : usual;
    };
    if (problem.isClassifier())
        return usual / 1000; // a classifier's valley is shallow
    // A fitted line is read to six digits, and its error goes as the square of what it is off by.
    if (problem.hasNetwork())
        return shareOf(typicalLossOf(problem, plan.start), 1e-13, 1);
    Vector gradient;
    makeObjective(problem)->lossAndGradient(plan.start, gradient);
    // Only a formula that is a thousand times off the usual heights gets another number.
    return shareOf(gradient.cwiseAbs().dot(lengthsOf(problem, plan.start, plan.start)), usual, 6);
}

} // namespace downhill
