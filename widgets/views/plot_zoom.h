#pragma once

#include "core/scene/display.h"
#include "widgets/views/plot_map.h"
#include "widgets/views/steering.h"

namespace downhill {

class Plot;

/// Lets a view's plot be zoomed, panned and given ranges, which the display keeps.
class PlotZoom : public Steering {
public:
    PlotZoom(View& view, Plot& plot);

    /// For a view that keeps the ranges itself, and draws the plot with them. None means “fit”.
    void leaveRangesTo(std::function<void(const PlotRanges&)> keeper) { keeper_ = std::move(keeper); }
    /// Gives the axes that the view asks for whatever ranges the user has chosen.
    void applyTo(PlotAxis& x, PlotAxis& y);

private:
    PlotRanges chosen() const;
    void choose(const PlotRanges& ranges);
    void moveAxes(const std::optional<Interval>& xShares, const std::optional<Interval>& yShares);
    void askForAxes();

    Plot& plot_;
    std::function<void(const PlotRanges&)> keeper_;
    PlotAxis askedX_;
    PlotAxis askedY_;
    PlotRanges applied_;
};

void setRanges(Display& display, ViewId view, const PlotRanges& ranges);

} // namespace downhill
