#include "app/export/offstage.h"

#include "core/support/limits.h"

#include <QEvent>
#include <QWidget>

namespace downhill {
namespace {

class RepaintDropper final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject*, QEvent* event) override { return event->type() == QEvent::UpdateRequest; }
};

} // namespace

void keepFocusOutOf(QWidget& widget) {
    for (QWidget* part : widget.findChildren<QWidget*>())
        part->setFocusPolicy(Qt::NoFocus);
}

void showOffstage(QWidget& widget) {
    if (!widget.parentWidget()) {
        widget.setAttribute(Qt::WA_DontShowOnScreen);
        widget.setAttribute(Qt::WA_QuitOnClose, false);
        widget.installEventFilter(new RepaintDropper(&widget));
    }
    keepFocusOutOf(widget);
    widget.setGeometry(-2 * limits::pictureSide, -2 * limits::pictureSide, 1280, 720);
    widget.show();
}

} // namespace downhill
