#include "app/export/vector_page.h"
#include "core/support/give_way.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <utility>

namespace downhill {
namespace {

void drawPdfMark(QPainter& pdf, const VectorMark::Shape& shape) {
    QPen scaling = shape.pen;
    scaling.setCosmetic(false);
    pdf.setPen(scaling);
    pdf.setBrush(shape.brush);
    pdf.drawPath(shape.path);
}

void drawPdfMark(QPainter& pdf, const VectorMark::Pixels& pixels) {
    pdf.drawImage(0, 0, pixels.enlarged());
}

void drawPdfMark(QPainter& pdf, const VectorMark::Words& words) {
    pdf.setFont(words.font);
    pdf.setPen(words.colour);
    pdf.scale(words.stretch(), 1);
    pdf.drawText(QPointF(), words.text);
}

} // namespace

/// Each change of the clip or the transform adds to the file, so neither is set in vain.
void drawOnPdf(QPainter& pdf, const VectorPage& page) {
    pdf.save();
    const QTransform toPage = pdf.transform();
    std::optional<QRectF> clip;
    for (const VectorMark& mark : page.marks) {
        if (std::exchange(clip, mark.clip) != mark.clip) {
            pdf.setTransform(toPage);
            pdf.setClipRect(clip.value_or(QRectF({}, QSizeF(page.size) / page.scale)));
        }
        if (const QTransform wanted = mark.transform * toPage; pdf.transform() != wanted)
            pdf.setTransform(wanted);
        pdf.setOpacity(mark.opacity);
        std::visit([&pdf](const auto& content) { drawPdfMark(pdf, content); }, mark.content);
        giveWay();
    }
    pdf.restore();
}

QByteArray pdfOf(const VectorPage& page) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(page.title);
    writer.setCreator("Downhill");
    writer.setResolution(96);
    const double enlarged = page.pixelMillimetres > 0 ? page.pixelMillimetres * 96 / 25.4 : 1;
    writer.setPageLayout(
        {QPageSize(page.size * (0.75 * enlarged), {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    QPainter pdf(&writer);
    pdf.setRenderHint(QPainter::LosslessImageRendering);
    pdf.scale(page.scale * enlarged, page.scale * enlarged);
    drawOnPdf(pdf, page);
    pdf.end();
    return buffer.data();
}

} // namespace downhill
