#include "core/training/quasi_newton.h"

#include "core/model/vectors.h"

#include <cmath>
#include <deque>

namespace downhill {
namespace {

/// What one step showed of the curvature.
struct Secant {
    Vector move;
    Vector turn; ///< of the gradient
    double agreement;
};

/// The Newton step for a Hessian that fits the secants (Nocedal's two loops).
Vector quasiNewtonStep(const std::deque<Secant>& secants, const Vector& gradient) {
    // With nothing to go by the first step is very short, so that it cannot land in another valley.
    if (secants.empty())
        return -1e-6 * gradient.stableNormalized();
    Vector step = -gradient;
    std::vector<double> shares(secants.size());
    for (auto i = std::ssize(secants) - 1; i >= 0; --i) {
        shares[i] = secants[i].move.dot(step) / secants[i].agreement;
        step -= shares[i] * secants[i].turn;
    }
    const double turn = secants.back().turn.stableNorm();
    step *= secants.back().agreement / turn / turn;
    for (std::size_t i = 0; i < secants.size(); ++i)
        step += (shares[i] - secants[i].turn.dot(step) / secants[i].agreement) * secants[i].move;
    return step;
}

/// A multiple of `step` that lowers J and ends where the slope has eased (Wolfe's conditions). The slope
/// still guides where differences in J are lost in rounding.
std::optional<Neighbourhood::Spot> searchAlong(Neighbourhood& near, const Neighbourhood::Spot& from,
                                               const Vector& step, double noise) {
    constexpr int mostTries = 24;
    const double slope = from.gradient.dot(step);
    std::optional<Neighbourhood::Spot> best;
    double tooShort = 0;
    double tooLong = HUGE_VAL;
    double multiple = 1;
    for (int tries = 0; tries < mostTries && slope < 0; ++tries) {
        Neighbourhood::Spot spot = near.at(from.offset + multiple * step);
        const double slopeThere = spot.gradient.dot(step);
        const bool fell = spot.loss < from.loss - noise;
        const bool eased = spot.loss <= from.loss + noise && slopeThere < -0.9 * slope;
        if (!std::isfinite(spot.loss + slopeThere) || (!fell && !eased)) {
            tooLong = multiple;
        } else if (slopeThere < 0.9 * slope && multiple * largestMagnitude(step) < 0.1) {
            tooShort = multiple;
            best = std::move(spot);
        } else {
            return spot;
        }
        multiple = std::isinf(tooLong) ? 4 * multiple : tooShort + (tooLong - tooShort) / 3;
    }
    return best;
}

} // namespace

Neighbourhood::Spot followValley(Neighbourhood& near, Neighbourhood::Spot spot, double noise,
                                 const std::function<bool(const Neighbourhood::Spot&)>& isEnough) {
    const int remembered = std::min(2 * near.size(), 40);
    const double top = spot.loss;
    std::deque<Secant> secants;
    double longest = 1e-6;
    for (int idle = 0; idle < 3 && !isEnough(spot);) {
        Vector step = quasiNewtonStep(secants, spot.gradient);
        step *= std::min(1.0, 10 * longest / largestMagnitude(step));
        const auto next = searchAlong(near, spot, step, noise);
        if (!next)
            break;
        Secant secant{next->offset - spot.offset, next->gradient - spot.gradient, 0};
        const double moved = largestMagnitude(secant.move);
        const bool gained = spot.loss - next->loss > noise + 1e-7 * (top - next->loss);
        idle = moved > 1e-6 || gained ? 0 : idle + 1;
        longest = std::max(longest, moved);
        secant.agreement = secant.move.dot(secant.turn);
        if (secant.agreement > 0)
            secants.push_back(std::move(secant));
        if (std::ssize(secants) > remembered)
            secants.pop_front();
        spot = *next;
    }
    return spot;
}

} // namespace downhill
