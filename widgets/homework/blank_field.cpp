#include "widgets/homework/blank_field.h"

#include "widgets/controls/layouts.h"
#include "widgets/input_events.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

namespace downhill {

BlankField::BlankField(const QString& field) : field_(field) {
    setObjectName("form-" + field);
}

void BlankField::setInvalid(bool invalid) {
    setRole(*this, invalid ? "invalid" : "");
}

void BlankField::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste))
        Q_EMIT pasted(QGuiApplication::clipboard()->text());
    else if (isEnter(*event))
        Q_EMIT entered();
    else if (const int way = arrowOf(*event).y(); way != 0)
        Q_EMIT moved(way);
    else
        QLineEdit::keyPressEvent(event);
}

/// That is how a browser pastes.
void BlankField::inputMethodEvent(QInputMethodEvent* event) {
    if (const QString& text = event->commitString();
        text.size() > 1 && text == QGuiApplication::clipboard()->text())
        Q_EMIT pasted(text);
    else
        QLineEdit::inputMethodEvent(event);
}

void BlankField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason)
        return;           // the user has gone to copy something
    setCursorPosition(0); // or a long number would show without its sign
    Q_EMIT left();
}

void BlankField::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (auto* paste = menu->findChild<QAction*>("edit-paste")) {
        paste->disconnect(this);
        connect(paste, &QAction::triggered, this,
                [this] { Q_EMIT pasted(QGuiApplication::clipboard()->text()); });
    }
    menu->popup(event->globalPos());
}

/// Qt would select only the digits on one side of the point.
void BlankField::mouseDoubleClickEvent(QMouseEvent*) {
    selectAll();
}

} // namespace downhill
