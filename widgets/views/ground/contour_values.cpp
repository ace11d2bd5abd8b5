#include "widgets/views/ground/contour_values.h"

#include "core/explain/numbers.h"
#include "widgets/drawing.h"
#include "widgets/surface3d/ground_paint.h"
#include "widgets/theme.h"

namespace downhill {

ColourKey heightKey(const Relief& relief, const QString& title) {
    const HeightScale& scale = relief.scale();
    const Interval& all = relief.surface()->range;
    std::vector<ColourKey::Tick> ticks;
    if (all.to > scale.losses().to)
        ticks.push_back({1, "≥ " + shortText(scale.losses().to, 3)});
    const bool isCutBelow = all.from < scale.losses().from;
    const std::vector<double> losses = scale.ticks();
    std::for_each(losses.rbegin(), losses.rend(), [&](double loss) {
        if (const double share = relief.heights().shareOf(scale(loss));
            (share < 0.95 || ticks.empty()) && (share > 0.2 || !isCutBelow))
            ticks.push_back({share, shortText(loss, 10)});
    });
    if (isCutBelow)
        ticks.push_back({0, "≤ " + shortText(scale.losses().from, 3)});
    return {title, GroundPaint::colourOfShare, std::move(ticks)};
}

std::vector<ContourValue> contourValues(const Relief& relief) {
    constexpr int lines = 7;
    constexpr int samples = 96;
    const HeightScale::Levels levels = relief.scale().levels();
    const auto levelAt = [&](const Spot& spot) {
        return relief.under(spot).height * levels.perHeight + levels.offset;
    };
    std::map<int, std::vector<Spot>> crossings;
    for (int line = 0; line < 2 * lines; ++line) {
        const double across = (line % lines + 1.0) / (lines + 1);
        const auto spotAt = [&](int i) {
            return line < lines ? Spot{1.0 * i / samples, across} : Spot{across, 1.0 * i / samples};
        };
        for (int i = 0; i < samples; ++i) {
            const float from = levelAt(spotAt(i));
            const float to = levelAt(spotAt(i + 1));
            // Where the lines crowd, nobody could tell which one is meant.
            if (!(std::abs(to - from) < 0.6F) || std::floor(from) == std::floor(to))
                continue;
            const float level = std::floor(std::max(from, to));
            Spot spot = spotAt(i).towards(spotAt(i + 1), (level - from) / (to - from));
            spot.height = (level - levels.offset) / levels.perHeight;
            if (spot.height > 0 && spot.height < 1)
                crossings[static_cast<int>(level)].push_back(spot);
        }
    }
    const auto crowding = [&relief](const Spot& spot) {
        const Relief::Node node = relief.under(spot);
        return std::hypot(node.slopeX, node.slopeY) * (1 + std::abs(spot.x - 0.5) + std::abs(spot.y - 0.5));
    };
    std::vector<ContourValue> values;
    int next = 0;
    for (auto& [level, places] : crossings)
        if (level >= next) {
            std::ranges::sort(places, {}, crowding);
            const double loss = relief.scale().lossAtLevel(level);
            values.push_back({loss, std::move(places)});
            next = level + (values.size() < 3 ? 2 : 4); // the low ones lie furthest apart
        }
    return values;
}

void drawContourValues(QPainter& painter, const Lens& lens, const Relief& relief,
                       const std::vector<ContourValue>& values, std::vector<QRectF>& taken) {
    const auto most = static_cast<std::size_t>(std::clamp(lens.bounds().height() / 55, 2.0, 8.0));
    painter.setFont(textFont(11));
    const QFontMetricsF metrics(painter.font());
    for (const auto& [loss, places] : std::span(values).first(std::min(most, values.size()))) {
        const QString text = shortText(loss, relief.scale().digitsOfLevels());
        for (const Spot& spot : places) {
            QRectF plate(0, 0, metrics.horizontalAdvance(text) + 6, metrics.height());
            plate.moveCenter(lens.toScreen(spot));
            const QRectF room = plate.adjusted(-4, -4, 4, 4);
            if (!lens.bounds().contains(room) || !isClearOf(taken, room))
                continue;
            const double share = relief.heights().shareOf(spot.height);
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(GroundPaint::colourOfShare(share), 0.85));
            painter.drawRoundedRect(plate.adjusted(1, 2, -1, -2), 3, 3);
            painter.setPen(share < 0.5 ? QColor(Qt::white) : QColor(0x1C2430));
            painter.drawText(plate, Qt::AlignCenter, text);
            taken.push_back(room);
            break;
        }
    }
}

} // namespace downhill
