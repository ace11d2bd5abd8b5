#include "widgets/typesetting/tall_signs.h"

#include <QTransform>

namespace downhill {
namespace {

QPainterPath penLine(const QList<QPointF>& points, double thickness) {
    QPainterPath line;
    line.addPolygon(points);
    QPainterPathStroker pen;
    pen.setWidth(thickness);
    pen.setCapStyle(Qt::FlatCap);
    pen.setJoinStyle(Qt::MiterJoin);
    return pen.createStroke(line);
}

/// Thick in the middle and fine at the ends.
QPainterPath roundBracket(double height, double em) {
    const double width = std::min(0.2 * em + 0.055 * height, 0.42 * em);
    const double belly = 0.085 * em;
    const double tip = 0.03 * em;
    const double shoulder = std::min(0.27 * height, 0.9 * em);
    QPainterPath outline({width - tip, 0});
    outline.cubicTo({-(width - tip) / 3, shoulder}, {-(width - tip) / 3, height - shoulder},
                    {width - tip, height});
    outline.lineTo(width, height - tip / 2);
    const double inner = (4 * belly - width) / 3;
    outline.cubicTo({inner, height - shoulder}, {inner, shoulder}, {width, tip / 2});
    outline.closeSubpath();
    return outline;
}

QPainterPath curlyBracket(double height, double em) {
    const double arm = 0.17 * em;
    const double stem = 0.04 * em;
    const double middle = height / 2;
    QPainterPath half({2 * arm, 0});
    half.quadTo({arm - stem, 0}, {arm - stem, arm});
    half.lineTo(arm - stem, middle - arm);
    half.quadTo({arm - stem, middle - stem}, {0, middle});
    half.quadTo({arm + stem, middle}, {arm + stem, middle - arm});
    half.lineTo(arm + stem, arm);
    half.quadTo({arm + stem, stem}, {2 * arm, stem / 2});
    half.closeSubpath();
    half.addPath(QTransform(1, 0, 0, -1, 0, height).map(half));
    return half;
}

QPainterPath openingBracket(QChar bracket, double height, double em) {
    const double pen = 0.055 * em;
    const double stem = pen / 2;
    const double arm = 0.22 * em;
    switch (bracket.unicode()) {
    case u'(': return roundBracket(height, em);
    case u'{': return curlyBracket(height, em);
    case u'[': return penLine({{arm, stem}, {stem, stem}, {stem, height - stem}, {arm, height - stem}}, pen);
    case u'⌊': return penLine({{stem, 0}, {stem, height - stem}, {arm, height - stem}}, pen);
    case u'⌈': return penLine({{arm, stem}, {stem, stem}, {stem, height}}, pen);
    case u'⟨': return penLine({{1.4 * arm, 0}, {stem, height / 2}, {1.4 * arm, height}}, pen);
    case u'|': return penLine({{stem, 0}, {stem, height}}, pen);
    case u'‖': break;
    default: return {};
    }
    QPainterPath bars = penLine({{stem, 0}, {stem, height}}, pen);
    bars.addPath(bars.translated(0.17 * em, 0));
    return bars;
}

} // namespace

QPainterPath bracketOutline(QChar bracket, double height, double em) {
    if (!QStringView(u")]}⟩⌋⌉").contains(bracket))
        return openingBracket(bracket, height, em);
    const QPainterPath opening = openingBracket(bracket.mirroredChar(), height, em);
    return QTransform(-1, 0, 0, 1, opening.boundingRect().right(), 0).map(opening);
}

QPainterPath radicalOutline(double width, double height, double em) {
    const double fine = 0.05 * em;
    const double hook = height - std::min(0.5 * height, 0.55 * em);
    const double foot = 0.5 * width;
    QPainterPath outline;
    outline.addPolygon(QList<QPointF>{{0, hook + 0.1 * em},
                                      {0.26 * width, hook - 0.02 * em},
                                      {foot + 0.4 * fine, height - 0.17 * em},
                                      {width - 0.6 * fine, 0},
                                      {width + 0.4 * fine, 0},
                                      {width + 0.4 * fine, 0.5 * fine},
                                      {foot + 0.4 * fine, height},
                                      {foot - 0.3 * fine, height},
                                      {0.26 * width - 1.5 * fine, hook + 0.08 * em},
                                      {0.3 * fine, hook + 0.13 * em}});
    outline.closeSubpath();
    return outline;
}

QPainterPath accentOutline(QChar mark, double width, double em) {
    const double pen = 0.05 * em;
    const double half = std::max(0.16 * em, 0.36 * width);
    const double rise = 0.13 * em;
    QPainterPath outline;
    switch (mark.unicode()) {
    case u'\u0304': return penLine({{-1.2 * half, -pen}, {1.2 * half, -pen}}, pen);
    case u'\u0303':
        return penLine({{-half, 0}, {-half / 2, -0.7 * rise}, {half / 2, -0.1 * rise}, {half, -0.8 * rise}},
                       pen);
    case u'\u0307': outline.addEllipse({0, -1.2 * pen}, 1.1 * pen, 1.1 * pen); return outline;
    case u'\u20D7':
        outline = penLine({{-1.2 * half, -0.6 * rise}, {1.2 * half, -0.6 * rise}}, 0.8 * pen);
        return outline.united(
            penLine({{0.6 * half, -1.2 * rise}, {1.2 * half, -0.6 * rise}, {0.6 * half, 0}}, 0.8 * pen));
    default: return penLine({{-half, 0}, {0, -rise}, {half, 0}}, pen);
    }
}

} // namespace downhill
