#include "widgets/drawing.h"

#include "widgets/theme.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QSet>
#include <QWidget>

#include <cmath>
#include <numbers>

namespace downhill {
namespace {

double lengthOf(const QPointF& vector) {
    return std::hypot(vector.x(), vector.y());
}

/// Joins points that lie in a line, and drops what is out of sight or repeats an earlier segment.
QList<QLineF> visibleSegments(const QPainter& painter, const QPolygonF& points) {
    const QRectF bounds = painter.hasClipping() ? painter.clipBoundingRect() : QRectF(painter.window());
    const auto cell = [](const QPointF& point) {
        return static_cast<quint32>(qRound(point.x()) * 65521 + qRound(point.y()));
    };
    const double slack = drawsVectors(painter) ? 0.01 : 0.12; // vectors may be enlarged
    QList<QLineF> segments;
    QSet<quint64> drawn;
    for (qsizetype from = 0, to = 1; to < points.size(); ++to) {
        const QPointF run = points[to] - points[from];
        if (to + 1 < points.size()) {
            const QPointF next = points[to + 1] - points[from];
            const auto isOnChord = [&](const QPointF& way) {
                return std::abs(way.x() * next.y() - way.y() * next.x()) < slack * lengthOf(next);
            };
            // A bend strays furthest from its chord in the middle.
            const bool straight = QPointF::dotProduct(run, next - run) >= 0 && lengthOf(next) < 16 &&
                                  isOnChord(run) && isOnChord(points[(from + to + 1) / 2] - points[from]);
            if (straight || (lengthOf(run) < 1 && lengthOf(next) < 2))
                continue;
        }
        const QLineF whole(points[from], points[to]);
        if (const auto part = partWithin(whole, bounds.adjusted(-4, -4, 4, 4))) {
            const QLineF line(whole.pointAt(part->from), whole.pointAt(part->to));
            const quint64 a = cell(line.p1());
            const quint64 b = cell(line.p2());
            if (const quint64 key = (std::min(a, b) << 32U) | std::max(a, b); !drawn.contains(key)) {
                drawn.insert(key);
                segments << line;
            }
        }
        from = to;
    }
    return segments;
}

void drawSegments(QPainter& painter, const QList<QLineF>& segments, const QColor& colour, double width) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    if (drawsVectors(painter) && segments.size() > 1) {
        QPainterPath path;
        for (const QLineF& line : segments) {
            if (path.elementCount() == 0 || lengthOf(path.currentPosition() - line.p1()) > 1e-3)
                path.moveTo(line.p1());
            path.lineTo(line.p2());
        }
        return painter.strokePath(path, painter.pen());
    }
    // A slight overlap closes the joints, but would show as beads in a colour that is not opaque.
    const double overlap = colour.alpha() == 255 ? std::min(0.5, width / 4) : 0;
    for (const QLineF& line : segments) {
        const QPointF more = (line.p2() - line.p1()) * overlap / std::max(line.length(), 1e-6);
        painter.drawLine(line.p1() - more, line.p2() + more);
    }
}

QRectF plateFor(const QPainter& painter, const QString& text) {
    return QFontMetricsF(painter.font()).boundingRect(QRectF(), Qt::AlignLeft, text).adjusted(-5, -2, 5, 2);
}

/// Near `centre`, and added to those that are taken.
std::optional<QRectF> freePlace(QRectF plate, const QPointF& centre, const QRectF& bounds,
                                std::vector<QRectF>& taken) {
    for (const double lines : {0.0, -0.6, 0.6, -1.2, 1.2, -2.2, 2.2}) {
        plate.moveCenter(centre + QPointF(0, lines * plate.height()));
        plate = keptWithin(plate, bounds);
        if (isClearOf(taken, plate))
            return taken.emplace_back(plate);
    }
    return std::nullopt;
}

void drawPlate(QPainter& painter, const QRectF& plate, const QString& text, const QColor& fill,
               const QColor& ink) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(ink);
    painter.drawText(plate.adjusted(5, 2, 5, 2), Qt::AlignLeft | Qt::AlignTop, text);
}

} // namespace

bool drawsVectors(const QPainter& painter) {
    return painter.isActive() && painter.paintEngine()->type() != QPaintEngine::Raster;
}

PictureMode::PictureMode(QWidget& window, double pixelRatio)
    : window_(window), magnification_(pixelRatioOf(window) / window.devicePixelRatioF()) {
    setMagnification(window, pixelRatio / window.devicePixelRatioF());
    window.setProperty("inPicture", true);
}

PictureMode::~PictureMode() {
    setMagnification(window_, magnification_);
    window_.setProperty("inPicture", false);
}

bool PictureMode::holdsFor(const QWidget& widget) {
    return widget.window()->property("inPicture").toBool();
}

std::optional<Interval> partWithin(const QLineF& line, const QRectF& bounds) {
    Interval part{0, 1};
    const auto cut = [&part](double start, double run, double low, double high) {
        if (run != 0)
            part = {std::max(part.from, std::min((low - start) / run, (high - start) / run)),
                    std::min(part.to, std::max((low - start) / run, (high - start) / run))};
        else if (start < low || start > high)
            part.to = -1;
    };
    cut(line.x1(), line.dx(), bounds.left(), bounds.right());
    cut(line.y1(), line.dy(), bounds.top(), bounds.bottom());
    return part.from <= part.to ? std::optional(part) : std::nullopt;
}

QRectF keptWithin(QRectF plate, const QRectF& bounds) {
    plate.moveLeft(std::max(bounds.left(), std::min(plate.left(), bounds.right() - plate.width())));
    plate.moveTop(std::max(bounds.top(), std::min(plate.top(), bounds.bottom() - plate.height())));
    return plate;
}

bool isClearOf(const std::vector<QRectF>& taken, const QRectF& plate) {
    return std::ranges::none_of(taken, [&plate](const QRectF& other) { return other.intersects(plate); });
}

void drawCurve(QPainter& painter, const QPolygonF& points, const QColor& colour, double width) {
    drawSegments(painter, visibleSegments(painter, points), colour, width);
}

void drawDashedCurve(QPainter& painter, const QPolygonF& points, const QColor& colour, double width) {
    constexpr double dash = 6;
    constexpr double period = 11;
    constexpr qsizetype mostDashes = 2500;
    QList<QLineF> dashes;
    double done = 0; // of the current period
    for (const QLineF& line : visibleSegments(painter, points)) {
        const double length = line.length();
        for (double start = -done; start < length && dashes.size() < mostDashes; start += period)
            if (start + dash > 0)
                dashes << QLineF(line.pointAt(std::max(start, 0.0) / length),
                                 line.pointAt(std::min(start + dash, length) / length));
        done = std::fmod(done + length, period);
    }
    drawSegments(painter, dashes, colour, width);
}

void drawDisc(QPainter& painter, const QPointF& centre, double radius, const QColor& fill) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
}

void drawDot(QPainter& painter, const QPointF& centre, double radius, const QColor& fill, const QColor& edge,
             double edgeWidth) {
    drawDisc(painter, centre, radius + edgeWidth, edge);
    drawDisc(painter, centre, radius, fill);
}

void drawArrow(QPainter& painter, const QPointF& from, const QPointF& to, const QColor& colour, double width,
               const QColor& edge) {
    const double length = lengthOf(to - from);
    if (length < 1)
        return;
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    const double head = std::min(4 + 2.6 * width, length);
    const QPointF neck = to - head * along;
    const QPolygonF outline{
        from + across * width / 2,   neck + across * width / 2, neck + across * head * 0.45, to,
        neck - across * head * 0.45, neck - across * width / 2, from - across * width / 2};
    if (edge.alpha() > 0) {
        painter.setPen(QPen(edge, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(outline);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(outline);
}

QRectF drawTag(QPainter& painter, const QPointF& centre, const QString& text, const QColor& colour,
               const QRectF& bounds) {
    painter.setFont(textFont(12));
    QRectF plate = plateFor(painter, text);
    plate.moveCenter(centre);
    plate = keptWithin(plate, bounds);
    drawPlate(painter, plate, text, withAlpha(theme().card, 0.88), colour);
    return plate;
}

void drawFreeTag(QPainter& painter, const QPointF& centre, const QString& text, const QColor& colour,
                 const QRectF& bounds, std::vector<QRectF>& taken) {
    painter.setFont(textFont(12));
    if (const auto plate = freePlace(plateFor(painter, text), centre, bounds, taken))
        drawTag(painter, plate->center(), text, colour, bounds);
}

std::optional<QRectF> drawFreePlate(QPainter& painter, const QPointF& centre, const QSizeF& size,
                                    const QRectF& bounds, std::vector<QRectF>& taken) {
    const auto plate = freePlace({{}, size}, centre, bounds, taken);
    if (plate)
        drawPlate(painter, *plate, {}, withAlpha(theme().card, 0.88), theme().ink);
    return plate;
}

void drawReadout(QPainter& painter, const QPointF& pointer, const QString& text, const QRectF& bounds) {
    painter.setFont(textFont(12));
    QRectF plate = plateFor(painter, text);
    plate.moveBottomLeft(pointer + QPointF(12, -10));
    if (plate.right() > bounds.right())
        plate.moveRight(pointer.x() - 12);
    if (plate.top() < bounds.top())
        plate.moveTop(pointer.y() + 18);
    drawPlate(painter, keptWithin(plate, bounds), text, withAlpha(theme().ink, 0.92), theme().card);
}

void drawEmptyNote(QPainter& painter, const QRectF& area, const QString& text) {
    painter.setFont(textFont(14));
    painter.setPen(theme().muted);
    painter.drawText(area.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

Marker::Marker(const QPainter& painter, int shape, const QColor& colour, double radius, bool hollow)
    : pen_(hollow ? QPen(colour, 1.1) : QPen(withAlpha(theme().card, 0.8), 0.8)),
      fill_(hollow ? theme().card : colour),
      radius_(radius),
      half_(std::ceil(1.4 * radius + 1)) {
    const int corners = shape == 0 ? 3 : 3 + shape % 2 + (shape == 2 ? 1 : 0);
    const double turn = shape == 2 ? 0.125 : (shape >= 4 ? 0.5 : 0);
    for (int corner = 0; corner < corners && shape != 1; ++corner) {
        const double angle = 2 * std::numbers::pi * (turn + 1.0 * corner / corners);
        corners_ << QPointF(std::sin(angle), -std::cos(angle)) * radius * 1.35;
    }
    const double ratio = std::hypot(painter.deviceTransform().m11(), painter.deviceTransform().m12());
    if (drawsVectors(painter))
        return;
    image_ =
        QImage(QSizeF(2 * half_ * ratio, 2 * half_ * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image_.setDevicePixelRatio(ratio);
    image_.fill(Qt::transparent);
    QPainter sprite(&image_);
    drawShape(sprite, {half_, half_});
}

void Marker::drawShape(QPainter& painter, const QPointF& centre) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen_);
    painter.setBrush(fill_);
    if (corners_.isEmpty())
        painter.drawEllipse(centre, radius_, radius_);
    else
        painter.drawPolygon(corners_.translated(centre));
    painter.restore();
}

void Marker::draw(QPainter& painter, const QPointF& centre) const {
    if (image_.isNull())
        drawShape(painter, centre);
    else
        painter.drawImage((centre - QPointF(half_, half_)).toPoint(), image_);
}

} // namespace downhill
