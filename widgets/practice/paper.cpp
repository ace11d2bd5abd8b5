#include "widgets/practice/paper.h"

#include "widgets/theme.h"
#include "widgets/typesetting/galley.h"

#include "core/support/give_way.h"
#include <QCoreApplication>

namespace downhill {
namespace {

constexpr double paperPixelsPerInch = 96;
constexpr double footerHeight = 24;

QIODevice* openedForWriting(QBuffer& buffer) {
    buffer.open(QIODevice::WriteOnly);
    return &buffer;
}

Passage printed(const Text& text, const QFont& font, const QColor& colour = {}) {
    return {{Paragraph{.text = text, .font = Paper::unhinted(font), .colour = colour, .leading = 1.25}}};
}

} // namespace

double Paper::heightOf(std::span<const Band> bands) {
    double height = 0;
    for (const Band& band : bands)
        height += band.above + band.height;
    return height;
}

QFont Paper::unhinted(QFont font) {
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

Paper::Paper(const QString& title) : writer_(openedForWriting(bytes_)) {
    writer_.setPageSize(QPageSize(QPageSize::A4));
    writer_.setTitle(title);
    writer_.setCreator("Downhill");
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
    write(
        {0, page_.height() + 8, width(), footerHeight - 8},
        printed(Text((footer_ + " · " + QCoreApplication::translate("Paper", "page %1").arg(++pageNumber_))),
                textFont(10), grey),
        Qt::AlignRight);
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

void Paper::print(std::span<const Band> bands) {
    for (auto band = bands.begin(); band != bands.end();) {
        const auto end = std::find_if_not(band, bands.end() - 1, std::mem_fn(&Band::staysWithNext)) + 1;
        if (const double together = heightOf({band, end}); together <= height())
            need(together);
        for (; band != end; ++band) {
            giveWay();
            const QRectF place = take(std::min(band->above + band->height, height()));
            band->paint(place.adjusted(0, place.height() - band->height, 0, 0));
        }
    }
}

QSizeF Paper::measure(const Passage& passage, double width) {
    return Galley(passage, width).size();
}

QSizeF Paper::measure(const Text& text, const QFont& font, double width) {
    return measure(printed(text, font), width);
}

void Paper::write(const QRectF& box, const Passage& passage, Qt::Alignment side) {
    Galley galley(passage, box.width());
    if (galley.size().height() > box.height() + 1)
        galley = Galley(passage, box.width(), {.low = true});
    const double spare = box.width() - galley.size().width();
    const double left = side == Qt::AlignRight ? spare : (side == Qt::AlignHCenter ? spare / 2 : 0);
    galley.paint(painter_, {box.left() + left, box.center().y() - galley.size().height() / 2}, inks);
}

void Paper::write(const QRectF& box, const Text& text, const QFont& font, Qt::Alignment side) {
    write(box, printed(text, font), side);
}

void Paper::paragraph(const Text& text, const QFont& font, const QColor& colour) {
    write(take(measure(text, font, width()).height() + 3), printed(text, font, colour));
}

void Paper::rule(const QPointF& from, double length, const QColor& colour) {
    painter_.setPen(QPen(colour, 0.7));
    painter_.drawLine(from, from + QPointF(length, 0));
}

void Paper::shade(const QRectF& area) {
    painter_.fillRect(area, QColor(0xEE, 0xEE, 0xEE));
}

void Paper::drawAnswerBox(const QRectF& box) {
    painter_.setPen(QPen(grey, 0.8));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRoundedRect(box, 3, 3);
}

} // namespace downhill
