#include "widgets/sidebar/data_section.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/scene/edits.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/layouts.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>

namespace downhill {

DataSection::DataSection(Intents& intents, QAction* open)
    : Section(intents, "data", tr("Data")), open_(open) {}

QString DataSection::summary() const {
    const Problem& problem = moment().problem();
    if (problem.formula)
        return tr("None: a formula");
    const QString& name = problem.data->examples().name;
    return name.isEmpty() ? tr("Rows: %1").arg(countText(problem.rows())) : name.simplified();
}

void DataSection::build() {
    description_ = add({}, captionLabel());
    description_->setWordWrap(true);
    description_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scaling_ = add(tr("Scaling"),
                   new Choice("scaling", tr("Scaling"),
                              {tr("none"), tr("mean 0, spread 1"), tr("from 0 to 1")}, [this](int index) {
                                  intents().edit(tr("Change the scaling"), [index](Scene& scene) {
                                      if (const DatasetPtr& data = scene.plan.problem.data;
                                          data && data->scaling() != static_cast<Scaling>(index))
                                          setData(scene, std::make_shared<const Dataset>(
                                                             data->examples(), static_cast<Scaling>(index)));
                                  });
                              }));
    add({}, pushButton("openTable", tr("Open a table…"), [this] { open_->trigger(); }));
}

void DataSection::fill(const Moment& before) {
    const Problem& problem = moment().problem();
    if (before.frame && before.problem().data == problem.data)
        return;
    showRow(scaling_, !problem.formula);
    showRow(description_, !problem.formula);
    if (problem.formula)
        return;
    const auto listed = [&](int count, auto label) {
        constexpr int mostListed = 6;
        QStringList names;
        for (int index = 0; index < std::min(count, mostListed); ++index)
            names << label(problem, index).simplified().left(28);
        return names.join(", ") + (count > mostListed ? ", …" : "");
    };
    description_->setText(tr("Rows: %1\nInputs: %2\nTargets: %3")
                              .arg(countText(problem.rows()), listed(problem.data->inputCount(), inputLabel),
                                   listed(problem.data->targetCount(), targetLabel)));
    scaling_->setCurrentIndex(static_cast<int>(problem.data->scaling()));
}

} // namespace downhill
