#include "widgets/views/steering.h"

#include "core/support/ticks.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/number_field.h"
#include "widgets/input_events.h"
#include "widgets/theme.h"
#include "widgets/views/view.h"

#include <QAction>
#include <QApplication>
#include <QGesture>
#include <QLabel>
#include <QMouseEvent>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

#include <cmath>

namespace downhill {
namespace {

constexpr double zoomPerNotch = 1.15;

bool isOnScrollingPage(const QWidget& widget) {
    for (const QWidget* holder = &widget; holder; holder = holder->parentWidget())
        if (const auto* page = qobject_cast<const QScrollArea*>(holder))
            return page->verticalScrollBar()->maximum() > 0;
    return false;
}

/// An end that is typed past the other one takes that along.
void addRangeFields(QGridLayout& grid, int line, const Steering::Range& range) {
    struct Ends {
        Interval range;
        std::array<NumberField*, 2> fields = {};

        void show() const {
            fields[0]->showValue(range.from);
            fields[1]->showValue(range.to);
        }
    };
    const auto rounded = [&](double end) {
        return range.positive ? tidy(end, 3) : handRounded(end, range.now);
    };
    const auto ends = std::make_shared<Ends>(Ends{{rounded(range.now.from), rounded(range.now.to)}});
    grid.addWidget(captionLabel(range.name.simplified().left(24)), line, 0);
    for (const int end : {0, 1}) {
        const auto take = [ends, end, range](double value) {
            const Interval old = ends->range;
            const double sign = end == 0 ? 1 : -1;
            double other = end == 0 ? old.to : old.from;
            if (sign * (other - value) <= 0)
                other =
                    range.positive ? value * std::pow(old.to / old.from, sign) : value + sign * old.length();
            ends->range = {std::min(value, other), std::max(value, other)};
            ends->show();
            range.set(ends->range);
        };
        ends->fields[end] =
            new NumberField((end == 0 ? "rangeFrom" : "rangeTo") + QString::number(line),
                            (end == 0 ? Steering::tr("%1: from") : Steering::tr("%1: to")).arg(range.name),
                            {{range.positive ? 1e-99 : -1e99, 1e99}}, take);
        ends->fields[end]->setFixedWidth(84);
        grid.addWidget(ends->fields[end], line, 1 + 2 * end);
    }
    grid.addWidget(captionLabel("–"), line, 2);
    ends->show();
}

} // namespace

Steering::Steering(View& view, QWidget& picture) : QObject(&picture), view_(view), picture_(picture) {
    const auto button = [this](const QString& id, const QString& text, const QString& tip,
                               void (Steering::*signal)()) {
        auto* action = new QAction(text, this);
        action->setObjectName(id);
        action->setToolTip(tip);
        connect(action, &QAction::triggered, this, signal);
        QToolButton* made = buttonFor(action, "option");
        made->setParent(&view_);
        made->setFont(textFont(12));
        made->setCursor(Qt::ArrowCursor);
        asControls(made)->hide();
        return made;
    };
    ranges_ =
        button("ranges", tr("Ranges"), tr("Type the ends of the axes. You can also scroll or pinch to zoom."),
               &Steering::rangesWanted);
    fit_ = button("fit", tr("Fit"), tr("Frame it automatically again (double click, or 0)"),
                  &Steering::fitWanted);
    view.setFocusPolicy(Qt::StrongFocus);
    view.grabGesture(Qt::PinchGesture);
    view.installEventFilter(this);
    picture.installEventFilter(this);
    connect(
        qApp, &QApplication::focusChanged, this, [this] { arrangeButtons(); }, Qt::QueuedConnection);
    click_.setSingleShot(true);
    click_.callOnTimeout(this, [this] { Q_EMIT clicked(from_); });
}

void Steering::keepDrag() {
    if (hand_ == Hand::Down)
        hand_ = Hand::Up;
}

bool Steering::giveUpDrag() {
    const bool isFree = hand_ == Hand::Down;
    keepDrag();
    return isFree;
}

void Steering::setAutomatic(bool automatic) {
    if (std::exchange(automatic_, automatic) == automatic)
        return;
    movedByHand_ = movedByHand_ && !automatic;
    arrangeButtons();
}

void Steering::arrangeButtons() {
    const bool isInUse = view_.underMouse() || view_.hasFocus() || ranges_->hasFocus();
    const bool takesInput = view_.focusPolicy() != Qt::NoFocus; // one drawn for an export does not
    for (QToolButton* button : {ranges_, fit_}) {
        const bool wanted = picture_.isVisible() && takesInput && (button == fit_ ? !automatic_ : isInUse);
        if (wanted) {
            button->adjustSize();
            button->raise();
        }
        button->setVisible(wanted);
    }
    placeButtons();
}

/// They stand in the corners under the axes, where they cover nothing.
void Steering::placeButtons() {
    const QRect area(picture_.mapTo(&view_, QPoint()), picture_.size());
    ranges_->move(area.left(), area.bottom() + 1 - ranges_->height());
    fit_->move(area.right() - fit_->width(), area.bottom() + 1 - fit_->height());
}

void Steering::askForRanges(const std::vector<Range>& ranges) {
    auto* form = new QFrame(&view_, Qt::Popup);
    form->setObjectName("rangeForm");
    form->setAttribute(Qt::WA_DeleteOnClose);
    form->setFrameShape(QFrame::StyledPanel);
    auto* grid = new QGridLayout(form);
    for (int line = 0; line < std::ssize(ranges); ++line)
        addRangeFields(*grid, line, ranges[line]);
    form->adjustSize();
    const QRect screen = view_.screen()->availableGeometry();
    const QPoint under = picture_.mapToGlobal(QPoint(0, picture_.height()));
    form->move(std::max(screen.left(), std::min(under.x(), screen.right() - form->width())),
               std::min(under.y(), screen.bottom() - form->height()));
    form->show();
    form->findChild<NumberField*>()->setFocus(Qt::TabFocusReason);
}

QPointF Steering::inPicture(const QPointF& inView) const {
    return picture_.mapFrom(&view_, inView);
}

bool Steering::covers(const QPointF& inView) const {
    return picture_.isVisible() && QRectF(picture_.rect()).contains(inPicture(inView));
}

void Steering::zoom(double factor, const QPointF& around) {
    movedByHand_ = true;
    Q_EMIT zoomed(factor, around);
}

void Steering::press(const QMouseEvent& event) {
    if (hand_ == Hand::Dragging || hand_ == Hand::Pinching || !covers(event.position()))
        return;
    click_.stop();
    hand_ = Hand::Down;
    from_ = inPicture(event.position());
    isLeftButton_ = event.button() == Qt::LeftButton;
    isSecondClick_ = event.type() == QEvent::MouseButtonDblClick;
}

bool Steering::move(const QMouseEvent& event) {
    const QPointF position = inPicture(event.position());
    if (hand_ == Hand::Down && (position - from_).manhattanLength() > 5) {
        hand_ = Hand::Dragging;
        QEvent leave(QEvent::Leave); // no readout stays behind where the drag began
        QCoreApplication::sendEvent(&view_, &leave);
        view_.intents().beginGesture();
    }
    if (hand_ == Hand::Dragging) {
        movedByHand_ = true;
        Q_EMIT dragged(position - std::exchange(from_, position),
                       !isLeftButton_ || event.modifiers().testFlag(Qt::ShiftModifier));
    }
    return hand_ == Hand::Dragging || hand_ == Hand::Pinching;
}

void Steering::release() {
    if (hand_ == Hand::Pinching)
        return;
    const Hand hand = std::exchange(hand_, Hand::Up);
    if (hand == Hand::Dragging)
        view_.intents().endGesture();
    if (hand != Hand::Down || !isLeftButton_)
        return;
    if (automatic_ || !movedByHand_)
        Q_EMIT clicked(from_);
    else if (isSecondClick_)
        Q_EMIT fitWanted();
    else
        click_.start(QApplication::doubleClickInterval());
}

void Steering::pinch(QGestureEvent& event) {
    auto* fingers = static_cast<QPinchGesture*>(event.gesture(Qt::PinchGesture));
    if (!fingers)
        return;
    event.accept(fingers);
    const QPointF centre = picture_.mapFromGlobal(fingers->centerPoint());
    if (fingers->state() == Qt::GestureFinished || fingers->state() == Qt::GestureCanceled) {
        if (std::exchange(hand_, Hand::Up) == Hand::Pinching)
            view_.intents().endGesture();
    } else if (hand_ != Hand::Pinching) {
        if (std::exchange(hand_, Hand::Pinching) != Hand::Dragging)
            view_.intents().beginGesture();
        from_ = centre;
    } else {
        Q_EMIT dragged(centre - std::exchange(from_, centre), true);
        if (fingers->changeFlags().testFlag(QPinchGesture::ScaleFactorChanged))
            zoom(fingers->scaleFactor(), centre);
    }
}

bool Steering::pressKey(const QKeyEvent& event) {
    const int key = event.key();
    const QPointF way = arrowOf(event);
    if (!view_.hasFocus() || !picture_.isVisible() || event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    if (!way.isNull() && event.modifiers().testFlag(Qt::ShiftModifier))
        Q_EMIT dragged(16 * way, false);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? 1 / zoomPerNotch : zoomPerNotch, QRectF(picture_.rect()).center());
    else if (key == Qt::Key_0)
        Q_EMIT fitWanted();
    else
        return false;
    return true;
}

bool Steering::eventFilter(QObject* watched, QEvent* event) {
    using enum QEvent::Type;
    const QEvent::Type type = event->type();
    if (type == Move || type == Resize) // at once, since an export draws before any queued call is made
        placeButtons();
    if (type == Enter || type == Leave || type == Show || type == Hide)
        QMetaObject::invokeMethod(
            this, [this] { arrangeButtons(); }, Qt::QueuedConnection);
    if (watched != &view_)
        return false;
    switch (type) {
    case MouseButtonPress:
    case MouseButtonDblClick: press(*static_cast<QMouseEvent*>(event)); return false;
    case MouseMove: return move(*static_cast<QMouseEvent*>(event));
    case MouseButtonRelease: release(); return false;
    case KeyPress: return pressKey(*static_cast<QKeyEvent*>(event));
    case Gesture: pinch(*static_cast<QGestureEvent*>(event)); return true;
    case Wheel: {
        const auto& wheel = *static_cast<QWheelEvent*>(event);
        // A plot that slides under the pointer must not catch the page's scrolling.
        const bool isMeant = view_.hasFocus() || wheel.modifiers().testFlag(Qt::ControlModifier);
        if (!covers(wheel.position()) || (isOnScrollingPage(view_) && !isMeant))
            return false;
        zoom(std::pow(zoomPerNotch, wheel.angleDelta().y() / 120.0), inPicture(wheel.position()));
        event->accept();
        return true;
    }
    default: return false;
    }
}

} // namespace downhill
