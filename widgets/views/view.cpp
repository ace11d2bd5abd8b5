#include "widgets/views/view.h"
#include "widgets/controls/layouts.h"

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
