#pragma once

#include <QImage>

#include <array>
#include <vector>

namespace downhill {

/// The colours of a whole GIF. Any other is shown as a fine pattern of those near it, which depends only on
/// the colour and the pixel's place: so shading has no bands, and what stands still does not flicker.
///
/// giflib's quantizer is deprecated, and keeps five bits of each channel, so that white is no longer white.
/// Qt does not dither to a palette that it is given.
class GifPalette {
public:
    static constexpr int mostColours = 255; ///< one index is left for what has not changed

    /// Chosen for these images, which are Format_RGB32. A colour that fills an area stays exactly itself.
    explicit GifPalette(const std::vector<QImage>& samples);

    const std::vector<QRgb>& colours() const { return colours_; }

    uchar indexAt(QRgb colour, int x, int y) {
        constexpr uchar bayer[4][4] = {{0, 4, 1, 5}, {6, 2, 7, 3}, {1, 5, 0, 4}, {7, 3, 6, 2}};
        colour &= RGB_MASK;
        Blend& blend = blends_[(colour * 0x9E3779B1U) >> (32U - blendBits)];
        if (blend.colour != colour)
            blend = blendFor(colour);
        return blend.indices[bayer[y % 4][x % 4]];
    }

private:
    static constexpr unsigned blendBits = 18;

    /// Entries whose mean is the colour, from dark to light.
    struct Blend {
        QRgb colour = ~0U;
        std::array<uchar, 8> indices{};
    };

    Blend blendFor(QRgb colour) const;

    std::vector<QRgb> colours_;
    std::vector<Blend> blends_; ///< of colours that have been met, by a hash of them
};

} // namespace downhill
