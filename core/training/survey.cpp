#include "core/training/survey.h"

#include "core/support/random.h"
#include "core/training/quasi_newton.h"

#include <cmath>

namespace downhill {
namespace {

// Distances are in the yardstick's lengths.
constexpr double closeToPoint = 0.005;
constexpr double closeToFloor = 0.1; ///< where one point is as good as the next, height matters more
constexpr double leash = 0.3;
/// Of the height that there was to lose.
constexpr double negligibleShare = 1e-4;

constexpr int mostCurvatures = 300;
constexpr int mostMixes = 40;

/// Where the ground first changes along a ray, and by how much.
struct Sighting {
    double distance = 0;
    double change = 0; ///< 0 if it stays level
};

/// The strides shorten again towards a whole length, where a saturated weight would be back at 0.
double furtherThan(double distance) {
    if (distance < 0.1)
        return std::min(4 * distance, 0.1);
    return distance < 0.99 ? distance + (1 - distance) * 0.4 : 2 * distance;
}

class Surveyor {
public:
    explicit Surveyor(const SurveyQuestion& question)
        : question_(question),
          near_(question.problem, question.theta, question.free, question.yardstick.lengths),
          here_(near_.at(Vector::Zero(near_.size()))),
          noise_(near_.noiseAt(here_)),
          end_(here_) {
        negligible_ = std::max(negligibleShare * descended(), 100 * question.lossChange);
        if (question.problem.hasNetwork())
            negligible_ =
                std::min(negligible_, negligibleShare * std::max(question.yardstick.typicalLoss, here_.loss));
        negligible_ = std::max(negligible_, noise_);
        if (question.problem.hasNetwork() &&
            std::ranges::count(question.problem.network().layers(), Activation::Relu, &Layer::activation) > 0)
            levelGoesOnTo_ = closeToPoint;
    }

    Survey survey() {
        Ground ground = findBottom();
        if (ground == Ground::Slope && isSaddle())
            ground = Ground::Saddle;
        return {ground, near_.parametersAt(end_.offset), end_.loss, negligible_, hasFloor_};
    }

private:
    using Spot = Neighbourhood::Spot;

    Ground findBottom() {
        const auto isFar = [this](const Spot& spot) {
            return largestMagnitude(spot.offset) > leash || here_.loss - spot.loss > 100 * negligible_;
        };
        const int mostForValley = std::min(question_.evaluations / 2, 200 + 20 * near_.size());
        for (int round = 0; round < 3; ++round) {
            const int limit = near_.evaluations() + mostForValley / (round + 1);
            end_ = followValley(near_, end_, noise_,
                                [&](const Spot& spot) { return isFar(spot) || near_.evaluations() > limit; });
            if (isFar(end_))
                return Ground::Slope;
            if (!canLookAround())
                return gap() > negligible_ ? Ground::Slope : Ground::Unchecked;
            const auto curvatures = near_.principalCurvatures(end_.offset);
            if (curvatures.empty())
                return Ground::Slope; // on the edge of a formula's domain
            auto way = wayDown(curvatures);
            if (!way && !question_.problem.hasNetwork())
                way = windingWayDown(curvatures);
            if (!way)
                return isInValley_ ? closeness() : Ground::Flat;
            end_ = near_.at(end_.offset + *way);
        }
        return Ground::Slope;
    }

    double descended() const { return std::abs(question_.yardstick.startLoss - here_.loss); }
    double gap() const { return here_.loss - end_.loss; }

    bool canLookAround() const {
        return near_.size() <= mostCurvatures &&
               near_.evaluations() + 10 * near_.size() <= question_.evaluations;
    }

    Ground closeness() const {
        const double distance = largestMagnitude(end_.offset);
        const bool isLowOnFloor = hasFloor_ && gap() <= negligibleShare * descended();
        double close = isLowOnFloor ? closeToFloor : closeToPoint;
        if (!question_.problem.hasNetwork()) {
            // A start far out makes everything seem near. Really near a minimum, the ground is a parabola.
            const double ifParabola = -here_.gradient.dot(end_.offset) / 2;
            const bool isInBowl = hasFloor_ || std::abs(ifParabola - gap()) <= 0.02 * gap() + noise_;
            close *= !isInBowl ? 0.02 : question_.stoodStill ? 1 : 0.2;
        }
        if (distance <= close && gap() <= negligible_)
            return Ground::Bottom;
        return distance <= 10 * closeToPoint ? Ground::NearBottom : Ground::Slope;
    }

    /// Curvatures up to this size cannot be told from rounding, or raise the ground by nothing that matters.
    double flatBelow(const std::vector<Eigenpair>& curvatures) const {
        const double steepest = std::max(-curvatures.front().value, curvatures.back().value);
        return std::max(1e-7 * steepest, 0.01 * negligible_);
    }

    Sighting look(const Vector& from, double level, const Vector& direction, double slack, double nearest) {
        double distance = std::min(nearest, 1e-4);
        while (distance < 5) {
            const double change = near_.loss(from + distance * direction) - level;
            if (!(std::abs(change) <= slack))
                return {distance, std::isnan(change) ? HUGE_VAL : change};
            distance = furtherThan(distance);
        }
        return {};
    }

    /// The principal directions. Where several are flat, also mixes of those: from zero weights the ground
    /// falls along a mix alone.
    std::vector<Eigenpair> directionsToTry(std::vector<Eigenpair> curvatures) const {
        const double flat = flatBelow(curvatures);
        std::vector<Vector> flats;
        for (const auto& [curvature, direction] : curvatures)
            if (std::abs(curvature) <= flat)
                flats.push_back(direction);
        const int affordable = (question_.evaluations - near_.evaluations()) / 40 - near_.size();
        Random random(1);
        for (int mixes = 0; flats.size() > 1 && mixes < std::clamp(affordable, 2, mostMixes); ++mixes) {
            Vector mix = Vector::Zero(near_.size());
            for (const Vector& direction : flats)
                mix += random.uniform(-1, 1) * direction;
            curvatures.push_back({0, mix / largestMagnitude(mix)});
        }
        return curvatures;
    }

    /// A move from the valley's end to lower ground, with nothing higher seen on the way.
    std::optional<Vector> wayDown(const std::vector<Eigenpair>& curvatures) {
        slack_ = near_.noiseAt(end_) + 1e-3 * std::abs(gap());
        hasFloor_ = curvatures.front().value <= flatBelow(curvatures);
        isInValley_ = false;
        for (const auto& [curvature, direction] : directionsToTry(curvatures)) {
            const double nearest = std::max(1e-9, curvature > 0 ? 4 * std::sqrt(slack_ / curvature) : 1);
            int rises = 0;
            for (const double side : {-1.0, 1.0}) {
                const Sighting seen = look(end_.offset, end_.loss, side * direction, slack_, nearest);
                if (seen.change < 0 && seen.distance <= levelGoesOnTo_)
                    return side * seen.distance * direction;
                rises += seen.change > 0 ? 1 : 0;
                isInValley_ = isInValley_ || (seen.change > 0 && isWall(side * direction, seen.distance));
            }
            isInValley_ = isInValley_ || rises == 2;
        }
        return std::nullopt;
    }

    /// A floor may end on one side only, as that of max(0, x) does. A tail that is merely too flat to see, as
    /// that of exp(x), rises far more suddenly.
    bool isWall(const Vector& direction, double distance) {
        if (question_.problem.hasNetwork() || !hasFloor_ || isInValley_)
            return false;
        const auto rise = [&](double times) {
            return near_.loss(end_.offset + times * distance * direction) - end_.loss;
        };
        return Interval{1.5, 10}.contains(rise(4) / rise(2));
    }

    /// The ground may rise along every straight line and yet fall along a curve, as Peano's surface does.
    std::optional<Vector> windingWayDown(const std::vector<Eigenpair>& curvatures) {
        for (const auto& [curvature, direction] : curvatures)
            for (const double side : {-1.0, 1.0}) {
                if (curvature > flatBelow(curvatures))
                    return std::nullopt;
                const int limit = near_.evaluations() + 60;
                const auto isLower = [this](const Spot& spot) { return spot.loss < end_.loss - slack_; };
                const Spot aside = near_.at(end_.offset + side * 4 * closeToPoint * direction);
                const Spot reached = followValley(near_, aside, noise_, [&](const Spot& spot) {
                    return isLower(spot) || near_.evaluations() > limit;
                });
                if (isLower(reached))
                    return reached.offset - end_.offset;
            }
        return std::nullopt;
    }

    /// A short Newton step leads to where there is no slope, and from there the ground falls ever faster.
    bool isSaddle() {
        if (!canLookAround() || largestMagnitude(here_.gradient) * closeToPoint > 1e4 * negligible_)
            return false;
        const auto curvatures = near_.principalCurvatures(here_.offset);
        if (curvatures.empty())
            return false;
        const double flat = flatBelow(curvatures);
        Vector pass = here_.offset;
        double unevenness = 0;
        for (const auto& [curvature, direction] : curvatures)
            if (const double slope = here_.gradient.dot(direction); std::abs(curvature) > flat) {
                pass -= slope / curvature * direction;
                unevenness += slope * slope / std::abs(curvature);
            }
        if (largestMagnitude(pass) > closeToPoint || unevenness > 10 * negligible_)
            return false;
        const double level = near_.loss(pass);
        const double slack = noise_ + 0.01 * unevenness;
        for (const auto& [curvature, direction] : directionsToTry(curvatures))
            for (const double side : {-1.0, 1.0}) {
                const Sighting seen =
                    curvature > flat ? Sighting() : look(pass, level, side * direction, slack, 1);
                if (seen.change >= 0 || seen.distance > std::min(closeToFloor, levelGoesOnTo_ / 4))
                    continue;
                // Doubling the distance doubles the fall on a slope, and multiplies it ever more at the edge
                // of a terrace. Off a saddle it falls as a power of the distance.
                const double twice = near_.loss(pass + 2 * seen.distance * side * direction) - level;
                const double fourTimes = near_.loss(pass + 4 * seen.distance * side * direction) - level;
                if (twice / seen.change > 3 && fourTimes / twice < 1.5 * twice / seen.change)
                    return true;
            }
        return false;
    }

    const SurveyQuestion& question_;
    Neighbourhood near_;
    Spot here_;
    double noise_;
    double negligible_ = 0;
    double slack_ = 0; ///< changes in J up to this size, around the valley's end, are no change
    /// A dead ReLU makes the ground exactly level, so a fall further off than this is another valley's.
    double levelGoesOnTo_ = HUGE_VAL;
    Spot end_;
    bool hasFloor_ = false;
    bool isInValley_ = false; ///< the ground rises on both sides in some direction
};

} // namespace

Survey surveyGround(const SurveyQuestion& question) {
    return Surveyor(question).survey();
}

} // namespace downhill
