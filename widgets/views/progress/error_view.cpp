#include "widgets/views/progress/error_view.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/support/ticks.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/views/ground/tracks.h"

namespace downhill {
namespace {

bool usesBatches(const Frame& frame) {
    return !frame.epochLosses.empty();
}

/// With small batches the error on all rows is recorded once an epoch; the trail knows it for steps between.
std::vector<Sample> fullErrorOf(const Frame& frame) {
    if (!usesBatches(frame))
        return frame.batchLosses;
    std::vector<Sample> samples = frame.epochLosses;
    for (const TrailPoint& point : frame.trail)
        if (!isWithheld(point.loss))
            samples.push_back({point.step, point.loss});
    std::ranges::stable_sort(samples, {}, &Sample::step);
    const auto repeats = std::ranges::unique(samples, {}, &Sample::step);
    samples.erase(repeats.begin(), repeats.end());
    return samples;
}

QColor paleBatches() {
    return mixed(theme().accent, theme().card, 0.75);
}

QPolygonF mapped(const std::vector<Sample>& samples, const PlotMap& map) {
    QPolygonF points;
    for (const Sample& sample : samples)
        points << map(static_cast<double>(sample.step), sample.value);
    return points;
}

} // namespace

ErrorView::ErrorView(Intents& intents) : PlotView(intents) {
    addSwitch("logError", tr("Log"), tr("A logarithmic scale, on which small errors can still be told apart"),
              &Display::logError);
    connect(&plot(), &Plot::clicked, this, [this, &intents](const QPointF& pixel) {
        if (const auto sample = sampleAt(pixel); sample && !isForHall())
            intents.moveTo({sample->step, 0});
    });
}

void ErrorView::refresh(const Moment& before) {
    if (before.frame == moment().frame && before.display().logError == moment().display().logError &&
        before.display().decimals == moment().display().decimals)
        return;
    curve_ = fullErrorOf(*moment().frame);
    ahead_.clear();
    if (const ForecastPtr& ahead = moment().frame->ahead)
        for (const TrailPoint& point : ahead->path)
            ahead_.push_back({point.step, point.loss});
    rivals_.clear();
    for (const Standing& run : std::span(moment().standings).subspan(1))
        rivals_.push_back(fullErrorOf(*run.frame));
    plot().setLegend(legend());
    const double steps = stepsOnShow();
    plot().redraw({{0, steps}, tr("step"), false, true}, lossAxis(steps), false);
}

Legend ErrorView::legend() const {
    const Frame& frame = *moment().frame;
    Legend entries;
    // The test error has no penalty in it, which may put it under the other.
    if (frame.test && frame.problem().penalty().any())
        entries = {{tr("training + penalty"), theme().accent}, {tr("test"), theme().ink}};
    else if (frame.test)
        entries = {{tr("training rows"), theme().accent}, {tr("test rows"), theme().ink}};
    else if (usesBatches(frame))
        entries = {{tr("all rows"), theme().accent}};
    if (usesBatches(frame))
        entries.push_back({tr("each batch"), paleBatches()});
    return entries;
}

/// The curves are named where they end or leave the plot. A lone run's get their values instead.
std::vector<NamedPoint> ErrorView::names(const PlotMap& map) const {
    const Frame& frame = *moment().frame;
    std::vector<NamedPoint> names;
    const auto name = [&](const std::vector<Sample>& curve, const QString& text, const QColor& colour) {
        const QPolygonF points = mapped(curve, map);
        for (qsizetype i = points.size(); i-- > 0;) {
            const QLineF piece(points[std::max<qsizetype>(i - 1, 0)], points[i]);
            if (const auto part = partWithin(piece, map.area.adjusted(-1, -1, 1, 1)))
                return names.push_back({piece.pointAt(part->to), text, colour});
        }
    };
    if (!rivals_.empty()) {
        const QStringList runNames = shortNamesOfRuns(moment());
        for (int run = 0; run < runNames.size(); ++run)
            name(run == 0 ? curve_ : rivals_[run - 1], runNames[run], theme().ofRun(run));
    } else if (frame.test) {
        const auto value = [&](const Predictions& rows, const Problem& of, double loss) {
            return (rows.count < of.rows() ? "≈ " : "") + numberText(loss, moment().display().decimals);
        };
        name(frame.testLosses, value(*frame.test, frame.problem().onTestRows(), frame.test->loss),
             theme().ink);
        if (!isWithheld(frame.loss))
            name(
                curve_,
                value(frame.predictions, frame.problem(), frame.sample ? frame.predictions.loss : frame.loss),
                theme().accent);
        // Labels pile upwards, so they keep the order of their curves.
        std::ranges::sort(names, std::greater(), [](const NamedPoint& end) { return end.point.y(); });
    }
    return names;
}

/// The axis grows in round jumps, so that it stands still most of the time. It takes in the steep part of
/// what lies ahead.
double ErrorView::stepsOnShow() const {
    StepCount steps = std::max({StepCount{10}, moment().frame->furthest, moment().step()});
    if (!ahead_.empty() && !curve_.empty() && ahead_.back().value < curve_.front().value) {
        const double nearlyThere = Interval{curve_.front().value, ahead_.back().value}.at(0.97);
        const auto isThere = [&](const Sample& sample) { return sample.value <= nearlyThere; };
        steps = std::max(steps, std::find_if(ahead_.begin(), ahead_.end() - 1, isThere)->step);
    }
    return roundStep(static_cast<double>(steps));
}

PlotAxis ErrorView::lossAxis(double steps) const {
    Interval losses{HUGE_VAL, -HUGE_VAL};
    double leastAboveZero = HUGE_VAL;
    const auto include = [&](const std::vector<Sample>& samples, const Interval& allowed) {
        for (const Sample& sample : samples)
            if (allowed.contains(sample.value) && static_cast<double>(sample.step) <= steps) {
                losses = losses.including(sample.value);
                leastAboveZero = sample.value > 0 ? std::min(leastAboveZero, sample.value) : leastAboveZero;
            }
    };
    const double start = curve_.empty() ? 0 : 4 * std::abs(curve_.front().value);
    const bool losesRace =
        !rivals_.empty() && moment().standings.front().verdict.outcome == Outcome::Diverged;
    // Once a run has come back from far out, that peak leaves by the top.
    const bool isBack = !moment().display().logError && start > 0 && std::abs(curve_.back().value) <= start &&
                        std::ranges::max(curve_, {}, &Sample::value).value > 25 * start;
    include(curve_, losesRace ? Interval{-start, start} : Interval{-1e308, isBack ? start : 1e308});
    // Another run's divergence, or one still to come, leaves by the top and does not flatten the rest.
    const double reach = 2 * losses.reach();
    include(moment().frame->testLosses, {-4 * reach, 4 * reach});
    include(ahead_, {!ahead_.empty() && ahead_.back().value > -1e6 * reach ? -HUGE_VAL : -reach, reach});
    for (const std::vector<Sample>& rival : rivals_)
        include(rival, Interval{-reach, reach}.including(
                           rival.empty() || !std::isfinite(rival.front().value) ? 0 : rival.front().value));
    const Symbol error = ownSymbol(moment().problem(), {Symbol::Error});
    if (losses.from > losses.to)
        return PlotAxis::of(error, {0, 1});
    if (!moment().display().logError || losses.from < 0 || losses.to == 0)
        return PlotAxis::of(
            error, roundedOutward(losses.including(0).including(losses.to == 0 && losses.from == 0 ? 1 : 0)));
    const double lowest = std::max(leastAboveZero, 1e-16 * std::min(1.0, losses.to));
    return PlotAxis::of(error, {std::pow(10, std::floor(std::log10(lowest) - 1e-9)), roundStep(losses.to)},
                        true);
}

std::optional<Sample> ErrorView::sampleAt(const std::optional<QPointF>& pixel) const {
    const PlotMap map = plot().map();
    if (!pixel || !map.area.contains(*pixel) || curve_.empty())
        return std::nullopt;
    const double step = map.valueAt(*pixel).x();
    return *std::ranges::min_element(curve_, {}, [step](const Sample& sample) {
        return std::abs(static_cast<double>(sample.step) - step);
    });
}

QString ErrorView::readout() const {
    const auto sample = sampleAt(pointer());
    return sample ? tr("step %1").arg(countText(sample->step)) + lettered("\nJ = ") +
                        numberText(sample->value, moment().display().decimals)
                  : QString();
}

void ErrorView::draw(QPainter& painter, const PlotMap& map) {
    const bool pending = isWithheld(moment().frame->loss);
    if (curve_.empty())
        return pending ? drawEmptyNote(painter, map.area, tr("The error is still to be worked out."))
                       : void();
    const Frame& frame = *moment().frame;
    painter.save();
    painter.setClipRect(map.area.adjusted(-2, -2, 2, 2));
    std::vector<QPolygonF> curves;
    const auto draw = [&](const std::vector<Sample>& samples, const QColor& colour, double width) {
        drawCurve(painter, curves.emplace_back(mapped(samples, map)), colour, width);
    };
    if (usesBatches(frame))
        drawCurve(painter, mapped(frame.batchLosses, map), paleBatches(), 1);
    for (std::size_t index = 0; index < rivals_.size(); ++index)
        draw(rivals_[index], theme().ofRun(static_cast<int>(index) + 1), 1.6);
    draw(frame.testLosses, theme().ink, 1.6);
    drawDashedCurve(painter, mapped(ahead_, map), theme().faint, 1.6);
    draw(curve_, theme().accent, 2.2);
    painter.restore();
    if (const QPointF now = map(static_cast<double>(frame.step()), frame.loss);
        !pending && map.area.adjusted(-1, -1, 1, 1).contains(now))
        drawDot(painter, now, 4.5, theme().accent, theme().card);
    std::vector<QRectF> taken;
    drawNames(painter, names(map), map.area, taken, curves);
    if (const auto sample = sampleAt(pointer())) {
        const QPointF point = map(static_cast<double>(sample->step), sample->value);
        drawDot(painter, point, 3, theme().card, theme().ink);
        drawReadout(painter, point, readout(), map.area);
    }
}

} // namespace downhill
