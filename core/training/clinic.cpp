#include "core/training/clinic.h"

#include "core/support/random.h"
#include "core/support/ticks.h"

#include <cmath>

namespace downhill {
namespace {

constexpr double budgetPerTry = 5e7;
constexpr double largestBudgetPerTry = 1e9;
constexpr double fewestStepsTried = 20;
constexpr StepCount shortTry = 500; ///< for comparing rates, as in a long run any of them would do

std::vector<Remedy::Kind> remediesFor(const Verdict& verdict, const Plan& plan) {
    using enum Remedy::Kind;
    if (trainsThresholds(plan.training.rule))
        return {};
    switch (verdict.detail) {
    case Verdict::Crushed: return {WeakerPenalty};
    case Verdict::NearBottom: return {GoOn, ScaledInputs, LargerRate, SmallerRate, UseMomentum};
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
    switch (verdict.outcome) {
    case Outcome::Diverged: return {RestartSlower, NewStart};
    case Outcome::Oscillating: return {SmallerRate, RestartSlower};
    case Outcome::Saddle: return {NewStart, StepAside};
    case Outcome::Plateau:
    case Outcome::StepLimit:
        return {ScaledInputs, LargerRate, GoOn, SmallerRate, UseMomentum, UseAdam, NewStart};
    // A surface shows the other valleys of a small problem, but not those of a network.
    case Outcome::Minimum: return plan.start.size() > 2 ? std::vector{NewStart} : std::vector<Remedy::Kind>();
    default: return {};
    }
}

/// How a copy of the run fared.
struct Attempt {
    Verdict ending;
    double loss = 0;
    double lastMove = 0;
    bool isSound = false; ///< it ended in no trouble of its own
};

class Clinic {
public:
    Clinic(const Trainer& trainer, const StopTests& stop, Verdict& verdict)
        : trainer_(trainer),
          stop_(stop),
          verdict_(verdict),
          plan_(trainer.branch().plan()),
          loss_(trainer.branch().loss()),
          steps_(
              static_cast<StepCount>(std::clamp(budgetPerTry / trainer.stepCost(), fewestStepsTried,
                                                std::max(1e4, static_cast<double>(trainer.state().step))))) {
        const double visible = verdict.detail == Verdict::NearBottom ? 0 : 1e-3 * std::abs(loss_);
        if (verdict.bottom.size() > 0)
            worthwhile_ = std::max(0.3 * (loss_ - verdict.bottomLoss), std::min(verdict.negligible, visible));
    }

    void findRemedy() {
        if (fewestStepsTried * std::max(trainer_.stepCost(), plan_.problem.cost()) > largestBudgetPerTry)
            return;
        for (const Remedy::Kind kind : remediesFor(verdict_, plan_))
            if (!verdict_.remedy && !isEndless_)
                verdict_.remedy = tryOut(kind);
        if (isEndless_)
            verdict_.detail = Verdict::NoBottom;
    }

private:
    using enum Remedy::Kind;

    std::optional<Remedy> tryOut(Remedy::Kind kind) {
        Plan plan = plan_;
        Training& training = plan.training;
        switch (kind) {
        case GoOn: return ifBetter(kind, 0, goOn(plan, steps_));
        case StepAside: return stepAside();
        case LargerRate: return largerRate();
        case SmallerRate: return smallerRate();
        case AllRows: training.batch = Training::allRows; return ifBetter(kind, 0, goOn(plan, steps_));
        case UseMomentum: return otherRule(kind, Rule::Momentum, training.rate);
        case UseAdam: return otherRule(kind, Rule::Adam, 0.01);
        case RestartSlower: return restartSlower();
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

    Attempt attempt(Trainer copy, const StopTests& stop, StepCount steps) const {
        const StopReason reason = copy.runTo(copy.state().step + std::min(steps, steps_), stop);
        const Verdict ending = judge(copy, stop_, reason, budgetPerTry / 10);
        const bool troubled = ending.outcome == Outcome::Diverged || ending.detail == Verdict::CannotMove ||
                              ending.detail == Verdict::ThrownIntoSaturation ||
                              (ending.outcome == Outcome::Oscillating && !copy.batch().order);
        return {ending, copy.loss(), copy.state().watch.weightChange(), !troubled};
    }

    Attempt goOn(const Plan& plan, StepCount steps) const {
        State state = trainer_.state();
        state.watch.noteChange(state.parameters);
        if (plan.training.rule != plan_.training.rule)
            state.memory = {};
        return attempt({std::make_shared<const Plan>(plan), state}, StopTests::never(), steps);
    }

    Attempt restart(const Plan& plan) const {
        return attempt(Trainer(std::make_shared<const Plan>(plan)), stop_, steps_);
    }

    std::optional<Remedy> ifBetter(Remedy::Kind kind, double setting, const Attempt& tried) const {
        bool helps = tried.loss < loss_ - worthwhile_;
        // A formula's run that fell without end, or off an edge, may be lower than any that comes to rest.
        if (verdict_.outcome == Outcome::Diverged)
            helps = verdict_.detail != Verdict::None
                        ? tried.ending.isAtBottom()
                        : tried.loss < makeObjective(plan_.problem)->loss(plan_.start);
        return tried.isSound && helps ? std::optional(Remedy{kind, setting, tried.loss, loss_})
                                      : std::nullopt;
    }

    std::optional<Remedy> stepAside() const {
        Plan plan = plan_;
        plan.start = verdict_.bottom;
        const double loss =
            attempt(Trainer(std::make_shared<const Plan>(plan)), StopTests::never(), shortTry).loss;
        return loss < verdict_.bottomLoss ? std::optional(Remedy{StepAside, 0, loss, loss_}) : std::nullopt;
    }

    /// It must do clearly more than going on at the same rate does.
    std::optional<Remedy> largerRate() {
        const double same = goOn(plan_, shortTry).loss;
        Plan plan = plan_;
        std::optional<Remedy> best;
        for (int tries = 0; tries < 40; ++tries) {
            // Rates so small that nothing happens are passed over in long strides.
            plan.training.rate = tidy(plan.training.rate * (tries < 4 || best ? 3 : 30), 1);
            const Attempt tried = goOn(plan, shortTry);
            // Ever larger rates have only gone ever deeper.
            isEndless_ = best && tried.ending.detail == Verdict::NoBottom &&
                         loss_ - best->loss > 1e3 * (std::abs(loss_) + std::abs(same));
            if (!tried.isSound || tried.loss > (best ? best->loss - 0.1 * (loss_ - best->loss) : loss_))
                break;
            if (tried.loss < same - std::max(worthwhile_, 0.2 * (loss_ - same)))
                best = Remedy{LargerRate, plan.training.rate, tried.loss, loss_};
        }
        return isEndless_ ? std::nullopt : best;
    }

    std::optional<Remedy> smallerRate() {
        Plan plan = plan_;
        Attempt tried;
        for (const double divisor : {2.5, 10.0, 100.0}) {
            plan.training.rate = tidy(plan_.training.rate / divisor, 1);
            tried = goOn(plan, steps_);
            if (const auto remedy = ifBetter(SmallerRate, plan.training.rate, tried))
                return remedy;
        }
        // It still bounces, but the hops have shrunk with the rate.
        tried.isSound = tried.ending.outcome == Outcome::Oscillating &&
                        tried.lastMove < 0.05 * trainer_.state().watch.weightChange();
        if (tried.isSound && verdict_.outcome == Outcome::Oscillating && trainer_.isFullBatch() &&
            plan.training.rule == Rule::GradientDescent)
            verdict_.detail = Verdict::Corner;
        return ifBetter(SmallerRate, plan.training.rate, tried);
    }

    std::optional<Remedy> restartSlower() const {
        Plan plan = plan_;
        for (int tries = 0; tries < 30; ++tries) {
            plan.training.rate = tidy(plan.training.rate / (tries < 2 ? 2.5 : 10), 1);
            const Attempt tried = restart(plan);
            if (const auto remedy = ifBetter(RestartSlower, plan.training.rate, tried);
                remedy || (tried.isSound && tries > 2))
                return remedy;
        }
        return std::nullopt;
    }

    std::optional<Remedy> otherRule(Remedy::Kind kind, Rule rule, double rate) const {
        Plan plan = plan_;
        if (std::exchange(plan.training.rule, rule) != Rule::GradientDescent)
            return std::nullopt;
        plan.training.tuning = Tuning::defaultsFor(rule);
        plan.training.rate = rate;
        return ifBetter(kind, rate, goOn(plan, steps_));
    }

    std::optional<Remedy> newStart() const {
        const Problem& problem = plan_.problem;
        const Vector lengths = lengthsOf(problem, plan_.start, plan_.start);
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Random random(seed);
            Plan plan = plan_;
            plan.start =
                problem.formula()
                    ? lengths.unaryExpr([&random](double size) { return random.uniform(-size, size); })
                    : problem.network().randomParameters(plan.training.seed + seed);
            for (const int index : plan.training.frozen)
                plan.start[index] = trainer_.state().parameters[index];
            if (const auto remedy = ifBetter(NewStart, 0, restart(plan)))
                return remedy;
        }
        return std::nullopt;
    }

    /// With crushed weights J is all but the error on the rows, so a lower J means a better fit to them.
    std::optional<Remedy> weakerPenalty() const {
        Problem unpenalised = plan_.problem;
        unpenalised.fitting().penalty = {};
        const double bar =
            0.8 * std::min(verdict_.bottomLoss, makeObjective(unpenalised)->loss(verdict_.bottom));
        for (const double divisor : {10, 100, 1000, 1'000'000}) {
            Plan plan = plan_;
            plan.problem.fitting().penalty = {plan.problem.penalty().l1 / divisor,
                                              plan.problem.penalty().l2 / divisor};
            if (const double loss = restart(plan).loss; loss < bar)
                return Remedy{WeakerPenalty, divisor, loss, loss_};
        }
        return std::nullopt;
    }

    std::optional<Remedy> linearOutput() const {
        Plan plan = plan_;
        if (!definitionOf(plan.problem.loss()).suits(Activation::Linear))
            return std::nullopt;
        std::vector<Layer> layers = plan.problem.network().layers();
        layers.back().activation = Activation::Linear;
        plan.problem.fitting().network = Network(plan.problem.network().width(0), layers);
        for (int tries = 0; tries < 6; ++tries, plan.training.rate = tidy(plan.training.rate / 10))
            if (const auto remedy = ifBetter(LinearOutput, plan.training.rate, restart(plan)))
                return remedy;
        return std::nullopt;
    }

    std::optional<Remedy> scaledInputs() const {
        const DatasetPtr& data = plan_.problem.data();
        bool isOffScale = false;
        for (int k = 0; data && data->scaling() == Scaling::None && k < data->ownInputCount(); ++k) {
            const Interval& extent = data->extent(k);
            isOffScale = isOffScale || (extent.length() > 0 &&
                                        (extent.length() < 0.1 || extent.from < -10 || extent.to > 10));
        }
        if (!isOffScale)
            return std::nullopt;
        Plan plan = plan_;
        Preparation preparation = data->preparation();
        preparation.scaling = Scaling::Standard;
        plan.problem.fitting().data = std::make_shared<const Dataset>(data->examples(), preparation);
        // The rate that unscaled inputs have forced on the user may be no use afterwards.
        for (const double rate : {plan.training.rate, 0.1}) {
            plan.training.rate = rate;
            if (const auto remedy = ifBetter(ScaledInputs, rate, restart(plan)))
                return remedy;
        }
        return std::nullopt;
    }

    const Trainer& trainer_;
    const StopTests& stop_;
    Verdict& verdict_;
    Plan plan_; ///< with today's settings from the start
    double loss_;
    StepCount steps_;
    double worthwhile_ = 0; ///< a fall in J that counts as help
    bool isEndless_ = false;
};

} // namespace

void tryRemedies(const Trainer& trainer, const StopTests& stop, Verdict& verdict) {
    Clinic(trainer, stop, verdict).findRemedy();
}

} // namespace downhill
