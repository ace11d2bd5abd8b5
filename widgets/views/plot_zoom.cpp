#include "widgets/views/plot_zoom.h"

#include "widgets/views/plot.h"
#include "widgets/views/view.h"

#include <cmath>

namespace downhill {
namespace {

/// Neither so narrow that its ticks run out of digits, nor so wide that it overflows.
bool canShow(const PlotAxis& axis, const Interval& range) {
    const double size = range.reach();
    return range.length() > std::max(1e-9 * size, 1e-100) && size < largestOnAxis &&
           (!axis.logarithmic || range.from > 1 / largestOnAxis);
}

bool isAnotherAxis(const PlotAxis& before, const PlotAxis& now) {
    return !before.label.isEmpty() && !now.label.isEmpty() &&
           (before.label != now.label || before.logarithmic != now.logarithmic);
}

std::optional<ViewId> idOfView(const View& view) {
    return view.moment().scene ? fromName<ViewId>(view.objectName()) : std::nullopt;
}

} // namespace

PlotZoom::PlotZoom(View& view, Plot& plot) : Steering(view, plot), plot_(plot) {
    connect(&view, &Panel::refreshed, this, [this] {
        if (applied_ != chosen())
            plot_.redraw(askedX_, askedY_, true);
    });
    connect(this, &Steering::fitWanted, this, [this] { choose({}); });
    connect(this, &Steering::rangesWanted, this, &PlotZoom::askForAxes);
    connect(this, &Steering::dragged, this, [this](const QPointF& pixels) {
        const QRectF area = plot_.map().area;
        const auto shifted = [](double share) { return Interval{share, 1 + share}; };
        moveAxes(shifted(-pixels.x() / area.width()), shifted(pixels.y() / area.height()));
    });
    // Over the ticks of one axis, it is that alone which is zoomed.
    connect(this, &Steering::zoomed, this, [this](double factor, const QPointF& around) {
        const QRectF area = plot_.map().area;
        const auto scaled = [factor](double share, bool wanted) {
            return wanted ? std::optional(Interval{share - share / factor, share + (1 - share) / factor})
                          : std::nullopt;
        };
        moveAxes(scaled((around.x() - area.left()) / area.width(), around.x() >= area.left()),
                 scaled((area.bottom() - around.y()) / area.height(), around.y() <= area.bottom()));
    });
    connect(this, &Steering::clicked, this, [this](const QPointF& pixel) {
        if (plot_.map().area.contains(pixel))
            Q_EMIT plot_.clicked(pixel);
    });
}

void PlotZoom::applyTo(PlotAxis& x, PlotAxis& y) {
    // NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): Qt frees a queued call
    // What was zoomed into is gone, unless the ranges have come together with the axes, as from a file.
    if (applied_ != PlotRanges() && applied_ == chosen() &&
        (isAnotherAxis(askedX_, x) || isAnotherAxis(askedY_, y)))
        QMetaObject::invokeMethod(
            this, [this] { choose({}); }, Qt::QueuedConnection);
    // NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
    askedX_ = x;
    askedY_ = y;
    applied_ = chosen();
    if (!keeper_)
        setAutomatic(applied_ == PlotRanges());
    if (applied_.x && canShow(x, *applied_.x))
        x.range = *applied_.x;
    if (applied_.y && canShow(y, *applied_.y))
        y.range = *applied_.y;
}

PlotRanges PlotZoom::chosen() const {
    const auto id = idOfView(view());
    return id && !keeper_ ? view().moment().display().rangesOf(*id) : PlotRanges();
}

void PlotZoom::choose(const PlotRanges& ranges) {
    const auto id = idOfView(view());
    if (id && keeper_)
        keeper_(ranges);
    else if (id)
        view().intents().changeDisplay([&](Display& display) { setRanges(display, *id, ranges); });
}

/// The new ends are given as shares of the axes on show, which suits logarithmic ones too.
void PlotZoom::moveAxes(const std::optional<Interval>& xShares, const std::optional<Interval>& yShares) {
    const PlotMap map = plot_.map();
    PlotRanges ranges = chosen();
    const auto take = [](const PlotAxis& axis, const std::optional<Interval>& shares,
                         std::optional<Interval>& range) {
        if (shares)
            range = {axis.at(shares->from), axis.at(shares->to)};
        return !shares || (canShow(axis, *range) &&
                           (!axis.wholeNumbers || range->length() >= 1 || shares->length() > 0.999));
    };
    if ((xShares || yShares) && take(map.x, xShares, ranges.x) && take(map.y, yShares, ranges.y))
        choose(ranges);
}

void PlotZoom::askForAxes() {
    const auto line = [this](const PlotAxis& axis, const QString& unnamed,
                             std::optional<Interval> PlotRanges::*which) {
        return Range{axis.label.isEmpty() ? unnamed : axis.label, axis.range, axis.logarithmic,
                     [this, which](const Interval& range) {
                         PlotRanges ranges = chosen();
                         ranges.*which = range;
                         choose(ranges);
                     }};
    };
    askForRanges({line(plot_.map().x, "↔", &PlotRanges::x), line(plot_.map().y, "↕", &PlotRanges::y)});
}

void setRanges(Display& display, ViewId view, const PlotRanges& ranges) {
    if (ranges == PlotRanges())
        display.ranges.erase(view);
    else
        display.ranges[view] = ranges;
}

} // namespace downhill
