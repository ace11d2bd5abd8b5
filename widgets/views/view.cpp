#include "widgets/views/view.h"

#include "widgets/controls/layouts.h"
#include "widgets/drawing.h"

#include <QMouseEvent>

namespace downhill {

View::View(Intents& intents) : Panel(intents) {
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QList<QWidget*> View::controls() const {
    QList<QWidget*> children = findChildren<QWidget*>();
    children.removeIf([](const QWidget* child) { return !isControls(*child) || !child->isVisible(); });
    return children;
}

void View::setCaption(const QString& caption) {
    if (std::exchange(caption_, caption) != caption) {
        setAccessibleDescription(caption);
        Q_EMIT captionChanged(caption);
    }
}

void View::setEmptyNote(const QString& note) {
    if (std::exchange(emptyNote_, note) != note)
        update();
}

void View::paintEvent(QPaintEvent*) {
    if (emptyNote_.isEmpty())
        return;
    QPainter painter(this);
    drawEmptyNote(painter, rect(), emptyNote_);
}

void View::resizeEvent(QResizeEvent*) {
    if (refreshesWhenResized_ && moment().frame)
        refresh({});
}

void View::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (moment().frame)
        pointerMoved();
}

void View::leaveEvent(QEvent*) {
    pointer_.reset();
    if (moment().frame)
        pointerMoved();
}

} // namespace downhill
