#include "widgets/controls/rich_text.h"

#include "core/explain/markup.h"
#include "widgets/controls/symbol_tip.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QRegularExpression>
#include <QScrollBar>
#include <QToolTip>

namespace downhill {
namespace {

QString linkTo(const Part& part) {
    return QString("part:%1/%2/%3").arg(part.parameter).arg(part.layer).arg(part.neuron);
}

Part partAt(const QUrl& link) {
    const QStringList fields = link.path().split('/');
    return fields.size() == 3 ? Part{fields[0].toInt(), fields[1].toInt(), fields[2].toInt()} : Part{};
}

} // namespace

RichText::RichText(const QString& id, const QString& name, const QFont& font, Intents& intents)
    : intents_(intents), largestPixels_(font.pixelSize()), pixels_(largestPixels_) {
    setObjectName(id);
    setAccessibleName(name);
    setFont(font);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(2);
    connect(this, &QTextBrowser::highlighted, this,
            [this](const QUrl& link) { intents_.hover(partAt(link)); });
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { intents_.select(partAt(link)); });
}

void RichText::setContent(const QString& html) {
    if (std::exchange(html_, html) == html)
        return;
    const int scrolled = verticalScrollBar()->value();
    if (const auto blocks = html.count("<p"); std::exchange(blocks_, blocks) != blocks)
        pixels_ = largestPixels_;
    fit();
    verticalScrollBar()->setValue(scrolled);
}

/// The type only ever shrinks while the text keeps its form, so that it does not flicker as numbers change.
void RichText::fit() {
    const int smallest = std::max(13, largestPixels_ * 3 / 4);
    for (;; --pixels_) {
        QFont fitting = font();
        fitting.setPixelSize(pixels_);
        if (document()->defaultFont() != fitting)
            document()->setDefaultFont(fitting);
        document()->setDefaultStyleSheet(
            QString("b {font-weight:600} p, li {margin:0; line-height:%1px; -qt-line-height-type:fixed}")
                .arg(pixels_ * 3 / 2));
        document()->setHtml("<body>" + html_ + "</body>");
        if (pixels_ <= smallest || !isVisible() ||
            (document()->size().height() <= viewport()->height() &&
             document()->size().width() <= viewport()->width() + 1))
            return;
    }
}

void RichText::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (std::exchange(fittedTo_, size()) != size()) {
        pixels_ = largestPixels_;
        fit();
    }
}

bool RichText::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QTextBrowser::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(),
                       symbolTipAt(*document(), help->pos() + QPoint(0, verticalScrollBar()->value())));
    return true;
}

void RichText::leaveEvent(QEvent*) {
    intents_.hover({});
}

int RichText::room() const {
    return static_cast<int>(width() / (0.36 * largestPixels_));
}

void RichText::showEvent(QShowEvent* event) {
    QTextBrowser::showEvent(event);
    fit();
}

QString coloured(const QString& html, const QColor& colour) {
    return "<span style='color:" + colour.name() + "'>" + html + "</span>";
}

QString piecesHtml(const Math& math, const Part& lit) {
    return htmlText(math, [&lit](const Math& piece, const QString& html) {
        if (piece.part == Part{})
            return piece.role == Role::Plain ? html : coloured(html, theme().of(piece.role));
        const QString light = piece.part == lit ? ";background:" + theme().highlight().name() : QString();
        return QString("<a href='" + linkTo(piece.part) + "' style='text-decoration:none;color:" +
                       theme().of(piece.role).name() + light + "'>" + html + "</a>");
    });
}

QString linesHtml(const std::vector<Line>& lines, int decimals, const Part& lit, int room, bool stacked) {
    QString html;
    bool afterGiven = false;
    for (const Line& line : lines) {
        const PrintedLine printed = print(line, decimals);
        QStringList sides;
        const bool fits = printed.numbers.isEmpty() || printed.text().size() <= room;
        if (!printed.symbols.isEmpty() && (fits || stacked))
            sides << piecesHtml(printed.symbols, lit) + (fits ? "" : "<br>");
        if (!printed.numbers.isEmpty())
            sides << piecesHtml(printed.numbers, lit);
        sides << "<b>" + piecesHtml(printed.result, lit) + "</b>";
        // Values that are simply given share a line.
        const bool given = sides.size() == 1;
        html = given && afterGiven ? html.chopped(4) + ",&nbsp;&nbsp; "
                                   : html + "<p style='margin-left:28px;text-indent:-28px'>";
        html += piecesHtml(printed.subject, lit) + "&nbsp;" + printed.sign + "&nbsp;" +
                sides.join(" =&nbsp;") + "</p>";
        afterGiven = given;
    }
    return html;
}

QString mutedHtml(const QString& plainText) {
    return "<p style='font-family:\"Downhill Sans\";font-size:13px;line-height:19px;color:" +
           theme().muted.name() + "'>" + plainText.toHtmlEscaped() + "</p>";
}

QString sentenceHtml(const QString& sentence) {
    static const QRegularExpression decimalNumber(R"((−?\d+\.\d+(×10[⁻⁰¹²³⁴-⁹]+)?))");
    QString html = sentence.toHtmlEscaped()
                       .replace("⁽", "\u2060⁽")
                       .replace("⁾", "⁾\u2060"); // joiners keep a symbol whole
    return "<p>" + html.replace(decimalNumber, "<b>\\1</b>") + "</p>";
}

} // namespace downhill
