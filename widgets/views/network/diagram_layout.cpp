#include "widgets/views/network/diagram_layout.h"

#include "widgets/drawing.h"
#include "widgets/geometry.h"

#include <numeric>

namespace downhill {
namespace {

constexpr double chipHeight = 18;
constexpr double weightLabelHeight = 34; ///< a weight, and under it its gradient or its new value
constexpr double symbolRoom = 30;        ///< for “w₁ = ”
constexpr int mostNeuronsDrawn = 12;

/// The neurons to draw, with −1 for an ellipsis.
std::vector<int> drawnNeurons(int count, int most, int kept) {
    std::vector<int> neurons(std::min(count, most));
    std::iota(neurons.begin(), neurons.end(), 0);
    if (count > most) {
        neurons[most - 2] = -1;
        neurons[most - 1] = kept >= most - 2 ? kept : count - 1;
    }
    return neurons;
}

} // namespace

DiagramLayout::DiagramLayout(const Network& network, const QRectF& area, const Place& kept,
                             double numberWidth, std::optional<QSizeF> labelSize)
    : numberWidth_(numberWidth), takenApart_(takesApart(network, area.width(), numberWidth)) {
    namesWeights_ = takenApart_ && area.width() > 6.4 * numberWidth;
    const double labelWidth = numberWidth + 12 + (namesWeights_ ? symbolRoom : 0);
    placeNodes(network, area, kept, labelSize ? labelSize->width() : labelWidth);
    placeEdges(network);
    for (int l = 1; l <= network.depth(); ++l)
        if (!placeLabels(l, labelSize.value_or(QSizeF(labelWidth, weightLabelHeight))) && !labelSize)
            placeLabels(l, {takenApart_ ? labelWidth : numberWidth, chipHeight});
}

void DiagramLayout::measureLayers(const Network& network, const QRectF& area, double rowHeight) {
    const int spans = network.depth();
    const double roomy = std::min({numberWidth_ * 0.86, (rowHeight - 2 * chipHeight + 4) / 2,
                                   (area.width() - 8 - spans * (numberWidth_ + 36)) / (2 * spans + 2)});
    radius_ =
        hasRoomForAll(roomy) ? roomy : std::min({26.0, 0.4 * rowHeight, area.width() / (2 + 4.2 * spans)});
    detail_ = hasRoomForAll(roomy) ? Everything : (radius_ >= 15 ? Activations : Dots);
    roomAboveBias_ = rowHeight >= 2 * radius_ + 3.4 * chipHeight;
    const double margin = radius_ + 4;
    columnWidth_ = (area.width() - 2 * margin) / spans;
    for (int l = 0; l <= network.depth(); ++l)
        columns_.push_back(area.left() + margin + l * columnWidth_);
}

/// From the left: the inputs, their weights, the sum, the activation's box and the output.
double DiagramLayout::measureLoneNeuron(const QRectF& area, double rowHeight, double labelWidth) {
    constexpr double arrow = 12;
    constexpr double afterInputs = 5.44; // radii
    const double span = labelWidth + (area.width() > 5 * numberWidth_ ? 30 : 17);
    const double room = area.width() - 6 - span - 2 * arrow;
    // Inputs that have no room for their symbols need no more than a number takes.
    const bool inputsAreRoomy = hasRoomForAll(0.43 * rowHeight) && hasRoomForAll(room / (afterInputs + 2));
    const double mostForInputs = std::min(0.43 * rowHeight, inputsAreRoomy ? HUGE_VAL : 18);
    radius_ = std::max(
        8.0, std::min({numberWidth_ * 0.86, area.height() / 2 - 46,
                       std::max(room / (afterInputs + 2), (room - 2 * mostForInputs) / afterInputs)}));
    detail_ = hasRoomForAll(radius_) ? Everything : Activations;
    radius_ = detail_ == Everything ? radius_ : std::min(radius_, 23.0);
    const double ofInputs = std::min(radius_, mostForInputs);
    const double spare = std::max(0.0, room - 2 * ofInputs - afterInputs * radius_);
    const double used = std::min(spare, 520.0);
    const double left = area.left() + 3 + ofInputs + (spare - used) / 2;
    columnWidth_ = ofInputs + span + 0.7 * used + radius_;
    columns_ = {left, left + columnWidth_};
    output_ = {area.right() - 3 - radius_ - (spare - used) / 2, area.center().y()};
    return ofInputs;
}

void DiagramLayout::placeNodes(const Network& network, const QRectF& area, const Place& kept,
                               double labelWidth) {
    const int constant = takenApart_ && network.layer(1).hasBias ? 1 : 0;
    const int most = std::clamp(static_cast<int>(area.height() / 15) - constant, 3, mostNeuronsDrawn);
    int tallest = 1;
    for (int l = 0; l <= network.depth(); ++l)
        tallest = std::max(tallest, std::min(network.width(l), most) + (l == 0 ? constant : 0));
    const double rowHeight = area.height() / tallest;
    double ofInputs = 0;
    if (takenApart_)
        ofInputs = measureLoneNeuron(area, rowHeight, labelWidth);
    else
        measureLayers(network, area, rowHeight);
    for (int l = 0; l <= network.depth(); ++l) {
        const int wanted = l == kept.layer ? kept.neuron : (l + 1 == kept.layer ? kept.input : -1);
        const std::vector<int> neurons = drawnNeurons(network.width(l), most, wanted);
        const auto rows = static_cast<double>(neurons.size()) + (l == 0 ? constant : 0);
        pitches_.push_back(
            std::min(area.height() / rows, std::max(1.7 * rowHeight, area.height() / (rows + 1))));
        const auto pointOf = [&](double row) {
            return QPointF(columns_[l], area.center().y() + (row - (rows - 1) / 2) * pitches_[l]);
        };
        for (std::size_t row = 0; row < neurons.size(); ++row)
            if (neurons[row] < 0)
                gaps_.push_back(pointOf(static_cast<double>(row)));
            else
                nodes_.push_back({l, neurons[row], pointOf(static_cast<double>(row)),
                                  takenApart_ && l == 0 ? ofInputs : radius_});
        if (l == 0)
            constantInput_ = pointOf(rows - 1);
    }
}

void DiagramLayout::placeEdges(const Network& network) {
    // Edges leave and arrive at a neuron's sides, clear of the labels above and below it.
    const QPointF side(radius_, 0);
    for (const Node& to : nodes_) {
        for (const Node& from : nodes_)
            if (const Place place{to.layer, to.neuron, from.neuron}; from.layer + 1 == to.layer)
                edges_.push_back({network.indexOf(place),
                                  place,
                                  {from.centre + QPointF(from.radius, 0), to.centre - side},
                                  {}});
        if (const Place place{to.layer, to.neuron, Place::bias}; takenApart_ && network.has(place))
            edges_.push_back({network.indexOf(place),
                              place,
                              {constantInput_ + QPointF(nodes_.front().radius, 0), to.centre - side},
                              {}});
    }
}

/// All of a layer's weights get a label, or none does. Each goes where the other edges are furthest away,
/// and must be far enough from them to be seen to belong to its own.
bool DiagramLayout::placeLabels(int layer, const QSizeF& size) {
    constexpr double leastRoom = 7;
    const std::size_t mostLabels = detail_ == Everything || takenApart_ ? 12 : 4;
    std::vector<Edge*> edges;
    for (Edge& edge : edges_)
        if (edge.place.layer == layer)
            edges.push_back(&edge);
    if (detail_ == Dots || edges.size() > mostLabels)
        return false;
    std::vector<QRectF> taken;
    for (const Edge* edge : edges) {
        std::optional<QRectF> best;
        double bestRoom = -HUGE_VAL;
        for (int twentieths = 4; twentieths <= 16; ++twentieths) {
            const QPointF centre = edge->line.pointAt(twentieths / 20.0);
            const QRectF box = rectAround(centre, size.width(), size.height());
            if (box.left() < edge->line.x1() + (takenApart_ ? 6 : 3) || box.right() > edge->line.x2() - 3 ||
                !isClearOf(taken, box.adjusted(-2, -2, 2, 2)))
                continue;
            double room = 44;
            for (const Edge* other : edges)
                room = other == edge ? room : std::min(room, distanceToSegment(other->line, centre));
            if (room < leastRoom)
                continue;
            room -= 0.5 * std::abs(twentieths - (takenApart_ ? 7 : 9.9));
            if (room > bestRoom) {
                bestRoom = room;
                best = box;
            }
        }
        if (!best)
            return false;
        taken.push_back(*best);
    }
    for (std::size_t i = 0; i < edges.size(); ++i)
        edges[i]->label = taken[i];
    return true;
}

QRectF DiagramLayout::biasLabel(const Node& node) const {
    if (detail_ == Everything)
        return rectAround(node.centre - QPointF(0, radius_ + chipHeight / 2 - 3),
                          std::min(2 * radius_ + 4, numberWidth_ + 30), chipHeight);
    const double size = std::clamp(radius_ * 0.72, 4.5, 15.0);
    return rectAround(node.centre - QPointF(0.8, 0.8) * radius_, size, size);
}

QRectF DiagramLayout::deltaLabel(const Node& node) const {
    return rectAround(node.centre + QPointF(0, radius_ + chipHeight / 2 - 3),
                      std::min(2 * radius_ + 4, numberWidth_ + 30), chipHeight);
}

Part DiagramLayout::partAt(const QPointF& point, const Network& network) const {
    for (const Node& node : nodes_) {
        const Place bias{node.layer, node.neuron, Place::bias};
        if (!takenApart_ && network.has(bias) && biasLabel(node).adjusted(-2, -2, 2, 2).contains(point))
            return Part::ofParameter(network.indexOf(bias));
        if (std::min(QLineF(node.centre, point).length(), QLineF(outputCentre(node), point).length()) <=
            node.radius + 1)
            return Part::ofNeuron(node.layer, node.neuron);
    }
    const auto away = [&point](const Edge& edge) {
        return edge.label && edge.label->contains(point) ? -1 : distanceToSegment(edge.line, point);
    };
    const auto nearest = std::ranges::min_element(edges_, {}, away);
    return nearest != edges_.end() && away(*nearest) < 7 ? Part::ofParameter(nearest->parameter) : Part{};
}

} // namespace downhill
