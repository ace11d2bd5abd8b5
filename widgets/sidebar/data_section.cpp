#include "widgets/sidebar/data_section.h"

#include "core/data/generators.h"
#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/scene/edits.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/labelled_slider.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/number_field.h"
#include "widgets/sidebar/column_list.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace downhill {

DataSection::DataSection(Intents& intents, QAction* choose, QAction* open)
    : Section(intents, "data", tr("Data")), choose_(choose), open_(open) {}

QString DataSection::summary() const {
    const Problem& problem = moment().problem();
    if (!problem.data())
        return tr("None: a formula");
    const Examples& examples = problem.data()->examples();
    if (examples.picture)
        return tr("Pictures: %1").arg(countText(examples.count()));
    // The name of a table is the scene's title too, just above.
    if (!examples.recipe && examples.name == moment().scene->title && !examples.targetNames.isEmpty())
        return tr("Target: %1")
            .arg((examples.classColumn.isEmpty() ? examples.targetNames.join("; ") : examples.classColumn)
                     .simplified());
    return examples.name.isEmpty() ? tr("Rows: %1").arg(countText(examples.count()))
                                   : examples.name.simplified();
}

void DataSection::editRecipe(const std::function<void(Recipe&)>& change) {
    intents().edit(tr("Change the generated data"), [&change](Scene& scene) {
        if (auto recipe =
                scene.plan.problem.data() ? scene.plan.problem.data()->examples().recipe : std::nullopt) {
            change(*recipe);
            Examples examples = generate(*recipe);
            for (const auto names : {&Examples::inputNames, &Examples::targetNames, &Examples::classNames})
                examples.*names = scene.plan.problem.data()->examples().*names;
            setExamples(scene, std::move(examples));
        }
    });
}

void DataSection::editPreparation(const QString& label, const std::function<void(Preparation&)>& change) {
    intents().edit(label, [&change](Scene& scene) {
        if (!scene.plan.problem.data())
            return;
        Preparation preparation = scene.plan.problem.data()->preparation();
        change(preparation);
        setPreparation(scene, preparation);
    });
}

void DataSection::build() {
    add({}, pushButton("shape", choose_->text(), [this] { choose_->trigger(); }));
    buildRecipe();
    description_ = add({}, wrappingCaption({}));
    description_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    editColumns_ = add({}, pushButton("editColumns", tr("Edit inputs and outputs"), [this] { fill({}); }));
    editColumns_->setCheckable(true);
    for (const ColumnGroup kind : {ColumnGroup::Input, ColumnGroup::Output, ColumnGroup::Class})
        columns_.push_back(add({}, new ColumnList(intents(), kind)));
    buildPreparation();
    add({}, pushButton("openTable", tr("Open a table…"), [this] { open_->trigger(); }));
}

void DataSection::buildRecipe() {
    count_ = new NumberField("count", tr("Rows"), {{1, Recipe::mostRows}, true}, [this](double count) {
        editRecipe([count](Recipe& recipe) { recipe.count = static_cast<int>(count); });
    });
    seed_ = new NumberField("dataSeed", tr("Seed"), {{0, 0xFFFFFFFF}, true}, [this](double seed) {
        editRecipe([seed](Recipe& recipe) { recipe.seed = static_cast<std::uint32_t>(seed); });
    });
    countAndSeed_ = add({}, rowOf({captionLabel(tr("Rows")), count_, captionLabel(tr("Seed")), seed_}, 6));
    const auto addAmount = [this](const QString& id, const QString& name, double most,
                                  double Recipe::*amount) {
        amounts_.emplace_back(
            add({}, new LabelledSlider(id, name, {{0, most}, false, 0.01}, intents(),
                                       [this, amount](double value) {
                                           editRecipe([=](Recipe& recipe) { recipe.*amount = value; });
                                       })),
            amount);
    };
    addAmount("noise", tr("Noise"), 1, &Recipe::noise);
    addAmount("separation", tr("Separation"), 2, &Recipe::separation);
    addAmount("flipped", tr("Wrong labels"), 0.5, &Recipe::flipped);
}

void DataSection::buildPreparation() {
    scaling_ = add(tr("Scaling"), new Choice("scaling", tr("Scaling"), scalingTitles(), [this](int index) {
                       editPreparation(tr("Change the scaling"), [index](Preparation& preparation) {
                           preparation.scaling = static_cast<Scaling>(index);
                       });
                   }));
    testShare_ = add({}, new LabelledSlider("testShare", tr("Held out"), {{0, 0.9}, false, 0.05}, intents(),
                                            [this](double share) { intents().holdOut(share); }));
    testShare_->setToolTip(tr("The share of the rows that training never sees, to test the network on"));
    auto* derived = new QMenu(tr("More inputs") + " ▾", this);
    derived->setObjectName("derivedMenu");
    connect(derived, &QMenu::aboutToShow, this, [this, derived] { listDerivedInputs(*derived); });
    derived_ = derived->menuAction();
    QToolButton* more = buttonFor(derived_);
    derived_->setToolTip(tr("Squares, products and sines of the inputs let a small network draw curves"));
    tools_ = add({}, rowOf({more, pushButton("showTable", tr("Edit rows"),
                                             [this] { intents().showView(*moment().scene, ViewId::Table); })},
                           6));
}

void DataSection::listDerivedInputs(QMenu& menu) {
    menu.clear();
    const DatasetPtr data = moment().problem().data();
    const int own = data->ownInputCount();
    std::vector<Derived> offered = data->preparation().derived;
    const int count = std::min(own, 5);
    for (const auto kind : {Derived::Product, Derived::Sine})
        for (int first = 0; first < count; ++first)
            for (int second = first; second < (kind == Derived::Sine ? first + 1 : count); ++second)
                if (const Derived input{kind, first, second}; std::ranges::count(offered, input) == 0)
                    offered.push_back(input);
    for (const Derived& input : offered) {
        QString text = plainText(derivedSymbol(input, own));
        if (const QStringList& names = data->examples().inputNames; !names.isEmpty()) {
            const auto name = [&](int index) { return asButtonText(names[index].left(24)); };
            text += "    " + name(input.first) +
                    (input.kind == Derived::Sine ? QString() : " × " + name(input.second));
        }
        QAction* action = menu.addAction(text, this, [this, input] {
            editPreparation(tr("Add or remove an input"), [&input](Preparation& preparation) {
                if (std::erase(preparation.derived, input) == 0)
                    preparation.derived.push_back(input);
            });
        });
        action->setCheckable(true);
        action->setChecked(std::ranges::count(data->preparation().derived, input) > 0);
    }
}

void DataSection::fillRecipe(const std::optional<Recipe>& recipe) {
    showRow(countAndSeed_, recipe.has_value());
    for (const auto& [slider, amount] : amounts_) {
        showRow(slider, recipe && (amount == &Recipe::noise || hasClasses(recipe->shape)));
        slider->setValue(recipe.value_or(Recipe{}).*amount);
    }
    count_->showValue(recipe.value_or(Recipe{}).count);
    seed_->showValue(recipe.value_or(Recipe{}).seed);
}

QString DataSection::description() const {
    const Problem& problem = moment().problem();
    const auto listed = [&](int count, auto label) {
        constexpr int mostListed = 12;
        QStringList names;
        for (int index = 0; index < std::min(count, mostListed); ++index)
            names << label(problem, index).simplified().left(28);
        return names.join("; ") + (count > mostListed ? "; …" : "");
    };
    const QString targets = listed(problem.data()->targetCount(), targetLabel);
    const QString column = problem.data()->examples().classColumn.simplified().left(28);
    const auto& picture = problem.data()->examples().picture;
    return tr("Training rows: %1\nInputs: %2\nTargets: %3")
        .arg(countText(problem.rows()),
             picture ? tr("%1×%2 pixels").arg(picture->width).arg(picture->height)
                     : listed(problem.data()->inputCount(), inputLabel),
             column.isEmpty() ? targets : column + " (" + targets + ')');
}

void DataSection::fill(const Moment& before) {
    const DatasetPtr& data = moment().problem().data();
    if (before.frame && before.problem().data() == data)
        return;
    fillRecipe(data ? data->examples().recipe : std::nullopt);
    for (QWidget* field : std::initializer_list<QWidget*>{scaling_, editColumns_, testShare_, tools_})
        showRow(field, data != nullptr);
    showRow(description_, data && !editColumns_->isChecked());
    for (ColumnList* list : columns_)
        showRow(list, data && editColumns_->isChecked() && list->present(moment().problem()));
    if (!data)
        return;
    description_->setText(description());
    derived_->setEnabled(!data->examples().picture);
    scaling_->setCurrentIndex(static_cast<int>(data->scaling()));
    testShare_->setValue(data->preparation().testShare,
                         shortText(100 * data->preparation().testShare, 3) + '%');
}

} // namespace downhill
