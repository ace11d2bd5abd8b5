#include "core/landscape/run_plane.h"

#include "core/model/objective.h"
#include "core/model/vectors.h"
#include "core/support/give_way.h"
#include "core/training/linear_algebra.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

/// Takes out of `direction` what lies along `other`, and makes it of unit length. False if nothing is left.
bool makeUnitAcross(Vector& direction, const Vector& other) {
    const double before = direction.norm();
    direction -= direction.dot(other) * other;
    const double length = direction.norm();
    if (!(length > 1e-6 * before) || !std::isnormal(length))
        return false;
    direction /= length;
    return true;
}

/// A few points of a way as seen from the ball, and how well planes through the ball hold them.
class WayFromBall {
public:
    WayFromBall(const std::vector<Vector>& way, const Vector& ball, const Problem& problem,
                const std::vector<int>& free)
        : ball_(ball), free_(free), objective_(problem.cost() < 1e6 ? makeObjective(problem) : nullptr) {
        constexpr std::size_t most = 32;
        const std::size_t count = std::min(most, way.size());
        for (std::size_t i = 0; i < count; ++i) {
            // A run falls most steeply at first, so it is there that the points are closest.
            const double share = count == 1 ? 0 : static_cast<double>(i) / static_cast<double>(count - 1);
            const Vector& theta =
                way[i + std::lround(share * share * static_cast<double>(way.size() - count))];
            offsets_.emplace_back(Vector::Zero(ball.size()))(free) = (theta - ball)(free);
            heights_.push_back(objective_ ? objective_->loss(theta) : 0);
        }
        products_.assign(count, Vector(count));
        for (std::size_t i = 0; i < count; ++i) {
            for (std::size_t j = 0; j <= i; ++j)
                products_[i][j] = products_[j][i] = offsets_[i].dot(offsets_[j]);
            giveWay();
        }
    }

    Eigen::Index count() const { return std::ssize(offsets_); }

    /// What the misses are measured against.
    double scale() const {
        return objective_ ? std::ranges::max(heights_) - std::ranges::min(heights_) : reach();
    }

    /// By how much the ground under each point misses its height, if that is quick to find, and for a small
    /// part how far the point is from the plane: a way that is squashed flat may have the right heights too.
    Vector misses(const Plane& plane) {
        Vector misses(count());
        for (Eigen::Index i = 0; i < count(); ++i) {
            const PlanePoint place = plane.project(offsets_[i]);
            const Vector foot = place.x * plane.u + place.y * plane.v;
            double miss = distance(foot, offsets_[i]);
            if (objective_)
                miss = std::hypot(objective_->loss(ball_ + foot) - heights_[i],
                                  0.1 * scale() * miss / (reach() + 1e-300));
            misses[i] = std::isfinite(miss) ? miss : scale();
        }
        return misses;
    }

    /// By least squares. There are few points and may be many parameters, so it is the points' products that
    /// are decomposed.
    Plane nearestPlane(const Vector& weights) const {
        std::vector<Vector> weighted = products_;
        double spread = 0;
        for (Eigen::Index i = 0; i < count(); ++i) {
            weighted[i] = weights[i] * weighted[i].cwiseProduct(weights);
            spread += weighted[i][i];
        }
        std::vector<Eigenpair> pairs =
            std::isnormal(spread) ? eigenpairs(weighted) : std::vector<Eigenpair>();
        Plane plane{ball_, Vector::Zero(ball_.size()), Vector::Zero(ball_.size())};
        for (const auto& [direction, other] :
             {std::pair{&plane.u, &plane.v}, std::pair{&plane.v, &plane.u}}) {
            if (!pairs.empty() && pairs.back().value > 1e-14 * spread) {
                for (Eigen::Index i = 0; i < count(); ++i)
                    *direction += pairs.back().direction[i] * weights[i] * offsets_[i];
                pairs.pop_back();
            }
            for (std::size_t i = 0; !makeUnitAcross(*direction, *other) && i < free_.size() + ball_.size();
                 ++i) {
                direction->setZero();
                (*direction)[i < free_.size() ? free_[i] : i - free_.size()] = 1;
            }
        }
        return plane;
    }

private:
    double reach() const { return distance(offsets_.front(), offsets_.back()); }

    const Vector& ball_;
    const std::vector<int>& free_;
    std::unique_ptr<Objective> objective_;
    std::vector<Vector> offsets_;
    std::vector<double> heights_;
    std::vector<Vector> products_;
};

/// Round by round, the points that are missed most get more say.
Plane truestPlane(WayFromBall& way) {
    constexpr int rounds = 10;
    Vector weights = Vector::Ones(way.count());
    Plane best;
    double leastMiss = HUGE_VAL;
    for (int round = 0; round < rounds && !(leastMiss <= 1e-3 * way.scale()); ++round) {
        Plane plane = way.nearestPlane(weights);
        const Vector misses = way.misses(plane);
        if (round == 0 || misses.maxCoeff() < leastMiss) {
            leastMiss = misses.maxCoeff();
            best = std::move(plane);
        }
        weights = weights.cwiseProduct((misses.array() / misses.maxCoeff() + 0.3).matrix());
        giveWay();
    }
    return best;
}

PrincipalDirections turned(const Vector& centre, const Plane& plane, double angle) {
    return {centre, std::cos(angle) * plane.u + std::sin(angle) * plane.v,
            std::cos(angle) * plane.v - std::sin(angle) * plane.u};
}

PrincipalDirections facingParameters(Plane plane, const std::optional<std::pair<int, int>>& wanted) {
    Vector inPlane = plane.u.cwiseAbs2() + plane.v.cwiseAbs2();
    int i = 0;
    int j = 0;
    inPlane.maxCoeff(&i);
    inPlane[i] = -1;
    inPlane.maxCoeff(&j);
    std::tie(i, j) = wanted.value_or(std::pair(std::min(i, j), std::max(i, j)));
    if (plane.u[i] * plane.v[j] < plane.u[j] * plane.v[i])
        plane.v = -plane.v;
    return turned(Vector::Zero(plane.u.size()), plane,
                  std::atan2(plane.v[i] - plane.u[j], plane.u[i] + plane.v[j]));
}

/// From the start towards the end, with the way's bend on the side of the greater values.
PrincipalDirections alongWay(const Plane& plane, const std::vector<Vector>& way) {
    const PlanePoint chord = plane.project(way.back() - way.front());
    PrincipalDirections along = turned(way.front(), plane, std::atan2(chord.y, chord.x));
    double bend = 0;
    for (const Vector& theta : way)
        bend += (theta - way.front()).dot(along.second);
    along.second *= bend < 0 ? -1 : 1;
    return along;
}

double shareHeld(const PrincipalDirections& directions, const std::vector<Vector>& way) {
    Plane plane{Vector::Zero(way.front().size()), directions.first, directions.second};
    for (const Vector& theta : way)
        plane.origin += theta / static_cast<double>(way.size());
    double variance = 0;
    double held = 0;
    for (const Vector& theta : way) {
        const PlanePoint point = plane.locate(theta);
        variance += (theta - plane.origin).squaredNorm();
        held += point.x * point.x + point.y * point.y;
    }
    return std::isnormal(variance) ? std::min(1.0, held / variance) : 1;
}

} // namespace

std::optional<std::pair<int, int>> parametersFaced(const PrincipalDirections& directions) {
    std::pair<int, int> faced;
    const double least =
        std::min(directions.first.maxCoeff(&faced.first), directions.second.maxCoeff(&faced.second));
    return least * least > 0.501 && least > 0 && directions.centre.isZero(0) ? std::optional(faced)
                                                                             : std::nullopt;
}

PrincipalDirections planeOfRun(const std::vector<Vector>& way, const Vector& ball, const Problem& problem,
                               const std::vector<int>& free,
                               const std::optional<PrincipalDirections>& before) {
    WayFromBall seen(way, ball, problem, free);
    const Plane plane = truestPlane(seen);
    const auto facedBefore = before ? parametersFaced(*before) : std::nullopt;
    PrincipalDirections found = facingParameters(plane, facedBefore);
    if (!parametersFaced(found))
        found = facingParameters(plane, {});
    // With many parameters, two stand out only by chance, and the axes' mixes are too long to write.
    if (constexpr std::size_t few = 3; !parametersFaced(found) || free.size() > few) {
        found = alongWay(plane, way);
        if (before && found.second.dot(before->second) < -0.5)
            found.second *= -1;
    }
    if (before && (facedBefore || before->first.dot(found.first) > 0.9) &&
        seen.misses({ball, before->first, before->second}).maxCoeff() <=
            std::max(1.25 * seen.misses(plane).maxCoeff(), 0.01 * seen.scale()))
        found = *before;
    found.share = shareHeld(found, way);
    return found;
}

} // namespace downhill
