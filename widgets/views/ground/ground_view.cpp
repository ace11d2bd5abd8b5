#include "widgets/views/ground/ground_view.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/landscape/run_plane.h"
#include "core/practice/progress.h"
#include "core/scene/edits.h"
#include "core/scene/terrain.h"
#include "core/support/noise.h"
#include "core/support/ticks.h"
#include "widgets/drawing.h"
#include "widgets/figure_mode.h"
#include "widgets/input_events.h"
#include "widgets/views/ground/basin_paint.h"
#include "widgets/views/ground/ground_overlays.h"
#include "widgets/views/ground/guess_mark.h"
#include "widgets/views/steering.h"

#include <QMouseEvent>

namespace downhill {
namespace {

constexpr int longestGlide = 260;

/// They would show what is meant to be hidden.
bool hidesOverlays(const Moment& moment) {
    return moment.display().lantern || moment.isAsking();
}

/// What the ticks along a direction count, such as “0.9a − 0.4b”, with the greatest share first.
QString mixOfParameters(const Problem& problem, Vector direction) {
    QString mix;
    for (int index = 0; direction.cwiseAbs().maxCoeff(&index) >= 0.05;) {
        const double share = std::round(10 * std::exchange(direction[index], 0.0)) / 10;
        if (!mix.isEmpty())
            mix += share < 0 ? " − " : " + ";
        if (std::abs(share) != 1)
            mix += shortText(std::abs(share));
        mix += plainText(parameterSymbol(problem, index));
    }
    return mix;
}

} // namespace

GroundView::GroundView(Intents& intents) : View(intents) {
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setEasingCurve(QEasingCurve::OutQuad);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this] { redraw(updateCover()); });
    connect(&glide_, &QVariantAnimation::finished, this, [this] { redraw(updateCover()); });
}

void GroundView::listenTo(Steering& steering) {
    steering_ = &steering;
    connect(steering_, &Steering::clicked, this, [this](const QPointF& pixel) {
        if (!isForHall() || moment().isAsking())
            startAt(pointAt(pixel));
    });
}

Region GroundView::region() const {
    return moment().scene->surface.region.value_or(relief_ ? relief_->terrain().region : Region{});
}

void GroundView::showRegion(const Region& region) {
    for (const Interval& range : {region.x, region.y})
        if (!(range.length() > 1e-9 * std::max(1e-20, std::abs(range.to))) ||
            std::abs(range.to) + range.length() > 1e100)
            return;
    intents().edit(tr("Move the map"), [&region](Scene& scene) {
        scene.surface.region = region;
        scene.surface.fitted = false;
    });
}

void GroundView::fitRegion() {
    intents().edit(tr("Fit the map to the run"), refit);
}

void GroundView::refresh(const Moment& before) {
    steering_->setAutomatic(moment().scene->surface.fitted &&
                            !(showsHeight() && moment().display().ranges.contains(ViewId::Surface)));
    if (before.frame && before.frame->state != moment().frame->state) {
        const double speed = moment().display().speed;
        const bool oneStep = std::abs(before.frame->step() - moment().frame->step()) == 1 &&
                             before.problem() == moment().problem();
        const bool slowEnough = !moment().playing || (speed != Display::flatOut && speed <= 20);
        glide_.stop();
        if (oneStep && slowEnough && drag_ != Drag::Start && !isInFigure(*this)) {
            const QSignalBlocker quiet(glide_);
            glideFrom_ = before.frame;
            glide_.setDuration(moment().playing ? std::min(longestGlide, static_cast<int>(1000 / speed))
                                                : longestGlide);
            glide_.start();
        }
    }
    const bool newRelief = updateRelief();
    if (relief_ && (newRelief || before.frame != moment().frame || before.scene != moment().scene))
        tracks_ = {*relief_, moment()};
    const bool hadField = std::exchange(hasField_, moment().display().arrowField && !hidesOverlays(moment()));
    const bool groundChanged = updateCover() || newRelief || hadField != hasField_ || !before.frame;
    if (groundChanged || before.frame != moment().frame || before.scene != moment().scene ||
        before.landscape.batchSurface != moment().landscape.batchSurface)
        redraw(groundChanged);
}

bool GroundView::updateRelief() {
    const SurfacePtr& surface = moment().landscape.surface;
    if (!surface || moment().scene->surface.y == Plane::noAxis ||
        surface->terrain.plane.u.size() != moment().frame->parameters().size())
        return std::exchange(relief_, nullptr) != nullptr;
    const bool logarithmic = moment().display().logHeight;
    const HeightScale scale(moment()
                                .display()
                                .rangesOf(ViewId::Surface)
                                .y.value_or(logarithmic ? surface->range : heights_.of(surface, moment())),
                            logarithmic);
    if (relief_ && relief_->surface() == surface && relief_->scale() == scale)
        return false;
    relief_ = std::make_unique<Relief>(surface, scale);
    return true;
}

bool GroundView::updateCover() {
    GroundCover cover;
    if (relief_ && moment().display().lantern)
        cover.lantern = ball();
    const auto& basins = moment().landscape.basins;
    if (relief_ && basins && basins->region == relief_->terrain().region) {
        const bool same =
            !cover_.tint.isNull() && basins == tinted_ && moment().display().overlay == tintedBy_;
        cover.tint = same ? cover_.tint : basinTint(*basins, moment().display().overlay);
    }
    if (cover.tint.isNull() || cover.lantern) {
        basinLegend_ = {};
        timeKey_ = {};
    } else if (!cover.isSameAs(cover_)) {
        basinLegend_ = downhill::basinLegend(*basins, moment().display().overlay);
        timeKey_ = downhill::timeKey(*basins, moment().display().overlay);
    }
    tinted_ = basins;
    tintedBy_ = moment().display().overlay;
    return !std::exchange(cover_, cover).isSameAs(cover);
}

Spot GroundView::ball() const {
    const Frame& frame = *moment().frame;
    const Spot now = ballOn(*relief_, frame);
    if (!wayFrom_.empty())
        return ballBetween(*wayFrom_.front().frame, now, wayShare_);
    if (glide_.state() != QAbstractAnimation::Running || glideFrom_->problem() != frame.problem())
        return now;
    return ballBetween(*glideFrom_, now, glide_.currentValue().toDouble());
}

void GroundView::showOnTheWay(std::vector<Standing> before, double share) {
    wayFrom_ = std::move(before);
    wayShare_ = share;
    redraw(updateCover());
}

Tracks GroundView::tracksOnTheWay() const {
    Tracks tracks = tracks_;
    for (std::size_t run = 1; run < std::min(wayFrom_.size(), tracks.runs.size()); ++run)
        if (tracks.runs[run].hasEnd) {
            Spot& end = tracks.runs[run].stretches.back().back();
            end = ballBetween(*wayFrom_[run].frame, end, wayShare_);
        }
    return tracks;
}

Spot GroundView::ballBetween(const Frame& before, const Spot& now, double share) const {
    Spot spot = ballOn(*relief_, before).towards(now, share);
    spot.height = std::fmax(spot.height, relief_->under(spot).height);
    return spot;
}

std::optional<QPointF> GroundView::ballOnScreen() const {
    if (!relief_)
        return std::nullopt;
    return toScreen(ballOn(*relief_, *moment().frame));
}

Math GroundView::axisSymbol(int SurfaceAxes::*axis) const {
    const SurfaceAxes& axes = moment().scene->surface;
    const bool isX = axis == &SurfaceAxes::x;
    if (axes.principal && axes.directions && parametersFaced(*axes.directions))
        return math::words(
            mixOfParameters(moment().problem(), isX ? axes.directions->first : axes.directions->second));
    if (axes.principal)
        return math::words(isX ? tr("along the run") : tr("across the run"));
    return axes.*axis == Plane::noAxis ? Math() : parameterSymbol(moment().problem(), axes.*axis);
}

QString GroundView::whyEmpty() const {
    if (moment().frame && moment().scene->surface.y == Plane::noAxis)
        return tr("A surface needs two parameters, and this model has one. See the view “One weight”.");
    return tr("Working out the surface…");
}

QString GroundView::readout() const {
    const auto point = relief_ && pointer() && drag_ == Drag::None ? pointAt(*pointer()) : std::nullopt;
    if (!point)
        return {};
    const Terrain& terrain = relief_->terrain();
    const PlanePoint shown{handRounded(point->x, terrain.region.x), handRounded(point->y, terrain.region.y)};
    const Spot spot = relief_->spotOf(shown, 0);
    if (GroundPaint(*relief_, cover_).seen(static_cast<float>(spot.x), static_cast<float>(spot.y)) < 0.5F)
        return {};
    const Surface& surface = *relief_->surface();
    const auto nearest = [](double share, int count) {
        return qRound(std::clamp(share, 0.0, 1.0) * (count - 1));
    };
    const bool exact = !terrain.sampled && terrain.problem.cost() < Terrain::quickCost;
    const double loss = exact ? terrain.lossAt(shown)
                              : surface.at(nearest(spot.y, surface.rows), nearest(spot.x, surface.columns));
    const QString height = std::isfinite(loss)
                               ? lettered(exact ? "J = " : "J ≈ ") +
                                     numberText(unlessNoise(loss, noiseShare * surface.range.length()),
                                                moment().display().decimals)
                               : lettered(tr("J is undefined"));
    QStringList lines;
    constexpr int mostListed = 4;
    if (moment().scene->surface.principal && moment().problem().parameterCount() <= mostListed) {
        const Vector theta = terrain.plane.at(shown);
        for (int index = 0; index < theta.size(); ++index)
            lines << plainText(parameterSymbol(moment().problem(), index)) + " = " +
                         shortText(theta[index], 4);
    } else {
        lines << plainText(axisSymbol(&SurfaceAxes::x)) + " = " + shortText(shown.x, 12)
              << plainText(axisSymbol(&SurfaceAxes::y)) + " = " + shortText(shown.y, 12);
    }
    if (!moment().isAsking())
        lines << height;
    return lines.join('\n');
}

void GroundView::drawField(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasField_)
        drawArrowField(painter, *this, *relief_);
}

void GroundView::drawMarks(QPainter& painter,
                           const std::function<void(std::vector<QRectF>&)>& addWords) const {
    painter.setRenderHint(QPainter::Antialiasing);
    if (!hidesOverlays(moment()))
        drawOverlays(painter, *this, *relief_, moment());
    std::vector<QRectF> taken =
        GroundMarks(painter, *this, *relief_, moment()).draw(tracksOnTheWay(), ball());
    drawGuess(painter, *this, *relief_, moment());
    if (addWords)
        addWords(taken);
    if (const QString text = readout(); !text.isEmpty())
        drawReadout(painter, *pointer(), text, bounds());
}

bool GroundView::isOverHandle(const QPointF& pixel) const {
    if (!relief_ || moment().isAsking())
        return false;
    const Track& trail = tracks_.runs.front();
    return QLineF(pixel, *ballOnScreen()).length() < 20 ||
           (trail.hasStart && QLineF(pixel, toScreen(trail.stretches.front().front())).length() < 12);
}

void GroundView::startAt(const std::optional<PlanePoint>& point) {
    if (!point || !relief_)
        return;
    const Terrain& terrain = relief_->terrain();
    const PlanePoint chosen{handRounded(point->x, terrain.region.x), handRounded(point->y, terrain.region.y)};
    if (const auto exercise = moment().exercise; moment().isAsking())
        intents().practise([&](Scene& scene) { guessLanding(scene, *exercise, chosen); });
    else
        intents().setStart(terrain.plane.at(chosen));
}

void GroundView::mousePressEvent(QMouseEvent* event) {
    if (drag_ != Drag::None || event->button() != Qt::LeftButton || !isOverHandle(event->position()))
        return;
    steering_->keepDrag();
    dragFrom_ = event->position();
    drag_ = Drag::Undecided;
    intents().beginGesture();
}

void GroundView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (drag_ == Drag::Undecided && (position - dragFrom_).manhattanLength() > 3)
        drag_ = Drag::Start;
    if (drag_ == Drag::Start)
        startAt(pointAt(position));
    else if (drag_ == Drag::None)
        setCursor(isOverHandle(position) ? Qt::OpenHandCursor : Qt::CrossCursor);
    View::mouseMoveEvent(event);
}

void GroundView::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ == Drag::None)
        return;
    if (std::exchange(drag_, Drag::None) == Drag::Undecided && !isForHall())
        startAt(pointAt(event->position()));
    intents().endGesture();
}

void GroundView::keyPressEvent(QKeyEvent* event) {
    const QPointF way = arrowOf(*event);
    if (!relief_ || way.isNull() || !event->modifiers().testFlag(Qt::ControlModifier))
        return View::keyPressEvent(event);
    const auto guess = moment().isAsking() ? guessIn(moment()) : std::nullopt;
    const Vector& from = moment().isAsking() ? moment().frame->parameters() : moment().scene->plan.start;
    const Spot start = guess ? relief_->spotOf(guess->point, 0) : Track::spotOf(*relief_, from, 0);
    startAt(relief_->pointOf({start.x + way.x() / 40, start.y - way.y() / 40, 0}));
}

} // namespace downhill
