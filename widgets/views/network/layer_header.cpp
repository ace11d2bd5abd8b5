#include "widgets/views/network/layer_header.h"

#include "core/explain/symbols.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/layouts.h"
#include "widgets/theme.h"

#include <QMenu>
#include <QToolButton>

namespace downhill {

void insertLayer(std::vector<Layer>& layers, int layer) {
    const Layer& model = layers[std::max(0, layer - 2)];
    const bool learns = !isThreshold(model.activation) && model.activation != Activation::Linear;
    layers.insert(layers.begin() + layer - 1, {layers.size() > 1 ? std::max(model.neurons, 2) : 2,
                                               learns ? model.activation : Activation::Tanh, true});
}

LayerHeader::LayerHeader(int layer, Intents& intents, QWidget* parent)
    : QWidget(parent), layer_(layer), intents_(intents), menu_(new QMenu(this)) {
    const QStringList titles = titlesOf<Activation>([](Activation f) { return wordsFor(f).title; });
    for (int index = 0; index < titles.size(); ++index) {
        const auto f = static_cast<Activation>(index);
        activations_ << addEdit(nameOf(f), titles[index],
                                [=](std::vector<Layer>& layers) { layers[layer - 1].activation = f; });
        activations_.back()->setCheckable(true);
    }
    menu_->addSeparator();
    more_ = addEdit("addNeuron", tr("Add a neuron"),
                    [layer](std::vector<Layer>& layers) { ++layers[layer - 1].neurons; });
    fewer_ = addEdit("removeNeuron", tr("Remove a neuron"), [layer](std::vector<Layer>& layers) {
        layers[layer - 1].neurons = std::max(1, layers[layer - 1].neurons - 1);
    });
    insert_ = addEdit("insertLayer", tr("Add a layer before this one"),
                      [layer](std::vector<Layer>& layers) { insertLayer(layers, layer); });
    remove_ = addEdit("removeLayer", tr("Remove this layer"),
                      [layer](std::vector<Layer>& layers) { layers.erase(layers.begin() + layer - 1); });
    more_->setIcon(themedIcon("plus-lg"));
    fewer_->setIcon(themedIcon("dash-lg"));

    menu_->menuAction()->setObjectName("layer" + QString::number(layer));
    title_ = buttonFor(menu_->menuAction(), "option");
    title_->setFont(textFont(12));
    title_->setAccessibleName(tr("Layer %1").arg(currentLettering().layerNumber(layer)));
    for (QAction* action : {fewer_, more_}) {
        action->setIconVisibleInMenu(false);
        counters_ << buttonFor(action, "quiet");
        counters_.back()->setIconSize({10, 10});
        asControls(counters_.back());
    }
    row(this, {counters_[0], title_, counters_[1]});
}

QAction* LayerHeader::addEdit(const QString& id, const QString& text,
                              const std::function<void(std::vector<Layer>&)>& change) {
    QAction* action = menu_->addAction(text);
    action->setObjectName(id + QString::number(layer_));
    connect(action, &QAction::triggered, this, [this, change] {
        intents_.editLayers(tr("Change a layer"), [&](std::vector<Layer>& layers) {
            if (layer_ <= std::ssize(layers))
                change(layers);
        });
    });
    return action;
}

void LayerHeader::showLayer(const Network& network, double room) {
    const Layer& layer = network.layer(layer_);
    const bool hidden = layer_ < network.depth(); // the data decides how many outputs there are
    for (int index = 0; index < activations_.size(); ++index)
        activations_[index]->setChecked(static_cast<Activation>(index) == layer.activation);
    activations_[static_cast<int>(Activation::Softmax)]->setVisible(!hidden && layer.neurons > 1);
    more_->setEnabled(hidden && layer.neurons < mostNeuronsByHand);
    fewer_->setEnabled(hidden && layer.neurons > 1);
    insert_->setEnabled(network.depth() < mostLayersByHand);
    remove_->setEnabled(hidden);

    const QString count = QString::number(layer.neurons);
    const QString title = count + " × " + wordsFor(layer.activation).title;
    const int needed = title_->fontMetrics().horizontalAdvance(title) + 36;
    menu_->setTitle((needed <= room ? title : count) + (room > 48 ? " ▾" : ""));
    title_->setToolTip(tr("Layer %1: %2. Click to change it.")
                           .arg(QString::number(currentLettering().layerNumber(layer_)), title));
    for (QToolButton* counter : counters_)
        counter->setVisible(hidden && needed + 56 <= room);
    layout()->invalidate();
    adjustSize();
}

} // namespace downhill
