#include "app/session/landscape_feeds.h"

#include "core/scene/terrain.h"

#include <QDeadlineTimer>

#include <cmath>

namespace downhill {
namespace {

constexpr double coarseBudget = 4e7;
constexpr double finestBudget = 2e10;

// While a run plays, what changes with each step is renewed no more often than this, in milliseconds.
constexpr int sliceInterval = 15;
constexpr int ratesInterval = 700;

bool isDue(QElapsedTimer& timer, int interval) {
    const bool due = !timer.isValid() || timer.hasExpired(interval);
    if (due)
        timer.start();
    return due;
}

bool isCurve(const Terrain& terrain) {
    return largestMagnitude(terrain.plane.v) == 0;
}

int sideWithin(double budget, const Terrain& terrain, int finest) {
    const double nodes = budget / nodeCost(terrain);
    return static_cast<int>(std::clamp(isCurve(terrain) ? nodes : std::sqrt(nodes), 9.0, 1.0 * finest));
}

Feed<Terrain, Surface>::Recipe surfaceRecipe(int finest) {
    return {[finest](const Terrain& terrain, const Surface* coarser, const Cancel& cancel) {
                const int side =
                    coarser ? std::min(4 * coarser->columns, sideWithin(finestBudget, terrain, finest))
                            : sideWithin(coarseBudget, terrain, finest);
                return computeSurface(terrain, side, isCurve(terrain) ? 1 : side, cancel);
            },
            [](const Terrain& old, const Terrain& wanted) {
                return old.plane.u == wanted.plane.u && old.plane.v == wanted.plane.v;
            },
            [finest](const Surface& surface) {
                return surface.columns < sideWithin(finestBudget, surface.terrain, finest);
            }};
}

Feed<FitQuestion, SurfaceAxes>::Recipe fitRecipe() {
    return {[](const FitQuestion& question, const SurfaceAxes*, const Cancel&) {
                return fittedToRun(question.axes, *question.scene, question.theta);
            },
            [](const FitQuestion&, const FitQuestion&) { return false; }};
}

Feed<BasinQuestion, BasinMap>::Recipe basinRecipe() {
    return {mapBasins,
            [](const BasinQuestion& old, const BasinQuestion& wanted) {
                return old.terrain.problem == wanted.terrain.problem &&
                       old.terrain.region == wanted.terrain.region &&
                       old.terrain.plane.u == wanted.terrain.plane.u &&
                       old.terrain.plane.v == wanted.terrain.plane.v;
            },
            [](const BasinMap& map) { return map.side < map.finestSide; }, true};
}

Feed<RateQuestion, RateMap>::Recipe rateRecipe() {
    return {.answer = [](const RateQuestion& question, const RateMap*,
                         const Cancel& cancel) { return mapRates(question, cancel); },
            .standsInFor =
                [](const RateQuestion& old, const RateQuestion& wanted) {
                    return old.problem == wanted.problem && old.training.rule == wanted.training.rule;
                },
            .speculative = true};
}

template <class Question>
std::optional<Question> onlyIf(bool wanted, const Question& question) {
    return wanted ? std::optional(question) : std::nullopt;
}

} // namespace

LandscapeFeeds::LandscapeFeeds(const std::function<void()>& onChange)
    : fit_(fitRecipe(), onChange),
      curveFit_(fitRecipe(), onChange),
      surface_(surfaceRecipe(256), onChange),
      curve_(surfaceRecipe(768), onChange),
      batch_(surfaceRecipe(49), onChange),
      basins_(basinRecipe(), onChange),
      rates_(rateRecipe(), onChange) {}

void LandscapeFeeds::follow(const ScenePtr& scene, const FramePtr& frame, bool playing) {
    followSurfaces(scene, frame, playing);
    followCurve(scene, frame);
    followRates(*scene, *frame, playing);
}

void LandscapeFeeds::followSurfaces(const ScenePtr& scene, const FramePtr& frame, bool playing) {
    const SurfaceAxes& axes = scene->surface;
    const Problem& problem = frame->problem();
    fit_.ask(onlyIf(!isFitted(axes), FitQuestion{axes, scene->plan.start, scene, frame->parameters()}));
    if (!isFitted(axes)) {
        // Until the new region is known the old surface stays, if it is over the same parameters.
        const SurfacePtr& old = surface_.answer();
        const Plane plane = Plane::along(axes.x, axes.y, frame->parameters());
        if (!old || axes.principal || old->terrain.plane.u != plane.u || old->terrain.plane.v != plane.v)
            surface_.ask({});
        batch_.ask({});
        return basins_.ask({});
    }
    const Terrain terrain = terrainOf(problem, axes, frame->parameters());
    const bool onShow =
        (scene->shows(ViewId::Surface) || scene->shows(ViewId::Top)) && axes.y != Plane::noAxis;
    // A verdict says whether a minimum is a local one, and so needs the surface too.
    if (!playing || isDue(sinceSurface_, sliceInterval))
        surface_.ask(onlyIf(onShow || frame->verdict, terrain));

    const Display& display = scene->display;
    std::optional<Terrain> ofBatch;
    if (onShow && display.batchSurface && frame->next && frame->next->batchSize < problem.rows() &&
        std::ssize(frame->next->rows) == frame->next->batchSize) {
        ofBatch = terrain;
        ofBatch->problem.fitting().data =
            frame == batchFrame_ ? batchData_
                                 : std::make_shared<const Dataset>(problem.data()->subset(frame->next->rows));
        batchFrame_ = frame;
        batchData_ = ofBatch->problem.data();
    }
    batch_.ask(ofBatch);

    // A map of starts on a slice would be outdated by every step.
    const bool holdsStill = !playing || !isSlice(axes, frame->training, problem.parameterCount());
    basins_.ask(onlyIf(onShow && display.overlay != Overlay::Height && scene->looksAhead() && holdsStill,
                       BasinQuestion{terrain, frame->training, frame->stop}));
}

void LandscapeFeeds::followCurve(const ScenePtr& scene, const FramePtr& frame) {
    SurfaceAxes axis = alongSelected(*scene);
    const bool onShow = scene->shows(ViewId::Weight);
    // The range holds still while the start is dragged within it.
    const auto& fitted = curveFit_.answer();
    if (fitted && fitted->x == axis.x && !fitted->region->x.contains(scene->plan.start[axis.x]))
        curveStart_ = scene->plan.start;
    curveFit_.ask(onlyIf(onShow && !axis.region, FitQuestion{axis, curveStart_, scene, frame->parameters()}));
    if (curveFit_.answer())
        axis.region = Region{curveFit_.answer()->region->x, {}};
    curve_.ask(onShow && axis.region ? std::optional(terrainOf(frame->problem(), axis, frame->parameters()))
                                     : std::nullopt);
}

void LandscapeFeeds::followRates(const Scene& scene, const Frame& frame, bool playing) {
    const bool sameProblem = std::exchange(problem_, frame.problem()) == frame.problem();
    rateRange_ = rateRangeFor(scene.plan.trainingAt(scene.position.step).rate,
                              sameProblem ? rateRange_ : std::nullopt);
    // Moving the slider must not make it another question.
    RateQuestion question{frame.problem(), frame.training, frame.state,
                          frame.stop,      *rateRange_,    frame.plan->start};
    question.training.rate = 1;
    question.state.watch = Watch(frame.parameters(), frame.loss);
    if (!scene.looksAhead() || !frame.next)
        rates_.ask({});
    else if (!playing || !sameProblem || (!rates_.isBusy() && isDue(sinceRates_, ratesInterval)))
        rates_.ask(question);
}

Landscape LandscapeFeeds::landscape() const {
    return {surface_.answer(), curve_.answer(), batch_.answer(),
            basins_.answer(),  rates_.answer(), rateRange_.value_or(Interval{1e-3, 1e3})};
}

void LandscapeFeeds::wait(int milliseconds) {
    const QDeadlineTimer deadline(milliseconds, Qt::PreciseTimer);
    const auto left = [&deadline] { return static_cast<int>(deadline.remainingTime()); };
    for (auto* feed : {&fit_, &curveFit_})
        feed->wait(left());
    for (auto* feed : {&surface_, &curve_, &batch_})
        feed->wait(left());
}

void LandscapeFeeds::finish() {
    for (auto* feed : {&fit_, &curveFit_})
        feed->finish();
    for (auto* feed : {&surface_, &curve_, &batch_})
        feed->finish();
    basins_.finish();
    rates_.finish();
}

bool LandscapeFeeds::isBusy() const {
    return fit_.isBusy() || curveFit_.isBusy() || surface_.isBusy() || curve_.isBusy() || batch_.isBusy() ||
           basins_.isBusy() || rates_.isBusy();
}

} // namespace downhill
