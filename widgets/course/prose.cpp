#include "widgets/course/prose.h"

#include "core/notation/markup.h"
#include "widgets/theme.h"
#include "widgets/typesetting/galley_touch.h"

#include <QEvent>
#include <QPainter>

namespace downhill {

Passage passageOfProse(const QString& text, const QString& lead, const QFont& font) {
    Passage passage;
    bool afterItem = false;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        const bool isItem = line.startsWith("- ");
        Paragraph paragraph{
            .text = readText(isItem ? "•" + line.mid(1) : line), .font = font, .leading = 10.0 / 7};
        const std::vector<Math>& pieces = paragraph.text.pieces;
        const bool isFormula = !passage.blocks.empty() && pieces.size() == 1 && pieces[0].kind != Math::Words;
        if (isFormula)
            paragraph.text = Text(withBars(pieces[0]));
        paragraph.mark = passage.blocks.empty() ? lead : QString();
        paragraph.above = (isItem && afterItem) || isFormula ? 3 : 7;
        paragraph.indent = isFormula ? 12 : 0;
        paragraph.hanging = isItem ? 12 : 0;
        passage << std::move(paragraph);
        afterItem = isItem;
    }
    return passage;
}

Prose::Prose(const QString& id, const QFont& font) : font_(font) {
    setObjectName(id);
    setSizePolicy({QSizePolicy::Ignored, QSizePolicy::Preferred});
    hide();
}

void Prose::setText(const QString& text, const QString& lead) {
    setPassage(passageOfProse(text, lead, font_));
}

void Prose::setPlainText(const QString& text, const QString& lead) {
    Passage passage;
    if (!text.isEmpty())
        passage << Paragraph{.text = Text(text), .font = font_, .mark = lead, .leading = 1.3};
    setPassage(std::move(passage));
}

void Prose::setPassage(Passage passage) {
    if (passage == passage_)
        return;
    passage_ = std::move(passage);
    laidOutFor_ = -1;
    setAccessibleName(text());
    setVisible(!passage_.blocks.empty());
    updateGeometry();
    update();
}

void Prose::setTone(const QColor& colour) {
    tone_ = colour;
    setContentsMargins(11, 4, 6, 6);
    update();
}

void Prose::layOutFor(int width) const {
    if (const int room = width - contentsMargins().left() - contentsMargins().right();
        std::exchange(laidOutFor_, room) != room)
        galley_ = Galley(passage_, std::max(room, 60));
}

int Prose::heightForWidth(int width) const {
    layOutFor(width);
    constexpr int forSubscripts = 2;
    return qCeil(galley_.size().height()) + forSubscripts + contentsMargins().top() +
           contentsMargins().bottom();
}

QSize Prose::sizeHint() const {
    return {0, heightForWidth(width())};
}

void Prose::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (tone_.isValid()) {
        painter.fillRect(rect(), withAlpha(tone_, 0.13));
        painter.fillRect(0, 0, 3, height(), tone_);
    }
    layOutFor(width());
    galley_.paint(painter, contentsRect().topLeft() + QPoint(0, 1), {theme().ink});
    if (scrubber_)
        scrubber_->paint(painter);
}

bool Prose::event(QEvent* event) {
    if (event->type() == QEvent::MouseMove && scrubber_)
        setCursor(scrubber_->cursor(Qt::ArrowCursor));
    if (event->type() != QEvent::ToolTip && event->type() != QEvent::MouseButtonRelease)
        return QWidget::event(event);
    layOutFor(width());
    explainSign(galley_, contentsRect().topLeft(), *event);
    return event->type() == QEvent::ToolTip || QWidget::event(event);
}

void Prose::letNumbersChange(Intents& intents) {
    scrubber_ = new Scrubber(*this, intents, [this, &intents] {
        layOutFor(width());
        return gripsIn(galley_, contentsRect().topLeft() + QPoint(0, 1), *this, intents);
    });
}

} // namespace downhill
