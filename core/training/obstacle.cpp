#include "core/training/obstacle.h"

#include <algorithm>

namespace downhill {
namespace {

Obstacle obstacleToPerceptron(const Problem& problem) {
    if (problem.network.depth() > 1)
        return {Obstacle::PerceptronNeedsOneLayer};
    if (!isThreshold(problem.network.layer(1).activation))
        return {Obstacle::PerceptronNeedsThreshold};
    return {problem.data->hasClasses() ? Obstacle::None : Obstacle::PerceptronNeedsClasses};
}

Obstacle obstacleToSlopeCorrection(const Problem& problem) {
    if (problem.network != Network(1, {{1, Activation::Linear, false}}))
        return {Obstacle::SlopeNeedsLine};
    const auto x = problem.data->inputs().row(0);
    const auto zero = std::find(x.begin(), x.end(), 0.0);
    return zero == x.end()
               ? Obstacle{}
               : Obstacle{Obstacle::SlopeAtZero, problem.data->exampleOf(static_cast<int>(zero - x.begin()))};
}

/// No δ passes back through a threshold, so only the layers after the last one can learn.
bool thresholdStopsDescent(const Network& network, const Training& training) {
    int lastFree = network.parameterCount() - 1;
    while (training.isFrozen(lastFree))
        --lastFree;
    for (int l = network.placeOf(lastFree).layer; l <= network.depth(); ++l)
        if (isThreshold(network.layer(l).activation))
            return true;
    return false;
}

} // namespace

Obstacle findObstacle(const Problem& problem, const Training& training) {
    if (goesRowByRow(training.rule)) {
        if (problem.formula)
            return {Obstacle::RuleNeedsNetwork};
        const Obstacle obstacle = training.rule == Rule::Perceptron ? obstacleToPerceptron(problem)
                                                                    : obstacleToSlopeCorrection(problem);
        if (obstacle.blocksSteps())
            return obstacle;
    }
    if (static_cast<int>(training.frozen.size()) == problem.parameterCount())
        return {Obstacle::AllFrozen};
    if (!goesRowByRow(training.rule) && !problem.formula && thresholdStopsDescent(problem.network, training))
        return {Obstacle::ThresholdHasNoSlope};
    return {};
}

} // namespace downhill
