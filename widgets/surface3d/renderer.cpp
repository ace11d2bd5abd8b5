#include "widgets/surface3d/renderer.h"

#include "core/support/parallel.h"

#include <limits>

namespace downhill {
namespace {

constexpr float farAway = std::numeric_limits<float>::infinity();

/// Samples along a cut are this far apart, in widths of the ground.
constexpr float stride = 1.0F / 256;

/// One column of pixels. The ground is walked from front to back along an upright cut; a stretch of it shows
/// only where it climbs above all that came before, or dips below it and shows its underside. So no pixel is
/// shaded twice, and the share of each pixel that is covered is known exactly. Behind a gap the walk begins
/// afresh, and gets what is left of each pixel.
class PixelColumn {
public:
    PixelColumn(const Relief& relief, const GroundPaint& paint, const Projection& projection, int rows)
        : relief_(relief),
          paint_(paint),
          rows_(rows),
          colours_(rows),
          uncovered_(relief.hasGaps() ? rows : 0),
          originY_(projection.origin.y()),
          scale_(projection.scale),
          cosTurn_(projection.cosTurn),
          sinTurn_(projection.sinTurn),
          cosTilt_(projection.cosTilt),
          sinTilt_(projection.sinTilt) {}

    void begin(float* depths) {
        depths_ = depths;
        std::fill_n(depths, rows_, farAway);
        first_ = rows_;
        last_ = -1;
    }

    /// Adds the cut that lies `across` to the right of the middle, with a share `weight` in each pixel.
    void cut(float across, float weight) {
        if (!aim(across))
            return;
        weight_ = weight;
        const int steps = std::max(1, static_cast<int>((far_ - near_) / stride + 1));
        const float step = (far_ - near_) / static_cast<float>(steps);
        Sample before = sampleAt(near_);
        Horizons horizons;
        std::ranges::fill(uncovered_, 1.0F);
        for (int i = 1; i <= steps; ++i) {
            const Sample now = sampleAt(near_ + step * static_cast<float>(i));
            if (isWithin(before) && isWithin(now))
                advance(horizons, before, now);
            else
                crossGap(horizons, before, now);
            before = now;
        }
        close(horizons, before);
    }

    /// Lays the column, and the floor's contour lines where they show, over the picture.
    void finish(float across, QRgb* pixels, std::ptrdiff_t rowStride) {
        if (aim(across))
            addFloor();
        for (int row = first_; row <= last_; ++row) {
            const Rgba colour = std::exchange(colours_[row], {});
            QRgb& pixel = pixels[row * rowStride];
            if (colour.a > 254)
                pixel = colour.packed() | 0xFF000000;
            else if (colour.a > 0)
                pixel = (colour + Rgba::of(pixel) * (1 - colour.a / 255)).packed();
        }
    }

private:
    struct Sample {
        Relief::Node node;
        float behind;
        float row;
    };

    /// How far up or down the ground has reached. Rows are multiplied by `sign`, so that further is greater.
    struct Horizon {
        float sign;
        float reached;
        float painted; ///< lags behind `reached` by less than a pixel
    };

    struct Horizons {
        Horizon upper{-1, -farAway, -farAway};
        Horizon lower{1, -farAway, -farAway};
    };

    static bool isWithin(const Sample& sample) {
        return sample.node.height >= -1e-5F && sample.node.height <= 1.00001F;
    }

    /// Ground that leaves by the top or the bottom is drawn right up to there.
    void crossGap(Horizons& horizons, const Sample& before, const Sample& now) {
        const float from = before.node.height;
        const float to = now.node.height;
        if (std::isnan(from + to) || (from > 1 && to > 1) || (from < 0 && to < 0))
            return close(horizons, before);
        const auto atEdge = [&](const Sample& sample) {
            const float share = (std::clamp(sample.node.height, 0.0F, 1.0F) - from) / (to - from);
            const Relief::Node node = before.node.towards(now.node, share);
            const float behind = before.behind + share * (now.behind - before.behind);
            return Sample{node, behind, rowOf(behind, node.height)};
        };
        advance(horizons, atEdge(before), atEdge(now));
        if (!isWithin(now))
            close(horizons, atEdge(now));
    }

    void advance(Horizons& horizons, const Sample& before, const Sample& now) {
        advance(horizons.upper, before, now);
        advance(horizons.lower, before, now);
    }

    void close(Horizons& horizons, const Sample& edge) {
        close(horizons.upper, edge);
        close(horizons.lower, edge);
        horizons = {};
    }

    bool aim(float across) {
        x_ = 0.5F + across * cosTurn_;
        y_ = 0.5F + across * sinTurn_;
        near_ = -1;
        far_ = 1;
        for (const auto& [start, run] : {std::pair{x_, -sinTurn_}, std::pair{y_, cosTurn_}}) {
            const float safeRun = std::abs(run) < 1e-9F ? 1e-9F : run;
            near_ = std::max(near_, std::min(-start / safeRun, (1 - start) / safeRun));
            far_ = std::min(far_, std::max(-start / safeRun, (1 - start) / safeRun));
        }
        return near_ < far_;
    }

    float xAt(float behind) const { return x_ - behind * sinTurn_; }
    float yAt(float behind) const { return y_ + behind * cosTurn_; }
    float rowOf(float behind, float height) const {
        return originY_ - scale_ * (behind * sinTilt_ + height * tall * cosTilt_);
    }

    Sample sampleAt(float behind) const {
        const Relief::Node node = relief_.at(xAt(behind), yAt(behind));
        return {node, behind, rowOf(behind, node.height)};
    }

    void advance(Horizon& horizon, const Sample& before, const Sample& now) {
        const float from = horizon.sign * before.row;
        const float to = horizon.sign * now.row;
        if (from > horizon.reached) // the front edge, or the far side of a gap
            horizon.reached = horizon.painted = from;
        if (!(to > horizon.reached))
            return close(horizon, before);
        horizon.reached = to;
        const float perRow = 1 / (to - from);
        for (auto row = static_cast<int>(floorOf(horizon.painted)) + 1; static_cast<float>(row) <= to;
             ++row) {
            const auto edge = static_cast<float>(row);
            const float share = std::max(0.0F, ((horizon.painted + edge) / 2 - from) * perRow);
            paintUpTo(horizon, edge, before.node.towards(now.node, share),
                      before.behind + share * (now.behind - before.behind));
        }
    }

    /// Where the ground drops out of sight, its crest covers a part of one more pixel.
    void close(Horizon& horizon, const Sample& crest) {
        if (horizon.painted < horizon.reached)
            paintUpTo(horizon, horizon.reached, crest.node, crest.behind);
    }

    void paintUpTo(Horizon& horizon, float end, const Relief::Node& node, float behind) {
        float covered = end - horizon.painted;
        const auto row = static_cast<int>(floorOf(horizon.sign * (end - covered / 2)));
        horizon.painted = end;
        if (row < 0 || row >= rows_)
            return;
        if (!uncovered_.empty()) {
            covered = std::min(covered, uncovered_[row]);
            uncovered_[row] -= covered;
            if (covered < 1e-3F)
                return;
        }
        add(row, shade(node, behind, horizon.sign > 0) * (covered * weight_));
        depths_[row] = std::min(depths_[row], behind * cosTilt_ - node.height * tall * sinTilt_);
    }

    Rgba shade(const Relief::Node& node, float behind, bool underside) const {
        const float x = xAt(behind);
        const float y = yAt(behind);
        const float toRight = node.slopeX * cosTurn_ + node.slopeY * sinTurn_;
        const float toBack = node.slopeY * cosTurn_ - node.slopeX * sinTurn_;
        // The light stands to the upper left of the eye, and turns with it.
        const float facing = (0.74F + tall * (0.50F * toRight + 0.45F * toBack)) /
                             std::sqrt(1 + tall * tall * (toRight * toRight + toBack * toBack));
        const float light = underside ? 0.6F : 0.66F + 0.44F * std::max(facing, -0.2F);
        const float pixelsPerUnit = scale_ * std::abs(sinTilt_ + tall * toBack * cosTilt_) + 1e-6F;
        const float ink =
            paint_.contour(node.height, (toBack * toBack + toRight * toRight * sinTilt_ * sinTilt_) /
                                            (pixelsPerUnit * pixelsPerUnit));
        // Lines are light on dark ground and dark on light ground.
        const bool darkGround = paint_.isDark(node.height);
        const float pale = darkGround ? 0.3F * ink : 0;
        const float deep = darkGround ? 0 : 0.32F * ink;
        const Rgba colour = paint_.colourAt(node.height, x, y).lit(light * (1 - deep));
        return GroundPaint::dimmed(colour.paled(pale), paint_.seen(x, y));
    }

    void addFloor() {
        constexpr auto floor = static_cast<float>(Projection::floor);
        const float nearRow = rowOf(near_, floor);
        const float perRow = 1 / (scale_ * sinTilt_);
        const int end = std::min(rows_, nearestWhole(nearRow));
        for (int row = std::max(0, nearestWhole(rowOf(far_, floor))); row < end; ++row) {
            if (colours_[row].a > 254)
                continue;
            const float behind = near_ + (nearRow - static_cast<float>(row) - 0.5F) * perRow;
            const Relief::Node node = relief_.at(xAt(behind), yAt(behind));
            if (std::isnan(node.height))
                continue;
            const float across = (node.slopeX * cosTurn_ + node.slopeY * sinTurn_) / scale_;
            const float up = (node.slopeY * cosTurn_ - node.slopeX * sinTurn_) * perRow;
            const float ink = paint_.contour(node.height, across * across + up * up) *
                              paint_.seen(xAt(behind), yAt(behind));
            if (ink > 0)
                add(row, paint_.colourOfHeight(node.height).lit(0.9F) * (ink * (1 - colours_[row].a / 255)));
        }
    }

    void add(int row, const Rgba& colour) {
        colours_[row] = colours_[row] + colour;
        first_ = std::min(first_, row);
        last_ = std::max(last_, row);
    }

    /// std::floor is a library call on the oldest processors that we build for.
    static float floorOf(float value) {
        const auto whole = static_cast<float>(static_cast<int>(value));
        return whole > value ? whole - 1 : whole;
    }

    static constexpr auto tall = static_cast<float>(Projection::tall);

    const Relief& relief_;
    const GroundPaint& paint_;
    int rows_;
    std::vector<Rgba> colours_;
    std::vector<float> uncovered_; ///< by the cut in hand; empty if the ground has no gaps
    float* depths_ = nullptr;
    int first_ = 0;
    int last_ = 0;
    float originY_, scale_, cosTurn_, sinTurn_, cosTilt_, sinTilt_;
    float x_ = 0, y_ = 0, near_ = 0, far_ = 0, weight_ = 1;
};

} // namespace

void Renderer::render(QImage& image, const Relief& relief, const GroundCover& cover,
                      const Projection& projection, int cutsPerPixel) {
    constexpr int columnsPerTask = 32;
    projection_ = projection;
    size_ = image.size();
    depths_.resize(static_cast<std::size_t>(size_.width()) * size_.height());
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const GroundPaint paint(relief, cover, image.size());
    const auto across = [&](double x) {
        return static_cast<float>((x - projection.origin.x()) / projection.scale);
    };
    parallelFor((size_.width() + columnsPerTask - 1) / columnsPerTask, [&](int task) {
        PixelColumn column(relief, paint, projection, size_.height());
        for (int x = task * columnsPerTask; x < std::min((task + 1) * columnsPerTask, size_.width()); ++x) {
            column.begin(&depths_[static_cast<std::size_t>(x) * size_.height()]);
            for (int cut = 0; cut < cutsPerPixel; ++cut)
                column.cut(across(x + (cut + 0.5) / cutsPerPixel), 1.0F / static_cast<float>(cutsPerPixel));
            column.finish(across(x + 0.5), pixels + x, size_.width());
        }
    });
}

float Renderer::depthAt(int column, int row) const {
    const bool inside = column >= 0 && column < size_.width() && row >= 0 && row < size_.height();
    return inside ? depths_[static_cast<std::size_t>(column) * size_.height() + row] : farAway;
}

bool Renderer::hides(const Spot& spot) const {
    // A spot on the ground must not be hidden by that very ground, however slantwise it is seen.
    constexpr double clearance = 0.02;
    const QPointF pixel = projection_(spot);
    for (const int above : {0, 1, 2})
        if (projection_.depth(spot) - clearance <
            depthAt(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()) - above))
            return false;
    return true;
}

std::optional<Spot> Renderer::pick(const QPointF& pixel) const {
    const QPoint cell(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()));
    const float depth = depthAt(cell.x(), cell.y());
    if (depth == farAway)
        return std::nullopt;
    const Spot spot = projection_.spotAt(QPointF(cell) + QPointF(0.5, 0.5), depth);
    return Spot{std::clamp(spot.x, 0.0, 1.0), std::clamp(spot.y, 0.0, 1.0), spot.height};
}

} // namespace downhill
