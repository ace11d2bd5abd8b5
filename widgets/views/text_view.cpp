#include "widgets/views/text_view.h"

#include "widgets/controls/layouts.h"
#include "widgets/controls/rich_text.h"

namespace downhill {

TextView::TextView(Intents& intents, const QString& id, const QFont& font)
    : View(intents), text_(new RichText(id, id, font, intents)), column_(downhill::column(this, {text_}, 4)) {
    column_->setContentsMargins(8, 0, 4, 2);
    column_->setStretch(0, 1);
}

QString TextView::laterNote(const QString& phaseTitle) {
    return mutedHtml(tr("Hidden until it has been worked out, in the phase “%1”.").arg(phaseTitle));
}

void TextView::refresh(const Moment& before) {
    if (before.frame == moment().frame && before.scene == moment().scene &&
        before.attention == moment().attention)
        return;
    text_->setAccessibleName(accessibleName());
    if (moment().problem().formula && needsNetwork())
        text_->setContent(mutedHtml(tr("A formula has no neurons.")));
    else
        text_->setContent(moment().frame->next ? html() : mutedHtml(tr("No step can be taken from here.")));
}

void TextView::resizeEvent(QResizeEvent*) {
    layout()->activate();
    if (moment().frame)
        refresh({});
}

} // namespace downhill
