#include "core/training/stop.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

/// A run is running away once its error, or a weight, is this many times what it began with.
constexpr double runawayFactor = 1e12;

/// A run repeats itself once it is back to within this share of the distance that it travelled.
constexpr double returnShare = 1e-10;

} // namespace

Watch::Watch(const Vector& theta, double loss)
    : loss_(loss),
      theta_(theta),
      lossCeiling_(runawayFactor * std::max(1.0, std::abs(loss))),
      depth_(std::abs(loss)),
      // Huge targets, which show in a huge error, call for huge weights.
      weightCeiling_(runawayFactor *
                     std::max({1.0, largestMagnitude(theta), 1e-6 * std::sqrt(std::abs(loss))})),
      startSize_(std::max(1.0, largestMagnitude(theta))),
      anchor_(theta) {}

void Watch::noteStep(double move, bool wasMistake) {
    measured_ = false;
    mistakes_ += wasMistake ? 1 : 0;
    runaway_ = move > weightCeiling_; // a long epoch could overflow before it ends
    travelled_ += move;
    longestMove_ = std::max(longestMove_, move);
}

void Watch::noteEpochEnd(const Vector& theta, double loss, const Training& training, bool rowsInOrder) {
    measured_ = true;
    jumpedLastEpoch_ = std::exchange(jumpedThisEpoch_, false);
    lossBefore_ = std::exchange(loss_, loss);
    weightChange_ = distance(theta, theta_);
    theta_ = theta;
    mistakesLastEpoch_ = std::exchange(mistakes_, 0);
    // A formula in large units may pass any height on its way to a minimum, so the weights must be far out
    // too.
    const double size = largestMagnitude(theta);
    if (std::exchange(isFirstEpoch_, false))
        depth_ = std::max(depth_, -loss);
    runaway_ = size > weightCeiling_ || (loss > lossCeiling_ && size > 1e2 * startSize_) ||
               (loss < -runawayFactor * depth_ && size > 1e5 * startSize_);

    // The same weights lead to the same future only if nothing else differs. A perceptron that could succeed
    // never has the same weights twice, in whatever order its rows come.
    const bool futureIsFixed = (rowsInOrder || countsMistakes(training.rule)) &&
                               training.schedule == Schedule::Constant && !hasMemory(training.rule);
    repeats_ = returnedToAnchor(theta) && futureIsFixed;
}

bool Watch::returnedToAnchor(const Vector& theta) {
    const bool returned = distance(theta, anchor_) <= returnShare * travelled_;
    if (++anchorAge_ >= anchorLife_)
        dropAnchor(theta, std::min<StepCount>(2 * anchorLife_, 1024));
    return returned;
}

void Watch::dropAnchor(const Vector& theta, StepCount life) {
    anchor_ = theta;
    anchorAge_ = 0;
    anchorLife_ = life;
    travelled_ = 0;
}

void Watch::noteTestLoss(StepCount step, double loss) {
    heldOut_.loss = loss;
    ++heldOut_.staleEpochs;
    if (loss < heldOut_.bestLoss)
        heldOut_ = {step, loss, loss, 0};
}

void Watch::noteChange(const Vector& theta) {
    heldOut_.staleEpochs = 0;
    measured_ = false;
    // The change may be the remedy, and the way back leads through the same heights.
    if (constexpr double headroom = 1e3; std::exchange(runaway_, false)) {
        lossCeiling_ = std::max(lossCeiling_, std::min(headroom * loss_, 1e300));
        weightCeiling_ = std::max(weightCeiling_, std::min(headroom * largestMagnitude(theta), 1e300));
    }
    dropAnchor(theta, 1);
}

void Watch::noteJump(const Vector& theta, double loss, bool midEpoch) {
    const Watch fresh(theta, loss);
    loss_ = loss;
    theta_ = theta;
    lossCeiling_ = std::max(lossCeiling_, fresh.lossCeiling_);
    weightCeiling_ = std::max(weightCeiling_, fresh.weightCeiling_);
    depth_ = std::max(depth_, fresh.depth_);
    startSize_ = std::max(startSize_, fresh.startSize_);
    jumpedThisEpoch_ = midEpoch;
}

StopReason Watch::reason(const StopTests& tests, Rule rule, StepCount step) const {
    if (runaway_)
        return StopReason::Diverged;
    if (measured_ && !jumpedLastEpoch_) {
        if (definitionOf(rule).finish == Finish::OneEpoch)
            return StopReason::EpochDone;
        if (countsMistakes(rule)) {
            if (mistakesLastEpoch_ == 0)
                return StopReason::Separated;
        } else if (std::abs(loss_ - lossBefore_) < tests.lossChange) {
            return StopReason::LossChange;
        } else if (weightChange_ < tests.weightChange) {
            return StopReason::WeightChange;
        }
        if (repeats_)
            return StopReason::Repeats;
    }
    // These come last, as they go on firing, and would hide the others from a run that is sent further.
    if (measured_ && stopsOnSmallChange(rule)) {
        if (tests.lossBelow != 0 && loss_ < tests.lossBelow)
            return StopReason::LossBelow;
        if (tests.patience > 0 && heldOut_.staleEpochs >= tests.patience)
            return StopReason::Patience;
    }
    return tests.isLimit(step) ? StopReason::StepLimit : StopReason::None;
}

} // namespace downhill
