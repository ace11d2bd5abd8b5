#include "widgets/course/editor/formula_preview.h"

#include "widgets/controls/layouts.h"
#include "widgets/course/prose.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QScrollBar>

namespace downhill {
namespace {

constexpr QMargins previewMargins(0, 5, 10, 0);
constexpr int previewSpacing = 3;

} // namespace

FormulaPreview::FormulaPreview()
    : caption_(captionLabel(tr("As it will be shown"))),
      typeset_(new Prose("previewText", textFont(14))),
      fault_(warningProse("previewFault")) {
    setObjectName("formulaPreview");
    setAccessibleName(caption_->text());
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    content->setProperty("role", "section");
    column(content, {caption_, fault_, typeset_}, previewSpacing)->setContentsMargins(previewMargins);
    setWidget(content);
    hide();
}

void FormulaPreview::follow(const QString& paragraph, int cursor, const QString& fault) {
    constexpr int tallest = 150;
    if (!paragraph.contains('$') && !paragraph.contains("**") && fault.isEmpty())
        return hide();
    // A formula that is still open is shown as far as it has come.
    const QString head = paragraph.left(cursor);
    const bool isOpen = !fault.isEmpty() && paragraph.count('$') % 2 == 1 && head.count('$') % 2 == 1;
    typeset_->setText(isOpen && !head.endsWith('$') ? head.trimmed() + "$ " + paragraph.mid(cursor)
                                                    : paragraph);
    showWarning(*fault_, fault);
    show();
    const int room = parentWidget()->contentsRect().width() - previewMargins.right();
    int needed = previewMargins.top() + caption_->sizeHint().height();
    for (const Prose* part : {fault_, typeset_})
        needed += part->isHidden() ? 0 : previewSpacing + part->heightForWidth(room);
    setFixedHeight(std::min(needed + 2, tallest));
    const double share = fault.isEmpty() ? 1.0 * cursor / std::max<qsizetype>(1, paragraph.size()) : 0;
    verticalScrollBar()->setValue(qRound(share * verticalScrollBar()->maximum()));
}

Prose* warningProse(const QString& id) {
    return new Prose(id, textFont(13));
}

void showWarning(Prose& warning, const QString& plainText) {
    warning.setTone(theme().of(Outcome::Oscillating));
    warning.setPlainText(plainText);
}

} // namespace downhill
