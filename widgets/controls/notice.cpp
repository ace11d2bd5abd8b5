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
      close_(new QAction(themedIcon("x-lg"), tr("Dismiss"), this)) {
    setObjectName("notice");
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    close_->setObjectName("dismiss");
    connect(close_, &QAction::triggered, this, [this] {
        hide();
        Q_EMIT dismissed();
    });
    QBoxLayout* layout = row(this, {sign_, message_, buttonFor(close_, "quiet")}, 8);
    layout->setStretch(1, 1);
    layout->setContentsMargins(14, 6, 8, 6);
    expiry_.setSingleShot(true);
    expiry_.callOnTimeout(this, &QWidget::hide);
    hide();
}

void Notice::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        close_->setText(tr("Dismiss"));
    QFrame::changeEvent(event);
}

void Notice::tell(const QString& plainText, bool isError) {
    constexpr int longest = 900;
    expiry_.stop();
    sign_->setStyleSheet("color:" + (isError ? theme().negative : theme().faint).name());
    message_->setText(plainText.size() > longest ? plainText.left(longest) + "…" : plainText);
    setVisible(!plainText.isEmpty());
    reading_.setRemainingTime(isError ? -1 : 2000 + 40 * message_->text().size());
}

void Notice::makeWay() {
    if (!isHidden() && reading_.hasExpired())
        hide();
}

void Notice::complain(const QWidget& control, const QString& plainText) {
    if (auto* notice = control.window()->findChild<Notice*>()) {
        notice->tell(plainText, true);
        notice->expiry_.start(6000);
    }
}

QString Notice::text() const {
    return isHidden() ? QString() : message_->text();
}

} // namespace downhill
