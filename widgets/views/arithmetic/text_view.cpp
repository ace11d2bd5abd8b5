#include "widgets/views/arithmetic/text_view.h"

#include "widgets/controls/layouts.h"
#include "widgets/typesetting/passage_box.h"

namespace downhill {

TextView::TextView(Intents& intents, QWidget* body)
    : View(intents), body_(body), column_(downhill::column(this, {body}, 4)) {
    column_->setContentsMargins(8, 0, 4, 2);
    column_->setStretch(0, 1);
}

Paragraph TextView::laterNote(const QString& phaseTitle) {
    return remark(tr("Hidden until it has been worked out, in the phase “%1”.").arg(phaseTitle));
}

void TextView::refresh(const Moment& before) {
    if (before.frame == moment().frame && before.scene == moment().scene &&
        before.attention == moment().attention)
        return;
    body_->setAccessibleName(accessibleName());
    if (!moment().problem().hasNetwork() && needsNetwork())
        tell(tr("A formula has no neurons."));
    else
        tell(moment().frame->next ? QString() : tr("No step can be taken from here."));
}

void TextView::resizeEvent(QResizeEvent*) {
    layout()->activate();
    if (moment().frame)
        refresh({});
}

PassageView::PassageView(Intents& intents, const QString& id)
    : TextView(intents, new PassageBox(id, id, intents)) {}

void PassageView::tell(const QString& whyNot) {
    if (!whyNot.isEmpty())
        setCaption({});
    static_cast<PassageBox&>(body()).setPassage(whyNot.isEmpty() ? passage() : Passage{{remark(whyNot)}},
                                                moment().attention.hovered);
}

} // namespace downhill
