#include "widgets/stage/gap_handle.h"

#include "widgets/input_events.h"
#include "widgets/intents.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace downhill {

GapHandle::GapHandle(Intents& intents, QWidget* parent) : QWidget(parent), intents_(intents) {
    setObjectName("gap");
    setAccessibleName(tr("Resize the cards"));
    setToolTip(tr("Drag to resize the cards. A double click gives them their usual sizes."));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void GapHandle::lieIn(const Gap& gap) {
    constexpr int overCards = 3;
    gap_ = gap;
    const bool isUpright = gap.motion == Qt::Horizontal;
    setCursor(isUpright ? Qt::SplitHCursor : Qt::SplitVCursor);
    setGeometry(gap.area +
                (isUpright ? QMargins(overCards, 0, overCards, 0) : QMargins(0, overCards, 0, overCards)));
}

void GapHandle::paintEvent(QPaintEvent*) {
    if (!underMouse() && !held_ && !hasFocus())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() ? theme().accent : theme().muted, 2.5, Qt::SolidLine, Qt::RoundCap));
    const QPointF centre = QRectF(rect()).center();
    const QPointF half = gap_.motion == Qt::Horizontal ? QPointF(0, 11) : QPointF(11, 0);
    painter.drawLine(centre - half, centre + half);
}

int GapHandle::placeOf(const QMouseEvent& event) const {
    const QPoint point = mapToParent(event.position().toPoint());
    return gap_.motion == Qt::Horizontal ? point.x() : point.y();
}

int GapHandle::stepOf(const QKeyEvent& event) const {
    constexpr int step = 24;
    return step * (gap_.motion == Qt::Horizontal ? arrowOf(event).x() : arrowOf(event).y());
}

void GapHandle::drag(Gap from, int by) {
    intents_.changeDisplay([gap = std::move(from), by](Display& display) { gap.drag(display.cards, by); });
}

void GapHandle::resetSizes() {
    intents_.changeDisplay([](Display& display) { display.cards = {}; });
}

void GapHandle::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    held_ = gap_;
    heldAt_ = placeOf(*event);
}

void GapHandle::mouseMoveEvent(QMouseEvent* event) {
    if (held_)
        drag(*held_, placeOf(*event) - heldAt_);
}

void GapHandle::mouseReleaseEvent(QMouseEvent*) {
    held_.reset();
    update();
}

void GapHandle::mouseDoubleClickEvent(QMouseEvent*) {
    held_.reset();
    resetSizes();
}

bool GapHandle::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || stepOf(*static_cast<QKeyEvent*>(event)) == 0)
        return QWidget::event(event);
    event->accept(); // or the arrow would step the run
    return true;
}

void GapHandle::keyPressEvent(QKeyEvent* event) {
    if (const int step = stepOf(*event))
        drag(gap_, step);
    else if (isEnter(*event))
        resetSizes();
    else
        QWidget::keyPressEvent(event);
}

} // namespace downhill
