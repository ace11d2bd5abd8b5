#include "widgets/views/network/network_view.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "widgets/controls/layouts.h"
#include "widgets/drawing.h"
#include "widgets/figure_mode.h"
#include "widgets/geometry.h"
#include "widgets/theme.h"
#include "widgets/typesetting/galley.h"
#include "widgets/views/network/diagram_painter.h"
#include "widgets/views/network/diagram_words.h"
#include "widgets/views/network/layer_header.h"
#include "widgets/views/network/nudging.h"
#include "widgets/views/network/parameter_bar.h"

#include <QAction>
#include <QMouseEvent>

namespace downhill {
namespace {

constexpr int layerHeaderHeight = 28;
constexpr int layerTitleHeight = 20;

bool saysAsMuch(const DiagramLayout& one, const DiagramLayout& other) {
    const auto labelHeight = [](const DiagramLayout::Edge& edge) {
        return qRound(edge.label.value_or(QRectF()).height());
    };
    return one.detail() == other.detail() && one.hasRoomAboveBias() == other.hasRoomAboveBias() &&
           std::ranges::equal(one.edges(), other.edges(), {}, labelHeight, labelHeight);
}

} // namespace

NetworkView::NetworkView(Intents& intents)
    : View(intents),
      scrubber_(new Scrubber(*this, intents, [this] { return grips(); })),
      bar_(new ParameterBar(intents)),
      maps_(addSwitch("neuronMaps", tr("Maps"),
                      tr("Show in each neuron what it puts out over the data's plane"),
                      &Display::neuronMaps)),
      nudge_(addOption("nudgeValues", tr("Nudge"),
                       tr("Drag a value to see what would follow, without changing the run"),
                       [this] { toggleNudge(); })),
      addLayer_(addOption("addLayer", tr("Add a layer"), tr("Add a hidden layer before the output"),
                          [&intents] {
                              intents.editLayers(tr("Add a layer"), [](std::vector<Layer>& layers) {
                                  insertLayer(layers, static_cast<int>(layers.size()));
                              });
                          })),
      edit_(addSwitch("editNetwork", tr("Edit"), tr("Change the layers, or freeze a weight"),
                      &Display::editNetwork)) {
    setFocusPolicy(Qt::TabFocus);
    refreshWhenResized();
    nudge_->setCheckable(true);
    asControls(bar_)->setParent(this);
    pulse_.setStartValue(0.1);
    pulse_.setEndValue(1.0);
    pulse_.setDuration(450);
    pulse_.setEasingCurve(QEasingCurve::OutQuad);
    connect(&pulse_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void NetworkView::refresh(const Moment& before) {
    if (!before.frame || before.problem() != moment().problem() ||
        before.display().decimals != moment().display().decimals ||
        before.display().selected != moment().display().selected ||
        before.display().editNetwork != moment().display().editNetwork ||
        nudgedSite(before).has_value() != nudgedSite(moment()).has_value())
        arrange();
    if (before.frame && before.known() != moment().known() &&
        (!moment().playing || moment().display().speed < 3)) {
        pulse_.stop();
        pulse_.start();
    }
    const auto& next = moment().frame->next;
    QStringList caption{
        next && moment().problem().rows() > 1 ? tr("row %1").arg(countText(next->followedExample + 1))
                                              : QString(),
        nudgedSite(moment()) ? tr("pink: what the nudge changes") : diagramLegend(moment(), diagram())};
    if (showsPointedRow())
        caption = QStringList{tr("the point under the pointer")};
    caption.removeAll({});
    setCaption(caption.join("  ·  "));
    maps_->setVisible(NeuronMaps::wouldHelp(moment()));
    nudge_->setVisible(moment().problem().hasNetwork() && canShowNudge(moment()));
    nudge_->setEnabled(mayTouch(moment()));
    nudge_->setChecked(nudgedSite(moment()).has_value());
    edit_->setVisible(moment().problem().hasNetwork() && !isForHall());
    bar_->present(moment());
    update();
}

/// Going phase by phase, the diagram belongs to the arithmetic.
bool NetworkView::showsPointedRow() const {
    return moment().display().unit != Unit::Phase && moment().mayAnswer(moment().attention.pointed) &&
           !nudgedSite(moment());
}

/// A lesson's page that has no switch for it shows at once whichever controls it offers.
bool NetworkView::isEditing() const {
    return moment().problem().hasNetwork() && !isInFigure(*this) &&
           (moment().display().editNetwork || !moment().offers("editNetwork"));
}

void NetworkView::toggleNudge() {
    if (nudgedSite(moment()))
        return clearNudge(intents());
    const int selected = moment().display().selected;
    if (const auto take = nudgeGrip(moment(), intents(), {}, {Site::Parameter, selected},
                                    moment().frame->parameters()[selected])
                              .take) {
        const Knob knob = take();
        knob.set(knob.grain.moved(0, 10));
    }
}

void NetworkView::arrange() {
    const Network& network = moment().problem().network();
    const bool hasHeaders = isEditing() && moment().offers("layers");
    const bool hasBar = isEditing() && moment().offers("value") && !isForHall();
    const int barHeight = hasBar ? bar_->sizeHint().height() : 0;
    bar_->setVisible(hasBar);
    bar_->setGeometry(0, height() - barHeight, width(), barHeight);
    addLayer_->setVisible(isEditing());
    addLayer_->setEnabled(network.depth() < mostLayersByHand);
    hasTitles_ = !hasHeaders && !network.isSingleNeuron() && height() >= 190;
    area_ = QRectF(rect()).adjusted(4, hasHeaders ? layerHeaderHeight : (hasTitles_ ? layerTitleHeight : 0),
                                    -4, -barHeight - 3);
    outcome_ = area_.adjusted(4, area_.height() - (width() < 720 ? 46 : 26), 0, 0);
    if (nudgedSite(moment()))
        area_.setBottom(outcome_.top());
    if (network.depth() > 0)
        planDiagram();
    arrangeHeaders(hasHeaders);
}

/// It grows by quarters, as far as it can without losing a number.
void NetworkView::planDiagram() {
    constexpr QSizeF usual(780, 500);
    const auto planAt = [this](double scale) {
        return DiagramPlan(moment().problem(), {area_.topLeft() / scale, area_.size() / scale},
                           moment().problem().network().placeOf(moment().display().selected),
                           moment().display().decimals);
    };
    plan_ = planAt(1);
    scale_ = 1;
    const double room = std::min({2.0, area_.width() / usual.width(), area_.height() / usual.height()});
    for (int quarters = 5; quarters <= 4 * room && !isInFigure(*this); ++quarters) {
        DiagramPlan larger = planAt(quarters / 4.0);
        if (!saysAsMuch(larger.layout, plan_.layout))
            break;
        plan_ = std::move(larger);
        scale_ = quarters / 4.0;
    }
}

void NetworkView::arrangeHeaders(bool shown) {
    const Network& network = moment().problem().network();
    while (std::ssize(headers_) < network.depth())
        headers_.push_back(new LayerHeader(static_cast<int>(headers_.size()) + 1, intents(), this));
    for (int l = 1; l <= std::ssize(headers_); ++l) {
        LayerHeader* header = headers_[l - 1];
        header->setVisible(shown && l <= network.depth() && scale_ * diagram().columnWidth() > 26);
        if (l > network.depth())
            continue;
        header->showLayer(network, scale_ * diagram().columnWidth() - 4);
        header->move(
            std::min(qRound(scale_ * diagram().columnX(l)) - header->width() / 2, width() - header->width()),
            0);
    }
}

Grip NetworkView::gripOfParameter(int parameter, const QRectF& area) const {
    const Part part = Part::ofParameter(parameter);
    Grip grip = nudgedSite(moment())
                    ? nudgeGrip(moment(), intents(), area, {Site::Parameter, parameter},
                                moment().frame->parameters()[parameter])
                    : Grip{area, knobOf(moment(), intents(), {Handle::Parameter, parameter})};
    // Where no number is written, the first click is for reading it.
    grip.typesOnClick = grip.typesOnClick && (area.width() > 20 || moment().attention.selected == part);
    grip.isSelected = parameter == moment().display().selected;
    grip.touched = [this, part] { intents().select(part); };
    return grip;
}

void NetworkView::addNeuronGrips(const DiagramLayout::Node& node, std::vector<Grip>& grips) const {
    const auto add = [&](Site::Kind kind, const QRectF& area) {
        Site site{kind, node.neuron, node.layer};
        if (!nudgedSite(moment()))
            return grips.push_back({area, {}});
        if (!siteNamed(moment().problem(), siteName(moment().problem(), site)))
            site.kind = Site::Sum;
        grips.push_back(nudgeGrip(moment(), intents(), area, site, valueAt(*moment().frame, site).value));
    };
    const double side = 1.7 * node.radius;
    const QRectF circle = rectAround(node.centre, side, side);
    if (node.layer > 0 && diagram().isTakenApart())
        add(Site::Sum, circle);
    else if (node.layer > 0 && diagram().detail() == DiagramLayout::Everything)
        add(Site::Sum, circle.adjusted(0, 0, 0, -side / 2 - 9));
    add(Site::Output, rectAround(diagram().outputCentre(node), side, side));
}

std::vector<Grip> NetworkView::grips() const {
    if (!moment().frame || !moment().problem().hasNetwork())
        return {};
    const Network& network = moment().problem().network();
    std::vector<Grip> grips;
    for (const DiagramLayout::Edge& edge : diagram().edges()) {
        grips.push_back(
            gripOfParameter(edge.parameter, edge.label.value_or(QRectF(edge.line.center(), QSizeF(0, 0)))));
        grips.back().line = edge.line;
    }
    for (const DiagramLayout::Node& node : diagram().nodes()) {
        if (const Place bias{node.layer, node.neuron, Place::bias};
            !diagram().isTakenApart() && network.has(bias))
            grips.push_back(gripOfParameter(network.indexOf(bias), diagram().biasLabel(node)));
        addNeuronGrips(node, grips);
    }
    for (Grip& grip : grips) {
        grip.area = enlargement().mapRect(grip.area);
        grip.line = enlargement().map(grip.line);
    }
    return grips;
}

std::optional<QPointF> NetworkView::anchorOf(const Part& part) const {
    const Network& network = moment().problem().network();
    for (const DiagramLayout::Edge& edge : diagram().edges())
        if (edge.parameter == part.parameter)
            return edge.label ? std::nullopt : std::optional(scale_ * edge.line.center());
    for (const DiagramLayout::Node& node : diagram().nodes()) {
        const Place bias{node.layer, node.neuron, Place::bias};
        const bool isIt = part == Part::ofNeuron(node.layer, node.neuron) ||
                          (network.has(bias) && network.indexOf(bias) == part.parameter);
        if (isIt && diagram().detail() != DiagramLayout::Everything)
            return scale_ * (node.centre + QPointF(0.4, -0.2) * diagram().radius());
    }
    return std::nullopt;
}

void NetworkView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!moment().frame)
        return;
    if (!moment().problem().hasNetwork())
        return drawEmptyNote(painter, rect(), tr("A formula has no neurons."));
    DiagramPainter picture(painter, plan_, moment(),
                           pulse_.state() == QAbstractAnimation::Running ? pulse_.currentValue().toDouble()
                                                                         : 1);
    Signals pointed;
    if (showsPointedRow()) {
        pointed = passOf(moment().problem(), moment().frame->parameters(), moment().attention.pointed);
        picture.showOnly(pointed);
    }
    std::optional<Nudge> nudge;
    if (const auto site = nudgedSite(moment()))
        picture.showNudge(nudge.emplace(nudgeNetwork(*moment().frame, *site, moment().display().nudgeBy)));
    const bool withMaps =
        moment().display().neuronMaps && !showsPointedRow() && !nudge && NeuronMaps::wouldHelp(moment());
    const auto maps = withMaps ? std::optional(NeuronMaps(moment(), 24)) : std::nullopt;
    painter.save();
    painter.scale(scale_, scale_);
    picture.draw(maps ? &*maps : nullptr);
    painter.restore();
    painter.setRenderHint(QPainter::Antialiasing);
    texts_ = picture.texts();
    for (auto& [text, place] : texts_)
        place = enlargement().mapRect(place);
    if (hasTitles_)
        drawTitles(painter);
    if (nudge)
        drawOutcome(painter, *nudge);
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }

    // Numbers that have no room of their own are given for what is pointed at, or else for what is selected.
    const Attention& attention = moment().attention;
    if (withMaps && attention.hovered.isNeuron() && pointer())
        drawLargeMap(painter, attention.hovered);
    const Part& part =
        attention.hovered == Part{} || scrubber_->hold() ? attention.selected : attention.hovered;
    const auto anchor =
        pointer() && partAt(*pointer()) != Part{} && !scrubber_->hold() ? pointer() : anchorOf(part);
    if (const QString text = describePart(moment(), part); anchor && !text.isEmpty() && !nudge)
        drawReadout(painter, *anchor, text, area_);
}

void NetworkView::drawTitles(QPainter& painter) const {
    const Network& network = moment().problem().network();
    LabelPen pen(painter);
    for (int l = 1; l <= network.depth(); ++l) {
        const double x = scale_ * diagram().columnX(l);
        const QRectF box =
            rectAround({x, layerTitleHeight / 2.0 - 1},
                       std::min(scale_ * diagram().columnWidth() - 8, 2 * (width() - 2 - x)), 14);
        const QString count = QString::number(network.width(l));
        if (pen.write(box, count + " × " + wordsFor(network.layer(l).activation).title, 11, theme().muted)
                .isNull())
            pen.write(box, count, 11, theme().muted);
    }
}

void NetworkView::drawOutcome(QPainter& painter, const Nudge& nudge) {
    const int decimals = moment().display().decimals;
    Passage told;
    if (!isInFigure(*this))
        told << remark(tr("Drag a weight or a neuron to nudge it."));
    if (nudge.by != 0) {
        PrintedLine predicted = predictionOf(nudge, decimals);
        if (!predicted.numbers.isEmpty())
            predicted.symbols = {};
        std::vector<Text> texts{nudgeSentence(nudge, decimals)};
        if (const Math subject = predicted.subject; !isWithheld(nudge.slope.value)) {
            const Text expected = Text(tr("By the gradient:")) +
                                  Text(math::row({subject, math::row(std::move(predicted).sides())}));
            texts =
                outcome_.height() > 30 ? std::vector{texts[0], expected} : std::vector{texts[0] + expected};
        }
        told = {};
        for (const Text& text : texts)
            told << Paragraph{.text = text, .font = textFont(13), .leading = 1.35, .low = true};
    }
    Galley galley(told, outcome_.width());
    for (int pixels = 12; galley.size().height() > outcome_.height() + 3 && pixels >= 9; --pixels) {
        for (auto& block : told.blocks)
            std::get<Paragraph>(block).font.setPixelSize(pixels);
        galley = Galley(told, outcome_.width());
    }
    const QRectF place(outcome_.bottomLeft() - QPointF(0, galley.size().height() - 2), galley.size());
    galley.paint(painter, place.topLeft(), {theme().ink});
    texts_.emplace_back(plainText(told), place);
}

void NetworkView::drawLargeMap(QPainter& painter, const Part& neuron) const {
    const double side = std::min({150.0, width() / 2.0, height() / 2.0});
    QRectF box(*pointer() + QPointF(-side - 14, 14), QSizeF(side, side)); // the readout takes the upper right
    if (box.left() < 2)
        box.moveLeft(pointer()->x() + 14);
    box.moveBottom(std::min(box.bottom(), height() - 2.0 - (bar_->isVisible() ? bar_->height() : 0)));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(box, NeuronMaps(moment(), 64).of(neuron.layer, neuron.neuron));
    painter.setPen(QPen(theme().ink, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

Part NetworkView::partAt(const QPointF& point) const {
    return moment().frame && moment().problem().hasNetwork()
               ? diagram().partAt(point / scale_, moment().problem().network())
               : Part{};
}

void NetworkView::pointerMoved() {
    const Part part = pointer() ? partAt(*pointer()) : Part{};
    setCursor(scrubber_->cursor(part == Part{} ? Qt::ArrowCursor : Qt::PointingHandCursor));
    intents().hover(part);
    update();
}

void NetworkView::mousePressEvent(QMouseEvent* event) {
    intents().select(partAt(event->position()));
}

} // namespace downhill
