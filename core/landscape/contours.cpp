#include "core/landscape/contours.h"

#include <array>
#include <cmath>

#include <optional>

namespace downhill {

std::vector<Segment> levelLine(std::span<const double> values, int columns, double level) {
    constexpr std::array<std::array<int, 2>, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const int rows = static_cast<int>(values.size()) / columns;
    std::vector<Segment> segments;
    for (int row = 0; row + 1 < rows; ++row)
        for (int column = 0; column + 1 < columns; ++column) {
            std::optional<PlanePoint> open;
            for (std::size_t side = 0; side < corners.size(); ++side) {
                const auto [x0, y0] = corners[side];
                const auto [x1, y1] = corners[(side + 1) % corners.size()];
                const double from = values[(row + y0) * columns + column + x0] - level;
                const double to = values[(row + y1) * columns + column + x1] - level;
                if ((from > 0) == (to > 0) || !std::isfinite(from - to))
                    continue;
                const double share = from / (from - to);
                const PlanePoint crossing{column + x0 + share * (x1 - x0), row + y0 + share * (y1 - y0)};
                if (open)
                    segments.emplace_back(*open, crossing);
                open = open ? std::nullopt : std::optional(crossing);
            }
        }
    return segments;
}

} // namespace downhill
