#include "widgets/controls/readout.h"

#include "widgets/controls/layouts.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace downhill {

Readout::Readout(const QString& id, const QFont& font, QColor Theme::*colour, Qt::Alignment alignment)
    : colour_(colour), alignment_(alignment) {
    setObjectName(id);
    setFont(font);
    setMinimumHeight(fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void Readout::setText(const QString& text) {
    if (std::exchange(text_, text) != text) {
        setAccessibleDescription(text);
        update();
    }
}

void Readout::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(theme().*colour_);
    // A number must not lose its end, so large type shrinks before anything is cut.
    QFont fitting = font();
    while (fitting.pixelSize() > 13 && QFontMetrics(fitting).horizontalAdvance(text_) > width() - 2)
        fitting.setPixelSize(fitting.pixelSize() - 1);
    painter.setFont(fitting);
    if (width() < 50 && painter.fontMetrics().horizontalAdvance(text_) > width()) // a stump would only puzzle
        return;
    painter.drawText(rect(), alignment_ | Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text_, Qt::ElideRight, width()));
}

bool Readout::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || fontMetrics().horizontalAdvance(text_) <= width())
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), asToolTip(text_), this);
    return true;
}

} // namespace downhill
