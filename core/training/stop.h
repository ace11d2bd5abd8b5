#pragma once

#include "core/model/vectors.h"
#include "core/training/plan.h"

namespace downhill {

/// When to stop. Zero turns off any test but the step limit.
struct StopTests {
    StepCount steps = 10'000;
    double lossChange = 1e-9;
    double weightChange = 0;
    double lossBelow = 0;
    int patience = 0; ///< epochs in which the error on the rows held out may fail to reach a new low

    static StopTests never() { return {std::numeric_limits<StepCount>::max(), 0, 0}; }
    /// Without the tests that end a run while it is still on its way, for those who ask where it leads.
    StopTests toTheEnd() const { return {steps, lossChange, weightChange}; }

    /// A run that the user sends on past its limit gets as many steps again.
    bool isLimit(StepCount step) const { return steps == 0 ? step == 0 : step > 0 && step % steps == 0; }

    bool operator==(const StopTests&) const = default;
};

enum class StopReason {
    None,
    Diverged,
    Separated,
    EpochDone,
    Repeats,
    LossChange,
    WeightChange,
    LossBelow,
    Patience,
    StepLimit
};

/// The error on the rows held out, at the ends of epochs.
struct HeldOutRecord {
    StepCount bestStep = 0;
    double bestLoss = std::numeric_limits<double>::infinity();
    double loss = 0;
    int staleEpochs = 0; ///< since the best one, or since the user's last change

    bool operator==(const HeldOutRecord&) const = default;
};

/// What the stop tests look at, measured from one epoch's end to the next. It holds no thresholds, so the
/// user can change those without disturbing the run.
class Watch {
public:
    Watch() = default;
    Watch(const Vector& theta, double loss);

    /// `move` is the largest change of any parameter.
    void noteStep(double move, bool wasMistake);
    void noteEpochEnd(const Vector& theta, double loss, const Training& training, bool rowsInOrder);
    void noteTestLoss(StepCount step, double loss);
    /// After the user's change, what was measured says nothing of the steps to come.
    void noteChange(const Vector& theta);
    /// The user has moved the weights, or changed the rule or the penalty, so the measuring begins afresh.
    /// The rest of an epoch is too little to judge by.
    void noteJump(const Vector& theta, double loss, bool midEpoch);

    StopReason reason(const StopTests& tests, Rule rule, StepCount step) const;

    /// An epoch has just ended, so that the figures below are fresh.
    bool measured() const { return measured_; }
    double loss() const { return loss_; }
    const Vector& parameters() const { return theta_; }
    double lossBefore() const { return lossBefore_; }
    double weightChange() const { return weightChange_; }
    int mistakesLastEpoch() const { return mistakesLastEpoch_; }
    double longestMove() const { return longestMove_; }
    int mistakesSoFar() const { return mistakes_; }
    const HeldOutRecord& heldOut() const { return heldOut_; }

    bool operator==(const Watch&) const = default;

private:
    bool returnedToAnchor(const Vector& theta);
    void dropAnchor(const Vector& theta, StepCount life);

    bool measured_ = false;
    bool isFirstEpoch_ = true;
    bool runaway_ = false;
    bool repeats_ = false;
    bool jumpedThisEpoch_ = false;
    bool jumpedLastEpoch_ = false;
    double loss_ = 0;
    double lossBefore_ = 0;
    double weightChange_ = 0;
    Vector theta_;
    int mistakes_ = 0;
    int mistakesLastEpoch_ = 0;
    double longestMove_ = 0;
    double lossCeiling_ = 0;
    double depth_ = 0; ///< how far from 0 the error began, by which a fall is measured
    double weightCeiling_ = 0;
    double startSize_ = 0;
    HeldOutRecord heldOut_;

    // Brent's search for cycles: compare with an anchor that moves up ever more rarely.
    Vector anchor_;
    double travelled_ = 0;
    StepCount anchorAge_ = 0;
    StepCount anchorLife_ = 1;
};

} // namespace downhill
