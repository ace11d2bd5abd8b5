#include "widgets/views/heights_on_show.h"

#include "core/landscape/framing.h"
#include "core/landscape/wells.h"
#include "widgets/views/plot_map.h"

#include <cmath>

namespace downhill {

Interval HeightsOnShow::of(const SurfacePtr& surface, const Moment& moment) {
    const Terrain& terrain = surface->terrain;
    const bool isSameFrame = surface_ && surface_->terrain.region == terrain.region &&
                             surface_->terrain.problem == terrain.problem;
    if (std::exchange(surface_, surface) != surface) {
        worth_ = heightsWorthShowing(*surface);
        median_ = heightQuantile(*surface, 0.5);
    }
    const Frame& frame = moment.frame->forLayout();
    if (shown_ && isSameFrame && moment.landscape.holdsStill && shown_->contains(frame.loss))
        return *shown_;

    const Interval& all = surface->range;
    Interval heights = worth_;
    // Far from a run, its plane climbs to errors that would make the whole descent look level.
    if (moment.scene->surface.principal && surface->rows > 1 && !frame.trail.empty()) {
        const double top = std::max(Interval{all.from, frame.trail.front().height()}.at(2), median_);
        heights.to = top > all.from && top < all.at(0.6) ? std::min(heights.to, top) : heights.to;
    }
    const auto include = [&](const Vector& theta, double loss) {
        if (!heights.contains(loss) && worth_.widened(30).contains(loss) &&
            !std::isnan(surface->heightAt(terrain.plane.locate(theta))))
            heights = heights.including(loss + (loss < heights.from ? -0.1 : 0.1) *
                                                   heights.including(loss).length());
    };
    if (heights != all) {
        include(frame.parameters(), frame.loss);
        for (const TrailPoint& point : frame.trail)
            include(*point.parameters, point.height());
        // An end that is cut off is a round one, which seldom changes.
        const Interval round = roundedOutward(heights);
        heights = {std::max(all.from, round.from), std::min(all.to, round.to)};
    }
    if (moment.showsSlice() || surface->rows == 1) // as is either end of a ground that moves
        heights = roundedOutward(heights);
    return *(shown_ = heights);
}

} // namespace downhill
