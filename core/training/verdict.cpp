#include "core/training/verdict.h"

#include "core/model/prediction.h"
#include "core/support/limits.h"
#include "core/training/curvature.h"
#include "core/training/separability.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

constexpr StopTests neverStop{std::numeric_limits<StepCount>::max(), 0, 0};

/// Some more epochs, measured at their ends.
struct Stretch {
    double path = 0;  ///< the length of the way taken
    double reach = 0; ///< how far from its beginning it ever got
    Interval losses;
    double meanLoss = 0;
    bool alwaysRose = true;
    bool ranAway = false;

    bool goesToAndFro() const { return path > 3 * reach; }
};

Stretch walk(Trainer& copy, int epochs) {
    const Vector beginning = copy.state().parameters;
    Stretch stretch;
    stretch.losses = {copy.loss(), copy.loss()};
    for (int done = 0; done < epochs && !stretch.ranAway;) {
        if (copy.state().step == limits::steps)
            break;
        stretch.ranAway = !copy.step() || copy.stopReason(neverStop) == StopReason::Diverged;
        const Watch& watch = copy.state().watch;
        if (!watch.measured())
            continue;
        ++done;
        stretch.path += watch.weightChange();
        stretch.reach = std::max(stretch.reach, distance(beginning, copy.state().parameters));
        stretch.losses = stretch.losses.including(watch.loss());
        stretch.meanLoss += watch.loss() / epochs;
        stretch.alwaysRose = stretch.alwaysRose && watch.loss() > watch.lossBefore();
    }
    return stretch;
}

enum class Motion { Calm, Jitter, FadingBounce, Bounce, Runaway };

Motion probeMotion(const Trainer& trainer, StopReason reason, double budget) {
    const double affordable = budget / trainer.plan().problem.cost();
    const int epochs = static_cast<int>(std::clamp(affordable / 2, 4.0, 64.0));
    const double rounds = std::min(affordable / epochs, 64.0);
    Trainer copy = trainer.branch();
    Stretch early = walk(copy, epochs);
    Stretch late = early.ranAway ? early : walk(copy, epochs);
    // A rising error either runs away or levels off in a bounce. Follow it to see which.
    for (int round = 2; round < rounds && late.alwaysRose && !late.ranAway; ++round)
        early = std::exchange(late, walk(copy, epochs));

    const bool stoodStill = reason == StopReason::LossChange || reason == StopReason::WeightChange;
    if (late.ranAway) // a run that stopped on a saddle is judged there, not where the copy slid off to
        return stoodStill && copy.loss() < trainer.state().watch.loss() ? Motion::Calm : Motion::Runaway;
    if (late.alwaysRose && late.path > 1.0001 * early.path)
        return Motion::Runaway;

    const double roundingNoise = 1e-10 * epochs * std::max(1.0, largestMagnitude(copy.state().parameters));
    if (!late.goesToAndFro() || late.path < roundingNoise)
        return Motion::Calm;
    if (trainer.batch().order) { // shuffled batches always jitter; a bounce is more than that
        const double byChance = late.losses.length() / std::sqrt(epochs);
        if (early.meanLoss - late.meanLoss > std::max(0.02 * early.meanLoss, byChance))
            return Motion::Calm;
        return late.losses.length() > 0.5 * late.meanLoss ? Motion::FadingBounce : Motion::Jitter;
    }
    if (late.path > 0.999 * early.path)
        return Motion::Bounce;
    return late.path > 0.5 * early.path ? Motion::FadingBounce : Motion::Calm;
}

/// The ground slopes, yet each epoch ends about where the last one did: its batches undo each other.
bool batchesCancel(const Trainer& trainer) {
    const Problem& problem = trainer.plan().problem;
    const Training& training = trainer.training();
    const int batchSize = training.batchSize(problem.rows());
    if (batchSize == problem.rows() || training.shuffle || !trainer.state().watch.measured())
        return false;
    Vector gradient;
    makeObjective(problem)->lossAndGradient(trainer.state().parameters, gradient);
    for (const int index : training.frozen)
        gradient[index] = 0;
    const double expectedMove = training.rateAt(trainer.state().step) * gradient.norm();
    return trainer.state().watch.weightChange() < 0.02 * expectedMove;
}

/// Slope correction may end every epoch alike, and yet have its one weight thrown about by each row.
bool swingsWithinEpoch(const Trainer& trainer) {
    Trainer copy = trainer.branch();
    const double weight = copy.state().parameters[0];
    Interval swing{weight, weight};
    for (int row = 0; row < trainer.plan().problem.rows() && copy.step(); ++row)
        swing = swing.including(copy.state().parameters[0]);
    return swing.length() > 0.25 * std::max(std::abs(swing.from), std::abs(swing.to));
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

bool targetsAreOutOfReach(const Problem& problem) {
    const Activation f = problem.network.layers().back().activation;
    const std::vector<double> ends = sampleActivation(f, std::array{-1e300, 1e300}).values;
    for (int target = 0; target < problem.data->targetCount(); ++target)
        if (const Interval& wanted = problem.data->targetExtent(target);
            wanted.from < ends[0] || wanted.to > ends[1])
            return true;
    return false;
}

/// Looks for a cause in the network: above all a layer whose activation has next to no slope at the rows that
/// are still wrong.
Verdict::Detail whyFlat(const Trainer& trainer) {
    const Problem& problem = trainer.plan().problem;
    if (problem.formula)
        return Verdict::None;
    if (hasTwinNeurons(problem.network, trainer.state().parameters))
        return Verdict::TwinNeurons;
    if (targetsAreOutOfReach(problem))
        return Verdict::TargetsOutOfReach;
    const Network& network = problem.network;
    std::vector<double> slopes(network.depth() + 1);
    double misses = 0;
    double largestInput = 1;
    Vector gradient;
    const auto objective = makeObjective(problem);
    objective->evaluate(trainer.state().parameters, objective->allRows(), &gradient,
                        [&](int, const Signals& pass) {
                            for (int i = 0; i < pass.columns(); ++i) {
                                double miss = 0;
                                for (int j = 0; j < pass.y.rows(); ++j)
                                    miss += std::pow(pass.blame.back()(j, i), 2);
                                misses += miss;
                                for (int l = 1; l <= network.depth(); ++l)
                                    for (int j = 0; j < network.width(l); ++j)
                                        slopes[l] += miss * pass.slope[l](j, i) / network.width(l);
                                for (int k = 0; k < network.width(0); ++k)
                                    largestInput = std::max(largestInput, std::abs(pass.a[0](k, i)));
                            }
                        });
    if (misses < 0.01 * problem.rows()) // flat ground is no fault where the answers are nearly right
        return Verdict::None;
    // One step that shifts a sum by more than this can carry it right across the steep part of a sigmoid.
    const bool thrown = trainer.state().watch.longestMove() * largestInput > 4;
    for (int l = 1; l <= network.depth(); ++l) {
        const Activation f = network.layer(l).activation;
        const bool cancelled =
            l == network.depth() && problem.loss == Loss::CrossEntropy; // its δ has no f′ in it
        if ((saturates(f) || f == Activation::Softmax) && !cancelled && slopes[l] < 0.025 * misses)
            return thrown ? Verdict::ThrownIntoSaturation : Verdict::Saturated;
        if (f == Activation::Relu && slopes[l] == 0)
            return Verdict::DeadRelu;
    }
    return Verdict::None;
}

bool isFitted(const Problem& problem, const Vector& theta) {
    return problem.isClassifier() && !problem.penalty.any() &&
           givesProbabilities(problem.network.layers().back().activation) &&
           predictRows(problem, theta).right == problem.rows();
}

Verdict judgePerceptron(const Trainer& trainer, StopReason reason) {
    const Problem& problem = trainer.plan().problem;
    if (reason == StopReason::Separated)
        return {Outcome::Separated};
    if (provablyInseparable(problem.data))
        return {Outcome::Oscillating, Verdict::Inseparable};
    if (reason != StopReason::Repeats)
        return {Outcome::StepLimit};
    const bool pinned = !problem.network.layer(1).hasBias || !trainer.training().frozen.empty();
    return {Outcome::Oscillating, pinned ? Verdict::LineIsPinned : Verdict::Inseparable};
}

Verdict judgeDescent(const Trainer& trainer, StopReason reason, double budget) {
    const Problem& problem = trainer.plan().problem;
    const Vector& theta = trainer.state().parameters;
    const Motion motion = probeMotion(trainer, reason, budget);
    if (motion == Motion::Runaway)
        return {Outcome::Diverged};
    if (motion == Motion::Bounce)
        return {Outcome::Oscillating};

    const std::vector<int> free = trainer.training().freeParameters(problem.parameterCount());
    // Measuring the curvature takes two gradients for each parameter. A thorough verdict can afford many.
    const bool affordable =
        free.size() <= 3 || 2.0 * free.size() * problem.cost() <= budget * (budget < thoroughBudget ? 1 : 60);
    const Ground ground = affordable ? surveyGround(problem, theta, free) : Ground::Unchecked;
    if (ground == Ground::Bottom)
        return {Outcome::Minimum};
    if (ground == Ground::Saddle)
        return {Outcome::Saddle, !problem.formula && hasTwinNeurons(problem.network, theta)
                                     ? Verdict::TwinNeurons
                                     : Verdict::None};
    if (isFitted(problem, theta))
        return {Outcome::Fitted};
    if (motion == Motion::FadingBounce)
        return {Outcome::Oscillating, trainer.batch().order ? Verdict::BatchNoise : Verdict::FadingBounce};
    if (!problem.formula && makeObjective(problem)->loss(theta) == 0)
        return {Outcome::Minimum}; // no error can go lower

    if (trainer.training().rateAt(trainer.state().step) == 0)
        return {Outcome::Plateau, Verdict::RateSpent};

    Verdict::Detail flatness = ground == Ground::NearBottom ? Verdict::NearBottom : whyFlat(trainer);
    if (motion == Motion::Jitter && (flatness == Verdict::None || flatness == Verdict::NearBottom))
        flatness = Verdict::BatchNoise;
    if (reason == StopReason::None || reason == StopReason::StepLimit)
        return {Outcome::StepLimit, flatness};
    if (trainer.training().rule == Rule::SlopeCorrection)
        return swingsWithinEpoch(trainer) ? Verdict{Outcome::Oscillating, Verdict::RowsDisagree}
                                          : Verdict{Outcome::Plateau, Verdict::NotLeastSquares};
    if (batchesCancel(trainer))
        return {Outcome::Oscillating, Verdict::BatchesDisagree};
    if (flatness == Verdict::None && trainer.isFullBatch() && largestMagnitude(trainer.gradient()) == 0)
        return {Outcome::Plateau, Verdict::NoSlope};
    const bool unchecked = flatness == Verdict::None && ground == Ground::Unchecked;
    return {Outcome::Plateau, unchecked ? Verdict::CurvatureUnchecked : flatness};
}

Verdict judgeDivergence(const Trainer& trainer) {
    if (trainer.plan().problem.formula && trainer.batchLoss() < -1e6)
        return {Outcome::Diverged, Verdict::NoBottom};
    const bool modest =
        largestMagnitude(trainer.state().parameters) < 1e6 && std::abs(trainer.batchLoss()) < 1e6;
    return {Outcome::Diverged,
            trainer.plan().problem.formula && modest ? Verdict::LeavesDomain : Verdict::None};
}

} // namespace

Verdict judge(const Trainer& trainer, StopReason reason, double budget) {
    Verdict verdict;
    if (reason == StopReason::Diverged)
        verdict = judgeDivergence(trainer);
    else if (trainer.obstacle().kind != Obstacle::None)
        verdict = {Outcome::Plateau, Verdict::CannotMove};
    else if (trainer.training().rule == Rule::Perceptron)
        verdict = judgePerceptron(trainer, reason);
    else
        verdict = judgeDescent(trainer, reason, budget);
    verdict.reason = reason;
    return verdict;
}

} // namespace downhill
