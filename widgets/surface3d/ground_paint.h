#pragma once

#include "widgets/surface3d/relief.h"

#include <QColor>
#include <QImage>

#include <array>
#include <cmath>

namespace downhill {

/// Of a value that is not negative. std::lround is a library call, and this runs several times a pixel.
inline int nearestWhole(float value) {
    return static_cast<int>(2 * value + 1) >> 1;
}

/// Red, green, blue and alpha from 0 to 255, premultiplied.
struct alignas(16) Rgba {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 0;

    static Rgba of(QRgb colour) {
        return {static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)),
                static_cast<float>(qBlue(colour)), 255};
    }
    Rgba operator*(float share) const { return {r * share, g * share, b * share, a * share}; }
    Rgba operator+(const Rgba& other) const { return {r + other.r, g + other.g, b + other.b, a + other.a}; }
    /// Darker or lighter, and no less opaque.
    Rgba lit(float light) const { return {r * light, g * light, b * light, a}; }
    Rgba paled(float share) const { return *this * (1 - share) + Rgba{255, 255, 255, 255} * share; }
    QRgb packed() const {
        const auto byte = [this](float value) { return nearestWhole(std::min(value, a)); };
        return qRgba(byte(r), byte(g), byte(b), byte(a));
    }
};

/// What is laid over the colours of height.
struct GroundCover {
    QImage tint;                 ///< a pixel per cell of the region, row 0 at its low end; may be null
    std::optional<Spot> lantern; ///< all is dark but the ground around this spot

    bool isSameAs(const GroundCover& other) const;
};

/// The colour of the ground and its contour lines, shared by the 3D view and the view from above.
class GroundPaint {
public:
    /// In a picture of very many `pixels`, contour lines are wider than one.
    GroundPaint(const Relief& relief, const GroundCover& cover, const QSize& pixels = {});

    /// From the lowest ground, at 0, to the highest.
    static QColor colourOfShare(double share);

    Rgba colourOfHeight(float height) const { return colours_->exact[shadeOf(height)]; }
    QRgb pixelOfHeight(float height) const { return colours_->packed[shadeOf(height)]; }

    /// Judged at the nearest contour line, so that a line has one colour all along.
    bool isDark(float height) const {
        return nearestWhole(height * levels_.perHeight + levels_.offset) <= lastDarkLevel_;
    }

    Rgba colourAt(float height, float x, float y) const {
        const Rgba colour = colourOfHeight(height);
        return isTinted_ ? tinted(colour, x, y) : colour;
    }

    /// How much of a pixel a contour line covers, given the square of how much the height changes from one
    /// pixel to the next.
    float contour(float height, float squaredRise) const {
        const float level = height * levels_.perHeight + levels_.offset;
        const float away = std::abs(level - static_cast<float>(nearestWhole(level))) + 1e-5F;
        const float squaredWidth = squaredRise * levelsPerRise_ * levelsPerRise_;
        if (away * away >= squaredWidth || height < 0 || height > 1) // as for most pixels
            return 0;
        const float levelsPerPixel = std::sqrt(squaredWidth);
        const float crowding =
            std::clamp(1.6F - 4 * levelsPerPixel, 0.0F, 1.0F); // lines that would merge fade out
        return crowding * (1 - away / levelsPerPixel);
    }

    /// 1 where the lantern's light falls, or if there is none, and 0 in the dark.
    float seen(float x, float y) const {
        if (!cover_.lantern)
            return 1;
        const auto dx = static_cast<float>(x - cover_.lantern->x);
        const auto dy = static_cast<float>(y - cover_.lantern->y);
        return std::clamp(1.6F - 220 * (dx * dx + dy * dy), 0.0F, 1.0F);
    }

    static Rgba dimmed(const Rgba& colour, float seen) {
        return seen >= 1 ? colour : colour * seen + Rgba{30, 35, 45, 255} * (1 - seen);
    }

private:
    static constexpr int colourCount = 512;

    struct Colours {
        std::array<Rgba, colourCount> exact;
        std::array<QRgb, colourCount> packed;
    };

    int shadeOf(float height) const {
        return static_cast<int>(std::clamp((height - lowest_) * perHeight_, 0.0F, colourCount - 1.0F));
    }
    Rgba tinted(const Rgba& colour, float x, float y) const;

    const GroundCover& cover_;
    bool isTinted_;
    HeightScale::Levels levels_;
    float levelsPerRise_; ///< across the width of a line
    float lowest_;
    float perHeight_;
    int lastDarkLevel_;
    const Colours* colours_;
};

/// The ground from straight above, filling `size` pixels.
QImage paintMap(const Relief& relief, const GroundCover& cover, const QSize& size);

} // namespace downhill
