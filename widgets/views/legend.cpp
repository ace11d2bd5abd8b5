#include "widgets/views/legend.h"

#include "widgets/drawing.h"
#include "widgets/theme.h"

#include <cmath>
#include <numbers>

namespace downhill {
namespace {

constexpr double legendLine = 17;
constexpr double legendGap = 10;
constexpr double keyBar = 9;

double widthOfWords(const QString& text) {
    return std::ceil(QFontMetricsF(textFont(12)).horizontalAdvance(text));
}

double widthOfMark(const LegendEntry& entry) {
    return entry.mark == LegendEntry::Line || entry.mark == LegendEntry::Dashes ? 21 : 17;
}

std::vector<QRectF> legendPlaces(const Legend& legend, double width) {
    std::vector<QRectF> places;
    places.reserve(legend.size());
    QPointF next;
    for (const LegendEntry& entry : legend) {
        const QSizeF size(widthOfMark(entry) + widthOfWords(entry.text), legendLine);
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + legendLine};
        places.emplace_back(next, size);
        next.rx() += size.width() + legendGap;
    }
    return places;
}

void drawLegendMark(QPainter& painter, const QPointF& left, const LegendEntry& entry) {
    const QPointF centre = left + QPointF(6.5, 0);
    switch (entry.mark) {
    case LegendEntry::Line: return drawCurve(painter, {left, left + QPointF(17, 0)}, entry.colour, 2.2);
    case LegendEntry::Dashes:
        return drawDashedCurve(painter, {left, left + QPointF(17, 0)}, entry.colour, 1.8);
    case LegendEntry::Dot: return drawDisc(painter, centre, 4.5, entry.colour);
    case LegendEntry::RingedDot:
        drawDot(painter, centre, 5.3, theme().card, entry.colour, 1.2);
        return drawDisc(painter, centre, 2.6, theme().muted);
    case LegendEntry::Shape:
    case LegendEntry::HollowShape:
        return Marker(painter, entry.shape, entry.colour, 3.8, entry.mark == LegendEntry::HollowShape)
            .draw(painter, centre);
    default: painter.fillRect(QRectF(left - QPointF(0, 6.5), QSizeF(13, 13)), entry.colour);
    }
    if (entry.mark != LegendEntry::Patch)
        drawMinimum(painter, centre, entry.mark == LegendEntry::Star, 6);
}

void writeWords(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour) {
    painter.setFont(textFont(12));
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine, text);
}

bool passesUnder(const QPolygonF& curve, const QRectF& plate) {
    return std::ranges::adjacent_find(curve, [&plate](const QPointF& from, const QPointF& to) {
               return partWithin({from, to}, plate).has_value();
           }) != curve.end();
}

/// The nearest that is free: to the right first, and then above, to the left and below. One that hides a
/// curve is taken only if no other is near.
std::optional<QRectF> placeForName(const QPointF& point, const QSizeF& size, const QRectF& bounds,
                                   const std::vector<QRectF>& taken, const std::vector<QPolygonF>& curves) {
    std::optional<QRectF> overCurve;
    for (const double away : {11.0, 28.0, 46.0, 66.0, 88.0, 112.0}) {
        if (overCurve && away > 50)
            break;
        for (const int eighths : {0, 1, -1, 4, 3, -3, 2, -2}) {
            const double angle = eighths * std::numbers::pi / 4;
            const QPointF way(std::cos(angle), -std::sin(angle));
            QRectF plate({}, size);
            plate.moveCenter(
                point + away * way +
                QPointF(std::round(way.x()) * size.width(), std::round(way.y()) * size.height()) / 2);
            if (std::abs(eighths) == 2) // it may slide sideways, off an edge
                plate.moveLeft(keptWithin(plate, bounds).left());
            if (!bounds.contains(plate) || !isClearOf(taken, plate))
                continue;
            if (std::ranges::none_of(curves,
                                     [&](const QPolygonF& curve) { return passesUnder(curve, plate); }))
                return plate;
            overCurve = overCurve.value_or(plate);
        }
    }
    return overCurve;
}

} // namespace

QSizeF legendSize(const Legend& legend, double width) {
    QRectF all;
    for (const QRectF& place : legendPlaces(legend, width))
        all |= place;
    return all.size();
}

void drawLegend(QPainter& painter, const QRectF& area, const Legend& legend) {
    const std::vector<QRectF> places = legendPlaces(legend, area.width());
    const auto fitting = static_cast<std::size_t>(
        std::ranges::count_if(places, [&](const QRectF& place) { return place.bottom() <= area.height(); }));
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < fitting; ++i) {
        const QRectF place = places[i].translated(area.topLeft());
        if (i + 1 == fitting && fitting < legend.size())
            return writeWords(painter, place, '+' + QString::number(legend.size() - i), theme().muted);
        drawLegendMark(painter, {place.left(), place.center().y()}, legend[i]);
        writeWords(painter, place.adjusted(widthOfMark(legend[i]), 0, 0, 0), legend[i].text, theme().ink);
    }
}

void drawMinimum(QPainter& painter, const QPointF& centre, bool isGlobal, double size) {
    const QColor ink(0x1C2430);
    if (!isGlobal)
        return drawDot(painter, centre, 0.42 * size, Qt::white, ink, 1.6);
    QPolygonF star;
    for (int point = 0; point < 10; ++point) {
        const double angle = point * std::numbers::pi / 5;
        star << centre + QPointF(std::sin(angle), -std::cos(angle)) * size * (point % 2 == 0 ? 1 : 0.45);
    }
    painter.setPen(QPen(ink, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::white);
    painter.drawPolygon(star);
}

ColourKey::ColourKey(QString title, const std::function<QColor(double)>& colourAt, std::vector<Tick> ticks)
    : title(std::move(title)), colours(17), ticks(std::move(ticks)) {
    for (std::size_t i = 0; i < colours.size(); ++i)
        colours[i] = colourAt(static_cast<double>(i) / static_cast<double>(colours.size() - 1));
}

double ColourKey::width() const {
    double widest = widthOfWords(title);
    for (const Tick& tick : ticks)
        widest = std::max(widest, keyBar + 5 + widthOfWords(tick.text));
    return widest;
}

void drawColourKey(QPainter& painter, const QRectF& area, const ColourKey& key) {
    if (key.isEmpty())
        return;
    const double above = key.title.isEmpty() ? 0 : legendLine + 6;
    const QRectF bar(area.left(), area.top() + above, keyBar, area.height() - above);
    if (above > 0)
        writeWords(painter, {area.topLeft() - QPointF(0, 3), QSizeF(widthOfWords(key.title), legendLine)},
                   key.title, theme().ink);
    // Strips of one colour, as a gradient would not survive in every kind of exported picture.
    const int strips = std::clamp(static_cast<int>(bar.height() / 2), 1, 96);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int strip = 0; strip < strips; ++strip) {
        const double at = (strip + 0.5) / strips * static_cast<double>(key.colours.size() - 1);
        const auto below = static_cast<std::size_t>(at);
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(keyBar, bar.height() * (strips - strip) / strips)),
                         mixed(key.colours[below], key.colours[below + 1], at - std::floor(at)));
    }
    painter.restore();
    double last = HUGE_VAL;
    for (const ColourKey::Tick& tick : key.ticks) {
        const double y = bar.bottom() - tick.share * bar.height();
        const bool isOnBar = tick.share > -1e-6 && tick.share < 1 + 1e-6;
        if (!isOnBar || std::abs(last - y) < legendLine)
            continue;
        last = y;
        painter.setPen(QPen(theme().faint, 1));
        painter.drawLine(QLineF(bar.right(), y, bar.right() + 3, y));
        writeWords(painter, {bar.right() + 5, y - legendLine / 2, widthOfWords(tick.text), legendLine},
                   tick.text, theme().muted);
    }
}

void drawNames(QPainter& painter, const std::vector<NamedPoint>& names, const QRectF& bounds,
               std::vector<QRectF>& taken, const std::vector<QPolygonF>& curves) {
    taken.reserve(taken.size() + 2 * names.size());
    for (const NamedPoint& name : names)
        taken.emplace_back(name.point - QPointF(7, 7), QSizeF(14, 14));
    std::vector<std::pair<const NamedPoint*, QRectF>> placed;
    for (const NamedPoint& name : names)
        if (const auto plate = placeForName(name.point, {widthOfWords(name.text) + 15, legendLine + 1},
                                            bounds, taken, curves)) {
            placed.emplace_back(&name, taken.emplace_back(*plate));
            QLineF leader({std::clamp(name.point.x(), plate->left(), plate->right()),
                           std::clamp(name.point.y(), plate->top(), plate->bottom())},
                          name.point);
            if (leader.length() > 16)
                drawCurve(painter, {leader.p1(), leader.pointAt(1 - 7 / leader.length())}, name.colour, 1.2);
        }
    // The words are in ink, since a pale colour that suits a curve is hard to read.
    for (const auto& [name, plate] : placed) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme().card, 0.9));
        painter.drawRoundedRect(plate, 4, 4);
        painter.setBrush(name->colour);
        painter.drawRoundedRect(QRectF(plate.left() + 3, plate.top() + 3, 4, plate.height() - 6), 2, 2);
        writeWords(painter, plate.adjusted(11, 0, 0, 0), name->text, theme().ink);
    }
}

void drawNote(QPainter& painter, const QRectF& bounds, const QString& text, std::vector<QRectF>& taken) {
    if (text.isEmpty())
        return;
    painter.setFont(textFont(12));
    const QRectF room = bounds.adjusted(7, 4, -7, -4);
    QRectF words = QFontMetricsF(painter.font()).boundingRect(room, Qt::TextWordWrap, text);
    if (!isClearOf(taken, words))
        words.moveBottom(room.bottom());
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().card, 0.9));
    painter.drawRoundedRect(taken.emplace_back(words.adjusted(-4, -1, 4, 1)), 4, 4);
    painter.setPen(theme().muted);
    painter.drawText(words.adjusted(0, 0, 1, 0), Qt::TextWordWrap, text);
}

} // namespace downhill
