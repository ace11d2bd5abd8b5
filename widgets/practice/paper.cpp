#include "widgets/practice/paper.h"

#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QCoreApplication>
#include <QTextDocument>

namespace downhill {
namespace {

constexpr double paperPixelsPerInch = 96;
constexpr double footerHeight = 24;

QIODevice* openedForWriting(QBuffer& buffer) {
    buffer.open(QIODevice::WriteOnly);
    return &buffer;
}

void setUpPages(QPdfWriter& writer, const QString& title) {
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setTitle(title);
    writer.setCreator("Downhill");
}

void layOut(QTextDocument& document, const QString& html, QFont font, double width, Qt::Alignment side) {
    font.setHintingPreference(QFont::PreferNoHinting); // or the letters are spaced for a screen
    QTextOption option(side);
    option.setUseDesignMetrics(true);
    document.setDefaultTextOption(option);
    document.setDefaultFont(font);
    document.setDocumentMargin(0);
    document.setDefaultStyleSheet("b {font-weight:600}");
    document.setHtml("<body>" + html + "</body>");
    document.setTextWidth(width);
}

} // namespace

Paper::Paper(const QString& title) : writer_(openedForWriting(bytes_)) {
    setUpPages(writer_, title);
    writer_.setPageMargins({16, 13, 16, 10}, QPageLayout::Millimeter);
    const double scale = writer_.resolution() / paperPixelsPerInch;
    page_ = QSizeF(writer_.width(), writer_.height()) / scale - QSizeF(0, footerHeight);
    painter_.begin(&writer_);
    painter_.scale(scale, scale);
}

void Paper::beginPart(const QString& footer) {
    footer_ = footer;
    pageNumber_ = 0;
    turnPage();
}

void Paper::turnPage() {
    if (!std::exchange(blank_, false))
        writer_.newPage();
    y_ = 0;
    write({0, page_.height() + 8, width(), footerHeight - 8},
          "<font color='" + grey.name() + "'>" +
              (footer_ + " · " + QCoreApplication::translate("Paper", "page %1").arg(++pageNumber_))
                  .toHtmlEscaped() +
              "</font>",
          textFont(10), Qt::AlignRight);
}

QByteArray Paper::finish() {
    painter_.end();
    return bytes_.data();
}

void Paper::need(double height) {
    if (height > room() + 0.5 && y_ > 0)
        turnPage();
}

QRectF Paper::take(double height) {
    need(height);
    return {0, std::exchange(y_, y_ + height), width(), height};
}

QSizeF Paper::measure(const QString& html, const QFont& font, double width) {
    QTextDocument document;
    layOut(document, html, font, width, Qt::AlignLeft);
    return {document.idealWidth(), document.size().height()};
}

void Paper::write(const QRectF& box, const QString& html, const QFont& font, Qt::Alignment side) {
    QTextDocument document;
    layOut(document, html, font, box.width(), side);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    painter_.save();
    painter_.translate(box.left(), box.center().y() - document.size().height() / 2);
    document.documentLayout()->draw(&painter_, context);
    painter_.restore();
}

void Paper::paragraph(const QString& html, const QFont& font) {
    write(take(measure(html, font, width()).height() + 3), html, font);
}

void Paper::rule(const QPointF& from, double length, const QColor& colour) {
    painter_.setPen(QPen(colour, 0.7));
    painter_.drawLine(from, from + QPointF(length, 0));
}

QByteArray pdfOfHtml(const QString& title, const QString& html) {
    QBuffer bytes;
    QPdfWriter writer(openedForWriting(bytes));
    setUpPages(writer, title);
    writer.setPageMargins({});
    QFont font = textFont();
    font.setPointSizeF(9.5);
    QTextDocument document;
    layOut(document, html, font, -1, Qt::AlignLeft);
    document.print(&writer);
    return bytes.data();
}

} // namespace downhill
