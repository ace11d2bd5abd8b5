#include "app/session/landscape_feeds.h"

#include "core/landscape/footing.h"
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

bool isSlanted(const Terrain& terrain) {
    return largestMagnitude(terrain.plane.u) < 1;
}

bool differOnlyInOrigin(const Terrain& a, const Terrain& b) {
    return a.problem == b.problem && a.region == b.region && a.plane.hasAxesOf(b.plane);
}

int sideWithin(double budget, const Terrain& terrain, int finest) {
    // A run's plane is renewed often, costs most, and is smooth.
    const double nodes =
        (isSlanted(terrain) ? std::min(budget, finestBudget / 8) : budget) / nodeCost(terrain);
    return static_cast<int>(
        std::clamp(terrain.plane.isLine() ? nodes : std::sqrt(nodes), 13.0, 1.0 * finest));
}

Feed<Terrain, Surface>::Recipe surfaceRecipe(int finest) {
    return {[finest](const Terrain& terrain, const Surface* coarser, const Cancel& cancel) {
                const int side =
                    coarser ? std::min(4 * coarser->columns, sideWithin(finestBudget, terrain, finest))
                            : sideWithin(coarseBudget, terrain, finest);
                return computeSurface(terrain, side, terrain.plane.isLine() ? 1 : side, cancel);
            },
            [](const Terrain& old, const Terrain& wanted) {
                return old.plane.u.size() == wanted.plane.u.size() &&
                       (old.plane.hasAxesOf(wanted.plane) || (isSlanted(old) && isSlanted(wanted)));
            },
            [finest](const Surface& surface) {
                return surface.columns < sideWithin(finestBudget, surface.terrain, finest);
            }};
}

Feed<BasinQuestion, BasinMap>::Recipe basinRecipe() {
    return {mapBasins,
            [](const BasinQuestion& old, const BasinQuestion& wanted) {
                return differOnlyInOrigin(old.terrain, wanted.terrain);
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

bool showsGround(const Scene& scene) {
    return (scene.shows(ViewId::Surface) || scene.shows(ViewId::Top)) && scene.surface.y != Plane::noAxis;
}

Terrain terrainAt(const Frame& frame, const SurfaceAxes& axes) {
    Terrain terrain = terrainOf(frame.ground(), axes, frame.parameters());
    terrain.sampled = frame.sample != nullptr;
    return terrain;
}

/// A run's plane moves a little with every step, which is no reason to work its ground out again while the
/// ball still lies on it.
bool stillServes(const Surface& surface, const Terrain& wanted, double loss, const PlanePoint& ball,
                 bool playing) {
    const Terrain& old = surface.terrain;
    if (!differOnlyInOrigin(old, wanted))
        return false;
    const double shift = distance(old.plane.origin, wanted.plane.origin) / old.region.x.length();
    return shift < 1e-12 ||
           (playing && shift < 0.02 &&
            std::abs(surface.heightAt(ball) - loss) < Foothold::tolerance / 8 * surface.range.length());
}

} // namespace

LandscapeFeeds::LandscapeFeeds(const std::function<void()>& onChange)
    : framer_(onChange),
      curveFramer_(onChange),
      surface_(surfaceRecipe(256), onChange),
      curve_(surfaceRecipe(768), onChange),
      batch_(surfaceRecipe(49), onChange),
      basins_(basinRecipe(), onChange),
      rates_(rateRecipe(), onChange) {}

SurfaceAxes LandscapeFeeds::axesFor(const Scene& scene, const FramePtr& frame) {
    const bool onShow =
        showsGround(scene) || frame->verdict || (!scene.surface.principal && scene.shows(ViewId::Weight));
    return framer_.follow(suitedToModel(scene), frame, onShow, handIsDown_);
}

void LandscapeFeeds::startOver() {
    framer_.startOver();
    curveAxis_ = {};
}

void LandscapeFeeds::follow(const ScenePtr& scene, const FramePtr& frame, bool playing, bool withRates) {
    followSurfaces(scene, frame, playing);
    followCurve(scene, frame);
    followRates(*scene, *frame, playing, withRates);
}

void LandscapeFeeds::followSurfaces(const ScenePtr& scene, const FramePtr& frame, bool playing) {
    const SurfaceAxes& axes = scene->surface;
    const Problem& problem = frame->problem();
    const SurfacePtr& old = surface_.answer();
    const bool onShow = showsGround(*scene);
    // A verdict says whether a minimum is a local one, and so needs the surface too.
    if (!isFitted(axes) || (!onShow && !frame->verdict)) {
        // Until the new region is known the old surface stays, if it is over the same parameters.
        if (isFitted(axes) || !old || axes.principal ||
            !old->terrain.plane.hasAxesOf(Plane::along(axes.x, axes.y, frame->parameters())))
            surface_.ask({});
        batch_.ask({});
        return basins_.ask({});
    }
    const Terrain terrain = terrainAt(*frame, axes);
    if (axes.principal && old &&
        stillServes(*old, terrain, frame->loss, terrain.plane.locate(frame->parameters()), playing))
        surface_.ask(old->terrain);
    else if (!playing || isDue(sinceSurface_, sliceInterval))
        surface_.ask(terrain);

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
    if (onShow && display.overlay != Overlay::Height && scene->looksAhead() && holdsStill && !frame->sample)
        basins_.ask(BasinQuestion{terrain, frame->training, frame->stop});
    else
        basins_.ask({});
}

void LandscapeFeeds::followCurve(const ScenePtr& scene, const FramePtr& frame) {
    SurfaceAxes axis = alongSelected(*scene);
    const bool onShow = scene->shows(ViewId::Weight);
    if (onShow && !axis.region) {
        if (curveAxis_.x != axis.x || !curveProblem_.hasModelOf(frame->problem()))
            curveAxis_ = axis;
        curveProblem_ = frame->problem();
        axis = curveAxis_ = curveFramer_.follow(curveAxis_, frame, true, handIsDown_);
    }
    if (const auto chosen = scene->display.rangesOf(ViewId::Weight).x)
        axis.region = Region{*chosen, {}};
    curve_.ask(onShow && axis.region ? std::optional(terrainAt(*frame, axis)) : std::nullopt);
}

void LandscapeFeeds::followRates(const Scene& scene, const Frame& frame, bool playing, bool wanted) {
    const bool sameProblem = std::exchange(problem_, frame.problem()) == frame.problem();
    rateRange_ = rateRangeFor(scene.plan.trainingAt(scene.position.step).rate,
                              sameProblem ? rateRange_ : std::nullopt);
    if (!wanted || !scene.looksAhead() || !frame.next || frame.sample)
        return rates_.ask({});
    if (playing && sameProblem && (rates_.isBusy() || !isDue(sinceRates_, ratesInterval)))
        return;
    // Moving the slider must not make it another question.
    RateQuestion question{frame.problem(), frame.training, frame.state,
                          frame.stop,      *rateRange_,    frame.plan->start};
    question.training.rate = 1;
    question.state.watch = Watch(frame.parameters(), frame.loss);
    rates_.ask(std::move(question));
}

Landscape LandscapeFeeds::landscape() const {
    return {surface_.answer(), curve_.answer(), batch_.answer(),
            basins_.answer(),  rates_.answer(), rateRange_.value_or(Interval{1e-3, 1e3}),
            handIsDown_};
}

void LandscapeFeeds::wait(int milliseconds) {
    const QDeadlineTimer deadline(milliseconds, Qt::PreciseTimer);
    const auto left = [&deadline] { return static_cast<int>(deadline.remainingTime()); };
    for (auto* feed : {&framer_, &curveFramer_})
        feed->wait(left());
    for (auto* feed : {&surface_, &curve_, &batch_})
        feed->wait(left());
}

void LandscapeFeeds::finish() {
    for (auto* feed : {&framer_, &curveFramer_})
        feed->finish();
    for (auto* feed : {&surface_, &curve_, &batch_})
        feed->finish();
    basins_.finish();
    rates_.finish();
}

bool LandscapeFeeds::isBusy() const {
    return framer_.isBusy() || curveFramer_.isBusy() || surface_.isBusy() || curve_.isBusy() ||
           batch_.isBusy() || basins_.isBusy() || rates_.isBusy();
}

} // namespace downhill
