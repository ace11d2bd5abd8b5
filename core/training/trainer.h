#pragma once

#include "core/model/objective.h"
#include "core/training/obstacle.h"
#include "core/training/rules.h"
#include "core/training/stop.h"

namespace downhill {

/// Where a run stands after some steps. With the plan, it decides all that follows.
struct State {
    StepCount step = 0;
    StepCount epoch = 0; ///< completed epochs
    int position = 0;    ///< rows of the current epoch already presented
    Vector parameters;
    RuleMemory memory;
    Watch watch;

    /// The memory that it takes, with room for the memory of any rule.
    double bytes() const;

    bool operator==(const State&) const = default;
};

class Descent;
using PlanPtr = std::shared_ptr<const Plan>;

/// The one training loop. It always has the next batch evaluated, so its error and gradient can be shown
/// before the step is taken.
class Trainer {
public:
    explicit Trainer(PlanPtr plan);
    Trainer(PlanPtr plan, const State& state);

    /// Carries on from a state that this plan produced.
    void resume(const State& state);
    /// Starts afresh from other parameters, which is cheaper than making a new trainer.
    void restart(const Vector& start);

    /// Measures from now on what these tests need and others do without: the error on the rows held out.
    void prepareFor(const StopTests& tests);

    /// Takes one step. Where that cannot be done, or would leave the finite numbers, it stays and returns
    /// false.
    bool step();
    /// As far as is known without trying.
    bool canStep() const;

    /// Steps until a stop test fires or `lastStep` is reached, and says which test it was.
    StopReason runTo(StepCount lastStep, const StopTests& tests);

    const Plan& plan() const { return *plan_; }
    const PlanPtr& sharedPlan() const { return plan_; }
    /// With the penalty that is in force.
    const Problem& problem() const { return *problem_; }
    const std::shared_ptr<const Problem>& sharedProblem() const { return problem_; }
    const State& state() const { return state_; }
    const Training& training() const { return *training_; }
    Obstacle obstacle() const;
    StopReason stopReason(const StopTests& tests) const;

    // The next step's batch, and the error and gradient on it.
    const Batch& batch() const { return batch_; }
    double batchLoss() const { return batchLoss_; }
    const Vector& gradient() const;
    /// Filled only for the rules that go row by row.
    const PresentedRow& presentedRow() const { return row_; }
    bool isFullBatch() const { return batch_.count == plan_->problem.rows(); }

    /// Roughly the multiplications in a step, as for Problem::cost.
    double stepCost() const;

    /// The error on all rows, if it is known without further work.
    std::optional<double> knownLoss() const;
    double loss();
    /// By how much the error at θ is higher now than it is under another penalty.
    double liftOver(const Penalty& other, const Vector& theta) const;

    /// What the next step will do, if it can be taken.
    Update nextUpdate() const { return previewRule(*training_, evidence(), state_.memory); }
    /// The largest change of any parameter in the last step.
    double lastMove() const { return lastMove_; }

    /// A copy that goes on from here with today's settings, blind to changes planned for later steps.
    Trainer branch() const;

    Objective& objective() { return *objective_; }

private:
    /// What a step did to the parameters.
    struct Move {
        double largest = 0;
        bool wasMistake = false;
        bool isFinite = true;
    };

    Evidence evidence() const {
        return {state_.parameters, gradient(), row_, training_->rateAt(state_.step)};
    }
    Move moveByRule();
    Move moveByDescent();
    bool leaveBatch();
    void keepFallback();
    void takeBack();
    void applyPlannedChange();
    void takeUpTraining();
    void noteTestLoss();
    bool evaluateNextBatch();
    const int* orderOfEpoch();

    PlanPtr plan_;
    std::shared_ptr<const Problem> problem_;
    std::unique_ptr<Objective> objective_;
    std::unique_ptr<Objective> onTestRows_;
    State state_;
    const Training* training_ = nullptr;
    Obstacle obstacle_;
    bool defined_ = true;
    bool overflowed_ = false;

    Batch batch_;
    double batchLoss_ = 0;
    mutable Vector gradient_;
    mutable bool hasGradient_ = false; ///< a descent has no use for it, so it waits to be asked for
    PresentedRow row_;
    Vector change_;
    double lastMove_ = 0;

    std::vector<int> order_;
    std::pair<std::uint32_t, StepCount> orderKey_{0, -1};

    std::shared_ptr<Descent> descent_; ///< set where plain descent need not write the gradient out

    // A step that overflows is taken back by replaying from a recent state.
    State fallback_;
    StepCount nextFallback_ = 0;
};

} // namespace downhill
