#include "widgets/views/error_view.h"

#include "core/explain/numbers.h"
#include "core/support/ticks.h"
#include "widgets/controls/layouts.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"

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
        samples.push_back({point.step, point.loss});
    std::ranges::stable_sort(samples, {}, &Sample::step);
    const auto repeats = std::ranges::unique(samples, {}, &Sample::step);
    samples.erase(repeats.begin(), repeats.end());
    return samples;
}

QPolygonF mapped(const std::vector<Sample>& samples, const PlotMap& map) {
    QPolygonF points;
    for (const Sample& sample : samples)
        points << map(static_cast<double>(sample.step), sample.value);
    return points;
}

} // namespace

ErrorView::ErrorView(Intents& intents)
    : View(intents),
      plot_(new Plot({.over = [this](QPainter& painter, const PlotMap& map) { draw(painter, map); }}, this)) {
    column(this, {plot_});
    addSwitch("logError", tr("Log"), tr("A logarithmic scale, on which small errors can still be told apart"),
              &Display::logError);
}

void ErrorView::refresh(const Moment& before) {
    if (before.frame == moment().frame && before.display().logError == moment().display().logError)
        return;
    curve_ = fullErrorOf(*moment().frame);
    // The axis grows in round jumps, so that it stands still most of the time.
    const double steps = roundStep(std::max(10.0, static_cast<double>(moment().frame->furthest)));
    plot_->redraw({{0, steps}, tr("step"), false, true}, lossAxis(), false);
}

PlotAxis ErrorView::lossAxis() const {
    Interval losses{HUGE_VAL, -HUGE_VAL};
    double leastAboveZero = HUGE_VAL;
    for (const Sample& sample : curve_)
        if (std::isfinite(sample.value)) {
            losses = losses.including(sample.value);
            leastAboveZero = sample.value > 0 ? std::min(leastAboveZero, sample.value) : leastAboveZero;
        }
    if (losses.from > losses.to)
        return {{0, 1}, "J"};
    if (!moment().display().logError || losses.from < 0 || losses.to == 0)
        return {roundedOutward(losses.including(0).including(losses.to == 0 && losses.from == 0 ? 1 : 0)),
                "J"};
    const double lowest = std::max(leastAboveZero, 1e-16 * std::min(1.0, losses.to));
    return {{std::pow(10, std::floor(std::log10(lowest) - 1e-9)), roundStep(losses.to)}, "J", true};
}

std::optional<Sample> ErrorView::hovered() const {
    const PlotMap map = plot_->map();
    if (!pointer() || !map.area.contains(*pointer()) || curve_.empty())
        return std::nullopt;
    const double step = map.valueAt(*pointer()).x();
    return *std::ranges::min_element(curve_, {}, [step](const Sample& sample) {
        return std::abs(static_cast<double>(sample.step) - step);
    });
}

QString ErrorView::readout() const {
    const auto sample = hovered();
    return sample ? tr("step %1").arg(countText(sample->step)) +
                        "\nJ = " + numberText(sample->value, moment().display().decimals)
                  : QString();
}

void ErrorView::mousePressEvent(QMouseEvent*) {
    if (const auto sample = hovered())
        intents().moveTo({sample->step, 0});
}

void ErrorView::draw(QPainter& painter, const PlotMap& map) const {
    if (!moment().frame || curve_.empty())
        return;
    const Frame& frame = *moment().frame;
    if (usesBatches(frame))
        drawCurve(painter, mapped(frame.batchLosses, map), mixed(theme().accent, theme().card, 0.75), 1);
    drawCurve(painter, mapped(curve_, map), theme().accent, 2.2);
    if (usesBatches(frame))
        drawTag(painter, map.area.topRight(), tr("pale: each batch"), theme().muted, map.area);
    drawDot(painter, map(static_cast<double>(frame.step()), frame.loss), 4.5, theme().accent, theme().card);
    if (const auto sample = hovered()) {
        const QPointF point = map(static_cast<double>(sample->step), sample->value);
        drawDot(painter, point, 3, theme().card, theme().ink);
        drawReadout(painter, point, readout(), map.area);
    }
}

} // namespace downhill
