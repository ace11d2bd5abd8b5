#include "widgets/sidebar/compare_section.h"

#include "core/scene/races.h"
#include "widgets/controls/layouts.h"

#include <QPushButton>

namespace downhill {

CompareSection::CompareSection(Intents& intents) : Section(intents, "compare", tr("Compare")) {}

QString CompareSection::summary() const {
    const auto runs = moment().standings.size();
    return runs == 1 ? tr("No pinned runs") : tr("Runs: %1").arg(runs);
}

QWidget* CompareSection::addEdit(const QString& id, const QString& text, const Intents::Edit& change) {
    return add({}, pushButton(id, text, [this, text, change] { intents().edit(text, change); }));
}

void CompareSection::build() {
    const auto race = [](Contest contest) { return [contest](Scene& scene) { startRace(scene, contest); }; };
    pin_ = addEdit("pinThisRun", tr("Pin this run"), pinRun);
    pin_->setToolTip(tr("Keep a copy of the run, then change anything and compare (P)"));
    addEdit("raceRates", tr("Race three rates"), race(Contest::Rates));
    batches_ = addEdit("raceBatches", tr("Race batch sizes"), race(Contest::Batches));
    optimisers_ = addEdit("raceOptimisers", tr("Race the optimisers"), race(Contest::Optimisers));
    clear_ = addEdit("clearRuns", tr("Remove the other runs"), [](Scene& scene) { scene.pinned.clear(); });
}

void CompareSection::fill(const Moment&) {
    const bool descends = !goesRowByRow(moment().training().rule);
    pin_->setEnabled(moment().scene->pinned.size() < Scene::mostPinned);
    showRow(batches_, descends && moment().problem().rows() > 1);
    showRow(optimisers_, descends);
    showRow(clear_, !moment().scene->pinned.empty());
}

} // namespace downhill
