#include "widgets/views/data/hidden_view.h"

#include "widgets/controls/choice.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/slider.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/views/data/data_picture.h"
#include "widgets/views/data/row_marks.h"

#include <QLabel>

namespace downhill {
namespace {

/// The items of the first axis's list that come before the neurons.
enum PlaneItem { BestPlaneItem, PrincipalItem, FirstNeuronItem };

} // namespace

HiddenView::HiddenView(Intents& intents)
    : View(intents), inputs_(makePlot(false)), plot_(makePlot(true)), controls_(asControls(makeControls())) {
    QBoxLayout* plots = row(nullptr, {inputs_, plot_}, 4);
    column(this, {controls_}, 2)->insertLayout(0, plots, 1);
    refreshWhenResized();
}

/// Only the bent one can be zoomed.
Plot* HiddenView::makePlot(bool isBent) {
    return new Plot(
        {.under = [=, this](QPainter& painter, const PlotMap& map) { drawPlane(painter, map, isBent); },
         .over = [=, this](QPainter& painter, const PlotMap& map) { drawPointed(painter, map, isBent); }},
        isBent ? this : nullptr);
}

QWidget* HiddenView::makeControls() {
    bend_ = new Slider(
        "bend", tr("Bend the input plane into the layer's"), {{0, 1}, false, 0.01}, intents(),
        [this](double bend) { intents().changeDisplay([bend](Display& display) { display.bend = bend; }); });
    layer_ = new Choice("hiddenLayer", tr("The hidden layer to show"), {}, [this](int item) {
        intents().changeDisplay([item](Display& display) { display.hiddenLayer = item + 1; });
    });
    x_ = new Choice("hiddenX", tr("The plane, or the neuron to plot across"), {},
                    [this](int item) { pickNeuron(true, item - FirstNeuronItem); });
    y_ = new Choice("hiddenY", tr("The neuron to plot upwards"), {},
                    [this](int item) { pickNeuron(false, item); });
    QLabel* from = captionLabel(tr("inputs"));
    QLabel* to = captionLabel(tr("the layer"));
    for (QWidget* widget : std::initializer_list<QWidget*>{from, to, layer_, x_, y_})
        widget->setFont(textFont(12));
    bend_->setMaximumWidth(320);
    auto* controls = new QWidget;
    lines_ = row(controls, {}, 4);
    QBoxLayout* slider = row(nullptr, {nullptr, from, bend_, to, nullptr}, 6);
    slider->setStretchFactor(bend_, 100);
    lines_->addLayout(slider, 1);
    lines_->addLayout(row(nullptr, {layer_, x_, y_}, 4));
    lines_->setContentsMargins(4, 0, 4, 0);
    return controls;
}

void HiddenView::pickNeuron(bool isX, int item) {
    const auto now = hiddenChoiceOf(moment()).neurons.value_or(std::pair(0, 1));
    intents().changeDisplay([&](Display& display) {
        std::tie(display.hiddenX, display.hiddenY) =
            item < 0 ? std::pair(-1, -1) : withOnAxis(now, isX, item);
        display.hiddenPrincipal = item + FirstNeuronItem == PrincipalItem;
    });
}

void HiddenView::fillControls() {
    const Network& network = moment().problem().network();
    const HiddenChoice choice = hiddenChoiceOf(moment());
    const auto fill = [](Choice& list, const QStringList& items, int current, bool isWanted) {
        if (list.count() != items.size()) {
            list.clear();
            list.addItems(items);
            list.setSizeAdjustPolicy(QComboBox::AdjustToContents);
        }
        list.setCurrentIndex(current);
        list.setVisible(isWanted);
    };
    const auto numbered = [](const QString& text, int count) {
        QStringList items;
        for (int number = 1; number <= count; ++number)
            items << text.arg(number);
        return items;
    };
    const QStringList neurons = numbered(tr("neuron %1"), network.width(choice.layer));
    const bool isWide = neurons.size() > 2;
    fill(*layer_, numbered(tr("layer %1"), network.depth() - 1), choice.layer - 1,
         network.depth() > 2 && moment().offers("hiddenLayer"));
    fill(*x_, QStringList{tr("best plane"), tr("principal plane")} + neurons,
         choice.neurons ? FirstNeuronItem + choice.neurons->first
                        : (choice.principal ? PrincipalItem : BestPlaneItem),
         isWide && moment().offers("hiddenX"));
    fill(*y_, neurons, choice.neurons ? choice.neurons->second : 1,
         isWide && choice.neurons && moment().offers("hiddenX"));
    bend_->showValue(moment().display().bend);
    int needed = 230;
    for (const Choice* list : {layer_, x_, y_})
        needed += list->isHidden() ? 0 : list->sizeHint().width() + 4;
    lines_->setDirection(needed <= width() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

QString HiddenView::whyEmpty() const {
    if (moment().problem().network().depth() < 2)
        return tr("This view needs a network with a hidden layer.");
    return moment().isAsking() ? tr("Hidden until the step has been worked out.") : QString();
}

QString HiddenView::describe() const {
    const Problem& problem = moment().problem();
    const bool isLast = hiddenChoiceOf(moment()).layer + 1 == problem.network().depth();
    if (moment().display().bend == 0)
        return tr("the inputs, before the layer moves them");
    if (moment().display().bend < 1)
        return tr("on the way from the inputs to the layer");
    if (!bent_->plane().answers)
        return tr("two directions of %1 cannot show the boundary")
            .arg(problem.network().width(hiddenChoiceOf(moment()).layer));
    if (!isLast)
        return tr("later layers bend it further");
    if (!problem.isClassifier())
        return tr("here the last layer draws straight bands");
    return tr("here the last layer's boundary is straight");
}

void HiddenView::refresh(const Moment& before) {
    if (before.frame == moment().frame && before.display() == moment().display() &&
        chosenCell(before) == chosenCell(moment()) && before.isAsking() == moment().isAsking())
        return;
    setEmptyNote(whyEmpty());
    const bool isOn = whyEmpty().isEmpty();
    const RowPlane last = bent_ ? bent_->plane() : RowPlane();
    bent_.reset();
    plot_->setVisible(isOn);
    controls_->setVisible(isOn);
    inputs_->setVisible(isOn && moment().problem().data()->ownInputCount() > 1 &&
                        width() > std::max(520, 3 * height() / 2));
    if (!isOn)
        return setCaption({});
    bent_.emplace(moment(), last);
    fillControls();
    const bool hasScore = moment().problem().isClassifier() && moment().frame->predictions.count > 0;
    setCaption(hasScore ? scoreCaption(moment()) + " · " + describe() : describe());
    // The same legend on both keeps the two plots equally high.
    for (Plot* plot : {inputs_, plot_})
        explainColours(*plot, moment(), !bent_->plane().answers);
    const bool standsForInputs = moment().display().bend == 0;
    const auto& [x, y] = standsForInputs ? bent_->inputAxes() : bent_->axes();
    plot_->redraw(x, y, false);
    inputs_->redraw(bent_->inputAxes().first, bent_->inputAxes().second, false);
}

void HiddenView::drawPlane(QPainter& painter, const PlotMap& map, bool isBent) const {
    if (!bent_)
        return;
    isBent = isBent && moment().display().bend > 0;
    const Placement& placement = isBent ? bent_->placement() : bent_->unbent();
    painter.setClipRect(map.area);
    drawShading(painter, map, moment(), placement);
    bent_->drawGrid(painter, map, isBent);
    drawBoundary(painter, map, moment(), placement);
    if (isBent)
        bent_->drawCarriedBoundary(painter, map);
    drawPlacedRows(painter, map, moment(), placement);
    drawRinged(painter, map, moment(), placement, !bent_->plane().answers);
}

std::optional<int> HiddenView::pointedRow() const {
    if (!pointer() || !bent_)
        return std::nullopt;
    const Plot* plot = plot_->geometry().contains(pointer()->toPoint()) ? plot_ : inputs_;
    const bool isBent = plot == plot_ && moment().display().bend > 0;
    return plot->isVisible()
               ? (isBent ? bent_->placement() : bent_->unbent()).rowAt(plot->map(), *pointer() - plot->pos())
               : std::nullopt;
}

/// A row is ringed in both pictures, to show where it has gone.
void HiddenView::drawPointed(QPainter& painter, const PlotMap& map, bool isBent) const {
    const Plot& plot = isBent ? *plot_ : *inputs_;
    const double bend = isBent && bent_ ? moment().display().bend : 0;
    if (bend > 0 && bend < 1) { // on the way, neither layer's axes hold
        painter.setClipping(false);
        const QRectF& area = map.area;
        painter.fillRect(QRectF(0, area.top() - 7, area.left() - 1, plot.height()), theme().card);
        painter.fillRect(QRectF(0, area.bottom() + 2, area.right() + 12, plot.height()), theme().card);
    }
    const auto row = pointedRow();
    if (!row)
        return;
    painter.setPen(QPen(theme().ink, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse((bend > 0 ? bent_->placement() : bent_->unbent()).pixelOf(map, *row), 9, 9);
    if (plot.geometry().contains(pointer()->toPoint()))
        drawReadout(painter, *pointer() - plot.pos(), describeRow(moment(), *row), map.area);
}

void HiddenView::pointerMoved() {
    for (Plot* plot : {inputs_, plot_})
        plot->redrawOverLayer();
}

} // namespace downhill
