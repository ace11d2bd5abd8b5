#include "app/export/picture.h"
#include "app/export/vector_page.h"
#include "core/support/give_way.h"

#include <QXmlStreamWriter>

#include <cmath>
#include <utility>

namespace downhill {
namespace {

QString svgNumbers(std::initializer_list<double> values, double fineness = 100) {
    QStringList words;
    for (const double value : values)
        words << QString::number(std::round(value * fineness) / fineness + 0.0, 'g', 12);
    return words.join(' ');
}

QString svgPath(const QPainterPath& path) {
    QString data;
    QPointF start;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        data += "MLC "[element.type] + svgNumbers({element.x, element.y});
        if (element.isMoveTo())
            start = element;
        else if (QPointF(element) == start &&
                 (i + 1 == path.elementCount() || path.elementAt(i + 1).isMoveTo()))
            data += 'Z';
    }
    return data;
}

class SvgMarks {
public:
    explicit SvgMarks(QXmlStreamWriter& xml) : xml_(xml) {}

    void add(const VectorMark& mark) {
        clipTo(mark.clip);
        std::visit([&](const auto& content) { write(content, mark); }, mark.content);
    }

private:
    /// Shapes in a row that share a clip share a group.
    void clipTo(const std::optional<QRectF>& clip) {
        if (clip == clip_)
            return;
        if (std::exchange(clip_, clip))
            xml_.writeEndElement();
        if (!clip)
            return;
        const QString id = "clip" + QString::number(++clips_);
        xml_.writeStartElement("clipPath");
        xml_.writeAttribute("id", id);
        xml_.writeEmptyElement("rect");
        for (const auto& [name, value] : {std::pair{"x", clip->x()},
                                          {"y", clip->y()},
                                          {"width", clip->width()},
                                          {"height", clip->height()}})
            xml_.writeAttribute(name, svgNumbers({value}));
        xml_.writeEndElement();
        xml_.writeStartElement("g");
        xml_.writeAttribute("clip-path", "url(#" + id + ')');
    }

    void writePaint(const QString& property, const QColor& colour, double opacity) {
        xml_.writeAttribute(property, colour.name());
        if (opacity * colour.alphaF() < 1)
            xml_.writeAttribute(property + "-opacity", svgNumbers({opacity * colour.alphaF()}, 1000));
    }

    void writeStroke(const QPen& pen, const VectorMark& mark) {
        const double width =
            pen.widthF() * (pen.isCosmetic() ? 1 : std::sqrt(std::abs(mark.transform.determinant())));
        writePaint("stroke", pen.color(), mark.opacity);
        xml_.writeAttribute("stroke-width", svgNumbers({width}));
        if (pen.capStyle() != Qt::FlatCap)
            xml_.writeAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
        if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin)
            xml_.writeAttribute("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
        QStringList dashes;
        for (const double length : pen.dashPattern())
            dashes << svgNumbers({length * width});
        if (!dashes.isEmpty())
            xml_.writeAttribute("stroke-dasharray", dashes.join(' '));
    }

    void write(const VectorMark::Shape& shape, const VectorMark& mark) {
        const auto& [path, pen, brush] = shape;
        xml_.writeEmptyElement("path");
        xml_.writeAttribute("d", svgPath(mark.transform.map(path)));
        if (brush.style() == Qt::NoBrush) {
            xml_.writeAttribute("fill", "none");
        } else {
            writePaint("fill", brush.color(), mark.opacity);
            if (path.fillRule() == Qt::OddEvenFill)
                xml_.writeAttribute("fill-rule", "evenodd");
        }
        if (pen.style() != Qt::NoPen)
            writeStroke(pen, mark);
    }

    void write(const VectorMark::Words& words, const VectorMark& mark) {
        QPainterPath outline;
        outline.addText({}, words.font, words.text);
        outline.setFillRule(Qt::WindingFill);
        if (!outline.isEmpty())
            write(VectorMark::Shape{QTransform::fromScale(words.stretch(), 1).map(outline), Qt::NoPen,
                                    words.colour},
                  mark);
    }

    void write(const VectorMark::Pixels& pixels, const VectorMark& mark) {
        const QImage image = pixels.enlarged();
        const QTransform& t = mark.transform;
        xml_.writeEmptyElement("image");
        xml_.writeAttribute("width", QString::number(image.width()));
        xml_.writeAttribute("height", QString::number(image.height()));
        xml_.writeAttribute("transform",
                            "matrix(" +
                                svgNumbers({t.m11(), t.m12(), t.m21(), t.m22(), t.dx(), t.dy()}, 1e6) + ')');
        if (mark.opacity < 1)
            xml_.writeAttribute("opacity", svgNumbers({mark.opacity}));
        xml_.writeAttribute("xlink:href", "data:image/png;base64," + pngOf(image).toBase64());
    }

    QXmlStreamWriter& xml_;
    std::optional<QRectF> clip_;
    int clips_ = 0;
};

} // namespace

QByteArray svgOf(const VectorPage& page) {
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(0);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeNamespace("http://www.w3.org/1999/xlink", "xlink");
    for (const auto& [side, pixels] : {std::pair{"width", page.size.width()}, {"height", page.size.height()}})
        xml.writeAttribute(side, page.pixelMillimetres > 0
                                     ? svgNumbers({pixels * page.pixelMillimetres}) + "mm"
                                     : QString::number(pixels));
    xml.writeAttribute("viewBox",
                       svgNumbers({0, 0, page.size.width() / page.scale, page.size.height() / page.scale}));
    xml.writeTextElement("title", page.title);
    SvgMarks svg(xml);
    for (const VectorMark& mark : page.marks) {
        svg.add(mark);
        giveWay();
    }
    xml.writeEndDocument();
    return text;
}

} // namespace downhill
