#include "widgets/surface3d/viewpoint.h"

#include "widgets/surface3d/projection.h"

#include <cmath>

namespace downhill {
namespace {

bool isInSight(const Relief& relief, const Projection& projection, Spot spot) {
    constexpr double step = 0.02;
    const double climb = step * projection.sinTilt / projection.cosTilt / Projection::tall;
    for (; spot.isOverGround(); spot.height += climb) {
        if (spot.height < 1 && relief.under(spot).height > spot.height + 0.01)
            return false;
        spot.x += step * projection.sinTurn;
        spot.y -= step * projection.cosTurn;
    }
    return true;
}

double shareInSight(const Relief& relief, const Camera& camera) {
    constexpr int side = 21;
    const Projection projection(camera, {0, 0, 1, 1});
    double seen = 0;
    double all = 1e-9;
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column) {
            Spot spot{(column + 0.5) / side, (row + 0.5) / side};
            spot.height = relief.under(spot).height;
            const double weight = spot.height >= 0 ? std::exp(-8 * spot.height) : 0;
            all += weight;
            seen += isInSight(relief, projection, spot) ? weight : 0;
        }
    return seen / all;
}

} // namespace

Camera goodViewpoint(const Relief& relief, const Spot& ball) {
    // Walls that are cut off rise all round, and the ball is easily lost behind them.
    const auto merit = [&](const Camera& camera) {
        const bool losesBall = relief.hasGaps() && !isInSight(relief, {camera, {0, 0, 1, 1}}, ball);
        return shareInSight(relief, camera) - (losesBall ? 0.3 : 0);
    };
    Camera best;
    double bestScore = merit(best);
    for (const double elevation : {30.0, 42.0, 52.0})
        for (const double azimuth : {32.0, 68.0, -32.0, -68.0, 122.0, 148.0, -148.0}) {
            // A steeper or a turned view has to earn its oddness.
            const Camera camera{azimuth, elevation};
            const double score =
                merit(camera) - 0.06 - 0.008 * (elevation - 30) - 0.0008 * std::abs(azimuth - 32);
            if (score > bestScore) {
                best = camera;
                bestScore = score;
            }
        }
    return best;
}

} // namespace downhill
