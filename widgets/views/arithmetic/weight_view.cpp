#include "widgets/views/arithmetic/weight_view.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/support/noise.h"
#include "core/support/ticks.h"
#include "widgets/controls/labelled_slider.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/parameter_choice.h"
#include "widgets/controls/readout.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/views/ground/tracks.h"

#include <QMouseEvent>
#include <QtMath>

namespace downhill {
namespace {

/// A leap from one point of the curve to another, arched so that it cannot be taken for the ground.
QPolygonF leap(const QPointF& from, const QPointF& to) {
    constexpr int pieces = 16;
    const double lift = std::min(0.16 * std::abs(to.x() - from.x()), 40.0);
    QPolygonF arc;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double share = 1.0 * piece / pieces;
        arc << from + (to - from) * share - QPointF(0, 4 * lift * share * (1 - share));
    }
    return arc;
}

bool isOnPlot(const PlotMap& map, const QPointF& pixel) {
    return map.area.adjusted(-1, -1, 1, 1).contains(pixel);
}

/// An arrow at the edge, towards what lies beyond it. Returns its tail.
QPointF drawPointerTo(QPainter& painter, const PlotMap& map, const QPointF& pixel, const QColor& colour) {
    const QLineF way(map.area.center(), pixel);
    QLineF pointer(way.pointAt(partWithin(way, map.area).value_or(Interval{}).to), way.p1());
    pointer.setLength(34);
    drawArrow(painter, pointer.p2(), pointer.p1(), colour, 5, theme().card);
    return pointer.p2();
}

} // namespace

WeightView::WeightView(Intents& intents)
    : View(intents),
      plot_(new Plot({.still = [this](QPainter& painter, const PlotMap& map) { drawGround(painter, map); },
                      .over = [this](QPainter& painter, const PlotMap& map) { drawMarks(painter, map); }},
                     this)),
      slopes_(new Readout("slopes", textFont(14), &Theme::ink, Qt::AlignHCenter)),
      parameter_(new ParameterChoice("curveParameter", tr("The weight to move along"),
                                     [&intents](int index) { intents.select(Part::ofParameter(index)); })),
      width_(new LabelledSlider(
          "secant", tr("Secant"), {{0, 1}, false, 0.01}, intents, [&intents](double share) {
              intents.changeDisplay([share](Display& display) { display.secant = share; });
          })) {
    width_->setToolTip(tr("Shrink Δw, and the secant turns into the tangent"));
    QWidget* controls = asControls(rowOf({parameter_, width_}, 12));
    static_cast<QBoxLayout*>(controls->layout())->setStretch(1, 1);
    controls->setContentsMargins(8, 0, 8, 2);
    column(this, {plot_, slopes_, controls}, 3)->setStretch(0, 1);
    connect(plot_, &Plot::clicked, this, [this](const QPointF& pixel) {
        if (mayStart() && !isForHall())
            startAt(plot_->map().valueAt(pixel).x());
    });
    addOption("otherSide", tr("Other side"),
              tr("Start on the other side of the lowest point. A click on the plot sets any start."), [this] {
                  if (curve())
                      startAt(2 * curve()->lowestPoint().x -
                              moment().scene->plan.start[moment().display().selected]);
              });
}

const Surface* WeightView::curve() const {
    const SurfacePtr& curve = moment().landscape.curve;
    const int along = moment().display().selected;
    return curve && curve->terrain.plane.u.size() == moment().frame->parameters().size() &&
                   curve->terrain.plane.u[along] == 1
               ? curve.get()
               : nullptr;
}

QPointF WeightView::ball() const {
    return {moment().frame->parameters()[moment().display().selected], moment().frame->forLayout().loss};
}

double WeightView::slope() const {
    return moment().frame->gradient[moment().display().selected];
}

std::vector<QPolygonF> WeightView::stretchesOf(const Trail& path) const {
    const std::vector<Footing> footings =
        Foothold{*curve(), moment().frame->parameters(), plot_->map().y.range.length() / 4, true}.of(path);
    std::vector<QPolygonF> stretches(1);
    for (std::size_t i = 0; i < path.size(); ++i)
        if (footings[i] != Footing::Off)
            stretches.back() << QPointF((*path[i].parameters)[moment().display().selected], path[i].height());
        else if (!stretches.back().isEmpty())
            stretches.emplace_back();
    return stretches;
}

std::optional<double> WeightView::secantSlope() const {
    return secantEnd_ ? std::optional(unlessNoise(secantEnd_->y() - ball().y(), ball().y()) /
                                      (secantEnd_->x() - ball().x()))
                      : std::nullopt;
}

/// The secant runs towards the middle of the plot, where there is room for it.
void WeightView::findSecant() {
    secantEnd_.reset();
    const Interval& range = curve()->terrain.region.x;
    const double width = tidy(0.2 * range.length() * moment().display().secant, 2);
    if (moment().isAsking() && isWithheld(slope())) // a short secant has the tangent's slope
        return;
    if (width == 0 || goesRowByRow(moment().frame->training.rule) || !range.contains(ball().x()))
        return;
    const double end = ball().x() + (ball().x() < range.at(0.5) ? width : -width);
    const Terrain here{moment().frame->ground(),
                       Plane::along(moment().display().selected, Plane::noAxis, moment().frame->parameters()),
                       {}};
    if (const double loss = here.problem.cost() < Terrain::quickCost ? here.lossAt({end, 0}) : NAN;
        std::isfinite(loss))
        secantEnd_ = QPointF(end, loss);
}

QString WeightView::slopesText() const {
    const int decimals = moment().display().decimals;
    const Symbol gradient = gradientSymbol(moment().problem(), moment().display().selected);
    const QString gap(6, ' ');
    QStringList parts;
    if (secantEnd_ && moment().offers("secant"))
        parts << plainText(Symbol::composed(Symbol::Quotient, gradient.of)) + " = " +
                     numberText(*secantSlope(), decimals);
    if (!moment().offers("slope"))
        return parts.join(gap);
    parts << plainText(gradient) + " = " + tr("tan φ");
    // The ball could be dragged to a prediction's answer. Only a slope that is to be worked out gets a “?”.
    if (!moment().isPredicting || isWithheld(slope()))
        parts.back() += " = " + numberText(slope(), decimals);
    if (!moment().isPredicting && !isWithheld(slope()) && width() >= 640)
        parts << tr("φ = %1° if both axes had one scale")
                     .arg(numberText(qRadiansToDegrees(std::atan(slope())), 1));
    return parts.join(gap);
}

void WeightView::refresh(const Moment& before) {
    const Display& display = moment().display();
    const Math along = parameterSymbol(moment().problem(), display.selected);
    const Math error = ownSymbol(moment().problem(), {Symbol::Error});
    parameter_->showParameter(moment().problem(), display.selected);
    parameter_->setVisible(moment().problem().parameterCount() > 1);
    if (!curve())
        return plot_->redraw(PlotAxis::of(along, {}), PlotAxis::of(error, {}), true);
    findSecant();
    const bool hasSlopes = !goesRowByRow(moment().frame->training.rule);
    slopes_->setVisible(hasSlopes && (moment().offers("slope") || moment().offers("secant")));
    slopes_->setText(slopesText());
    width_->setVisible(hasSlopes && moment().offers("secant"));
    width_->setEnabled(!isWithheld(slope()) || !moment().isAsking());
    width_->setValue(display.secant, secantEnd_ ? shortText(std::abs(secantEnd_->x() - ball().x()), 2) : "0");
    if (moment().frame->sample)
        setCaption(sampleNote(*moment().frame));
    else if (moment().problem().parameterCount() > 1)
        setCaption(tr("the others stay as they are now"));
    else
        setCaption(moment().offers("slope") ? plainText(lossFormula(moment().problem())) : QString());
    plot_->redraw(PlotAxis::of(along, curve()->terrain.region.x),
                  PlotAxis::of(error, heights_.of(moment().landscape.curve, moment()).widened(0.04)),
                  before.landscape.curve != moment().landscape.curve || !before.frame);
}

void WeightView::drawGround(QPainter& painter, const PlotMap& map) const {
    if (!moment().frame || !curve())
        return;
    painter.setClipRect(map.area);
    QPolygonF stretch;
    for (int column = 0; column < curve()->columns; ++column) {
        const double height = curve()->at(0, column);
        const QPointF point = map(curve()->x(column), height);
        // Across a pole it leaves by one edge and comes back by the other, with nothing between.
        const bool crossesPole = !stretch.isEmpty() &&
                                 std::min(point.y(), stretch.back().y()) < map.area.top() &&
                                 std::max(point.y(), stretch.back().y()) > map.area.bottom();
        if (std::isnan(height) || crossesPole)
            drawCurve(painter, std::exchange(stretch, {}), theme().ink, 2.2);
        if (!std::isnan(height))
            stretch << point;
    }
    drawCurve(painter, stretch, theme().ink, 2.2);
}

void WeightView::drawTangent(QPainter& painter, const PlotMap& map, std::vector<QRectF>& tags) const {
    const QPointF centre = map(ball().x(), ball().y());
    const double onScreen = std::atan(slope() * map.x.range.length() / map.y.range.length() *
                                      map.area.height() / map.area.width());
    const double reach = std::min(map.area.width(), map.area.height()) * 0.4;
    const QPointF along(std::cos(onScreen), -std::sin(onScreen));
    drawCurve(painter, {centre - reach * along, centre + reach * along}, theme().gradient, 2);
    if (map.area.height() < 120 || !moment().offers("slope"))
        return;
    // φ is measured from the level, on the side away from the secant.
    const double side = secantEnd_ && secantEnd_->x() > ball().x() ? -1 : 1;
    drawCurve(painter, {centre, centre + QPointF(side * 64, 0)}, theme().gradient, 1);
    painter.setPen(QPen(theme().gradient, 1.4));
    painter.drawArc(QRectF(centre - QPointF(44, 44), QSizeF(88, 88)), side > 0 ? 0 : 180 * 16,
                    qRound(qRadiansToDegrees(onScreen) * 16));
    drawFreeTag(painter, centre + side * QPointF(58 * std::cos(onScreen / 2), -58 * std::sin(onScreen / 2)),
                "φ", theme().gradient, map.area, tags);
}

void WeightView::drawSecant(QPainter& painter, const PlotMap& map, std::vector<QRectF>& tags) const {
    const QPointF from = map(ball().x(), ball().y());
    const QPointF to = map(secantEnd_->x(), secantEnd_->y());
    const QPointF corner(to.x(), from.y());
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().muted, 0.1));
    painter.drawPolygon(QPolygonF{from, corner, to});
    drawDashedCurve(painter, {from, corner, to}, theme().muted, 1.2);
    QLineF secant(from, to);
    secant.setLength(secant.length() + 50);
    drawCurve(painter, {from - (secant.p2() - to), secant.p2()}, theme().muted, 1.6);
    drawDot(painter, to, 3.5, theme().muted, theme().card);
    if (map.area.height() < 200 || std::abs(to.x() - from.x()) < 30)
        return;
    const int decimals = moment().display().decimals;
    const QPointF change = *secantEnd_ - ball();
    drawFreeTag(painter, (from + corner) / 2 + QPointF(0, to.y() > from.y() ? -13 : 13),
                "Δ" + map.x.label + " = " + shortText(change.x(), 2), theme().muted, map.area, tags);
    drawFreeTag(painter, (corner + to) / 2 + QPointF(to.x() > from.x() ? 48 : -48, 0),
                "Δ" + map.y.label + " = " + numberText(unlessNoise(change.y(), ball().y()), decimals),
                theme().muted, map.area, tags);
}

/// Returns the balls of the pinned runs.
std::vector<NamedPoint> WeightView::drawRuns(QPainter& painter, const PlotMap& map) const {
    constexpr qsizetype mostLeaps = 60;
    const auto pixelOf = [&map](const QPointF& point) { return map(point.x(), point.y()); };
    for (const QPolygonF& ahead :
         stretchesOf(moment().frame->ahead ? moment().frame->ahead->path : Trail())) {
        QPolygonF way;
        for (qsizetype i = 1; i < ahead.size(); ++i)
            way += i < mostLeaps / 2 ? leap(pixelOf(ahead[i - 1]), pixelOf(ahead[i]))
                                     : QPolygonF{pixelOf(ahead[i])};
        drawDashedCurve(painter, way, theme().faint, 1.5);
    }
    const QStringList runNames = shortNamesOfRuns(moment());
    std::vector<NamedPoint> balls;
    for (auto index = static_cast<int>(moment().standings.size()); index-- > 0;) {
        const Frame& run = moment().standings[index].frame->forLayout();
        if (misfitOf(run, *moment().frame) != Misfit::None)
            continue;
        const std::vector<QPolygonF> stretches = stretchesOf(run.trail);
        for (const QPolygonF& trail : stretches)
            for (qsizetype i = 1; i < trail.size(); ++i)
                if (i < mostLeaps / 2 || i + mostLeaps / 2 >= trail.size()) {
                    drawCurve(painter, leap(pixelOf(trail[i - 1]), pixelOf(trail[i])),
                              mixed(theme().ofRun(index), theme().card, 0.45), 1.5);
                    drawDot(painter, pixelOf(trail[i - 1]), 2.8, theme().ofRun(index), theme().card, 1);
                }
        if (index == 0 || stretches.back().isEmpty())
            continue;
        QPointF place = pixelOf(stretches.back().back());
        if (isOnPlot(map, place))
            drawDot(painter, place, 5.5, theme().ofRun(index));
        else
            place = drawPointerTo(painter, map, place, theme().ofRun(index));
        balls.push_back({place, runNames[index], theme().ofRun(index)});
    }
    return balls;
}

void WeightView::drawMarks(QPainter& painter, const PlotMap& map) const {
    if (!moment().frame || !curve())
        return;
    const Frame& frame = *moment().frame;
    std::vector<NamedPoint> names = drawRuns(painter, map);
    const auto hasBall = [&names](int run) {
        return std::ranges::count(names, theme().ofRun(run), &NamedPoint::colour) > 0;
    };
    std::vector<QRectF> tags;
    drawNote(painter, map.area,
             whyLeftOut(moment(), hasBall, tr("Not drawn, being off this curve: %1.")).join(' '), tags);
    const QPointF centre = map(ball().x(), ball().y());
    if (!isOnPlot(map, centre)) {
        names.insert(names.begin(), {drawPointerTo(painter, map, centre, theme().accent), tr("off the plot"),
                                     theme().accent});
        return drawNames(painter, names, map.area, tags);
    }
    tags.emplace_back(centre - QPointF(10, 10), QSizeF(20, 20));
    painter.save();
    painter.setClipRect(map.area);
    if (moment().showsNextStep()) {
        // If others move too, this curve shows only the weight's own share of the step.
        const double next = frame.next->after.parameters[moment().display().selected];
        const bool movesAlone =
            !stretchesOf(
                 {{0, std::make_shared<const Vector>(frame.next->after.parameters), frame.next->lossAfter}})
                 .back()
                 .isEmpty();
        const double height = movesAlone ? frame.next->lossAfter : curve()->heightAt({next, 0});
        const QPolygonF jump =
            leap(centre, map(next, std::isnan(height) && !movesAlone ? ball().y() : height));
        drawCurve(painter, jump.first(jump.size() - 1), theme().accent, 2.4);
        for (const QPointF& point : jump)
            tags.emplace_back(point - QPointF(3, 3), QSizeF(6, 6));
        QLineF head(jump.back(), jump[jump.size() - 2]);
        head.setLength(std::min(13.0, QLineF(centre, jump.back()).length()));
        drawArrow(painter, head.p2(), head.p1(), theme().accent, 2.8);
    }
    if (secantEnd_)
        drawSecant(painter, map, tags);
    if (std::isfinite(slope()) && !goesRowByRow(frame.training.rule))
        drawTangent(painter, map, tags);
    painter.restore();
    drawDot(painter, centre, 7.5, theme().accent, Qt::white, 2);
    if (!names.empty())
        names.insert(names.begin(), {centre, shortNamesOfRuns(moment()).front(), theme().accent});
    drawNames(painter, names, map.area, tags);
}

void WeightView::startAt(double value) {
    Vector theta = moment().frame->parameters();
    theta[moment().display().selected] = handRounded(value, plot_->map().x.range);
    intents().setStart(theta);
}

void WeightView::mousePressEvent(QMouseEvent* event) {
    dragging_ = mayStart() && event->button() == Qt::LeftButton &&
                QLineF(plot_->map()(ball().x(), ball().y()), event->position()).length() < 20;
    if (dragging_) {
        plot_->keepDrag();
        intents().beginGesture();
    }
}

void WeightView::mouseMoveEvent(QMouseEvent* event) {
    const PlotMap map = plot_->map();
    if (dragging_)
        startAt(std::clamp(map.valueAt(event->position()).x(), map.x.range.from, map.x.range.to));
}

void WeightView::mouseReleaseEvent(QMouseEvent*) {
    if (std::exchange(dragging_, false))
        intents().endGesture();
}

} // namespace downhill
