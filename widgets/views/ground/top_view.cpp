#include "widgets/views/ground/top_view.h"

#include "core/scene/edits.h"
#include "widgets/controls/layouts.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"

namespace downhill {

TopView::TopView(Intents& intents)
    : GroundView(intents),
      plot_(new Plot({.under = [this](QPainter& painter, const PlotMap& map) { drawGround(painter, map); },
                      .over =
                          [this](QPainter& painter, const PlotMap& map) {
                              if (relief())
                                  drawMarks(painter);
                              else
                                  drawEmptyNote(painter, map.area, whyEmpty());
                          }},
                     this)) {
    column(this, {plot_});
    plot_->keepProportions();
    addOption("fit", tr("Fit"), tr("Drag to pan and scroll to zoom; this fits the ranges to the run again"),
              [this] { resetView(); });
}

void TopView::redraw(bool groundChanged) {
    const auto& chosen = moment().scene->surface.region;
    const Region region = chosen ? *chosen : (relief() ? relief()->terrain().region : Region{});
    const PlotAxis x = PlotAxis::of(axisSymbol(&SurfaceAxes::x), region.x);
    const PlotAxis y = PlotAxis::of(axisSymbol(&SurfaceAxes::y), region.y);
    if (groundChanged)
        ground_ = {};
    if (groundChanged || x != plot_->map().x || y != plot_->map().y)
        plot_->redraw(x, y, false);
    else
        plot_->redrawOverLayer();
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
}

QPointF TopView::toScreen(const Spot& spot) const {
    const PlanePoint point = relief()->pointOf(spot);
    return plot_->map()(point.x, point.y);
}

std::optional<PlanePoint> TopView::pointAt(const QPointF& pixel) const {
    const QPointF value = plot_->map().valueAt(pixel);
    return bounds().contains(pixel) ? std::optional(PlanePoint{value.x(), value.y()}) : std::nullopt;
}

void TopView::showRegion(const Region& region) {
    for (const Interval& range : {region.x, region.y})
        if (range.length() < 1e-9 * std::max(1e-20, std::abs(range.to)) ||
            std::abs(range.to) + range.length() > 1e100)
            return;
    intents().edit(tr("Move the map"), [&region](Scene& scene) {
        scene.surface.region = region;
        scene.surface.fitted = false;
    });
}

void TopView::dragBy(const QPointF& pixels) {
    const PlotMap map = plot_->map();
    const auto shifted = [](const Interval& range, double share) {
        return Interval{range.at(share), range.at(1 + share)};
    };
    showRegion({shifted(map.x.range, -pixels.x() / map.area.width()),
                shifted(map.y.range, pixels.y() / map.area.height())});
}

void TopView::zoomBy(double factor, const QPointF& around) {
    const PlotMap map = plot_->map();
    const QPointF fixed = map.valueAt(around);
    const auto scaled = [factor](const Interval& range, double centre) {
        return Interval{centre + (range.from - centre) / factor, centre + (range.to - centre) / factor};
    };
    showRegion({scaled(map.x.range, fixed.x()), scaled(map.y.range, fixed.y())});
}

void TopView::resetView() {
    intents().edit(tr("Fit the map to the run"), refit);
}

} // namespace downhill
