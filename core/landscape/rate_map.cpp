#include "core/landscape/rate_map.h"

#include "core/support/ticks.h"
#include "core/training/curvature.h"
#include "core/training/verdict.h"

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
    Fate fate;
    bool arrived; ///< it ended at a minimum, and not merely low
    StepCount steps;
    double loss;
    Vector end;
    bool atBottom = false;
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
    explicit RateTrials(const RateQuestion& question) : question_(question) {
        Trainer trainer = trainerAt(1);
        startLoss_ = trainer.loss();
        constexpr double fewestSteps = 40;
        // However small the batches, a verdict takes whole passes over the rows.
        if (fewestSteps * std::max(trainer.stepCost(), question.problem.cost()) <= largestBudgetPerRate &&
            trainer.obstacle().kind == Obstacle::None)
            steps_ =
                static_cast<StepCount>(std::clamp(budgetPerRate / trainer.stepCost(), fewestSteps, 2000.0));
    }

    bool arePossible() const { return steps_ > 0; }

    Trial run(double rate) const {
        Trainer trainer = trainerAt(rate);
        StopTests stop = question_.stop;
        stop.steps = question_.state.step + steps_;
        const Verdict verdict = judge(trainer, trainer.runTo(stop.steps, stop), budgetPerRate / 4);
        Trial trial{rate,           fateOf(verdict),
                    false,          trainer.state().step - question_.state.step,
                    trainer.loss(), trainer.state().parameters};
        trial.atBottom = verdict.outcome == Outcome::Minimum || verdict.detail == Verdict::NearBottom;
        // Short steps of descent do not climb, though a perceptron's may.
        const bool climbed = trial.fate == Fate::TooSlow && !goesRowByRow(question_.training.rule) &&
                             trial.loss > startLoss_ + 1e-9 * std::abs(startLoss_);
        if (climbed)
            trial.fate = Fate::Bounces;
        trial.arrived = trial.fate == Fate::Settles;
        return promoted(trial);
    }

    /// A large network reaches no minimum in so few steps. Then the rates that get nearly as low as the best
    /// count as the good ones.
    void judgeByLoss(std::vector<Trial>& trials) {
        if (std::ranges::any_of(trials, &Trial::arrived))
            return;
        double lowest = startLoss_;
        for (const Trial& trial : trials)
            lowest = trial.fate == Fate::TooSlow ? std::min(lowest, trial.loss) : lowest;
        if (lowest < startLoss_ - 1e-3 * std::abs(startLoss_))
            lowEnough_ = lowest + 0.1 * (startLoss_ - lowest);
        for (Trial& trial : trials)
            trial = promoted(trial);
    }

private:
    Trainer trainerAt(double rate) const {
        Plan plan{question_.problem, question_.state.parameters, question_.training, {}, {}};
        plan.training.rate = rate;
        return {std::make_shared<const Plan>(std::move(plan)), question_.state};
    }

    Trial promoted(Trial trial) const {
        if (trial.fate == Fate::TooSlow && trial.loss <= lowEnough_)
            trial.fate = Fate::Settles;
        return trial;
    }

    const RateQuestion& question_;
    StepCount steps_ = 0;
    double startLoss_ = 0;
    double lowEnough_ = -HUGE_VAL;
};

bool isSooner(const Trial& a, const Trial& b) {
    return std::tuple(a.fate != Fate::Settles, !a.arrived, a.arrived ? a.steps : 0, a.loss) <
           std::tuple(b.fate != Fate::Settles, !b.arrived, b.arrived ? b.steps : 0, b.loss);
}

std::optional<double> stabilityLimit(const RateQuestion& question, const std::vector<Trial>& trials,
                                     const Trial& best) {
    const Training& training = question.training;
    const Problem& problem = question.problem;
    if (training.rule != Rule::GradientDescent || training.batchSize(problem.rows()) < problem.rows() ||
        training.schedule != Schedule::Constant)
        return std::nullopt;
    // λ is that of the valley which small steps lead to. A network too large to reach one has only low ground
    // to go by.
    const auto valley = std::ranges::find_if(trials, &Trial::atBottom);
    if (valley == trials.end() && (problem.formula || best.arrived || best.fate != Fate::Settles))
        return std::nullopt;
    const std::vector<int> free = training.freeParameters(problem.parameterCount());
    // A trial stops short of the bottom, where the curvature may differ by several percent.
    const double curvature = greatestCurvature(
        problem, valley == trials.end() ? best.end : bottomNear(problem, valley->end, free), free);
    return curvature > 0 ? std::optional(tidy(2 / curvature, 5)) : std::nullopt;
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
    trials.judgeByLoss(tried);

    Trial best = *std::ranges::min_element(tried, isSooner);
    for (const double factor : {0.76, 0.83, 0.91, 1.1, 1.2, 1.32})
        tried.push_back(trials.run(tidy(best.rate * factor, 2)));
    best = *std::ranges::min_element(tried, isSooner);
    RateMap map;
    map.soonest = best.fate == Fate::Settles ? std::optional(best.rate) : std::nullopt;
    map.limit = stabilityLimit(question, tried, best);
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
