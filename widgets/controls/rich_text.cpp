#include "widgets/controls/rich_text.h"

#include "widgets/theme.h"

#include <QScrollBar>

namespace downhill {

RichText::RichText(const QString& id, const QFont& font)
    : largestPixels_(font.pixelSize()), pixels_(largestPixels_) {
    setObjectName(id);
    setFont(font);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(2);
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

void RichText::showEvent(QShowEvent* event) {
    QTextBrowser::showEvent(event);
    fit();
}

QString coloured(const QString& html, const QColor& colour) {
    return "<span style='color:" + colour.name() + "'>" + html + "</span>";
}

QString mutedHtml(const QString& plainText) {
    return "<p style='font-family:\"Downhill Sans\";font-size:13px;line-height:19px;color:" +
           theme().muted.name() + "'>" + plainText.toHtmlEscaped() + "</p>";
}

} // namespace downhill
