#include "widgets/controls/undo_offer.h"

#include "widgets/controls/layouts.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace downhill {

UndoOffer::UndoOffer(QWidget* parent) : QFrame(parent), message_(wrappingLabel("undoOfferText")) {
    setObjectName("undoOffer");
    message_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QPushButton* undo = pushButton("undoOffered", tr("Undo"), [this] {
        hide();
        undo_();
    });
    undo->setProperty("role", "primary");
    QToolButton* close = iconButton({}, themedIcon("x-lg"), tr("Dismiss"), [this] { hide(); });
    row(this, {message_, undo, close}, 10)->setContentsMargins(14, 5, 6, 5);
    expiry_.setSingleShot(true);
    expiry_.callOnTimeout(this, &QWidget::hide);
    hide();
}

void UndoOffer::offer(const QString& plainText, std::function<void()> undo) {
    message_->setText(plainText);
    undo_ = std::move(undo);
    show();
    expiry_.start(15'000);
}

} // namespace downhill
