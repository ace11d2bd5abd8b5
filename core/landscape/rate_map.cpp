#include "core/landscape/rate_map.h"

#include "core/support/ticks.h"
#include "core/training/causes.h"
#include "core/training/neighbourhood.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

constexpr int ratesTried = 37;
constexpr int halvings = 5;
constexpr double budgetPerRate = 2e7;
constexpr double largestBudgetPerRate = 4e8;

struct Trial {
    double rate;
    Verdict verdict;
    StepCount steps;
    double loss;
    double peak; ///< the highest J on the way
    Vector end;
    Fate fate = Fate::TooSlow;
    bool arrived = false; ///< it ended at a goal, and not merely low

    bool isStuck() const {
        return verdict.detail == Verdict::Saturated || verdict.detail == Verdict::DeadRelu ||
               verdict.detail == Verdict::NoSlope;
    }
};

Fate fateOf(const Verdict& verdict) {
    switch (verdict.outcome) {
    case Outcome::Diverged: return Fate::Diverges;
    case Outcome::Oscillating: return Fate::Bounces;
    case Outcome::Plateau:
    case Outcome::StepLimit: break;
    default: return Fate::Settles;
    }
    switch (verdict.detail) {
    case Verdict::NearBottom:
    case Verdict::NotLeastSquares: return Fate::Settles;
    case Verdict::BatchNoise: return Fate::Bounces;
    case Verdict::ThrownIntoSaturation:
    case Verdict::DeadRelu: return Fate::Saturates;
    default: return Fate::TooSlow;
    }
}

class RateTrials {
public:
    explicit RateTrials(const RateQuestion& question)
        : question_(question), plan_{question.problem, question.start, question.training} {
        Trainer trainer = trainerAt(1);
        startLoss_ = trainer.loss();
        constexpr double fewestSteps = 40;
        // However small the batches, a verdict takes whole passes over the rows.
        if (fewestSteps * std::max(trainer.stepCost(), question.problem.cost()) > largestBudgetPerRate ||
            trainer.obstacle().kind != Obstacle::None ||
            definitionOf(question.training.rule).finish == Finish::OneEpoch)
            return;
        steps_ = static_cast<StepCount>(std::clamp(budgetPerRate / trainer.stepCost(), fewestSteps, 2000.0));
        wasFitted_ = !goesRowByRow(question.training.rule) && isFitted(trainer);
        wasNear_ = judge(trainerAt(question.rates.from), question.stop, StopReason::None, budgetPerRate / 4)
                       .detail == Verdict::NearBottom;
    }

    bool arePossible() const { return steps_ > 0; }

    Trial run(double rate) const {
        Trainer trainer = trainerAt(rate);
        StopTests stop = question_.stop.toTheEnd();
        stop.steps = question_.state.step + steps_;
        double peak = startLoss_;
        StopReason reason = StopReason::None;
        while (reason == StopReason::None && trainer.canStep()) {
            reason = trainer.runTo(trainer.state().step + 1, stop);
            peak = std::max(peak, trainer.knownLoss().value_or(peak));
        }
        Trial trial{rate,
                    judge(trainer, stop, reason, budgetPerRate / 4),
                    trainer.state().step - question_.state.step,
                    trainer.loss(),
                    peak,
                    trainer.state().parameters};
        // Where every row is right already, or the bottom near, keeping it so is no arrival.
        const bool stayed =
            (wasFitted_ && trial.verdict.outcome == Outcome::Fitted) ||
            (wasNear_ && trial.verdict.detail == Verdict::NearBottom && reason == StopReason::StepLimit);
        trial.fate = stayed ? Fate::TooSlow : fateOf(trial.verdict);
        // Short steps of descent do not climb, though a perceptron's may.
        const bool climbed =
            trial.loss > startLoss_ + 1e-9 * std::abs(startLoss_) + trial.verdict.negligible ||
            (wasFitted_ && peak > 2 * startLoss_);
        if (trial.fate == Fate::TooSlow && !goesRowByRow(question_.training.rule) && climbed)
            trial.fate = trial.isStuck() ? Fate::Saturates : Fate::Bounces;
        trial.arrived = trial.fate == Fate::Settles;
        return withoutFalsePromise(compared(std::move(trial)));
    }

    /// Some fates show only beside those of the other rates. From now on every trial is judged so.
    void compare(std::vector<Trial>& trials) {
        double lowest = startLoss_;
        for (const Trial& trial : trials)
            lowest = trial.fate == Fate::TooSlow ? std::min(lowest, trial.loss) : lowest;
        // A large network reaches no minimum in so few steps. Then the rates that get nearly as low as the
        // best count as the good ones. With every row right there is no hurry, and any fair progress does.
        if (std::ranges::none_of(trials, &Trial::arrived) &&
            lowest < startLoss_ - 1e-3 * std::abs(startLoss_))
            lowEnough_ = lowest + (wasFitted_ ? 0.9 : 0.1) * (startLoss_ - lowest);
        // “Too slow” promises that a larger rate does better.
        largestGood_ = 0;
        for (const Trial& trial : trials)
            if (!trial.isStuck() &&
                (trial.arrived || (trial.fate == Fate::TooSlow && trial.loss < startLoss_)))
                largestGood_ = trial.rate;
        limit_ = stabilityLimit(trials);
        for (Trial& trial : trials)
            trial = compared(std::move(trial));
        for (const Trial& trial : trials)
            largestSettling_ = trial.fate == Fate::Settles ? trial.rate : largestSettling_;
        for (Trial& trial : trials)
            trial = withoutFalsePromise(std::move(trial));
    }

    const std::optional<double>& limit() const { return limit_; }

private:
    Trainer trainerAt(double rate) const {
        Plan plan = plan_;
        plan.training.rate = rate;
        State state = question_.state;
        // The rest of an epoch may have no mistakes, though the rows cannot be separated.
        state.watch.noteJump(state.parameters, state.watch.loss(), state.position > 0);
        return {std::make_shared<const Plan>(std::move(plan)), state};
    }

    Trial compared(Trial trial) const {
        if (trial.fate == Fate::TooSlow && trial.isStuck() && trial.rate > largestGood_)
            trial.fate = Fate::Saturates;
        if (trial.fate == Fate::TooSlow && trial.loss <= lowEnough_)
            trial.fate = Fate::Settles;
        if (limit_ && trial.rate >= *limit_ && (trial.fate == Fate::Settles || trial.peak > startLoss_) &&
            trial.fate <= Fate::Settles) {
            // From the very bottom, the bounce takes longer to grow than a trial lasts.
            const bool isStable = trial.rate * greatestCurvature(plan_, trial.end) < 1.9999;
            trial.fate = isStable ? Fate::JumpsOut : Fate::Bounces;
        }
        return trial;
    }

    /// Above every rate that settles, what holds a run of batches back is their noise, and not short steps.
    Trial withoutFalsePromise(Trial trial) const {
        if (trial.fate == Fate::TooSlow && trial.rate > largestSettling_ &&
            question_.training.isInBatches(question_.problem.rows()))
            trial.fate = Fate::Bounces;
        return trial;
    }

    /// λ is that of the valley which small steps lead to, at its very bottom: where a trial stops, the
    /// curvature may differ by several percent.
    std::optional<double> stabilityLimit(const std::vector<Trial>& trials) const {
        const Training& training = question_.training;
        if (training.rule != Rule::GradientDescent || training.isInBatches(question_.problem.rows()) ||
            training.schedule != Schedule::Constant)
            return std::nullopt;
        const auto valley =
            std::ranges::find_if(trials, [](const Trial& trial) { return trial.verdict.isAtBottom(); });
        const double curvature =
            valley == trials.end() ? 0 : greatestCurvature(plan_, valley->verdict.bottom);
        // A rate that got there is within the limit, unless the bottom is a corner, which has no curvature.
        return curvature > 0 && valley->rate * curvature < 2 ? std::optional(tidy(2 / curvature, 5))
                                                             : std::nullopt;
    }

    const RateQuestion& question_;
    Plan plan_;
    StepCount steps_ = 0;
    double startLoss_ = 0;
    bool wasFitted_ = false;
    bool wasNear_ = false;
    double lowEnough_ = -HUGE_VAL;
    double largestGood_ = HUGE_VAL;
    double largestSettling_ = HUGE_VAL;
    std::optional<double> limit_;
};

bool isSooner(const Trial& a, const Trial& b) {
    return std::tuple(a.fate != Fate::Settles, !a.arrived, a.arrived ? a.steps : 0, a.loss) <
           std::tuple(b.fate != Fate::Settles, !b.arrived, b.arrived ? b.steps : 0, b.loss);
}

} // namespace

Fate RateMap::fateAt(double rate) const {
    const auto above = std::ranges::upper_bound(bands, rate, {}, &Band::rate);
    return above == bands.begin() ? bands.front().fate : std::prev(above)->fate;
}

RateMap mapRates(const RateQuestion& question, const Cancel& cancel) {
    RateTrials trials(question);
    std::vector<Trial> tried;
    for (int i = 0; i < ratesTried && trials.arePossible() && !cancel.requested(); ++i)
        tried.push_back(trials.run(tidy(
            question.rates.from * std::pow(question.rates.to / question.rates.from, i / (ratesTried - 1.0)),
            2)));
    if (tried.size() < ratesTried)
        return {};
    trials.compare(tried);

    Trial best = *std::ranges::min_element(tried, isSooner);
    for (const double factor : {0.76, 0.83, 0.91, 1.1, 1.2, 1.32})
        tried.push_back(trials.run(tidy(best.rate * factor, 2)));
    best = *std::ranges::min_element(tried, isSooner);
    RateMap map;
    map.soonest = best.fate == Fate::Settles ? std::optional(best.rate) : std::nullopt;
    map.limit = trials.limit();
    if (map.limit && question.rates.contains(*map.limit))
        tried.push_back(trials.run(*map.limit));

    // Where the fate changes between two rates, halving the gap finds where.
    std::ranges::sort(tried, {}, &Trial::rate);
    for (int round = 0; round < halvings && !cancel.requested(); ++round) {
        const std::size_t count = tried.size();
        for (std::size_t i = 1; i < count && tried.size() < count + 6; ++i)
            if (tried[i].fate != tried[i - 1].fate)
                tried.push_back(trials.run(std::sqrt(tried[i].rate) * std::sqrt(tried[i - 1].rate)));
        std::ranges::sort(tried, {}, &Trial::rate);
    }
    for (const Trial& trial : tried)
        if (map.bands.empty() || map.bands.back().fate != trial.fate)
            map.bands.push_back({trial.rate, trial.fate});
    return map;
}

Interval rateRangeFor(double rate, const std::optional<Interval>& current) {
    if (current && current->contains(rate))
        return *current;
    const double middle = std::pow(10, std::round(std::log10(std::clamp(rate, 1e-100, 1e100)) - 0.3));
    return {tidy(middle / 1000), tidy(middle * 1000)};
}

} // namespace downhill
