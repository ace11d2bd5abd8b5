#include "widgets/controls/notice.h"

#include "widgets/controls/layouts.h"
#include "widgets/theme.h"

#include <QAction>
#include <QEvent>
#include <QLabel>
#include <QToolButton>

namespace downhill {

Notice::Notice()
    : sign_(new QLabel("●")),
      message_(wrappingLabel({})),
      close_(iconButton("dismiss", themedIcon("x-lg"), tr("Dismiss"), [this] {
          hide();
          Q_EMIT dismissed();
      })) {
    setObjectName("notice");
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* layout = row(this, {sign_, message_, close_}, 8);
    layout->setStretch(1, 1);
    layout->setContentsMargins(14, 6, 8, 6);
    expiry_.setSingleShot(true);
    expiry_.callOnTimeout(this, &QWidget::hide);
    hide();
}

void Notice::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        close_->defaultAction()->setText(tr("Dismiss"));
    QFrame::changeEvent(event);
}

void Notice::tell(const QString& plainText, bool isError) {
    constexpr int longest = 900;
    expiry_.stop();
    setRole(*sign_, isError ? "error" : "caption");
    message_->setText(plainText.size() > longest ? plainText.left(longest) + "…" : plainText);
    setVisible(!plainText.isEmpty());
    reading_.setRemainingTime(isError ? -1 : 2000 + 40 * message_->text().size());
}

void Notice::makeWay() {
    if (!isHidden() && reading_.hasExpired())
        hide();
}

void Notice::complain(const QWidget& control, const QString& plainText) {
    for (Notice* notice : control.window()->findChildren<Notice*>())
        if (notice->window() == control.window()) { // and not in one of its dialogs
            notice->tell(plainText, true);
            notice->expiry_.start(6000);
        }
}

QString Notice::text() const {
    return isHidden() ? QString() : message_->text();
}

} // namespace downhill
