#include "widgets/practice/sheet_diagram.h"

#include "core/explain/quantities.h"
#include "core/explain/symbols.h"
#include "core/practice/sheet_words.h"
#include "widgets/drawing.h"
#include "widgets/practice/paper.h"
#include "widgets/theme.h"
#include "widgets/typesetting/typesetter.h"
#include "widgets/views/network/diagram_layout.h"

namespace downhill {
namespace {

Math givenWeight(const Frame& frame, int parameter) {
    return givenValue(Quantities(frame).parameter(parameter));
}

QSizeF plateFor(const Frame& frame, int parameter) {
    return {typeset(givenWeight(frame, parameter), {13}).width + 8, 21};
}

QSizeF widestPlate(const Frame& frame) {
    QSizeF widest;
    for (int parameter = 0; parameter < frame.problem().parameterCount(); ++parameter)
        widest = widest.expandedTo(plateFor(frame, parameter));
    return widest;
}

class SheetDiagram {
public:
    SheetDiagram(Paper& paper, const Frame& frame, const QRectF& area)
        : paper_(paper),
          frame_(frame),
          network_(frame.problem().network()),
          layout_(network_, area, {}, 44, widestPlate(frame)),
          radius_(std::min(layout_.radius(), 22.0)) {}

    std::vector<int> draw() {
        for (const DiagramLayout::Edge& edge : layout_.edges()) {
            const QPointF gap(layout_.radius() - radius_, 0);
            paper_.painter().setPen(QPen(Paper::grey, 0.9));
            paper_.painter().drawLine(edge.line.p1() - gap, edge.line.p2() + gap);
        }
        for (const DiagramLayout::Edge& edge : layout_.edges())
            if (edge.label)
                label(edge.label->center(), edge.parameter);
        for (const DiagramLayout::Node& node : layout_.nodes())
            if (layout_.isTakenApart() && node.layer == 1)
                drawTakenApart(node);
            else
                drawNeuron(node);
        for (const QPointF& gap : layout_.gaps())
            centred(gap, math::sign("…"), 14);
        return labelled_;
    }

private:
    void centred(const QPointF& centre, const Math& math, int pixels) {
        const MathBox box = typeset(math, {pixels});
        box.paint(paper_.painter(), centre + QPointF(-box.width / 2, axisHeight * pixels), Paper::inks);
    }

    void plate(const QPointF& centre, const QSizeF& size, double rounding, const QPen& edge) {
        paper_.painter().setPen(edge);
        paper_.painter().setBrush(Qt::white);
        paper_.painter().drawRoundedRect({centre - QPointF(size.width(), size.height()) / 2, size}, rounding,
                                         rounding);
    }

    void circle(const QPointF& centre, const Math& name) {
        plate(centre, {2 * radius_, 2 * radius_}, radius_, QPen(Qt::black, 1.2));
        centred(centre, name, radius_ < 16 ? 11 : 16);
    }

    void label(const QPointF& centre, int parameter) {
        plate(centre, plateFor(frame_, parameter), 4, QPen(Paper::pale, 0.6));
        centred(centre, givenWeight(frame_, parameter), 13);
        labelled_.push_back(parameter);
    }

    /// Otherwise it is listed below the diagram.
    void labelIfFree(const QPointF& centre, int parameter) {
        const auto plateAt = [this](const QPointF& middle, int index) {
            QRectF area({}, plateFor(frame_, index));
            area.moveCenter(middle);
            return area.adjusted(2, 2, -2, -2);
        };
        if (std::ranges::none_of(layout_.edges(), [&](const DiagramLayout::Edge& edge) {
                return edge.label &&
                       plateAt(edge.label->center(), edge.parameter).intersects(plateAt(centre, parameter));
            }))
            label(centre, parameter);
    }

    void drawNeuron(const DiagramLayout::Node& node) {
        circle(node.centre, outputSymbol(network_, node.layer, node.neuron));
        if (const Place bias{node.layer, node.neuron, Place::bias};
            network_.has(bias) && layout_.detail() == DiagramLayout::Everything)
            labelIfFree(node.centre - QPointF(0, radius_ + 12), network_.indexOf(bias));
    }

    void drawTakenApart(const DiagramLayout::Node& node) {
        const QPointF f = layout_.activationCentre();
        const QPointF output = layout_.outputCentre(node);
        const QPointF side(radius_, 0);
        if (network_.layer(1).hasBias)
            circle(layout_.constantInput(),
                   math::words(frame_.problem().conventions().threshold ? "−1" : "1"));
        drawArrow(paper_.painter(), node.centre + side, f - side * 0.8, Paper::grey, 1);
        drawArrow(paper_.painter(), f + side * 0.8, output - side, Paper::grey, 1);
        circle(node.centre, math::sign("Σ"));
        centred((node.centre + f) / 2 - QPointF(0, 11), Symbol{Symbol::Sum}, 16);
        plate(f, QSizeF(1.6, 1.6) * radius_, 3, QPen(Qt::black, 1.2));
        centred(f, Symbol{Symbol::Function}, 16);
        circle(output, Symbol{Symbol::Prediction});
    }

    Paper& paper_;
    const Frame& frame_;
    const Network& network_;
    DiagramLayout layout_;
    double radius_;
    std::vector<int> labelled_;
};

} // namespace

std::vector<int> drawSheetDiagram(Paper& paper, const Frame& frame) {
    const Network& network = frame.problem().network();
    int tallest = 1;
    for (int l = 0; l <= network.depth(); ++l)
        tallest = std::max(tallest, network.width(l));
    const bool single = network.isSingleNeuron();
    const double height = single ? 58.0 * (tallest + (network.layer(1).hasBias ? 1 : 0))
                                 : (tallest > 2 ? 104.0 : 94.0) * tallest;
    const double margin = network.depth() == 1 ? 70 : 0;
    return SheetDiagram(paper, frame,
                        paper.take(std::min(height, 340.0) + 10).adjusted(margin, 6, -margin, -4))
        .draw();
}

} // namespace downhill
