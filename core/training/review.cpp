#include "core/training/review.h"

#include "core/support/limits.h"
#include "core/support/random.h"
#include "core/support/ticks.h"

#include <cmath>

namespace downhill {
namespace {

constexpr double budgetPerTry = 5e7;
constexpr double largestBudgetPerTry = 1e9;
constexpr double fewestStepsTried = 20;

/// Tries changes on copies of a run, to find one that helps.
class Clinic {
public:
    Clinic(const Trainer& trainer, const StopTests& stop, const Verdict& verdict)
        : trainer_(trainer),
          stop_(stop),
          verdict_(verdict),
          plan_(trainer.branch().plan()),
          loss_(trainer.branch().loss()),
          steps_(
              static_cast<StepCount>(std::clamp(budgetPerTry / trainer.stepCost(), fewestStepsTried,
                                                std::max(1e4, static_cast<double>(trainer.state().step))))) {
        if (verdict.bottom.size() > 0)
            worthwhile_ = std::max(0.3 * (loss_ - verdict.bottomLoss),
                                   verdict.detail == Verdict::NearBottom ? 0 : verdict.negligible);
    }

    std::optional<Remedy> findRemedy() {
        if (fewestStepsTried * std::max(trainer_.stepCost(), plan_.problem.cost()) > largestBudgetPerTry)
            return std::nullopt;
        for (const Remedy::Kind kind : candidates())
            if (const auto remedy = tryOut(kind))
                return remedy;
        return std::nullopt;
    }

private:
    using enum Remedy::Kind;

    std::vector<Remedy::Kind> candidates() const {
        switch (verdict_.detail) {
        case Verdict::Crushed: return {WeakerPenalty};
        case Verdict::NearBottom: return {GoOn, LargerRate, SmallerRate};
        case Verdict::RateSpent: return {LongerSchedule};
        case Verdict::TargetsOutOfReach: return {LinearOutput};
        case Verdict::NoSlope:
        case Verdict::TwinNeurons: return {NewStart};
        case Verdict::ThrownIntoSaturation:
        case Verdict::DeadRelu: return {RestartSlower, ScaledInputs, NewStart};
        case Verdict::Saturated: return {GoOn, ScaledInputs, NewStart, LargerRate};
        case Verdict::BatchNoise:
        case Verdict::BatchesDisagree: return {SmallerRate, AllRows};
        case Verdict::CannotMove:
        case Verdict::OnlyValley:
        case Verdict::NoErrorLeft:
        case Verdict::NotLeastSquares: return {};
        default: break;
        }
        if (verdict_.bottom.size() == 0 && trainsThresholds(plan_.training.rule))
            return {};
        switch (verdict_.outcome) {
        case Outcome::Diverged: return {RestartSlower, NewStart};
        case Outcome::Oscillating: return {SmallerRate, RestartSlower};
        case Outcome::Saddle: return {NewStart};
        case Outcome::Plateau:
        case Outcome::StepLimit: return {LargerRate, GoOn, ScaledInputs, SmallerRate, NewStart};
        // A surface shows the other valleys of a small problem, but not those of a network.
        case Outcome::Minimum:
            return plan_.start.size() > 2 ? std::vector{NewStart} : decltype(candidates())();
        default: return {};
        }
    }

    std::optional<Remedy> tryOut(Remedy::Kind kind) {
        Plan plan = plan_;
        Training& training = plan.training;
        switch (kind) {
        case GoOn: return ifBetter(kind, 0, goOn(plan));
        case LargerRate: return largerRate();
        case SmallerRate: return smallerRate(kind, plan);
        case AllRows: training.batch = Training::allRows; return ifBetter(kind, 0, goOn(plan));
        case RestartSlower: return smallerRate(kind, plan);
        case NewStart: return newStart();
        case WeakerPenalty: return weakerPenalty();
        case LongerSchedule:
            training.period = static_cast<int>(std::min(10.0 * training.period, 1e7));
            return ifBetter(kind, training.period, restart(plan));
        case LinearOutput: return linearOutput();
        case ScaledInputs: return scaledInputs();
        }
        return std::nullopt;
    }

    /// Where a copy gets to; nowhere if it ends in trouble of its own.
    std::optional<double> run(Trainer copy, const StopTests& stop, StepCount steps) const {
        const StopReason reason = copy.runTo(copy.state().step + std::min(steps, steps_), stop);
        const Verdict ending = judge(copy, stop_, reason, budgetPerTry / 10);
        const bool troubled = ending.outcome == Outcome::Diverged || ending.detail == Verdict::CannotMove ||
                              ending.detail == Verdict::ThrownIntoSaturation ||
                              (ending.outcome == Outcome::Oscillating && !copy.batch().order);
        return troubled ? std::nullopt : std::optional(copy.loss());
    }

    std::optional<double> goOn(const Plan& plan, StepCount steps = limits::steps) const {
        State state = trainer_.state();
        state.watch.noteChange(state.parameters);
        return run({std::make_shared<const Plan>(plan), state}, StopTests::never(), steps);
    }

    std::optional<double> restart(const Plan& plan) const {
        return run(Trainer(std::make_shared<const Plan>(plan)), stop_, steps_);
    }

    std::optional<Remedy> ifBetter(Remedy::Kind kind, double setting, std::optional<double> loss) const {
        // A run that fell without end got lower than any that comes to rest.
        const double bar = verdict_.outcome == Outcome::Diverged
                               ? makeObjective(plan_.problem)->loss(plan_.start)
                               : loss_ - worthwhile_;
        return loss && *loss < bar ? std::optional(Remedy{kind, setting, *loss, loss_}) : std::nullopt;
    }

    /// It must do clearly more than going on at the same rate does.
    std::optional<Remedy> largerRate() const {
        constexpr StepCount steps = 500; // in a long run any rate would do
        const double same = goOn(plan_, steps).value_or(loss_);
        Plan plan = plan_;
        std::optional<Remedy> best;
        for (int power = 0; power < 30; ++power) {
            // Rates so small that nothing happens are passed over in long strides.
            plan.training.rate = tidy(plan.training.rate * (power < 4 || best ? 3 : 30), 1);
            const auto loss = goOn(plan, steps);
            if (!loss || *loss > (best ? best->loss - 0.1 * (loss_ - best->loss) : loss_))
                break;
            if (*loss < same - std::max(verdict_.negligible, 0.2 * (loss_ - same)))
                best = ifBetter(LargerRate, plan.training.rate, loss);
        }
        return best;
    }

    std::optional<Remedy> smallerRate(Remedy::Kind kind, Plan plan) const {
        const bool failedAtOnce = kind == RestartSlower;
        for (int tries = 0; tries < (failedAtOnce ? 20 : 4); ++tries) {
            plan.training.rate = tidy(plan.training.rate / (tries < 2 ? 2.5 : 10), 1);
            const auto loss = kind == RestartSlower ? restart(plan) : goOn(plan);
            if (const auto remedy = ifBetter(kind, plan.training.rate, loss); remedy || (loss && tries > 2))
                return verdict_.detail == Verdict::NoBottom && !comesToRest(plan) ? std::nullopt : remedy;
        }
        return std::nullopt;
    }

    bool comesToRest(const Plan& plan) const {
        Trainer copy(std::make_shared<const Plan>(plan));
        const Verdict ending = judge(copy, stop_, copy.runTo(steps_, stop_), budgetPerTry / 10);
        return ending.outcome == Outcome::Minimum || ending.detail == Verdict::NearBottom;
    }

    std::optional<Remedy> newStart() const {
        const Problem& problem = plan_.problem;
        const Vector lengths = lengthsOf(problem, plan_.start, plan_.start);
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Random random(seed);
            Plan plan = plan_;
            plan.start =
                problem.formula
                    ? lengths.unaryExpr([&random](double size) { return random.uniform(-size, size); })
                    : problem.network.randomParameters(plan.training.seed + seed);
            for (const int index : plan.training.frozen)
                plan.start[index] = trainer_.state().parameters[index];
            const auto remedy = ifBetter(NewStart, 0, restart(plan));
            if (remedy && (verdict_.outcome != Outcome::Diverged || comesToRest(plan)))
                return remedy;
        }
        return std::nullopt;
    }

    /// With crushed weights J is all but the error on the rows, so a lower J means a better fit to them.
    std::optional<Remedy> weakerPenalty() const {
        for (const double divisor : {10, 100, 1000, 1'000'000}) {
            Plan plan = plan_;
            plan.problem.penalty = {plan.problem.penalty.l1 / divisor, plan.problem.penalty.l2 / divisor};
            Trainer copy(std::make_shared<const Plan>(plan));
            if (copy.runTo(steps_, stop_) != StopReason::Diverged && copy.loss() < 0.8 * verdict_.bottomLoss)
                return Remedy{WeakerPenalty, divisor, copy.loss(), loss_};
        }
        return std::nullopt;
    }

    std::optional<Remedy> linearOutput() const {
        Plan plan = plan_;
        std::vector<Layer> layers = plan.problem.network.layers();
        layers.back().activation = Activation::Linear;
        plan.problem.network = Network(plan.problem.network.width(0), layers);
        if (std::exchange(plan.problem.loss, Loss::Quadratic) != Loss::Quadratic)
            return std::nullopt; // errors of two kinds cannot be compared
        for (int tries = 0; tries < 6; ++tries, plan.training.rate = tidy(plan.training.rate / 10))
            if (const auto remedy = ifBetter(LinearOutput, plan.training.rate, restart(plan)))
                return remedy;
        return std::nullopt;
    }

    std::optional<Remedy> scaledInputs() const {
        const DatasetPtr& data = plan_.problem.data;
        if (!data || data->scaling() != Scaling::None || data->rows() < 2)
            return std::nullopt;
        Plan plan = plan_;
        Preparation preparation = data->preparation();
        preparation.scaling = Scaling::Standard;
        plan.problem.data = std::make_shared<const Dataset>(data->examples(), preparation);
        return ifBetter(ScaledInputs, 0, restart(plan));
    }

    const Trainer& trainer_;
    const StopTests& stop_;
    const Verdict& verdict_;
    Plan plan_; ///< with today's settings from the start
    double loss_;
    StepCount steps_;
    double worthwhile_ = 0; ///< a fall in J that counts as help
};

/// Batches make the curve ragged, so the whole last fifth of the run must be above its lowest point.
std::optional<Overfitting> overfittingIn(const std::vector<Sample>& testLosses) {
    if (testLosses.empty())
        return std::nullopt;
    const Sample best = std::ranges::min(testLosses, {}, &Sample::value);
    const Sample last = testLosses.back();
    const double margin = 0.02 * best.value + 1e-4 * testLosses.front().value;
    const bool stayedUp = std::ranges::all_of(testLosses, [&](const Sample& sample) {
        return 5 * sample.step < 4 * last.step || sample.value > best.value + margin;
    });
    return stayedUp ? std::optional(Overfitting{best.step, best.value, last.value}) : std::nullopt;
}

} // namespace

Verdict review(const Trainer& trainer, const StopTests& stop, StopReason reason,
               const std::vector<Sample>& testLosses) {
    Verdict verdict = judge(trainer, stop, reason);
    if (verdict.outcome != Outcome::Diverged)
        verdict.overfitting = overfittingIn(testLosses);
    verdict.remedy = Clinic(trainer, stop, verdict).findRemedy();
    // More of the same training is no cure where it already does harm.
    if (verdict.overfitting && verdict.remedy && verdict.remedy->kind <= Remedy::LargerRate)
        verdict.remedy.reset();
    return verdict;
}

} // namespace downhill
