#include "widgets/course/prose.h"

#include "core/explain/markup.h"
#include "widgets/controls/symbol_tip.h"
#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QHelpEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QToolTip>

namespace downhill {
namespace {

/// A short formula stays on one line.
QString formulaHtml(const QString& markup, int pixels) {
    QString html = htmlText(readMath(markup));
    if (markup.size() <= 22)
        html.replace(' ', QChar::Nbsp);
    return QString("<span style='font-family:STIX,\"Downhill Sans\";font-size:%1px'>").arg(pixels * 8 / 7) +
           html + "</span>";
}

QString proseLineHtml(const QString& line, int pixels) {
    // As in Pandoc, a formula's dollar signs hug it, so that “$5 or $6” stays as it is.
    static const QRegularExpression marked(R"(\$(?=\S)([^$]*[^$\s])\$(?!\d)|\*\*(?=\S)(.+?)\*\*)");
    QString html;
    qsizetype done = 0;
    for (const auto& match : marked.globalMatch(line)) {
        html += line.mid(done, match.capturedStart() - done).toHtmlEscaped();
        html += match.hasCaptured(1) ? formulaHtml(match.captured(1), pixels)
                                     : "<b>" + proseLineHtml(match.captured(2), pixels) + "</b>";
        done = match.capturedEnd();
    }
    return html + line.mid(done).toHtmlEscaped();
}

QString proseHtml(const QString& text, const QString& lead, int pixels) {
    QString html;
    bool afterItem = false;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        const bool isItem = line.startsWith("- ");
        const bool isFormula =
            !html.isEmpty() && line.startsWith('$') && line.endsWith('$') && line.count('$') == 2;
        const int gap = html.isEmpty() ? 0 : ((isItem && afterItem) || isFormula ? 3 : 7);
        const QString start =
            html.isEmpty() && !lead.isEmpty() ? "<b>" + lead.toHtmlEscaped() + "</b> " : QString();
        html += QString("<p style='margin:%1px 0 0 %2px;text-indent:%3px'>")
                    .arg(gap)
                    .arg(isItem || isFormula ? 12 : 0)
                    .arg(isItem ? -12 : 0) +
                start + proseLineHtml(isItem ? "•" + line.mid(1) : line, pixels) + "</p>";
        afterItem = isItem;
    }
    return html;
}

} // namespace

Prose::Prose(const QString& id, const QFont& font) {
    setObjectName(id);
    setFont(font);
    setSizePolicy({QSizePolicy::Ignored, QSizePolicy::Preferred});
    document_.setDocumentMargin(0);
    document_.setDefaultFont(font);
    document_.setIndentWidth(14);
    document_.setDefaultStyleSheet(
        QString("b {font-weight:600} p, li {line-height:%1px; -qt-line-height-type:fixed}")
            .arg(font.pixelSize() * 10 / 7));
    hide();
}

void Prose::setText(const QString& text, const QString& lead) {
    const QString html = proseHtml(text, lead, document_.defaultFont().pixelSize());
    if (std::exchange(html_, html) == html)
        return;
    document_.setHtml("<body>" + html + "</body>");
    setAccessibleName(this->text());
    setVisible(!html.isEmpty());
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
        document_.textWidth() != room)
        document_.setTextWidth(room);
}

int Prose::heightForWidth(int width) const {
    layOutFor(width);
    constexpr int forSubscripts = 2;
    return qCeil(document_.size().height()) + forSubscripts + contentsMargins().top() +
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
    painter.translate(contentsRect().topLeft());
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, theme().ink);
    document_.documentLayout()->draw(&painter, context);
}

bool Prose::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    layOutFor(width());
    QToolTip::showText(help->globalPos(), symbolTipAt(document_, help->pos() - contentsRect().topLeft()));
    return true;
}

} // namespace downhill
