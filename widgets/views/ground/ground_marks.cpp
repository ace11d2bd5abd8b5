#include "widgets/views/ground/ground_marks.h"

#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/views/ground/slope_marks.h"
#include "widgets/views/legend.h"

#include <QCoreApplication>

namespace downhill {
namespace {

/// A little more than the box holds.
constexpr Interval heightsDrawn{-0.05, 1.05};

/// The shares of the way from a to b between which it runs over the ground. Far spots have been brought
/// nearer, so the line between two of them does not cross it where the step did.
std::optional<Interval> overGround(const Spot& a, const Spot& b) {
    const auto isFar = [](const Spot& spot) { return std::hypot(spot.x, spot.y) > 30; };
    if (isFar(a) && isFar(b))
        return std::nullopt;
    return partWithin({a.x, a.y, b.x, b.y}, {0, 0, 1, 1});
}

} // namespace

GroundMarks::GroundMarks(QPainter& painter, const Lens& lens, const Relief& relief, const Moment& moment)
    : painter(painter),
      lens(lens),
      relief(relief),
      moment(moment),
      size(std::clamp(std::min(lens.bounds().width(), lens.bounds().height()) / 520, 0.72, 1.3)) {}

Spot GroundMarks::onGround(double x, double y) const {
    const float height = relief.under({x, y}).height;
    return {x, y, std::isnan(height) ? 0 : height};
}

bool GroundMarks::isInSight(const Spot& spot) const {
    return spot.isOverGround() && (!lens.showsHeight() || heightsDrawn.contains(spot.height));
}

/// Going phase by phase, the arrows come with the numbers that they stand for.
bool GroundMarks::showsGradient() const {
    return !isWithheld(moment.frame->gradient) && (moment.known().phase() || moment.display().gradient);
}

std::vector<GroundMarks::Stretch> GroundMarks::trace(const std::vector<Spot>& spots) const {
    // The newest part comes first, and a path that bounces about for long is cut short.
    const double longestDrawn = 12'000.0 / static_cast<double>(moment.standings.size());
    std::vector<Stretch> stretches;
    double drawn = 0;
    bool joined = false;
    for (std::size_t i = spots.size(); i-- > 1 && drawn < longestDrawn;) {
        const auto part = overGround(spots[i], spots[i - 1]);
        joined = joined && part && part->from == 0;
        if (!part)
            continue;
        // A step leaps a valley, but rolls over a hill. One whose end is out of sight keeps to the ground.
        const bool leaps = isInSight(spots[i]) && isInSight(spots[i - 1]);
        const auto at = [&](double share) {
            Spot spot = spots[i].towards(spots[i - 1], part->at(share));
            spot.height = std::max(leaps ? spot.height : -1, onGround(spot.x, spot.y).height);
            return spot;
        };
        const double pixels = std::min(QLineF(lens.toScreen(at(0)), lens.toScreen(at(1))).length(), 3000.0);
        const int pieces = lens.showsHeight() ? 1 + static_cast<int>(pixels / 5) : 1;
        drawn += pixels;
        for (int piece = joined ? 1 : 0; piece <= pieces; ++piece) {
            const Spot spot = at(1.0 * piece / pieces);
            const bool goesOn =
                std::exchange(joined, !lens.showsHeight() || heightsDrawn.contains(spot.height));
            if (!joined)
                continue;
            const bool hidden = lens.hides(spot);
            if (!goesOn)
                stretches.push_back({{}, hidden});
            else if (hidden != stretches.back().hidden)
                stretches.push_back({{stretches.back().points.back()}, hidden});
            stretches.back().points << lens.toScreen(spot);
        }
        joined = joined && part->to == 1;
    }
    return stretches;
}

void GroundMarks::noteCovered(const std::vector<Stretch>& stretches) {
    constexpr std::size_t most = 300;
    for (const Stretch& stretch : stretches)
        for (qsizetype i = 1; i < stretch.points.size() && covered_.size() < most; ++i) {
            const QLineF piece(stretch.points[i - 1], stretch.points[i]);
            const int parts = 1 + static_cast<int>(piece.length() / 12);
            for (int part = 0; part <= parts; ++part)
                if (const QPointF point = piece.pointAt(1.0 * part / parts);
                    covered_.empty() || (covered_.back().center() - point).manhattanLength() > 8)
                    covered_.emplace_back(point - QPointF(1, 1), QSizeF(2, 2));
        }
}

void GroundMarks::drawTrail(const Track& track, const QColor& colour, double boldness) {
    std::vector<Stretch> stretches;
    for (const std::vector<Spot>& spots : track.stretches)
        std::ranges::move(trace(spots), std::back_inserter(stretches));
    // A trail that crosses the ground again and again is drawn thinner, so that its turns stay apart.
    double length = 0;
    for (const Stretch& stretch : stretches)
        for (qsizetype i = 1; i < stretch.points.size(); ++i)
            length += QLineF(stretch.points[i - 1], stretch.points[i]).length();
    const double width = boldness * size * std::clamp(4 - length / lens.bounds().width(), 1.2, 3.0);
    for (const Stretch& stretch : stretches)
        if (stretch.hidden)
            drawCurve(painter, stretch.points, withAlpha(mixed(colour, Qt::white, 0.35), 0.5), 2 * size);
        else
            drawCurve(painter, stretch.points, Qt::white, 1.7 * width);
    for (const Stretch& stretch : stretches)
        if (!stretch.hidden)
            drawCurve(painter, stretch.points, colour, width);
    noteCovered(stretches);

    // A bead for each step, as far as there is room between them.
    int beads = boldness < 1 ? 0 : 80;
    for (const std::vector<Spot>& spots : track.stretches)
        for (std::size_t i = spots.size() - 1; i-- > 1 && beads > 0;)
            if (isInSight(spots[i]) && !lens.hides(spots[i]) &&
                QLineF(lens.toScreen(spots[i]), lens.toScreen(spots[i + 1])).length() > 9 * size) {
                drawDot(painter, lens.toScreen(spots[i]), 3 * size, colour, Qt::white, 1);
                --beads;
            }
    if (const Spot start = track.hasStart ? track.stretches.front().front() : Spot{-1}; isInSight(start)) {
        painter.setOpacity(lens.hides(start) ? 0.45 : 1);
        drawDot(painter, lens.toScreen(start), 3 * size, Qt::white, colour, 2.6 * size);
        painter.setOpacity(1);
    }
}

void GroundMarks::drawPathAhead(Track ahead, const Spot& ball) {
    if (ahead.hasStart)
        ahead.stretches.front().insert(ahead.stretches.front().begin(), ball);
    for (std::vector<Spot>& spots : ahead.stretches) {
        std::ranges::reverse(spots); // what is traced first is never cut short
        const std::vector<Stretch> stretches = trace(spots);
        noteCovered(stretches);
        for (const Stretch& stretch : stretches) {
            if (!stretch.hidden)
                drawDashedCurve(painter, stretch.points, QColor(0, 0, 0, 110), 2.2 * size + 1.6);
            drawDashedCurve(painter, stretch.points, withAlpha(Qt::white, stretch.hidden ? 0.35 : 1),
                            2.2 * size);
        }
    }
}

QPointF GroundMarks::drawBall(const Spot& ball, const QColor& colour, double radius,
                              std::vector<QRectF>& taken) {
    if (!isInSight(ball)) {
        const Spot middle{0.5, 0.5, 0};
        const Spot exit = middle.towards(ball, overGround(middle, ball).value_or(Interval{}).to);
        const double height =
            std::clamp(ball.isOverGround() ? ball.height : onGround(exit.x, exit.y).height, 0.0, 1.0);
        QLineF arrow(lens.toScreen({exit.x, exit.y, height}),
                     lens.toScreen(ball.isOverGround() ? Spot{exit.x, exit.y, 0.5} : Spot{0.5, 0.5, height}));
        arrow.setLength(34 * size);
        drawArrow(painter, arrow.p2(), arrow.p1(), colour, 5 * size, Qt::white);
        taken.push_back(QRectF(arrow.p1(), arrow.p2()).normalized().adjusted(-6, -6, 6, 6));
        return arrow.p2();
    }
    const QPointF centre = lens.toScreen(ball);
    painter.setOpacity(lens.hides({ball.x, ball.y, ball.height + 0.02}) ? 0.55 : 1);
    drawDot(painter, centre, radius, colour, Qt::white, 2);
    if (lens.showsHeight())
        drawDisc(painter, centre - QPointF(radius, radius) * 0.32, radius * 0.28, withAlpha(Qt::white, 0.5));
    painter.setOpacity(1);
    return centre;
}

std::vector<QRectF> GroundMarks::draw(const Tracks& tracks, const Spot& ball) {
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<QRectF> taken = lens.written();
    taken.emplace_back(lens.toScreen(ball) - QPointF(10, 10), QSizeF(20, 20));
    SlopeMarks slopes(*this, taken);
    const bool hasSlopes = isInSight(ballOn(relief, *moment.frame));
    if (hasSlopes && moment.display().cut)
        slopes.drawCut();
    drawPathAhead(tracks.ahead, ball);
    const int runs = static_cast<int>(tracks.runs.size());
    for (int run = 1; run < runs; ++run)
        drawTrail(tracks.runs[run], theme().ofRun(run), 0.72);
    Track own = tracks.runs.front();
    if (own.hasEnd)
        own.stretches.back().back() = ball;
    drawTrail(own, theme().accent, 1);

    const QStringList runNames = runs > 1 ? shortNamesOfRuns(moment) : QStringList();
    std::vector<NamedPoint> names;
    for (int run = 1; run < runs; ++run)
        if (tracks.runs[run].hasEnd)
            names.push_back(
                {drawBall(tracks.runs[run].stretches.back().back(), theme().ofRun(run), 6.5 * size, taken),
                 runNames[run], theme().ofRun(run)});
    if (hasSlopes && showsGradient())
        slopes.drawGradient();
    const QPointF centre = drawBall(ball, theme().accent, 8.5 * size, taken);
    if (!isInSight(ball) || !names.empty())
        names.insert(
            names.begin(),
            {centre,
             isInSight(ball) ? runNames.front() : QCoreApplication::translate("GroundMarks", "off the map"),
             theme().accent});
    slopes.drawLabels();
    // Names would bury a small map, and the table of runs has them.
    if (lens.bounds().height() > 200 || names.size() < 2 || !moment.scene->shows(ViewId::Race))
        drawNames(painter, names, lens.bounds(), taken);
    taken.insert(taken.end(), covered_.begin(), covered_.end());
    return taken;
}

} // namespace downhill
