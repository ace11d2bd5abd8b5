#include "widgets/controls/slider.h"

#include "core/support/ticks.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"

#include <QMouseEvent>

namespace downhill {
namespace {

constexpr int sliderPositions = 100'000;
constexpr double handleRadius = 7;

} // namespace

double SliderScale::shareOf(double value) const {
    const double share =
        logarithmic ? std::log(value / range.from) / std::log(range.to / range.from) : range.shareOf(value);
    return std::isnan(share) ? 0 : std::clamp(share, 0.0, 1.0);
}

double SliderScale::at(double share) const {
    share = std::clamp(share, 0.0, 1.0);
    const double value = logarithmic ? range.from * std::pow(range.to / range.from, share) : range.at(share);
    return grain > 0 ? tidy(std::round(value / grain) * grain) : tidy(value, 2);
}

Slider::Slider(const QString& id, const QString& name, const SliderScale& scale, Intents& intents,
               std::function<void(double)> onChange)
    : QSlider(Qt::Horizontal), onChange_(std::move(onChange)) {
    setObjectName(id);
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setRange(0, sliderPositions);
    setScale(scale);
    connect(this, &QSlider::sliderPressed, this, [&intents] { intents.beginGesture(); });
    connect(this, &QSlider::sliderReleased, this, [&intents] { intents.endGesture(); });
    connect(this, &QSlider::valueChanged, this,
            [this](int position) { report(scale_.at(1.0 * position / sliderPositions)); });
}

void Slider::setScale(const SliderScale& scale) {
    scale_ = scale;
    // A key press must move further than rounding can take back.
    const double least = scale.logarithmic ? std::log(1.12) / std::log(scale.range.to / scale.range.from)
                                           : scale.grain / scale.range.length();
    setSingleStep(std::max(1, qRound(least * sliderPositions)));
    setPageStep(std::max(singleStep(), sliderPositions / 10));
    showValue(value_);
}

void Slider::showValue(double value) {
    const QSignalBlocker quiet(this);
    value_ = value;
    setValue(qRound(scale_.shareOf(value) * sliderPositions));
    update();
}

void Slider::report(double value) {
    if (value != value_) {
        showValue(value);
        onChange_(value);
    }
}

QRectF Slider::track() const {
    return {handleRadius + 2, height() / 2.0 - 3.5, width() - 2 * (handleRadius + 2), 7};
}

double Slider::xOf(double value) const {
    return track().left() + track().width() * scale_.shareOf(value);
}

void Slider::fillTrack(QPainter& painter, double x, const QColor& colour) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(track().topLeft(), QPointF(x, track().bottom())), 3.5, 3.5);
}

void Slider::drawTrack(QPainter& painter) const {
    fillTrack(painter, track().right(), theme().border);
}

void Slider::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawTrack(painter);
    const QColor edge = !isEnabled() ? theme().faint : (hasFocus() ? theme().accent : theme().ink);
    drawDot(painter, {xOf(value_), track().center().y()}, handleRadius, theme().card, edge, 1.8);
}

void Slider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || isSliderDown())
        return;
    setSliderDown(true);
    if (std::abs(event->position().x() - xOf(value_)) > handleRadius) // merely taking hold changes nothing
        mouseMoveEvent(event);
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown())
        report(scale_.at((event->position().x() - track().left()) / track().width()));
}

void Slider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        setSliderDown(false);
}

void Slider::wheelEvent(QWheelEvent* event) {
    event->ignore(); // scrolling past a slider must not change the run
}

} // namespace downhill
