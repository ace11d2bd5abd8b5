#include "app/export/vector_marks.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <limits>

namespace downhill {
namespace {

class MarkRecorder final : public QPaintDevice, private QPaintEngine {
public:
    // QPainter turns what an engine does not claim into images.
    MarkRecorder(const QSize& size, std::vector<VectorMark>& marks)
        : QPaintEngine(PaintEngineFeatures(AllFeatures) &
                       ~(PatternBrush | LinearGradientFill | RadialGradientFill | ConicalGradientFill)),
          size_(size),
          marks_(marks) {}

    QPaintEngine* paintEngine() const override { return const_cast<MarkRecorder*>(this); }

private:
    Type type() const override { return User; }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState&) override {}

    int metric(PaintDeviceMetric which) const override {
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

    /// A new mark without its content; null if nothing within `bounds` would show.
    VectorMark* addMark(const QRectF& bounds) {
        const QTransform transform = state->transform();
        QRectF clip = systemClip().isEmpty() ? QRect({}, size_) : systemClip().boundingRect();
        if (painter()->hasClipping())
            clip &= transform.mapRect(painter()->clipBoundingRect());
        const QRectF covered = transform.mapRect(bounds);
        if (!clip.intersects(covered))
            return nullptr;
        marks_.push_back(
            {{}, transform, state->opacity(), clip.contains(covered) ? std::nullopt : std::optional(clip)});
        return &marks_.back();
    }

    void drawShape(const QPainterPath& path, const QBrush& brush) {
        const auto shows = [](const QBrush& paint) {
            return paint.style() != Qt::NoBrush && paint.color().alpha() > 0;
        };
        QPen pen = shows(state->pen().brush()) ? state->pen() : QPen(Qt::NoPen);
        if (pen.style() == Qt::NoPen && !shows(brush))
            return;
        if (pen.widthF() == 0)
            pen.setWidthF(1);
        const double reach = pen.style() == Qt::NoPen ? 0 : pen.widthF();
        if (VectorMark* mark = addMark(path.controlPointRect().adjusted(-reach, -reach, reach, reach))) {
            QPainterPath own; // a path caches its bounds in data that its copies share
            own.addPath(path);
            own.setFillRule(path.fillRule());
            mark->content = VectorMark::Shape{own, pen, shows(brush) ? brush : QBrush()};
        }
    }

    void drawPath(const QPainterPath& path) override { drawShape(path, state->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        if (mode != PolylineMode)
            path.closeSubpath();
        drawShape(path, mode == PolylineMode ? QBrush() : state->brush());
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        const QString text = item.text();
        // Bare glyphs come back as shapes, and emoji, which have no outlines, as images.
        if (text.isEmpty() || std::ranges::any_of(text, [](QChar c) { return c.isSurrogate(); }))
            return QPaintEngine::drawTextItem(origin, item);
        VectorMark* mark =
            addMark({origin.x(), origin.y() - item.ascent(), item.width(), item.ascent() + item.descent()});
        if (!mark)
            return;
        // Lines under and through text come as shapes. Changing the font also parts it from this thread's
        // glyphs.
        QFont font = item.font();
        font.setUnderline(!font.underline());
        font.setUnderline(false);
        font.setStrikeOut(false);
        font.setOverline(false);
        font.setHintingPreference(QFont::PreferNoHinting);
        if (font.pixelSize() < 0) // points would depend on the file's resolution
            font.setPixelSize(qRound(font.pointSizeF() * logicalDpiY() / 72));
        font.setResolveMask(QFont::AllPropertiesResolved); // or what a widget inherited would be lost
        mark->content = VectorMark::Words{text, font, state->pen().color(), item.width()};
        mark->transform.translate(origin.x(), origin.y());
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override {
        drawImage(target, pixmap.toImage(), source, {});
    }

    void drawImage(const QRectF& target, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags) override {
        VectorMark* mark = source.isEmpty() ? nullptr : addMark(target);
        if (!mark)
            return;
        if (source != QRectF(image.rect())) {
            const QRectF shown = mark->transform.mapRect(target);
            mark->clip = mark->clip.value_or(shown) & shown;
        }
        const QSizeF stretch(target.width() / source.width(), target.height() / source.height());
        const int finer = state->renderHints().testFlag(QPainter::SmoothPixmapTransform)
                              ? std::clamp(qRound(stretch.width()), 1, 8)
                              : 1;
        mark->transform.translate(target.x(), target.y())
            .scale(stretch.width(), stretch.height())
            .translate(-source.x(), -source.y())
            .scale(1.0 / finer, 1.0 / finer);
        QImage own = image.copy(); // it may only be a view of a widget's pixels
        own.setDevicePixelRatio(1);
        mark->content = VectorMark::Pixels{own, finer};
    }

    QSize size_;
    std::vector<VectorMark>& marks_;
};

} // namespace

QImage VectorMark::Pixels::enlarged() const {
    return image.scaled(image.size() * finer, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

double VectorMark::Words::stretch() const {
    const double natural = QFontMetricsF(font).horizontalAdvance(text);
    return natural > 0 && std::abs(width / natural - 1) < 0.2 ? width / natural : 1;
}

std::vector<VectorMark> marksOf(const QSize& size, const std::function<void(QPainter&)>& paint) {
    std::vector<VectorMark> marks;
    MarkRecorder recorder(size, marks);
    QPainter painter(&recorder);
    paint(painter);
    painter.end();
    return marks;
}

} // namespace downhill
