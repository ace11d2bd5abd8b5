#include "widgets/views/ground/surface_view.h"

#include "core/explain/symbols.h"
#include "core/scene/terrain.h"
#include "widgets/drawing.h"
#include "widgets/surface3d/box.h"
#include "widgets/surface3d/viewpoint.h"
#include "widgets/theme.h"
#include "widgets/views/plot_zoom.h"

#include <QAction>
#include <QGuiApplication>

namespace downhill {

namespace {

/// The camera must not jump while a row is being dragged.
bool isSameModel(const Problem& a, const Problem& b) {
    return a.hasModelOf(b) && (!a.data() || a.data()->examples().name == b.data()->examples().name);
}

} // namespace

SurfaceView::SurfaceView(Intents& intents) : GroundView(intents) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    addSwitch(
        "gradient", tr("Gradient"),
        lettered(
            tr("Show the two slices through the ball, their tangents, the gradient ∇J, and the step −α∇J")),
        &Display::gradient);
    cut_ =
        addSwitch("cut", tr("Cut"),
                  tr("An upright plane through the ball. The curve that it cuts is the one in “One weight”."),
                  &Display::cut);
    addSwitch("logHeight", tr("Log"), tr("Logarithmic height, which opens up the bottom of a valley"),
              &Display::logHeight);
    reset_ = addOption("resetView", tr("Reset view"), tr("Drag to turn the surface; this turns it back"),
                       [&intents] { intents.changeDisplay([](Display& display) { display.camera = {}; }); });
    auto* steering = new Steering(*this, *this);
    listenTo(*steering);
    connect(steering, &Steering::dragged, this, [this](const QPointF& pixels, bool otherwise) {
        if (relief())
            otherwise ? panBy(pixels) : turnBy(pixels);
    });
    connect(steering, &Steering::zoomed, this, &SurfaceView::zoomBy);
    connect(steering, &Steering::rangesWanted, this, [this, steering] { askForRanges(*steering); });
    connect(steering, &Steering::fitWanted, this, [this, &intents] {
        intents.changeDisplay([](Display& display) { setRanges(display, ViewId::Surface, {}); });
        fitRegion();
    });
    rest_.setSingleShot(true);
    rest_.setInterval(150);
    connect(&rest_, &QTimer::timeout, this, [this] {
        stale_ = true;
        update();
    });
}

void SurfaceView::refresh(const Moment& before) {
    GroundView::refresh(before);
    if (relief() && relief()->terrain().problem == moment().frame->ground() &&
        !isSameModel(suggestedFor_, moment().problem())) {
        suggestedFor_ = moment().problem();
        const bool keepsItsShape = !moment().showsSlice() || moment().scene->surface.principal;
        suggested_ = keepsItsShape ? goodViewpoint(*relief(), ballOn(*relief(), *moment().frame)) : Camera{};
        redraw(true);
    }
    if (before.frame && before.display().camera != moment().display().camera)
        redraw(true);
    reset_->setVisible(moment().display().camera != Camera{});
    cut_->setVisible(moment().offers("cut") && !moment().scene->surface.principal &&
                     (moment().display().cut || moment().scene->shows(ViewId::Weight)));
    setCaption(plainText(lossFormula(moment().problem())));
}

QString SurfaceView::note() const {
    if (!relief())
        return {};
    QStringList notes;
    if (moment().frame->sample)
        notes << tr("The heights are %1.").arg(sampleNote(*moment().frame));
    if (const bool hasRoom = height() > 280; hasRoom && moment().scene->surface.principal)
        notes << tr("Each axis moves all the free parameters at once.");
    else if (hasRoom && moment().showsSlice())
        notes << tr("A slice: the run leaves it, as the other parameters learn too.");
    if (moment().landscape.batchSurface)
        notes << tr("The net is the next batch's own surface.");
    return (notes + tracks().leftOut).join(' ');
}

void SurfaceView::arrange() {
    const QString words = note();
    const QRectF line(10, 0, width() - 20, height());
    noteArea_ = line;
    noteArea_.setHeight(
        words.isEmpty() ? 0
                        : QFontMetricsF(textFont(12)).boundingRect(line, Qt::TextWordWrap, words).height());
    legendArea_ = {noteArea_.bottomLeft(),
                   legendSize(basinLegend(), line.width()).boundedTo({line.width(), height() / 4.0})};
    const QRectF room =
        QRectF(rect()).adjusted(0, legendArea_.bottom(), timeKey().isEmpty() ? 0 : -timeKey().width() - 6, 0);
    stale_ = std::exchange(room_, room) != room || stale_;
}

void SurfaceView::resizeEvent(QResizeEvent*) {
    arrange();
}

void SurfaceView::redraw(bool groundChanged) {
    arrange();
    if (groundChanged)
        rest_.start();
    stale_ = stale_ || groundChanged;
    update();
}

Camera SurfaceView::camera() const {
    return moment().display().camera == Camera{} ? suggested_ : moment().display().camera;
}

Projection SurfaceView::projection() const {
    const double side = std::min(64.0, width() / 6.0);
    return {camera(), room_.adjusted(side + 8, 2, -side + 12, -30)};
}

void SurfaceView::renderGround(double pixelRatio, bool forPicture) {
    if (const QSize pixels = size() * pixelRatio; ground_.size() != pixels)
        ground_ = QImage(pixels, QImage::Format_RGB32);
    ground_.setDevicePixelRatio(pixelRatio);
    ground_.fill(theme().card);
    const Projection seen = projection();
    QPainter painter(&ground_);
    Box{*relief(), seen}.drawWalls(painter);
    renderer_.render(ground_, *relief(), cover(), seen.scaled(pixelRatio),
                     (rest_.isActive() && !forPicture) || pixelRatio > 1.5 ? 1 : 3);
    if (!forPicture)
        drawAxesAndField(painter);
    stale_ = false;
    groundIsForPicture_ = forPicture;
}

void SurfaceView::drawAxesAndField(QPainter& painter) {
    const Projection seen = projection();
    painter.save();
    axisWords_ = Box{*relief(), seen}.drawAxes(painter, room_, axisSymbol(&SurfaceAxes::x),
                                               axisSymbol(&SurfaceAxes::y),
                                               ownSymbol(moment().problem(), {Symbol::Error}));
    drawField(painter);
    painter.restore();
}

void SurfaceView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!relief()) {
        painter.fillRect(rect(), theme().card);
        return drawEmptyNote(painter, rect(), whyEmpty());
    }
    // While it moves, a very large picture is drawn at a lower resolution.
    constexpr double mostPixelsInMotion = 1.6e6;
    const double affordable = std::sqrt(mostPixelsInMotion / (1.0 * width() * height()));
    const bool forPicture = PictureMode::holdsFor(*this);
    const double ratio =
        rest_.isActive() && !forPicture ? std::min(pixelRatioOf(*this), affordable) : pixelRatioOf(*this);
    if (stale_ || forPicture != groundIsForPicture_ || ground_.size() != size() * ratio)
        renderGround(ratio, forPicture);
    painter.drawImage(rect(), ground_);
    if (forPicture) // where they can be vectors
        drawAxesAndField(painter);
    painter.setFont(textFont(12));
    painter.setPen(theme().muted);
    painter.drawText(noteArea_, Qt::TextWordWrap, note());
    drawLegend(painter, legendArea_, basinLegend());
    drawColourKey(painter, {room_.topRight() + QPointF(0, 6), QSizeF(timeKey().width(), room_.height() / 2)},
                  timeKey());
    drawMarks(painter);
}

std::optional<PlanePoint> SurfaceView::pointAt(const QPointF& pixel) const {
    const auto spot = relief() ? renderer_.pick(pixel * ground_.devicePixelRatio()) : std::nullopt;
    return spot ? std::optional(relief()->pointOf(*spot)) : std::nullopt;
}

void SurfaceView::turnBy(const QPointF& pixels) {
    Camera turned = camera();
    turned.azimuth = std::remainder(turned.azimuth - 0.4 * pixels.x(), 360);
    turned.elevation = std::clamp(turned.elevation + 0.3 * pixels.y(), 2.0, 90.0);
    intents().changeDisplay([&turned](Display& display) { display.camera = turned; });
}

/// The ground slides through its box.
void SurfaceView::panBy(const QPointF& pixels) {
    const Projection seen = projection();
    const double across = pixels.x() / seen.scale;
    const double behind = -pixels.y() / seen.scale / std::max(seen.sinTilt, 0.3);
    const auto shifted = [](const Interval& range, double share) {
        return Interval{range.at(-share), range.at(1 - share)};
    };
    showRegion({shifted(region().x, across * seen.cosTurn - behind * seen.sinTurn),
                shifted(region().y, across * seen.sinTurn + behind * seen.cosTurn)});
}

/// It is the ranges that close in, as on every plot. With Ctrl it is the picture that grows.
void SurfaceView::zoomBy(double factor, const QPointF& around) {
    if (!relief())
        return;
    if (QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier)) {
        Camera zoomed = camera();
        zoomed.zoom = std::clamp(zoomed.zoom * factor, 0.5, 4.0);
        return intents().changeDisplay([&zoomed](Display& display) { display.camera = zoomed; });
    }
    const Region old = region();
    const PlanePoint fixed = pointAt(around).value_or(PlanePoint{old.x.at(0.5), old.y.at(0.5)});
    const auto scaled = [factor](const Interval& range, double centre) {
        return Interval{centre + (range.from - centre) / factor, centre + (range.to - centre) / factor};
    };
    showRegion({scaled(old.x, fixed.x), scaled(old.y, fixed.y)});
}

void SurfaceView::askForRanges(Steering& steering) {
    if (!relief())
        return;
    steering.askForRanges({{plainText(axisSymbol(&SurfaceAxes::x)), region().x, false,
                            [this](const Interval& x) {
                                showRegion({x, region().y});
                            }},
                           {plainText(axisSymbol(&SurfaceAxes::y)), region().y, false,
                            [this](const Interval& y) {
                                showRegion({region().x, y});
                            }},
                           {plainText(ownSymbol(moment().problem(), {Symbol::Error})),
                            relief()->scale().losses(), false, [this](const Interval& losses) {
                                intents().changeDisplay([&](Display& display) {
                                    setRanges(display, ViewId::Surface, {.y = losses});
                                });
                            }}});
}

} // namespace downhill
