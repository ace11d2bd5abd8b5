#include "core/training/frame_noise.h"

#include "core/support/noise.h"

#include <algorithm>

namespace downhill {
namespace {

// A value's size is that of the largest term that went into it, which is what its noise grows with.

void raiseTo(double& size, double term) {
    size = std::max(size, std::abs(term));
}

struct Sizes {
    Vector gradient;
    double loss = 0;
};

void sizeForward(const Problem& problem, const Vector& weights, const Signals& pass, Signals& size) {
    const Network& network = problem.network();
    for (int k = 0; k < network.width(0); ++k) {
        size.a[0](k, 0) = std::abs(pass.a[0](k, 0));
        if (k < problem.data()->ownInputCount())
            raiseTo(size.a[0](k, 0), problem.data()->scale(k).centre / problem.data()->scale(k).spread);
    }
    for (int l = 1; l <= network.depth(); ++l)
        for (int j = 0; j < network.width(l); ++j) {
            const int first = network.indexOf({l, j, 0});
            double z = network.layer(l).hasBias ? std::abs(weights[network.indexOf({l, j, Place::bias})]) : 0;
            for (int k = 0; k < network.width(l - 1); ++k)
                raiseTo(z, weights[first + k] * size.a[l - 1](k, 0));
            size.z[l](j, 0) = z;
            size.a[l](j, 0) = std::max(std::abs(pass.a[l](j, 0)), std::abs(pass.slope[l](j, 0) * z));
        }
}

void sizeBackward(const Problem& problem, const Vector& weights, const Signals& pass, Signals& size) {
    const Network& network = problem.network();
    const int last = network.depth();
    for (int l = last; l >= 1; --l)
        for (int j = 0; j < network.width(l); ++j) {
            // A saturated output is as exact as can be, so its miss is true however small.
            double blame = std::abs(pass.blame[l](j, 0));
            if (l == last)
                raiseTo(blame, pass.slope[l](j, 0) * size.z[l](j, 0));
            for (int next = 0; l < last && next < network.width(l + 1); ++next)
                raiseTo(blame, weights[network.indexOf({l + 1, next, j})] * size.delta[l + 1](next, 0));
            size.blame[l](j, 0) = blame;
            size.delta[l](j, 0) = l == last && definitionOf(problem.loss()).isMatched()
                                      ? blame
                                      : std::abs(blame * pass.slope[l](j, 0));
        }
}

Signals sizesOfRow(const Problem& problem, const Vector& weights, const Signals& pass) {
    Signals size = pass;
    sizeForward(problem, weights, pass, size);
    sizeBackward(problem, weights, pass, size);
    return size;
}

Sizes sizesOfNetwork(const Problem& problem, const Vector& weights, const std::vector<Signals>& firstRows) {
    const Network& network = problem.network();
    const double share = 1.0 / problem.conventions().divisor(static_cast<int>(firstRows.size()));
    Sizes sizes{Vector::Zero(weights.size())};
    for (const Signals& pass : firstRows) {
        const Signals size = sizesOfRow(problem, weights, pass);
        for (int l = 1; l <= network.depth(); ++l)
            for (int j = 0; j < network.width(l); ++j) {
                const double delta = share * size.delta[l](j, 0);
                const int first = network.indexOf({l, j, 0});
                for (int k = 0; k < network.width(l - 1); ++k)
                    sizes.gradient[first + k] += delta * size.a[l - 1](k, 0);
                if (network.layer(l).hasBias)
                    sizes.gradient[network.indexOf({l, j, Place::bias})] += delta;
                if (l == network.depth() && problem.loss() == Loss::Quadratic) // half the square of the noise
                    sizes.loss += share * noiseShare * std::pow(size.blame[l](j, 0), 2) / 2;
            }
    }
    return sizes;
}

/// A formula's terms show in how far it moves with the last digits of its variables.
Sizes sizesOfFormula(Objective& objective, const Vector& point) {
    Vector gradient;
    objective.lossAndGradient(point, gradient);
    Sizes sizes{Vector::Zero(point.size())};
    for (int i = 0; i < std::ssize(point); ++i) {
        raiseTo(sizes.loss, point[i] * gradient[i]);
        Vector beside = point;
        Vector gradientBeside;
        beside[i] *= 1 + noiseShare;
        objective.lossAndGradient(beside, gradientBeside);
        for (int k = 0; k < std::ssize(point); ++k)
            raiseTo(sizes.gradient[k], (gradientBeside[k] - gradient[k]) / noiseShare);
    }
    return sizes;
}

/// The engine takes such a sum for a tie, so it is shown as one.
double unlessTie(Activation f, double z) {
    return isThreshold(f) ? withTieSettled(z) : z;
}

void clearRow(const Problem& problem, const Vector& weights, Signals& pass) {
    const Signals size = sizesOfRow(problem, weights, pass);
    for (const auto layers : {&Signals::z, &Signals::a, &Signals::blame, &Signals::delta})
        for (int l = 0; l <= problem.network().depth(); ++l)
            for (int j = 0; j < (pass.*layers)[l].rows(); ++j)
                (pass.*layers)[l](j, 0) = unlessNoise((pass.*layers)[l](j, 0), (size.*layers)[l](j, 0));
    for (int l = 1; l <= problem.network().depth(); ++l)
        for (int j = 0; j < problem.network().width(l); ++j)
            pass.z[l](j, 0) = unlessTie(problem.network().layer(l).activation, pass.z[l](j, 0));
    for (int j = 0; j < pass.y.rows(); ++j)
        if (pass.blame.back()(j, 0) == 0)
            pass.a.back()(j, 0) = pass.y(j, 0);
}

void clearEach(Vector& values, const Vector& sizes) {
    for (int i = 0; i < std::ssize(values); ++i)
        values[i] = unlessNoise(values[i], sizes[i]);
}

/// Returns the largest weight of these steps. Their rules move all weights by like amounts.
double clearRowSteps(Frame& frame) {
    double largest = 0;
    for (RowStep& step : frame.rowSteps) {
        for (double& z : step.seen.z)
            z = unlessTie(frame.problem().network().layer(1).activation, z);
        for (double& weight : step.parametersAfter) {
            weight = unlessNoise(weight, largest);
            raiseTo(largest, weight);
        }
    }
    return largest;
}

/// A parameter is noise if it is next to nothing beside what it has been, unless it is shrinking by steps of
/// its own size, as it does on its way to a minimum at 0. Returns the parameters' sizes.
Vector clearParameters(Frame& frame, const Vector& gradientSizes) {
    const StepRecord& next = *frame.next;
    const double largestByRows = clearRowSteps(frame);
    const auto earlier = std::span(frame.trail).last(std::min<std::size_t>(2, frame.trail.size()));
    Vector sizes = frame.cleared;
    for (int i = 0; i < std::ssize(sizes); ++i) {
        double past = std::max({largestByRows, std::abs(frame.plan->start[i]), next.rate * gradientSizes[i]});
        for (const TrailPoint& point : earlier)
            raiseTo(past, (*point.parameters)[i]);
        double& value = frame.cleared[i];
        const bool atRest = unlessNoise(next.gradient[i], gradientSizes[i]) == 0;
        if (value != 0 && unlessNoise(value, past) == 0 &&
            (atRest || unlessNoise(value, next.update.change[i]) == 0)) {
            value = 0;
            sizes[i] = past;
        }
    }
    return sizes;
}

void clearUpdate(Frame& frame, const Vector& weights, const Vector& gradientSizes) {
    StepRecord& next = *frame.next;
    for (int i = 0; i < std::ssize(weights); ++i) {
        const double stepSize = next.gradient[i] == 0 ? next.rate * gradientSizes[i] : 0;
        next.update.change[i] = unlessNoise(next.update.change[i], stepSize);
        next.after.parameters[i] =
            unlessNoise(next.after.parameters[i], std::max(std::abs(weights[i]), stepSize));
    }
}

void clearLosses(Frame& frame, double size) {
    frame.next->batchLoss = unlessNoise(frame.next->batchLoss, size);
    frame.next->epochLossBefore = unlessNoise(frame.next->epochLossBefore, size);
    frame.loss = unlessNoise(frame.loss, size);
    if (frame.loss != 0) // the size holds for this place, and may be far too large for earlier ones
        return;
    for (TrailPoint& point : frame.trail)
        point.loss = unlessNoise(point.loss, size);
    for (auto* series : {&frame.batchLosses, &frame.epochLosses, &frame.testLosses})
        for (Sample& sample : *series)
            sample.value = unlessNoise(sample.value, size);
    if (frame.test)
        frame.test->loss = unlessNoise(frame.test->loss, size);
}

} // namespace

void clearNoise(Frame& frame, Objective& objective, const std::vector<Signals>& firstRows) {
    const Problem& problem = frame.problem();
    StepRecord& next = *frame.next;
    const bool isFormula = firstRows.empty();
    Sizes sizes = isFormula ? sizesOfFormula(objective, frame.cleared)
                            : sizesOfNetwork(problem, frame.cleared, firstRows);
    const Vector weights = clearParameters(frame, sizes.gradient);
    if (!isFormula) {
        if (weights != frame.cleared)
            sizes = sizesOfNetwork(problem, weights, firstRows);
        clearRow(problem, weights, next.pass);
        for (Signals& pass : next.listed)
            clearRow(problem, weights, pass);
    } else if (weights != frame.cleared) { // what is left of a variable must not live on in J
        frame.loss = next.batchLoss = objective.lossAndGradient(frame.cleared, frame.gradient);
        next.gradient = frame.gradient;
    }
    clearEach(frame.gradient, sizes.gradient);
    clearEach(next.gradient, sizes.gradient);
    clearUpdate(frame, weights, sizes.gradient);
    clearLosses(frame, sizes.loss);
    next.lossAfter = isFormula ? unlessNoise(objective.loss(next.after.parameters),
                                             sizesOfFormula(objective, next.after.parameters).loss)
                               : unlessNoise(next.lossAfter, sizes.loss);
}

} // namespace downhill
