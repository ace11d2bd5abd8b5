#include "widgets/surface3d/ground_paint.h"

#include "core/support/parallel.h"
#include "widgets/theme.h"

namespace downhill {

bool GroundCover::isSameAs(const GroundCover& other) const {
    const auto place = [](const std::optional<Spot>& spot) {
        return spot ? std::optional(PlanePoint{spot->x, spot->y}) : std::nullopt;
    };
    return tint.cacheKey() == other.tint.cacheKey() && place(lantern) == place(other.lantern);
}

GroundPaint::GroundPaint(const Relief& relief, const GroundCover& cover, const QSize& pixels)
    : cover_(cover),
      isTinted_(!cover.tint.isNull()),
      levels_(relief.scale().levels()),
      levelsPerRise_(levels_.perHeight *
                     std::max(1.0F, static_cast<float>(std::min(pixels.width(), pixels.height())) / 850)),
      lowest_(static_cast<float>(relief.heights().from)),
      perHeight_(static_cast<float>(colourCount / relief.heights().length())),
      lastDarkLevel_(cover.tint.isNull()
                         ? static_cast<int>(relief.heights().at(0.42) * levels_.perHeight + levels_.offset)
                         : -1) {
    static const auto table = [] {
        Colours colours;
        for (int i = 0; i < colourCount; ++i) {
            colours.packed[i] = colourOfShare(1.0 * i / (colourCount - 1)).rgb();
            colours.exact[i] = Rgba::of(colours.packed[i]);
        }
        return colours;
    }();
    colours_ = &table;
}

QColor GroundPaint::colourOfShare(double share) {
    return viridis(0.1 + 0.9 * share); // the darkest end would swallow the shading and the contours
}

Rgba GroundPaint::tinted(const Rgba& colour, float x, float y) const {
    const QImage& tint = cover_.tint;
    const int column =
        std::clamp(static_cast<int>(x * static_cast<float>(tint.width())), 0, tint.width() - 1);
    const int row = std::clamp(static_cast<int>(y * static_cast<float>(tint.height())), 0, tint.height() - 1);
    const QRgb pixel = reinterpret_cast<const QRgb*>(tint.constScanLine(row))[column];
    return qAlpha(pixel) == 0 ? colour : Rgba::of(pixel);
}

QImage paintMap(const Relief& relief, const GroundCover& cover, const QSize& size) {
    constexpr int bands = 8;
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const GroundPaint paint(relief, cover, size);
    const bool isBare = cover.tint.isNull() && !cover.lantern;
    const float perColumn = 1.0F / static_cast<float>(size.width());
    const float perRow = 1.0F / static_cast<float>(size.height());
    const auto pixelOf = [&](const Relief::Node& node, float x, float y) -> QRgb {
        if (std::isnan(node.height))
            return 0;
        const float across = node.slopeX * perColumn;
        const float up = node.slopeY * perRow;
        const float ink = paint.contour(node.height, across * across + up * up);
        if (ink == 0 && isBare)
            return paint.pixelOfHeight(node.height);
        const Rgba colour = paint.colourAt(node.height, x, y).paled(0.42F * ink);
        return GroundPaint::dimmed(colour, paint.seen(x, y)).packed();
    };
    parallelFor(bands, [&](int band) {
        std::vector<Relief::Node> nodes(size.width());
        for (int row = band * size.height() / bands; row < (band + 1) * size.height() / bands; ++row) {
            const float y = 1 - (static_cast<float>(row) + 0.5F) * perRow;
            relief.sampleRow(y, nodes);
            QRgb* line = pixels + static_cast<std::ptrdiff_t>(row) * size.width();
            for (int column = 0; column < size.width(); ++column)
                line[column] = pixelOf(nodes[column], (static_cast<float>(column) + 0.5F) * perColumn, y);
        }
    });
    return image;
}

} // namespace downhill
