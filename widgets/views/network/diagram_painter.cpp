#include "widgets/views/network/diagram_painter.h"

#include "core/explain/chain.h"
#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/practice/progress.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/views/network/diagram_words.h"

namespace downhill {
namespace {

constexpr std::size_t crowdOfEdges = 40;

Part askedPart(const Moment& moment) {
    if (!moment.isAsking())
        return moment.asked;
    return moment.exercise->questions[openQuestion(moment.work())].line.result.part;
}

} // namespace

QColor DiagramPainter::signColour(double value, double strength) {
    return mixed(theme().card, value < 0 ? theme().negative : theme().positive,
                 std::isnan(strength) ? 0 : std::min(strength, 1.0));
}

DiagramPainter::DiagramPainter(QPainter& painter, const DiagramPlan& plan, const Moment& moment, double pulse)
    : painter_(painter),
      pen_(painter),
      plan_(plan),
      layout_(plan.layout),
      moment_(moment),
      network_(moment.problem().network()),
      next_(moment.frame->next ? &*moment.frame->next : nullptr),
      pass_(next_ ? &next_->pass : nullptr),
      known_(moment.known()),
      pulse_(pulse),
      largestWeight_(std::max(1.0, largestMagnitude(moment.frame->parameters()))) {
    if (next_) {
        largestGradient_ = std::max(1e-300, largestMagnitude(next_->gradient));
        largestChange_ = std::max(1e-300, largestMagnitude(next_->update.change));
    }
    const Attention& attention = moment.attention;
    if (const auto phase = known_.phase(); phase && attention.selected.isNeuron() &&
                                           (phase->layer == 0 || phase->layer == attention.selected.layer))
        focus_ = attention.selected;
    if (known_.isPending()) // the diagram points at what is asked
        focus_ = askedPart(moment);
    if (attention.path >= 0 && showsGradients(moment) &&
        !isWithheld(next_->gradient[moment.display().selected]))
        if (const Chain chain = chainOf(*moment.frame, moment.display().selected);
            attention.path < std::ssize(chain.paths))
            litPath_ = chain.paths[attention.path].neurons;
}

void DiagramPainter::showOnly(const Signals& pass) {
    pass_ = &pass;
    next_ = nullptr;
    known_ = {};
    focus_ = {};
    litPath_.clear();
}

void DiagramPainter::showNudge(const Nudge& nudge) {
    nudge_ = &nudge;
    for (const Edge& edge : layout_.edges())
        largestCarried_ = std::max(largestCarried_, std::abs(carried(edge.parameter)));
}

double DiagramPainter::carried(int parameter) const {
    const double change = nudge_ ? carriedBy(*moment_.frame, *nudge_, parameter) : 0;
    return std::isfinite(change) ? change : 0;
}

std::pair<QString, QColor> DiagramPainter::newsAbout(int parameter) const {
    if (isNudged() && nudge_->site == Site{Site::Parameter, parameter})
        return {"Δ " + changeText(nudge_->by, moment_.display().decimals), theme().accent};
    if (isNudged())
        return {carried(parameter) != 0 ? "→ " + changeText(carried(parameter), moment_.display().decimals)
                                        : QString(),
                theme().accent};
    return next_ || moment_.frame->training.isFrozen(parameter) ? newsOf(moment_, parameter)
                                                                : std::pair<QString, QColor>();
}

void DiagramPainter::draw(const NeuronMaps* maps) {
    maps_ = maps;
    painter_.setRenderHint(QPainter::Antialiasing);
    std::vector<std::pair<std::pair<bool, double>, const Edge*>> fromBehind;
    fromBehind.reserve(layout_.edges().size());
    for (const Edge& edge : layout_.edges()) {
        const double weight = moment_.frame->parameters()[edge.parameter];
        fromBehind.push_back({{isInFocus(edge), std::isnan(weight) ? 0 : std::abs(weight)}, &edge});
    }
    std::ranges::sort(fromBehind);
    for (const auto& [rank, edge] : fromBehind)
        drawEdge(*edge);
    for (const Edge& edge : layout_.edges())
        drawFlow(edge);
    for (const Node& node : layout_.nodes())
        drawNode(node);
    for (const Edge& edge : layout_.edges())
        if (edge.label)
            drawWeightLabel(edge);
    for (const QPointF& gap : layout_.gaps())
        for (const int dot : {-4, 0, 4})
            drawDisc(painter_, gap + QPointF(0, dot), 1.2, theme().muted);
    for (const DiagramPlan::Label& label : plan_.labels)
        drawLabel(label);
}

int DiagramPainter::flowAlong(const Edge& edge) const {
    const auto phase = known_.phase();
    const Place& place = edge.place;
    if (!phase || !next_ || isNudged())
        return 0;
    if ((phase->kind == Phase::Forward || phase->kind == Phase::Sum) && place.layer == phase->layer)
        return !focus_.isNeuron() || focus_.neuron == place.neuron ? 1 : 0;
    if (phase->kind == Phase::HiddenDelta && place.layer == phase->layer + 1)
        return !focus_.isNeuron() || focus_.neuron == place.input ? -1 : 0;
    return 0;
}

bool DiagramPainter::isOnLitPath(const Edge& edge) const {
    const auto step = edge.place.layer - (network_.depth() + 1 - std::ssize(litPath_));
    return !litPath_.empty() && step > 0 && litPath_[step] == edge.place.neuron &&
           litPath_[step - 1] == edge.place.input;
}

bool DiagramPainter::isInFocus(const Edge& edge) const {
    const Part part = Part::ofParameter(edge.parameter);
    const Part& hovered = moment_.attention.hovered;
    const auto [l, j, k] = edge.place;
    return part == focus_ || part == hovered || part == moment_.attention.selected ||
           hovered == Part::ofNeuron(l, j) || hovered == Part::ofNeuron(l - 1, k) || isOnLitPath(edge) ||
           flowAlong(edge) != 0 || carried(edge.parameter) != 0;
}

std::optional<std::pair<double, QColor>> DiagramPainter::emphasisOf(int parameter) const {
    if (isNudged())
        return carried(parameter) == 0
                   ? std::pair(0.1, theme().muted)
                   : std::pair(0.25 + 0.75 * std::abs(carried(parameter)) / largestCarried_, theme().accent);
    const auto phase = known_.phase();
    if (!phase || !next_ || known_.isPending())
        return std::nullopt;
    if (phase->kind == Phase::Update)
        return std::pair(std::abs(next_->update.change[parameter]) / largestChange_, theme().accent);
    if (phase->kind == (network_.placeOf(parameter).isBias() ? Phase::BiasGradient : Phase::WeightGradient))
        return std::pair(std::abs(next_->gradient[parameter]) / largestGradient_, theme().gradient);
    return std::nullopt;
}

/// In a crowd, weak weights fade, so that the strong ones can be followed.
void DiagramPainter::drawEdge(const Edge& edge) {
    const double weight =
        writtenSign(moment_.problem(), edge.parameter) * moment_.frame->parameters()[edge.parameter];
    const double share = std::abs(weight) / largestWeight_;
    const bool isCrowded = layout_.edges().size() > crowdOfEdges;
    const double width = (isCrowded ? 0.6 : 0.9) + std::clamp(layout_.radius() / 5, 2.0, 5.0) * share;
    const Part part = Part::ofParameter(edge.parameter);
    const QPolygonF line{edge.line.p1(), edge.line.p2()};
    if (part == moment_.attention.hovered)
        drawCurve(painter_, line, theme().highlight(), width + 9);
    else if (part == moment_.attention.selected || isOnLitPath(edge))
        drawCurve(painter_, line,
                  mixed(theme().card, isOnLitPath(edge) ? theme().gradient : theme().accent, 0.3), width + 6);
    if (const auto emphasis = emphasisOf(edge.parameter); emphasis && (!edge.label || isNudged()))
        return drawCurve(painter_, line, mixed(theme().line, emphasis->second, std::sqrt(emphasis->first)),
                         0.9 + 3.3 * emphasis->first);
    const double strength = isInFocus(edge) ? 1 : (isCrowded ? 0.16 + 0.6 * share : 0.55);
    const QColor colour = weight == 0 ? theme().border : signColour(weight, strength);
    if (moment_.frame->training.isFrozen(edge.parameter))
        drawDashedCurve(painter_, line, colour, width);
    else
        drawCurve(painter_, line, colour, width);
}

void DiagramPainter::drawFlow(const Edge& edge) {
    const int flow = isOnLitPath(edge) ? -1 : flowAlong(edge);
    if (flow == 0)
        return;
    // The arrowhead travels along the edge and rests near its end, short of the crowd at the neuron.
    const QLineF way = flow > 0 ? edge.line : QLineF(edge.line.p2(), edge.line.p1());
    const double size = std::clamp(layout_.radius() / 3, 6.0, 12.0);
    const double rest = layout_.edges().size() > crowdOfEdges && !focus_.isNeuron()
                            ? 0.2
                            : std::max(0.6, 1 - 1.6 * size / way.length());
    QLineF head(way.pointAt(rest * pulse_), way.pointAt(rest * pulse_ - 1));
    head.setLength(size);
    drawArrow(painter_, head.p2(), head.p1(), flow > 0 ? theme().ink : theme().gradient, size / 3);
}

void DiagramPainter::drawChip(const QRectF& box, const Part& part) {
    const bool selected = part.isParameter() && (part == moment_.attention.selected || part == focus_);
    painter_.setPen(QPen(selected ? theme().accent : theme().border, selected ? 1.8 : 1));
    painter_.setBrush(part.isParameter() && part == moment_.attention.hovered ? theme().highlight()
                                                                              : theme().card);
    painter_.drawRoundedRect(box, 7, 7);
}

void DiagramPainter::drawWeightLabel(const Edge& edge) {
    const auto [news, colour] = newsAbout(edge.parameter);
    const double half = edge.label->height() / 2;
    const bool hasTwoLines = half > 12;
    const QRectF box =
        hasTwoLines && news.isEmpty() ? edge.label->adjusted(2, half - 11, -2, 11 - half) : *edge.label;
    drawChip(box, Part::ofParameter(edge.parameter));
    const QRectF room = box.adjusted(2, 0, -2, 0);
    const QString weight =
        parameterText(moment_, edge.parameter, !layout_.namesWeights() && !edge.place.isBias());
    if (news.isEmpty() || (!hasTwoLines && moment_.frame->training.isFrozen(edge.parameter))) {
        if (pen_.write(room, weight, 13, theme().ink).isNull())
            pen_.writeNumber(room, parameterText(moment_, edge.parameter, true), 13, theme().ink);
        return;
    }
    if (hasTwoLines)
        pen_.writeNumber(room.adjusted(0, 2, 0, -half), weight, 13, theme().ink);
    pen_.writeNumber(hasTwoLines ? room.adjusted(0, half, 0, -2) : room, news, 12, colour);
}

/// The class that the network gives the row is in bold.
void DiagramPainter::drawLabel(const DiagramPlan::Label& label) {
    using Label = DiagramPlan::Label;
    constexpr int pixels = DiagramPlan::namePixels;
    if (layout_.isTakenApart() && label.side == Qt::AlignHCenter && !moment_.offers("output"))
        return;
    const auto classIn = [this](const Signal& outputs) {
        return outputs.allFinite() ? Scorer(moment_.problem()).classSaid(outputs, 0) : std::nullopt;
    };
    const auto colourOf = [this](int index) {
        return theme().ofClass(index, moment_.problem().data()->classCount());
    };
    if ((label.kind == Label::Target || label.kind == Label::Truth) && (!next_ || !moment_.offers("target")))
        return;
    if (label.kind == Label::Target) {
        pen_.writeNumber(label.box, lettered("y = ") + number(next_->pass.y(label.index, 0)), pixels,
                         theme().muted, false, label.side);
    } else if (label.kind == Label::Class) {
        pen_.write(label.box, label.text, pixels, colourOf(label.index),
                   pass_ && classIn(pass_->a.back()) == label.index, label.side);
    } else if (label.kind != Label::Name) {
        const bool isAnswer = label.kind == Label::Answer;
        const auto said =
            pass_ && label.index == 0 ? classIn(isAnswer ? pass_->a.back() : pass_->y) : std::nullopt;
        const QString name = said ? plan_.classes[*said] : (label.index == 0 ? "?" : "");
        pen_.write(label.box, label.text + name, pixels, said ? colourOf(*said) : theme().muted,
                   said && isAnswer, label.side);
    } else if (label.symbol.isEmpty()) {
        pen_.write(label.box, label.text, label.side == Qt::AlignRight ? plan_.inputPixels : pixels,
                   theme().ink, false, label.side);
    } else {
        pen_.write(label.box, label.symbol, layout_.pitch(0) < 19 ? 13 : 15, theme().muted, label.side);
    }
}

QString DiagramPainter::number(double value) const {
    return numberText(value, moment_.display().decimals);
}

} // namespace downhill
