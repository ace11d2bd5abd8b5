#include "widgets/sidebar/model_section.h"

#include "core/explain/symbols.h"
#include "core/scene/edits.h"
#include "widgets/controls/cell_editor.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/layouts.h"
#include "widgets/sidebar/formula_field.h"
#include "widgets/sidebar/parameter_table.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace downhill {
namespace {

constexpr int parameterRowHeight = 24;

} // namespace

ModelSection::ModelSection(Intents& intents) : Section(intents, "model", tr("Model")) {}

QString ModelSection::summary() const {
    const Problem& problem = moment().problem();
    if (problem.formula())
        return problem.formula()->expression.size() <= 26 ? problem.formula()->expression : tr("A formula");
    const QString activation = wordsFor(problem.network().layer(1).activation).title;
    if (problem.network().isSingleNeuron())
        return tr("1 neuron, %1").arg(activation);
    QStringList widths;
    for (int l = 0; l <= problem.network().depth(); ++l)
        widths << QString::number(problem.network().width(l));
    const auto isAlike = [&](const Layer& layer) {
        return layer.activation == problem.network().layer(1).activation;
    };
    return widths.join('-') +
           (std::ranges::all_of(problem.network().layers(), isAlike) ? ", " + activation : QString());
}

void ModelSection::build() {
    formula_ = add({}, new FormulaField(intents()));
    const QStringList activations = titlesOf<Activation>([](Activation f) { return wordsFor(f).title; });
    hidden_ = add(
        tr("Hidden"),
        new Choice("hiddenActivation", tr("Activation of the hidden layers"), activations, [this](int index) {
            intents().editLayers(tr("Change the activation"), [index](std::vector<Layer>& layers) {
                for (Layer& layer : std::span(layers).first(layers.size() - 1))
                    layer.activation = static_cast<Activation>(index);
            });
        }));
    hidden_->setPlaceholderText(tr("various"));
    output_ =
        add(tr("Output"),
            new Choice("activationChoice", tr("Activation of the output"), activations, [this](int index) {
                intents().editLayers(tr("Change the activation"), [index](std::vector<Layer>& layers) {
                    layers.back().activation = static_cast<Activation>(index);
                });
            }));
    buildNetworkChoices();
    biases_ =
        add({}, checkBox("biases", tr("Neurons have a bias"), [this](bool wanted) {
                intents().editLayers(tr("Add or remove the biases"), [wanted](std::vector<Layer>& layers) {
                    for (Layer& layer : layers)
                        layer.hasBias = wanted;
                });
            }));

    parameters_ = new ParameterTable(intents(), *this);
    table_ = add({}, new QTableView);
    table_->setObjectName("parameters");
    table_->setAccessibleName(tr("Weights and biases"));
    table_->setToolTip(
        tr("Click a value to change it. A frozen parameter keeps its value while the others learn."));
    table_->setModel(parameters_);
    table_->setItemDelegate(new CellEditor(table_));
    table_->setShowGrid(false);
    table_->setTabKeyNavigation(false);
    table_->setFocusPolicy(Qt::TabFocus);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(parameterRowHeight);
    table_->horizontalHeader()->setFont(textFont(12));
    table_->horizontalHeader()->setDefaultSectionSize(58);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->horizontalHeader()->setSectionResizeMode(ParameterTable::Value, QHeaderView::Stretch);
    connect(table_, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() != ParameterTable::Frozen)
            table_->edit(index.siblingAtColumn(ParameterTable::Value));
    });
    // A name is not edited, so digits typed on its row are meant for the value.
    connect(
        table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
        [this] {
            if (const QModelIndex index = table_->currentIndex(); index.column() == ParameterTable::Name)
                table_->setCurrentIndex(index.siblingAtColumn(ParameterTable::Value));
        },
        Qt::QueuedConnection);
    // Hands the keyboard back, so that Space plays and the arrows step.
    connect(table_->itemDelegate(), &QAbstractItemDelegate::closeEditor, table_, &QWidget::clearFocus,
            Qt::QueuedConnection);
    toFormula_ = add({}, pushButton("toFormula", tr("Type a formula instead"), [this] {
                         wantsToType_ = true;
                         intents().edit(tr("Type a formula"), [](Scene& scene) {
                             setFormula(scene, parseFormula("x^2 + 4*y^2"));
                             scene.title = tr("A formula");
                             scene.notes.clear();
                             scene.plan.training = {};
                             scene.stop = {};
                             scene.display.views.clear();
                         });
                     }));
}

void ModelSection::buildNetworkChoices() {
    loss_ = add(tr("Error"),
                new Choice("loss", tr("The error to minimise"),
                           titlesOf<Loss>([](Loss loss) { return titleOf(loss); }), [this](int index) {
                               intents().edit(tr("Change the error"), [index](Scene& scene) {
                                   setLoss(scene, static_cast<Loss>(index));
                               });
                           }));
    initial_ = add(tr("Start"),
                   new Choice("initial", tr("How starting weights are drawn"),
                              {tr("zeros"), tr("uniform ±0.5"), tr("Xavier"), tr("He")}, [this](int index) {
                                  intents().edit(tr("New random start"), [index](Scene& scene) {
                                      scene.plan.initial = static_cast<Initial>(index);
                                      randomiseStart(scene, scene.plan.training.seed);
                                  });
                              }));
    initial_->setPlaceholderText(tr("set by hand"));
    layers_ = add({}, pushButton("showNetwork", tr("Layers and neurons"), [this] {
                      intents().changeDisplay([](Display& display) { display.editNetwork = true; });
                      intents().showView(*moment().scene, ViewId::Network);
                  }));
}

void ModelSection::fill(const Moment& before) {
    parameters_->present(moment());
    table_->setColumnHidden(ParameterTable::Frozen, !moment().offers("frozen"));
    // A start that the scene gives by hand was not drawn in any of these ways.
    const Plan& plan = moment().scene->plan;
    if (!before.frame || before.scene->plan.start != plan.start || before.scene->plan.initial != plan.initial)
        initial_->setCurrentIndex(plan.initial != Initial::Xavier ||
                                          plan.start ==
                                              plan.problem.network().randomParameters(plan.training.seed)
                                      ? static_cast<int>(plan.initial)
                                      : -1);
    if (!before.frame || before.problem() != moment().problem())
        fillShape();
    if (moment().problem().formula() && std::exchange(wantsToType_, false))
        formula_->takeKeyboard();
}

void ModelSection::fillShape() {
    const Problem& problem = moment().problem();
    const Network& network = problem.network();
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() +
                           parameterRowHeight * std::min(problem.parameterCount(), 7) + 2);
    showRow(formula_, !problem.hasNetwork());
    showRow(toFormula_, problem.hasNetwork());
    showRow(hidden_, network.depth() > 1);
    for (QWidget* field : std::initializer_list<QWidget*>{output_, initial_, layers_, biases_})
        showRow(field, problem.hasNetwork());
    const auto suits = [&](const LossDefinition* loss) {
        return problem.hasNetwork() && loss->suits(network.output());
    };
    showRow(loss_, std::ranges::count_if(lossDefinitions, suits) > 1);
    for (int index = 0; index < loss_->count(); ++index)
        loss_->setOffered(index, suits(lossDefinitions[index]));
    if (problem.formula())
        return formula_->showFormula(*problem.formula());
    const auto hidden = std::span(network.layers()).first(network.depth() - 1);
    const Activation first = network.layer(1).activation;
    const bool alike =
        std::ranges::all_of(hidden, [first](const Layer& layer) { return layer.activation == first; });
    hidden_->setCurrentIndex(alike ? static_cast<int>(first) : -1);
    output_->setCurrentIndex(static_cast<int>(network.output()));
    hidden_->setOffered(static_cast<int>(Activation::Softmax), false);
    output_->setOffered(static_cast<int>(Activation::Softmax), network.width(network.depth()) > 1);
    loss_->setCurrentIndex(static_cast<int>(problem.loss()));
    biases_->setChecked(std::ranges::all_of(network.layers(), &Layer::hasBias));
}

} // namespace downhill
