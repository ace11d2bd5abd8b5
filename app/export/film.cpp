#include "app/export/film.h"

#include "app/export/backstage.h"
#include "app/export/figure.h"
#include "core/explain/estimates.h"
#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "widgets/views/ground/ground_view.h"
#include "widgets/views/plot.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct FilmDropped : std::exception {};

Scene stagedForFilm(Scene scene, std::optional<ViewId> view) {
    Display& display = scene.display;
    display.views = scene.views();
    display.unit = Unit::Step;
    scene.practice.reset(); // an open question would hold the run at one step
    if (view)
        display.enlarged = view;
    // The path ahead would give the ending away. A map of starts cannot be had without it.
    display.pathAhead = display.pathAhead && display.overlay != Overlay::Height;
    scene.position = {};
    return scene;
}

QString errorTextOf(const Moment& moment) {
    return estimateMark(*moment.frame) + steadyText(bestKnownLoss(*moment.frame), moment.display().decimals);
}

/// Those of a view's axes that follow the run, and the view whose ranges in the display fix them.
std::optional<std::pair<ViewId, PlotRanges>> movingRangesOf(const View& view) {
    if (const auto* ground = qobject_cast<const GroundView*>(&view))
        return ground->relief() ? std::optional(std::pair(
                                      ViewId::Surface, PlotRanges{.y = ground->relief()->scale().losses()}))
                                : std::nullopt;
    const auto id = fromName<ViewId>(view.objectName());
    if (id != ViewId::Error && id != ViewId::Mistakes && id != ViewId::Layers)
        return std::nullopt;
    const PlotMap map = view.findChild<Plot*>()->map();
    return std::pair(*id, PlotRanges{map.x.range, map.y.range});
}

} // namespace

Film::Film(FilmOrder order, QWidget* host, Failure onFailure)
    : order_(std::move(order)), host_(host), onFailure_(std::move(onFailure)) {
    order_.scene = stagedForFilm(std::move(order_.scene), order_.picture.view);
    poll_.setTimerType(Qt::PreciseTimer);
    poll_.callOnTimeout([this] {
        if (session_->isBusy())
            return poll_.setInterval(1);
        poll_.stop();
        attempt(std::exchange(onceSettled_, {}));
    });
}

Film::~Film() = default;

void Film::attempt(const Then& step) {
    try {
        step();
    } catch (const std::exception&) {
        onFailure_(std::current_exception());
    }
}

void Film::inBackground(std::function<void(const Cancel&)> work, const Then& then) {
    worker_.submit([this, work = std::move(work), then](const Cancel& cancel) -> Worker::Result {
        try {
            work(cancel);
            return [this, then] { attempt(then); };
        } catch (const std::exception&) {
            return [this, failure = std::current_exception()] { onFailure_(failure); };
        }
    });
}

void Film::whenSettled(const Then& then) {
    onceSettled_ = then;
    poll_.start(0);
}

void Film::goTo(StepCount step, const Then& then) {
    if (session_->scene().position.step != step) {
        before_ = session_->moment();
        session_->moveTo({step, 0});
    }
    whenSettled(then);
}

void Film::prepare(const ShareDone& report, const Then& then) {
    inBackground(
        [this, report](const Cancel& cancel) {
            const Scene& scene = order_.scene;
            const bool glides = scene.shows(ViewId::Surface) || scene.shows(ViewId::Top);
            shots_ = shotsOf(scene, order_.lastStep, glides, [&](double share) {
                if (cancel.requested())
                    throw FilmDropped();
                report(share);
            });
        },
        [this, then] { setStage(then); });
}

/// Having seen the end, the region holds the whole run, and is then kept.
void Film::setStage(const Then& then) {
    if (order_.picture.view)
        ownSession_ = std::make_unique<Session>(order_.scene);
    else
        backstage_ = std::make_unique<Backstage>(order_.scene, host_);
    session_ = backstage_ ? &backstage_->session() : ownSession_.get();
    whenSettled([this, then] {
        goTo(shots_.back().step, [this, then] {
            session_->document().look([](Outlook outlook) { outlook.surface.fitted = false; });
            session_->refresh();
            survey(4, then);
        });
    });
}

/// Looks at the end of each quarter, from the last back, and fixes axes that hold all that it has seen.
void Film::survey(int quarter, const Then& then) {
    if (quarter >= 0)
        return goTo(shots_[(shots_.size() - 1) * quarter / 4].step, [this, quarter, then] {
            present();
            noteRanges();
            survey(quarter - 1, then);
        });
    session_->changeDisplay([this](Display& display) {
        constexpr double mostGrowth = 50; // beyond it a run is flying off, and would flatten its own start
        for (const auto& [view, ranges] : widest_)
            if (view == ViewId::Layers || ranges.y->length() < mostGrowth * atStart_[view].length())
                display.ranges[view] = ranges;
    });
    presented_.reset();
    whenSettled(then);
}

void Film::noteRanges() {
    const auto widen = [](std::optional<Interval>& range, const std::optional<Interval>& more) {
        if (more)
            range = range.value_or(*more).including(more->from).including(more->to);
    };
    for (const View* view : picture_->subject().findChildren<View*>())
        if (const auto moving = view->isVisible() ? movingRangesOf(*view) : std::nullopt) {
            const auto& [id, ranges] = *moving;
            widen(widest_[id].x, ranges.x);
            widen(widest_[id].y, ranges.y);
            atStart_[id] = *ranges.y;
        }
}

void Film::reframe(const PictureRequest& request) {
    order_.picture = request;
    picture_.reset();
    presented_.reset();
}

void Film::present() {
    const Moment& moment = session_->moment();
    if (std::exchange(presented_, moment.step()) == moment.step())
        return;
    if (backstage_)
        backstage_->present();
    if (!picture_ && backstage_)
        picture_.emplace(backstage_->sight(), order_.picture);
    else if (!picture_)
        picture_.emplace(moment, order_.picture, host_);
    else if (!backstage_)
        picture_->figure()->present(moment);
}

void Film::seek(std::size_t index, const Then& then) {
    const Shot shot = shots_[index];
    const bool isThere = session_->scene().position.step == shot.step;
    const Then arrive = [this, shot, then] {
        goTo(shot.step, [this, shot, then] {
            present();
            showShot(shot);
            then();
        });
    };
    const bool hasStepBefore = isThere && before_.frame && before_.step() == shot.step - 1;
    if (isInGlide(shot) && !hasStepBefore)
        return goTo(shot.step - 1, arrive);
    arrive();
}

bool Film::isInGlide(const Shot& shot) const {
    return shot.beats == 1 && std::ranges::count(shots_, shot.step, &Shot::step) > 1;
}

/// On its way the ball is at no step, so the heading has the numbers of both ends and none between.
void Film::showShot(const Shot& shot) {
    const bool isOnTheWay = shot.share < 1;
    const Moment& moment = session_->moment();
    Figure* figure = picture_->figure();
    const LookInForce inForce(figure ? figure->look() : theme().look);
    for (GroundView* ground : picture_->subject().findChildren<GroundView*>())
        if (ground->moment().frame)
            ground->showOnTheWay(isOnTheWay ? before_.standings : std::vector<Standing>(), shot.share);
    if (!figure)
        return;
    // The last frame of a glide keeps both too, or the heading would flash between them.
    const auto said = [&](const std::function<QString(const Moment&)>& text) {
        return isInGlide(shot) ? text(before_) + " → " + text(moment) : text(moment);
    };
    figure->setProgress(QCoreApplication::translate("Animation", "Step %1").arg(said([](const Moment& at) {
        return countText(at.step());
    })),
                        plainText(ownSymbol(moment.problem(), {Symbol::Error})) + " = " + said(errorTextOf));
}

} // namespace downhill
