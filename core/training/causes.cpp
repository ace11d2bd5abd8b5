#include "core/training/causes.h"

#include "core/algebra/calculus.h"
#include "core/algebra/convexity.h"
#include "core/model/prediction.h"
#include "core/model/sampling.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

bool targetsAreOutOfReach(const Problem& problem) {
    const Interval range = definitionOf(problem.network().output()).range;
    for (int target = 0; target < problem.data()->targetCount(); ++target)
        if (const Interval& wanted = problem.data()->targetExtent(target);
            wanted.from < range.from || wanted.to > range.to)
            return true;
    return false;
}

/// All neurons of some hidden layer have the same weights in and out, and so get the same gradients for ever.
bool hasTwinNeurons(const Network& network, const Vector& theta) {
    for (int l = 1; l < network.depth(); ++l) {
        const auto in = network.weights(l, theta);
        const auto b = network.biases(l, theta);
        const auto out = network.weights(l + 1, theta);
        bool alike = in.rows() > 1;
        for (int j = 1; j < in.rows() && alike; ++j)
            alike = in.row(j) == in.row(0) && (b.size() == 0 || b[j] == b[0]) && out.col(j) == out.col(0);
        if (alike)
            return true;
    }
    return false;
}

struct SlopesAtMisses {
    double misses = 0;          ///< the sum of their squares
    std::vector<double> slopes; ///< by layer: its mean f′, summed over the rows with those squares as weights
};

SlopesAtMisses slopesAtMisses(const Problem& problem, const Vector& theta) {
    const Network& network = problem.network();
    SlopesAtMisses sums{0, std::vector<double>(network.depth() + 1)};
    const auto add = [&](int, const Signals& pass) {
        for (int i = 0; i < pass.columns(); ++i) {
            const double miss = pass.blame.back().col(i).squaredNorm();
            sums.misses += miss;
            for (int l = 1; l <= network.depth(); ++l)
                sums.slopes[l] += miss * pass.slope[l].col(i).mean();
        }
    };
    Vector gradient; // slopes are found only on the way back
    makeObjective(problem)->evaluate(theta, {0, problem.rows()}, &gradient, add);
    return sums;
}

/// Some one step shifted a sum by enough to carry it right across the steep part of a sigmoid.
bool wasThrown(const Trainer& trainer) {
    const Dataset& data = *trainer.problem().data();
    double largestInput = 1;
    for (int k = 0; k < data.inputCount(); ++k)
        largestInput = std::max(largestInput, data.fedExtent(k).reach());
    return trainer.state().watch.longestMove() * largestInput > 4;
}

} // namespace

Verdict::Detail whyFlat(const Trainer& trainer, const Yardstick& yardstick) {
    const Problem& problem = trainer.problem();
    const Network& network = problem.network();
    if (!problem.hasNetwork())
        return Verdict::None;
    if (hasTwinNeurons(network, trainer.state().parameters))
        return Verdict::TwinNeurons;
    const Problem ground = sampleOf(problem).value_or(problem);
    const auto [misses, slopes] = slopesAtMisses(ground, trainer.state().parameters);

    // Flat ground is no fault where the answers are nearly right.
    const Conventions& conventions = problem.conventions();
    if (misses / 2 / conventions.errorFactor(problem.loss()) / conventions.divisor(ground.rows()) <
        0.04 * yardstick.typicalLoss)
        return Verdict::None;
    const bool outOfReach = targetsAreOutOfReach(problem);
    for (int l = 1; l <= network.depth(); ++l) {
        const Activation f = network.layer(l).activation;
        // A matched loss leaves no f′ in the outputs' δ.
        const bool cancelled = l == network.depth() && definitionOf(problem.loss()).isMatched();
        if ((saturates(f) || f == Activation::Softmax) && !cancelled && slopes[l] < 0.025 * misses)
            return outOfReach           ? Verdict::TargetsOutOfReach
                   : wasThrown(trainer) ? Verdict::ThrownIntoSaturation
                                        : Verdict::Saturated;
        if (f == Activation::Relu && slopes[l] == 0)
            return Verdict::DeadRelu;
    }
    return outOfReach ? Verdict::TargetsOutOfReach : Verdict::None;
}

bool isFitted(const Trainer& trainer) {
    const Problem& problem = trainer.problem();
    const Vector& theta = trainer.state().parameters;
    if (!problem.isClassifier() || problem.penalty().any() || !isBounded(problem.network().output()))
        return false;
    const auto cannotGrow = [&](int index) {
        return theta[index] != 0 && problem.network().placeOf(index).layer == problem.network().depth();
    };
    return std::ranges::none_of(trainer.training().frozen, cannotGrow) &&
           predictRows(problem, theta).right == problem.rows();
}

bool isCrushed(const Trainer& trainer, const Yardstick& yardstick, const Vector& theta) {
    Problem problem = trainer.problem();
    if (!problem.penalty().any())
        return false;
    const Penalty penalty = std::exchange(problem.fitting().penalty, {});
    // L1 pulls just as hard on the smallest weight, which therefore hops to and fro across 0.
    const double hop = 2 * trainer.training().rateAt(trainer.state().step) * penalty.l1;
    Vector weightless = theta;
    double priceOfLearning = 0;
    for (const int index : trainer.training().freeParameters(problem.parameterCount())) {
        if (problem.isBias(index))
            continue;
        if (std::abs(theta[index]) > std::max(0.1 * yardstick.lengths[index], hop))
            return false;
        weightless[index] = 0;
        priceOfLearning += penalty.of(yardstick.lengths[index]);
    }
    const auto objective = makeObjective(problem);
    Vector pull;
    const double weightlessLoss = objective->lossAndGradient(weightless, pull);
    // A hop may land on a useful weight, which L1 takes away again if it pulls harder than the rows do.
    return priceOfLearning > 0.02 * yardstick.typicalLoss &&
           (objective->loss(theta) > 0.9 * weightlessLoss || largestMagnitude(pull) < penalty.l1);
}

bool hasDeadNeurons(const Problem& problem, const Vector& theta) {
    return problem.hasNetwork() &&
           std::ranges::any_of(predictRows(problem, theta).silent, [](int count) { return count > 0; });
}

bool hasOneValley(const Problem& problem) {
    if (problem.formula())
        return algebra::hasOneValley(problem.formula()->calculus->tree, problem.formula()->calculus->value);
    return problem.network().depth() == 1 &&
           (problem.loss() == Loss::CrossEntropy ||
            (problem.loss() == Loss::Quadratic && problem.network().output() == Activation::Linear));
}

} // namespace downhill
