#include "app/export/vector_device.h"

#include <QPainter>

namespace downhill {

// QPainter turns what an engine does not claim into images.
VectorDevice::VectorDevice(const QSize& size)
    : QPaintEngine(PaintEngineFeatures(AllFeatures) &
                   ~(PatternBrush | LinearGradientFill | RadialGradientFill | ConicalGradientFill)),
      size_(size) {}

int VectorDevice::metric(PaintDeviceMetric which) const {
    constexpr int perInch = 96;
    switch (which) {
    case PdmWidth: return size_.width();
    case PdmHeight: return size_.height();
    case PdmWidthMM: return qRound(25.4 * size_.width() / perInch);
    case PdmHeightMM: return qRound(25.4 * size_.height() / perInch);
    case PdmNumColors: return std::numeric_limits<int>::max();
    case PdmDepth: return 32;
    case PdmDevicePixelRatio: return 1;
    case PdmDevicePixelRatioScaled: return qRound(devicePixelRatioFScale());
    default: return perInch;
    }
}

std::optional<VectorDevice::Placement> VectorDevice::place(const QRectF& bounds) const {
    const QTransform transform = state->transform();
    QRectF clip = systemClip().isEmpty() ? QRect({}, size_) : systemClip().boundingRect();
    if (painter()->hasClipping())
        clip &= transform.mapRect(painter()->clipBoundingRect());
    const QRectF covered = transform.mapRect(bounds);
    if (!clip.intersects(covered))
        return std::nullopt;
    return Placement{transform, state->opacity(),
                     clip.contains(covered) ? std::nullopt : std::optional(clip)};
}

void VectorDevice::drawShape(const QPainterPath& path, const QBrush& brush) {
    const auto shows = [](const QBrush& paint) {
        return paint.style() != Qt::NoBrush && paint.color().alpha() > 0;
    };
    QPen pen = shows(state->pen().brush()) ? state->pen() : QPen(Qt::NoPen);
    if (pen.style() == Qt::NoPen && !shows(brush))
        return;
    if (pen.widthF() == 0)
        pen.setWidthF(1);
    const double reach = pen.style() == Qt::NoPen ? 0 : pen.widthF();
    if (const auto placement = place(path.controlPointRect().adjusted(-reach, -reach, reach, reach)))
        addShape(path, pen, shows(brush) ? brush : QBrush(), *placement);
}

void VectorDevice::drawPath(const QPainterPath& path) {
    drawShape(path, state->brush());
}

void VectorDevice::drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) {
    QPainterPath path;
    path.addPolygon(QList<QPointF>(points, points + count));
    path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
    if (mode != PolylineMode)
        path.closeSubpath();
    drawShape(path, mode == PolylineMode ? QBrush() : state->brush());
}

void VectorDevice::drawTextItem(const QPointF& origin, const QTextItem& text) {
    const QRectF line(origin.x(), origin.y() - text.ascent(), text.width(), text.ascent() + text.descent());
    if (const auto placement = place(line))
        addText(origin, text, *placement);
}

void VectorDevice::addText(const QPointF& origin, const QTextItem& text, const Placement&) {
    QPaintEngine::drawTextItem(origin, text);
}

void VectorDevice::drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) {
    drawImage(target, pixmap.toImage(), source, {});
}

void VectorDevice::drawImage(const QRectF& target, const QImage& image, const QRectF& source,
                             Qt::ImageConversionFlags) {
    auto placement = place(target);
    if (!placement || source.isEmpty())
        return;
    if (source != QRectF(image.rect())) {
        const QRectF shown = placement->transform.mapRect(target);
        placement->clip = placement->clip.value_or(shown) & shown;
    }
    const QSizeF stretch(target.width() / source.width(), target.height() / source.height());
    placement->transform.translate(target.x(), target.y())
        .scale(stretch.width(), stretch.height())
        .translate(-source.x(), -source.y());
    // Viewers differ on whether a stretched image is smoothed or shown in blocks.
    const int finer = state->renderHints().testFlag(QPainter::SmoothPixmapTransform)
                          ? std::clamp(qRound(stretch.width()), 1, 8)
                          : 1;
    placement->transform.scale(1.0 / finer, 1.0 / finer);
    QImage pixels = image.scaled(image.size() * finer, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    pixels.setDevicePixelRatio(1);
    addImage(pixels, *placement);
}

} // namespace downhill
