#include "widgets/views/network/diagram_layout.h"

#include <numeric>

namespace downhill {
namespace {

constexpr double chipHeight = 18;
constexpr double weightLabelHeight = 34; ///< a weight, and under it its gradient or its new value
constexpr int mostNeuronsDrawn = 12;

double distanceTo(const QLineF& line, const QPointF& point) {
    const QPointF run = line.p2() - line.p1();
    const double share =
        std::clamp(QPointF::dotProduct(point - line.p1(), run) / QPointF::dotProduct(run, run), 0.0, 1.0);
    return QLineF(line.pointAt(share), point).length();
}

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

QRectF boxAround(const QPointF& centre, double width, double height) {
    return {centre - QPointF(width, height) / 2, QSizeF(width, height)};
}

} // namespace

DiagramLayout::DiagramLayout(const Network& network, const QRectF& area, const Place& kept,
                             double numberWidth, std::optional<QSizeF> labelSize)
    : numberWidth_(numberWidth), takenApart_(network.isSingleNeuron() && area.width() > 6 * numberWidth) {
    placeNodes(network, area, kept);
    placeEdges(network);
    for (int l = 1; l <= network.depth(); ++l)
        if (!placeLabels(l, labelSize.value_or(QSizeF(numberWidth + 12, weightLabelHeight))) && !labelSize)
            placeLabels(l, {numberWidth, chipHeight});
}

void DiagramLayout::placeNodes(const Network& network, const QRectF& area, const Place& kept) {
    const int most = std::clamp(static_cast<int>(area.height() / 14), 3, mostNeuronsDrawn);
    const int constant = takenApart_ && network.layer(1).hasBias ? 1 : 0;
    int tallest = 1;
    for (int l = 0; l <= network.depth(); ++l)
        tallest = std::max(tallest, std::min(network.width(l), most) + (l == 0 ? constant : 0));
    const double rowHeight = area.height() / tallest;
    // Taken apart, a neuron has two more columns, and those need less room than one with weights to label.
    const double spans = takenApart_ ? 2.2 : network.depth();
    const double roomy =
        std::min({numberWidth_ * 0.86, (rowHeight - (takenApart_ ? 8 : 2 * chipHeight - 4)) / 2,
                  (area.width() - numberWidth_ - 16 - spans * (numberWidth_ + 36)) / (2 * spans + 2)});
    radius_ = roomy >= numberWidth_ * 0.53
                  ? roomy
                  : std::min({26.0, 0.4 * rowHeight, area.width() / (3 + 4.5 * spans)});
    detail_ = roomy >= numberWidth_ * 0.53 ? Everything : (radius_ >= 15 ? Activations : Dots);

    roomAboveBias_ = rowHeight >= 2 * radius_ + 3.4 * chipHeight;
    const double margin = std::max(radius_, detail_ == Everything ? numberWidth_ * 0.8 : 0) + 8;
    const double forTargets = detail_ == Dots || takenApart_ ? 0 : numberWidth_ * 0.9;
    columnWidth_ = (area.width() - 2 * margin - forTargets) / spans;
    for (int l = 0; l <= network.depth(); ++l) {
        columns_.push_back(area.left() + margin + l * columnWidth_);
        const int wanted = l == kept.layer ? kept.neuron : (l + 1 == kept.layer ? kept.input : -1);
        const std::vector<int> neurons = drawnNeurons(network.width(l), most, wanted);
        const auto rows = static_cast<double>(neurons.size()) + (l == 0 ? constant : 0);
        const auto pointOf = [&](double row) {
            return QPointF(columns_.back(),
                           area.center().y() +
                               (row - (rows - 1) / 2) * std::min(area.height() / rows, 1.7 * rowHeight));
        };
        for (std::size_t row = 0; row < neurons.size(); ++row)
            if (neurons[row] < 0)
                gaps_.push_back(pointOf(static_cast<double>(row)));
            else
                nodes_.push_back({l, neurons[row], pointOf(static_cast<double>(row))});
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
                edges_.push_back({network.indexOf(place), place, {from.centre + side, to.centre - side}, {}});
        if (const Place place{to.layer, to.neuron, Place::bias}; takenApart_ && network.has(place))
            edges_.push_back({network.indexOf(place), place, {constantInput_ + side, to.centre - side}, {}});
    }
}

/// All of a layer's weights get a label, or none does. Each goes where the other edges are furthest away.
bool DiagramLayout::placeLabels(int layer, const QSizeF& size) {
    const std::size_t mostLabels = detail_ == Everything ? 12 : 6;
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
            const QRectF box = boxAround(centre, size.width(), size.height());
            if (box.left() < edge->line.x1() + 3 || box.right() > edge->line.x2() - 3 ||
                std::ranges::any_of(
                    taken, [&](const QRectF& other) { return other.adjusted(-2, -2, 2, 2).intersects(box); }))
                continue;
            double room = 44;
            for (const Edge* other : edges)
                room = other == edge ? room : std::min(room, distanceTo(other->line, centre));
            room -= 0.5 * std::abs(twentieths - 9.9);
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

QPointF DiagramLayout::activationCentre() const {
    return nodes_.back().centre + QPointF(0.6 * columnWidth_, 0);
}

QPointF DiagramLayout::outputCentre(const Node& node) const {
    return takenApart_ && node.layer == 1 ? node.centre + QPointF(1.2 * columnWidth_, 0) : node.centre;
}

QRectF DiagramLayout::biasLabel(const Node& node) const {
    if (detail_ == Everything)
        return boxAround(node.centre - QPointF(0, radius_ + chipHeight / 2 - 3),
                         std::min(2 * radius_ + 4, numberWidth_ + 30), chipHeight);
    const double size = std::clamp(radius_ * 0.55, 4.0, 11.0);
    return boxAround(node.centre - QPointF(0.92, 0.88) * radius_, size, size);
}

QRectF DiagramLayout::deltaLabel(const Node& node) const {
    return boxAround(node.centre + QPointF(0, radius_ + chipHeight / 2 - 3),
                     std::min(2 * radius_ + 4, numberWidth_ + 30), chipHeight);
}

Part DiagramLayout::partAt(const QPointF& point, const Network& network) const {
    for (const Node& node : nodes_) {
        const Place bias{node.layer, node.neuron, Place::bias};
        if (!takenApart_ && network.has(bias) && biasLabel(node).adjusted(-2, -2, 2, 2).contains(point))
            return Part::ofParameter(network.indexOf(bias));
        if (std::min(QLineF(node.centre, point).length(), QLineF(outputCentre(node), point).length()) <=
            radius_ + 1)
            return Part::ofNeuron(node.layer, node.neuron);
    }
    const auto away = [&point](const Edge& edge) {
        return edge.label && edge.label->contains(point) ? -1 : distanceTo(edge.line, point);
    };
    const auto nearest = std::ranges::min_element(edges_, {}, away);
    return nearest != edges_.end() && away(*nearest) < 7 ? Part::ofParameter(nearest->parameter) : Part{};
}

} // namespace downhill
