#pragma once

#include "core/landscape/surface.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace downhill {

/// A place in the unit cube that a surface is drawn in.
struct Spot {
    double x = 0;
    double y = 0;
    double height = 0;

    bool isOverGround() const { return x >= 0 && x <= 1 && y >= 0 && y <= 1; }
    Spot towards(const Spot& other, double share) const {
        return {std::lerp(x, other.x, share), std::lerp(y, other.y, share),
                std::lerp(height, other.height, share)};
    }
};

/// Turns the error into a height from 0 to 1, linearly or by its logarithm.
class HeightScale {
public:
    HeightScale() = default;
    HeightScale(const Interval& losses, bool logarithmic);

    const Interval& losses() const { return losses_; }
    double operator()(double loss) const;
    /// Height gained per unit of error, near `loss`.
    double slopeAt(double loss) const;
    std::vector<double> ticks() const;

    /// Contour lines lie where height·perHeight + offset is a whole number.
    struct Levels {
        float perHeight;
        float offset;
    };
    Levels levels() const;
    /// The error on the line with that whole number, and the significant digits that it takes.
    double lossAtLevel(int level) const;
    int digitsOfLevels() const { return logarithmic_ ? 3 : 10; }

    bool operator==(const HeightScale&) const = default;

private:
    double bent(double loss) const;
    double levelStep() const;

    Interval losses_;
    bool logarithmic_ = false;
    double shift_ = 0; ///< keeps the logarithm's argument above 0
    Interval bentLosses_;
};

/// A surface made ready for drawing: heights from 0 to 1 and their slopes, over the unit square.
class Relief {
public:
    struct alignas(16) Node {
        float height; ///< NaN in a hole; beyond 0 or 1 where the ground is cut off
        float slopeX;
        float slopeY;
        float unused;

        Node towards(const Node& other, float share) const {
            return {height + share * (other.height - height), slopeX + share * (other.slopeX - slopeX),
                    slopeY + share * (other.slopeY - slopeY), unused + share * (other.unused - unused)};
        }
    };

    Relief(SurfacePtr surface, const HeightScale& scale);

    const SurfacePtr& surface() const { return surface_; }
    const Terrain& terrain() const { return surface_->terrain; }
    const HeightScale& scale() const { return scale_; }
    /// The heights that the colours span.
    const Interval& heights() const { return heights_; }

    /// It has holes, or is cut off.
    bool hasGaps() const { return hasGaps_; }

    Spot spotOf(const PlanePoint& point, double loss) const;
    PlanePoint pointOf(const Spot& spot) const;

    Node under(const Spot& spot) const { return at(static_cast<float>(spot.x), static_cast<float>(spot.y)); }
    Node at(float x, float y) const {
        const float column = std::clamp(x, 0.0F, 1.0F) * lastColumn_;
        const float row = std::clamp(y, 0.0F, 1.0F) * lastRow_;
        const int left = std::min(static_cast<int>(column), columns_ - 2);
        const int below = std::min(static_cast<int>(row), rows_ - 2);
        const Node* corner = &nodes_[below * columns_ + left];
        const float across = column - static_cast<float>(left);
        return corner[0]
            .towards(corner[1], across)
            .towards(corner[columns_].towards(corner[columns_ + 1], across), row - static_cast<float>(below));
    }

    /// The same as `at`, but quicker, for the middles of equal steps along a line of constant y.
    void sampleRow(float y, std::span<Node> samples) const;

private:
    SurfacePtr surface_;
    HeightScale scale_;
    Interval heights_;
    bool hasGaps_ = false;
    int columns_;
    int rows_;
    float lastColumn_;
    float lastRow_;
    std::vector<Node> nodes_;
};

} // namespace downhill
