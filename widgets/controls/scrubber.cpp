#include "widgets/controls/scrubber.h"

#include "core/practice/progress.h"
#include "core/scene/written_numbers.h"
#include "core/support/ticks.h"
#include "widgets/controls/number_field.h"
#include "widgets/drawing.h"
#include "widgets/geometry.h"
#include "widgets/input_events.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QKeyEvent>

namespace downhill {
namespace {

double distanceFrom(const Grip& grip, const QPointF& point) {
    const QRectF& area = grip.area;
    const double fromArea = std::hypot(std::max({area.left() - point.x(), point.x() - area.right(), 0.0}),
                                       std::max({area.top() - point.y(), point.y() - area.bottom(), 0.0}));
    if (grip.line.isNull())
        return fromArea;
    return std::min(fromArea, 0.1 + distanceToSegment(grip.line, point) / 3); // a line is thin to aim at
}

std::optional<std::size_t> gripAt(const std::vector<Grip>& grips, const QMouseEvent& event) {
    const auto away = [&event](const Grip& grip) { return distanceFrom(grip, event.position()); };
    const auto nearest = std::ranges::min_element(grips, {}, away);
    const double reach =
        !isByFinger(event) ? 2.5 : (nearest != grips.end() && nearest->line.isNull() ? 11 : 5);
    if (nearest == grips.end() || !nearest->take || away(*nearest) > reach)
        return std::nullopt;
    return nearest - grips.begin();
}

} // namespace

Scrubber::Scrubber(QWidget& surface, Intents& intents, std::function<std::vector<Grip>()> grips)
    : QObject(&surface), surface_(surface), intents_(intents), grips_(std::move(grips)) {
    surface.setMouseTracking(true);
    surface.installEventFilter(this);
    if (QWidget* proxy = surface.focusProxy()) // as a scroll area is of its viewport
        proxy->installEventFilter(this);
}

void Scrubber::paint(QPainter& painter) const {
    if (PictureMode::holdsFor(surface_))
        return;
    const std::vector<Grip> grips = grips_();
    const std::optional<std::size_t> lit = hold_ ? hold_->index : hovered_;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (std::size_t i = 0; i < grips.size(); ++i) {
        const QRectF& area = grips[i].area;
        if (!grips[i].take)
            continue;
        const QColor colour = i == lit ? theme().accent : theme().faint;
        for (int x = qCeil(area.left()); x + 2 <= area.right(); x += 4)
            painter.fillRect(QRectF(x, std::round(area.bottom()) - 1, 2, 1), colour);
        if (i != lit)
            continue;
        painter.setBrush(withAlpha(theme().accent, 0.14));
        painter.drawRoundedRect(area.adjusted(-2, -1, 2, 1), 4, 4);
    }
}

Qt::CursorShape Scrubber::cursor(Qt::CursorShape otherwise) const {
    return hold_ || hovered_ ? Qt::SizeHorCursor : otherwise;
}

bool Scrubber::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (watched == field_) {
        if (event->type() == QEvent::FocusOut &&
            static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
            QMetaObject::invokeMethod(
                field_,
                [this, left = field_] {
                    if (left == field_)
                        closeField();
                },
                Qt::QueuedConnection);
        return isKey && typingKey(*static_cast<QKeyEvent*>(event));
    }
    if (isKey && !field_ && isEnter(*static_cast<QKeyEvent*>(event)) &&
        QApplication::focusWidget() == watched) {
        focusBefore_ = QApplication::focusWidget();
        if (event->type() == QEvent::KeyPress) {
            const std::vector<Grip> grips = grips_();
            const auto selected = std::ranges::find_if(grips, &Grip::isSelected);
            type(selected == grips.end() ? 0 : selected - grips.begin());
        }
        event->accept();
        return true;
    }
    if (watched != &surface_)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove: return move(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonRelease:
        if (const auto hold = hold_) {
            const auto& release = *static_cast<QMouseEvent*>(event);
            const bool isClick = axis_.isNull() && surface_.rect().contains(release.position().toPoint());
            letGo();
            if (isClick && typesOnRelease_)
                type(hold->index);
            return true;
        }
        break;
    case QEvent::Hide: letGo(); break;
    case QEvent::Leave:
        hovered_.reset();
        surface_.update();
        break;
    default: break;
    }
    return false;
}

bool Scrubber::press(const QMouseEvent& event) {
    letGo();
    if (field_)
        field_->clearFocus();
    closeField();
    const std::vector<Grip> grips = grips_();
    const auto index = gripAt(grips, event);
    if (!index || event.button() != Qt::LeftButton)
        return false;
    const Grip& grip = grips[*index];
    hold_ = {*index, grip.area, event.position()};
    typesOnRelease_ = grip.typesOnClick;
    knob_ = grip.take();
    value_ = knob_.value;
    origin_ = event.position();
    axis_ = {};
    isFine_ = event.modifiers().testFlag(Qt::ShiftModifier);
    intents_.beginGesture();
    intents_.attend([](Attention& attention) { attention.isHolding = true; });
    if (grip.touched)
        grip.touched();
    surface_.update();
    return true;
}

bool Scrubber::move(const QMouseEvent& event) {
    if (!event.buttons().testFlag(Qt::LeftButton)) // the release may have gone astray
        letGo();
    if (!hold_) {
        if (const auto index = gripAt(grips_(), event); std::exchange(hovered_, index) != index)
            surface_.update();
        return false;
    }
    if (std::exchange(isFine_, event.modifiers().testFlag(Qt::ShiftModifier)) != isFine_) {
        knob_.value = value_;
        origin_ = event.position();
    }
    const QPointF way = event.position() - origin_;
    if (axis_.isNull() && way.manhattanLength() >= (isByFinger(event) ? 9 : 4))
        axis_ = std::abs(way.x()) >= std::abs(way.y()) ? QPointF(1, 0) : QPointF(0, -1);
    const int steps = qRound(QPointF::dotProduct(way, axis_) / knob_.grain.pixels);
    if (const double value = knob_.grain.moved(knob_.value, steps, isFine_);
        std::exchange(value_, value) != value)
        knob_.set(value);
    return true;
}

void Scrubber::letGo() {
    if (!std::exchange(hold_, std::nullopt))
        return;
    hovered_.reset();
    intents_.endGesture();
    // A widget may be hidden in the middle of showing a moment, which is no time to ask for another.
    QMetaObject::invokeMethod(
        this,
        [this] {
            intents_.attend([this](Attention& attention) { attention.isHolding = hold_.has_value(); });
        },
        surface_.isVisible() ? Qt::DirectConnection : Qt::QueuedConnection);
    surface_.update();
    Q_EMIT released();
}

void Scrubber::type(std::size_t index) {
    const std::vector<Grip> grips = grips_();
    while (index < grips.size() &&
           (!grips[index].take ||
            !surface_.rect().intersects(grips[index].area.toAlignedRect().adjusted(0, 0, 1, 1))))
        ++index;
    if (index >= grips.size())
        return closeField();
    if (field_) {
        field_->hide();
        field_->deleteLater();
    }
    const Grip& grip = grips[index];
    typed_ = index;
    knob_ = grip.take();
    value_ = knob_.value;
    auto* field = new NumberField("typedNumber", knob_.name.isEmpty() ? tr("The new value") : knob_.name,
                                  {knob_.grain.allowed}, [set = knob_.set](double value) { set(value); });
    field_ = field;
    field->setParent(&surface_);
    field->setToolTip(knob_.name);
    field->setAlignment(Qt::AlignCenter);
    field->setInputMethodHints(Qt::ImhPreferNumbers);
    field->showValue(tidy(knob_.value, 7));
    QRect place({}, QSize(std::max(96, qRound(grip.area.width()) + 24), field->sizeHint().height())
                        .boundedTo(surface_.size()));
    place.moveCenter(grip.area.center().toPoint());
    place.moveTo(std::clamp(place.x(), 0, surface_.width() - place.width()),
                 std::clamp(place.y(), 0, surface_.height() - place.height()));
    field->setGeometry(place);
    field->installEventFilter(this);
    field->show();
    field->setFocus();
    field->selectAll();
    if (grip.touched)
        grip.touched();
}

bool Scrubber::typingKey(QKeyEvent& event) {
    const int key = event.key();
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_Tab)
        return false;
    event.accept();
    if (event.type() == QEvent::ShortcutOverride)
        return true;
    if (key == Qt::Key_Tab) {
        field_->clearFocus();
        type(typed_ + 1);
        return true;
    }
    value_ =
        knob_.grain.moved(value_, key == Qt::Key_Up ? 1 : -1, event.modifiers().testFlag(Qt::ShiftModifier));
    field_->setModified(false);
    static_cast<NumberField*>(field_.data())->showValue(value_);
    field_->selectAll();
    knob_.set(value_);
    return true;
}

void Scrubber::closeField() {
    if (QLineEdit* field = std::exchange(field_, nullptr)) {
        field->hide();
        field->deleteLater();
    }
    if (QWidget* before = std::exchange(focusBefore_, nullptr); before && !QApplication::focusWidget())
        before->setFocus();
}

bool mayTouch(const Moment& moment) {
    return moment.frame && !moment.isAsking() && !moment.isPredicting;
}

std::function<Knob()> knobOf(const Moment& moment, Intents& intents, const Handle& handle) {
    if (!mayTouch(moment) || isSetHomework(*moment.scene) ||
        !WrittenNumber::canChange(moment.problem(), handle) ||
        (handle.kind == Handle::Rate && !moment.offers("rate")))
        return {};
    return [&moment, &intents, handle] {
        const WrittenNumber number(*moment.scene, *moment.frame, handle);
        return Knob{number.value(), number.grain(), [&intents, number](double value) {
                        intents.edit(number.label(), [&](Scene& scene) { number.set(scene, value); });
                    }};
    };
}

} // namespace downhill
