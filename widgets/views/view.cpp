#include "widgets/views/view.h"

#include <QMouseEvent>

namespace downhill {

View::View(Intents& intents) : Panel(intents) {
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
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
