#include "widgets/views/data/sum_view.h"

#include "core/explain/symbols.h"
#include "widgets/drawing.h"
#include "widgets/figure_mode.h"
#include "widgets/input_events.h"
#include "widgets/theme.h"
#include "widgets/views/data/data_picture.h"

#include <QKeyEvent>

#include <numeric>

namespace downhill {
namespace {

constexpr double nameHeight = 19;

QColor colourOfNeuron(int neuron) {
    return theme().ofSeries(neuron);
}

/// Moves heights, which are in order, as little as it takes to set them a name apart within the bounds.
void spreadApart(std::vector<double>& heights, const Interval& bounds) {
    struct Cluster {
        double top;
        int count;
    };
    std::vector<Cluster> clusters;
    const auto kept = [&](double top, int count) {
        return Cluster{std::max(bounds.from, std::min(top, bounds.to - (count - 1) * nameHeight)), count};
    };
    for (const double height : heights) {
        Cluster next = kept(height, 1);
        while (!clusters.empty() && clusters.back().top + clusters.back().count * nameHeight > next.top) {
            const auto [top, count] = clusters.back();
            clusters.pop_back();
            next = kept((top * count + (next.top - count * nameHeight) * next.count) / (count + next.count),
                        count + next.count);
        }
        clusters.push_back(next);
    }
    heights.clear();
    for (const auto& [top, count] : clusters)
        for (int i = 0; i < count; ++i)
            heights.push_back(top + i * nameHeight);
}

} // namespace

SumView::SumView(Intents& intents) : PlotView(intents) {
    refreshWhenResized();
    connect(&plot(), &Plot::clicked, this,
            [this](const QPointF& pixel) { this->intents().select(partAt(pixel)); });
}

QString SumView::whyEmpty() const {
    if (!NeuronShares::suits(moment().problem()))
        return tr("This view needs a network with one input and a hidden layer.");
    return moment().isAsking() ? tr("Hidden until the step has been worked out.") : QString();
}

QString SumView::describe() const {
    const Network& network = moment().problem().network();
    QStringList parts{network.depth() > 2 ? tr("layer %1: each neuron × its weight").arg(network.depth() - 1)
                                          : tr("each neuron × its weight")};
    if (network.width(network.depth()) > 1)
        parts.prepend(tr("for %1").arg(targetLabel(moment().problem(), 0).simplified()));
    if (network.output() != Activation::Linear)
        parts << tr("the sum then goes through: %1").arg(wordsFor(network.output()).title);
    return parts.join(" · ");
}

double SumView::roomForNames() const {
    const QFontMetricsF metrics(textFont(12));
    const Network& network = moment().problem().network();
    return 26 + std::max(metrics.horizontalAdvance(tr("neuron %1").arg(network.width(network.depth() - 1))),
                         metrics.horizontalAdvance(tr("their sum")));
}

std::pair<PlotAxis, PlotAxis> SumView::axes() const {
    const Problem& problem = moment().problem();
    const Interval x = roundedOutward(problem.data()->extent(0)).widened(0.02);
    const NeuronShares shares(problem, moment().frame->parameters(), x, 40);
    Interval y = roundedOutward(problem.data()->targetExtent(0));
    // Large curves that cancel would leave the rows a flat line.
    const Interval most = y.including(0).widened(problem.network().output() == Activation::Linear ? 2 : 8);
    for (const double value : {shares.shares.minCoeff(), shares.shares.maxCoeff(), shares.sum.minCoeff(),
                               shares.sum.maxCoeff(), shares.bias.value_or(0)})
        y = std::isnan(value) ? y : y.including(std::clamp(value, most.from, most.to));
    const double room = roomForNames();
    return {
        inputAxis(problem, 0, {x.from, x.at(1 + room / std::max(room, width() - 70 - room))}),
        {roundedOutward(y).widened(0.04), isInFigure(*this) ? tr("share of the output's sum") : QString()}};
}

void SumView::refresh(const Moment& before) {
    setEmptyNote(whyEmpty());
    const bool isOn = whyEmpty().isEmpty();
    plot().setVisible(isOn);
    setCaption(isOn ? describe() : QString());
    if (!isOn)
        return;
    if (before.frame == moment().frame)
        return plot().redrawOverLayer();
    const auto [x, y] = axes();
    plot().redraw(x, y, false);
}

SumView::Curves SumView::curvesOn(const PlotMap& map) const {
    const double end = map.valueAt({map.area.right() - roomForNames(), 0}).x();
    const Interval x{map.x.range.from, std::max(end, map.x.at(0.3))};
    const Network& network = moment().problem().network();
    const int count = network.width(network.depth() - 1) > 24 ? 60 : 200;
    const NeuronShares shares(moment().problem(), moment().frame->parameters(), x, count);
    const auto curveOf = [&](std::span<const double> values) {
        QPolygonF points;
        for (int i = 0; i < count; ++i)
            points << map(x.at(i / (count - 1.0)), values[i]);
        return points;
    };
    Curves curves;
    curves.neurons.reserve(shares.shares.rows());
    for (int j = 0; j < shares.shares.rows(); ++j)
        curves.neurons.push_back(curveOf(spanOfRow(shares.shares, j)));
    if (shares.bias)
        curves.bias = {map(x.from, *shares.bias), map(x.to, *shares.bias)};
    curves.sum = curveOf(spanOf(shares.sum));
    if (network.output() != Activation::Linear)
        curves.output = curveOf(spanOf(shares.output));
    return curves;
}

std::optional<int> SumView::neuronOf(const Part& part) const {
    const Network& network = moment().problem().network();
    const int layer = network.depth() - 1;
    if (!part.isParameter() || part.parameter >= network.parameterCount())
        return part.layer == layer && part.neuron < network.width(layer) ? std::optional(part.neuron)
                                                                         : std::nullopt;
    const Place place = network.placeOf(part.parameter);
    if (place.layer == layer)
        return place.neuron;
    return place.layer > layer && place.neuron == 0 && !place.isBias() ? std::optional(place.input)
                                                                       : std::nullopt;
}

std::optional<int> SumView::litNeuron() const {
    const auto hovered = neuronOf(moment().attention.hovered);
    return hovered ? hovered : neuronOf(moment().attention.selected);
}

void SumView::draw(QPainter& painter, const PlotMap& map) {
    if (!whyEmpty().isEmpty())
        return;
    curves_ = curvesOn(map);
    const auto lit = litNeuron();
    const bool areMany = curves_.neurons.size() > 12;
    painter.setClipRect(map.area);
    drawDashedCurve(painter, curves_.bias, theme().faint, 1.4);
    for (int j = 0; j < std::ssize(curves_.neurons); ++j)
        drawCurve(painter, curves_.neurons[j],
                  mixed(colourOfNeuron(j), theme().card, lit || areMany ? 0.55 : 0), areMany ? 1 : 1.6);
    curvePicture().drawRows(painter, map, moment());
    if (curves_.output.isEmpty()) {
        drawCurve(painter, curves_.sum, theme().ink, 2.6);
    } else {
        drawDashedCurve(painter, curves_.sum, theme().ink, 2);
        drawCurve(painter, curves_.output, theme().ink, 2.6);
    }
    if (lit) {
        drawCurve(painter, curves_.neurons[*lit], theme().highlight(), 8);
        drawCurve(painter, curves_.neurons[*lit], colourOfNeuron(*lit), 2.6);
    }
    nameCurves(painter, map);
}

/// Where there is not room for all, the neurons that vary most have their names.
void SumView::nameCurves(QPainter& painter, const PlotMap& map) {
    struct Ending {
        QPointF point;
        QString text;
        QColor colour;
        Part part = {};
    };
    const Network& network = moment().problem().network();
    std::vector<Ending> endings{{curves_.sum.back(), tr("their sum"), theme().ink}};
    if (!curves_.output.isEmpty())
        endings.push_back(
            {curves_.output.back(), plainText(outputSymbol(network, network.depth(), 0)), theme().ink});
    if (!curves_.bias.isEmpty())
        endings.push_back({curves_.bias.back(), tr("bias"), theme().muted,
                           Part::ofParameter(network.indexOf({network.depth(), 0, Place::bias}))});
    std::vector<int> neurons(curves_.neurons.size());
    std::iota(neurons.begin(), neurons.end(), 0);
    std::ranges::stable_sort(neurons, std::greater(),
                             [&](int j) { return curves_.neurons[j].boundingRect().height(); });
    const auto room =
        std::max<std::size_t>(endings.size() + 1, static_cast<std::size_t>(map.area.height() / nameHeight));
    neurons.resize(std::min({neurons.size(), room - endings.size(), std::size_t{12}}));
    if (const auto lit = litNeuron(); lit && std::ranges::count(neurons, *lit) == 0)
        neurons.back() = *lit;
    for (const int j : neurons)
        endings.push_back({curves_.neurons[j].back(), tr("neuron %1").arg(j + 1), colourOfNeuron(j),
                           Part::ofNeuron(network.depth() - 1, j)});

    std::ranges::stable_sort(endings, {}, [](const Ending& ending) { return ending.point.y(); });
    std::vector<double> heights(endings.size());
    std::ranges::transform(endings, heights.begin(), [](const Ending& ending) { return ending.point.y(); });
    spreadApart(heights, {map.area.top() + nameHeight / 2, map.area.bottom() - nameHeight / 2});
    names_.clear();
    for (std::size_t i = 0; i < endings.size(); ++i) {
        const auto& [point, text, colour, part] = endings[i];
        const QPointF start(point.x() + 14, heights[i]);
        if (map.area.contains(point))
            drawCurve(painter, {point + QPointF(2, 0), start}, withAlpha(colour, 0.6), 1);
        const double half = QFontMetricsF(textFont(12)).horizontalAdvance(text) / 2 + 5;
        names_.push_back(
            {drawTag(painter, start + QPointF(half, 0), text, mixed(colour, theme().ink, 0.3), map.area),
             part});
    }
}

Part SumView::partAt(const QPointF& pixel) const {
    if (!plot().isVisible() || !plot().map().area.contains(pixel))
        return {};
    for (const Name& name : names_)
        if (name.plate.contains(pixel))
            return name.part;
    Part nearest;
    double least = 12;
    for (int j = 0; j < std::ssize(curves_.neurons); ++j)
        for (const QPointF& point : curves_.neurons[j])
            if (const double away = QLineF(point, pixel).length(); away < least) {
                least = away;
                nearest = Part::ofNeuron(moment().problem().network().depth() - 1, j);
            }
    return nearest;
}

void SumView::pointerMoved() {
    const Part part = pointer() ? partAt(*pointer()) : Part();
    setCursor(part == Part() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    intents().hover(part);
}

void SumView::keyPressEvent(QKeyEvent* event) {
    const int way = arrowOf(*event).y();
    if (way == 0 || !event->modifiers().testFlag(Qt::ControlModifier) || !plot().isVisible())
        return View::keyPressEvent(event);
    const int layer = moment().problem().network().depth() - 1;
    const int count = moment().problem().network().width(layer);
    const int now = neuronOf(moment().attention.selected).value_or(way > 0 ? -1 : 0);
    intents().select(Part::ofNeuron(layer, (now + way + count) % count));
}

} // namespace downhill
