#include "widgets/views/ground/top_view.h"

#include "core/explain/symbols.h"
#include "widgets/controls/layouts.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/views/plot_zoom.h"

namespace downhill {

TopView::TopView(Intents& intents)
    : GroundView(intents),
      plot_(new Plot({.under = [this](QPainter& painter, const PlotMap& map) { drawGround(painter, map); },
                      .over = [this](QPainter& painter, const PlotMap& map) { drawOver(painter, map); }},
                     this)) {
    column(this, {plot_});
    plot_->keepProportions();
    plot_->zoom().leaveRangesTo([this](const PlotRanges& ranges) {
        if (ranges == PlotRanges())
            fitRegion();
        else
            showRegion({ranges.x.value_or(region().x), ranges.y.value_or(region().y)});
    });
    listenTo(plot_->zoom());
}

PlotAxis TopView::axisOf(int SurfaceAxes::*axis, const Interval& range) const {
    if (moment().scene->surface.y == Plane::noAxis)
        return PlotAxis::blank();
    const Math name = axisSymbol(axis);
    return name.kind == Math::Words ? PlotAxis{range, name.text} : PlotAxis::of(name, range);
}

void TopView::redraw(bool groundChanged) {
    const PlotAxis x = axisOf(&SurfaceAxes::x, region().x);
    const PlotAxis y = axisOf(&SurfaceAxes::y, region().y);
    if (groundChanged)
        ground_ = {};
    if (groundChanged && relief()) {
        const QString title = plainText(ownSymbol(moment().problem(), {Symbol::Error})) +
                              (relief()->terrain().sampled ? " ≈" : "");
        plot_->setColourKey(isColouredByHeight() ? heightKey(*relief(), title) : timeKey());
        plot_->setLegend(basinLegend());
        contourValues_ =
            isColouredByHeight() && !cover().lantern ? contourValues(*relief()) : std::vector<ContourValue>();
    }
    setCaption(sampleNote(*moment().frame));
    if (groundChanged || x != plot_->map().x || y != plot_->map().y)
        plot_->redraw(x, y, false);
    else
        plot_->redrawOverLayer();
}

void TopView::drawOver(QPainter& painter, const PlotMap& map) const {
    if (!relief())
        return drawEmptyNote(painter, map.area, whyEmpty());
    drawMarks(painter, [&](std::vector<QRectF>& taken) {
        if (!moment().scene->shows(ViewId::Surface)) // which has more room for them
            drawNote(painter, map.area, tracks().leftOut.join(' '), taken);
        if (!moment().isAsking())
            drawContourValues(painter, *this, *relief(), contourValues_, taken);
    });
}

void TopView::drawGround(QPainter& painter, const PlotMap& map) {
    if (!relief())
        return;
    if (const QSize pixels = (map.area.size() * pixelRatioOf(*this)).toSize(); ground_.size() != pixels)
        ground_ = paintMap(*relief(), cover(), pixels);
    // While a new surface is on its way, the old one moves with the pointer.
    painter.setClipRect(map.area.toRect());
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(QRectF(toScreen({0, 1, 0}), toScreen({1, 0, 0})).toRect(), ground_);
    drawField(painter);
}

QPointF TopView::toScreen(const Spot& spot) const {
    const PlanePoint point = relief()->pointOf(spot);
    return plot_->map()(point.x, point.y);
}

std::optional<PlanePoint> TopView::pointAt(const QPointF& pixel) const {
    const QPointF value = plot_->map().valueAt(pixel);
    return bounds().contains(pixel) ? std::optional(PlanePoint{value.x(), value.y()}) : std::nullopt;
}

} // namespace downhill
