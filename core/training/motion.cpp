#include "core/training/motion.h"

#include "core/support/limits.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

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
    for (int done = 0; done < epochs && !stretch.ranAway && copy.state().step < limits::steps;) {
        stretch.ranAway = !copy.step() || copy.stopReason(StopTests::never()) == StopReason::Diverged;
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

Motion motionOf(const Stretch& early, const Stretch& late, int epochs, bool shuffled, double length) {
    if (late.ranAway || (late.alwaysRose && late.path > 1.0001 * early.path))
        return Motion::Runaway;
    if (!late.goesToAndFro() || late.path < 1e-10 * epochs * length)
        return Motion::Calm;
    if (shuffled) { // shuffled batches always jitter; a bounce is more than that
        const double byChance = late.losses.length() / std::sqrt(epochs);
        if (early.meanLoss - late.meanLoss > std::max(0.02 * early.meanLoss, byChance))
            return Motion::Calm;
        return late.losses.length() > 0.5 * late.meanLoss ? Motion::FadingBounce : Motion::Jitter;
    }
    if (late.path > 0.999 * early.path)
        return Motion::Bounce;
    return late.path > 0.5 * early.path ? Motion::FadingBounce : Motion::Calm;
}

} // namespace

Foresight lookAhead(const Trainer& trainer, StopReason reason, double length, double budget) {
    const double affordable = budget / trainer.problem().cost();
    const int epochs = static_cast<int>(std::clamp(affordable / 2, 4.0, 64.0));
    const double rounds = std::min(affordable / epochs, 64.0);
    Trainer copy = trainer.branch();
    const double loss = copy.loss();
    Stretch early = walk(copy, epochs);
    Stretch late = early.ranAway ? early : walk(copy, epochs);
    const double lowest = std::min(early.losses.from, late.losses.from);
    // A rising error either runs away or levels off in a bounce. Follow it to see which.
    for (int round = 2; round < rounds && late.alwaysRose && !late.ranAway; ++round)
        early = std::exchange(late, walk(copy, epochs));

    const bool fell = copy.loss() < loss;
    const bool stoodStill = reason == StopReason::LossChange || reason == StopReason::WeightChange;
    if (late.ranAway && stoodStill && fell) // a saddle is judged where it is, not where the copy slid off to
        return {Motion::Calm, lowest, fell, copy.state().step};
    return {motionOf(early, late, epochs, trainer.batch().order != nullptr, length), lowest, fell,
            copy.state().step};
}

bool batchesCancel(const Trainer& trainer) {
    const Problem& problem = trainer.problem();
    const Training& training = trainer.training();
    const int batchSize = training.batchSize(problem.rows());
    if (batchSize == problem.rows() || training.shuffle || !trainer.state().watch.measured())
        return false;
    Vector gradient;
    makeObjective(problem)->lossAndGradient(trainer.state().parameters, gradient);
    for (const int index : training.frozen)
        gradient[index] = 0;
    const double expectedMove = training.rateAt(trainer.state().step) * gradient.stableNorm() *
                                problem.errorScale(batchSize) / problem.errorScale(problem.rows());
    return trainer.state().watch.weightChange() < 0.02 * expectedMove;
}

bool swingsWithinEpoch(const Trainer& trainer) {
    Trainer copy = trainer.branch();
    const double weight = copy.state().parameters[0];
    Interval swing{weight, weight};
    for (int row = 0; row < trainer.problem().rows() && copy.step(); ++row)
        swing = swing.including(copy.state().parameters[0]);
    return swing.length() > 0.25 * swing.reach();
}

} // namespace downhill
