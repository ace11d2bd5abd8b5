#include "widgets/surface3d/relief.h"

#include "core/model/objective.h"
#include "core/support/ticks.h"

#include <cmath>

namespace downhill {
namespace {

constexpr int contourCount = 18;
/// How far beyond the box the heights are kept.
constexpr Interval heightsKept{-8, 9};

/// The last value on the way from a point where the error is defined to one where it is not.
double lossAtRim(Objective& objective, Vector defined, Vector undefined) {
    double last = NAN;
    for (int halving = 0; halving < 32; ++halving) {
        const Vector middle = (defined + undefined) / 2;
        const double loss = objective.loss(middle);
        (std::isfinite(loss) ? defined : undefined) = middle;
        last = std::isfinite(loss) ? loss : last;
    }
    return last;
}

/// A wall round a hole, like that of ln, rises to any height between two nodes of the grid, and would end in
/// ragged spikes. The nodes just inside the hole carry it on out of the box.
void carryWallsIntoHoles(const Surface& surface, const HeightScale& scale, std::vector<Relief::Node>& nodes) {
    const auto objective = makeObjective(surface.terrain.problem);
    const auto placeOf = [&](int row, int column) {
        return surface.terrain.plane.at({surface.x(column), surface.y(row)});
    };
    auto probes = static_cast<int>(std::min(2000.0, 1e5 / surface.terrain.problem.cost()));
    for (int row = 0, index = 0; row < surface.rows; ++row)
        for (int column = 0; column < surface.columns; ++column, ++index) {
            if (!std::isnan(surface.at(row, column)))
                continue;
            for (const auto& [up, across] :
                 {std::pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
                const int nextRow = std::clamp(row + up, 0, surface.rows - 1);
                const int nextColumn = std::clamp(column + across, 0, surface.columns - 1);
                if (std::isnan(surface.at(nextRow, nextColumn)))
                    continue;
                if (probes-- <= 0)
                    return;
                const double height =
                    scale(lossAtRim(*objective, placeOf(nextRow, nextColumn), placeOf(row, column)));
                if (height > 1.2 || height < -0.2)
                    nodes[index].height =
                        static_cast<float>(std::clamp(height, heightsKept.from, heightsKept.to));
                break;
            }
        }
}

} // namespace

HeightScale::HeightScale(const Interval& losses, bool logarithmic)
    : losses_{std::clamp(losses.from, -1e300, 1e300), std::clamp(losses.to, -1e300, 1e300)},
      logarithmic_(logarithmic) {
    // Rounding noise on level ground must not be blown up into mountains.
    if (const double size = std::abs(losses_.to); losses_.length() <= 1e-13 * size + 1e-290)
        losses_ = size > 1e-280 ? Interval{losses_.to - size / 2, losses_.to + size / 2} : Interval{0, 1};
    const double least = 1e-5 * losses_.length();
    shift_ = logarithmic && losses_.from < least ? least - std::min(losses_.from, 0.0) : 0;
    bentLosses_ = {bent(losses_.from), bent(losses_.to)};
}

double HeightScale::bent(double loss) const {
    return logarithmic_ ? std::log(std::max(loss + shift_, 1e-300)) : loss;
}

double HeightScale::operator()(double loss) const {
    return bentLosses_.shareOf(bent(loss));
}

double HeightScale::slopeAt(double loss) const {
    return (logarithmic_ ? 1 / std::max(loss + shift_, 1e-300) : 1) / bentLosses_.length();
}

std::vector<double> HeightScale::ticks() const {
    if (logarithmic_ && losses_.from >= 0)
        return logarithmicTicks({std::max(losses_.from, shift_), losses_.to}, 7);
    return roundTicks(losses_, 6);
}

double HeightScale::levelStep() const {
    return roundStep(losses_.length() / (1.4 * contourCount));
}

HeightScale::Levels HeightScale::levels() const {
    if (logarithmic_)
        return {contourCount, 0.5F};
    return {static_cast<float>(losses_.length() / levelStep()),
            static_cast<float>(1 + std::fmod(losses_.from / levelStep(), 1))};
}

double HeightScale::lossAtLevel(int level) const {
    if (logarithmic_)
        return std::exp(bentLosses_.at((level - 0.5) / contourCount)) - shift_;
    return tidy((std::trunc(losses_.from / levelStep()) + level - 1) * levelStep());
}

Relief::Relief(SurfacePtr surface, const HeightScale& scale)
    : surface_(std::move(surface)),
      scale_(scale),
      heights_{std::max(0.0, scale(surface_->range.from)), std::min(1.0, scale(surface_->range.to))},
      columns_(surface_->columns),
      rows_(surface_->rows),
      lastColumn_(static_cast<float>(columns_ - 1)),
      lastRow_(static_cast<float>(rows_ - 1)),
      nodes_(surface_->heights.size()) {
    if (heights_.length() < 1e-6)
        heights_ = {0, 1};
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        const double height = std::isnan(surface_->heights[i]) ? NAN : scale(surface_->heights[i]);
        const bool isWithin = height > -1e-6 && height < 1 + 1e-6;
        nodes_[i].height = static_cast<float>(
            isWithin ? std::clamp(height, 0.0, 1.0) : std::clamp(height, heightsKept.from, heightsKept.to));
        hasGaps_ = hasGaps_ || !isWithin;
    }
    if (hasGaps_ && !terrain().problem.hasNetwork())
        carryWallsIntoHoles(*surface_, scale, nodes_);

    const auto slope = [this](int index, int stride, bool hasBefore, bool hasAfter) {
        const float rise =
            nodes_[index + (hasAfter ? stride : 0)].height - nodes_[index - (hasBefore ? stride : 0)].height;
        return std::isnan(rise) ? 0 : (hasBefore && hasAfter ? rise / 2 : rise);
    };
    for (int row = 0, index = 0; row < rows_; ++row)
        for (int column = 0; column < columns_; ++column, ++index) {
            nodes_[index].slopeX = lastColumn_ * slope(index, 1, column > 0, column < columns_ - 1);
            nodes_[index].slopeY = lastRow_ * slope(index, columns_, row > 0, row < rows_ - 1);
        }
}

void Relief::sampleRow(float y, std::span<Node> samples) const {
    const float row = std::clamp(y, 0.0F, 1.0F) * lastRow_;
    const int below = std::min(static_cast<int>(row), rows_ - 2);
    std::vector<Node> line(columns_);
    for (int column = 0, index = below * columns_; column < columns_; ++column, ++index)
        line[column] = nodes_[index].towards(nodes_[index + columns_], row - static_cast<float>(below));
    const float step = lastColumn_ / static_cast<float>(samples.size());
    for (int i = 0; i < std::ssize(samples); ++i) {
        const float column = (static_cast<float>(i) + 0.5F) * step;
        const auto left = static_cast<int>(column);
        samples[i] = line[left].towards(line[left + 1], column - static_cast<float>(left));
    }
}

Spot Relief::spotOf(const PlanePoint& point, double loss) const {
    const Region& region = terrain().region;
    return {region.x.shareOf(point.x), region.y.shareOf(point.y), scale_(loss)};
}

PlanePoint Relief::pointOf(const Spot& spot) const {
    return {terrain().region.x.at(spot.x), terrain().region.y.at(spot.y)};
}

} // namespace downhill
