#include "widgets/views/catalogue.h"

#include "widgets/data/data_view.h"
#include "widgets/data/table_view.h"
#include "widgets/network/network_view.h"
#include "widgets/views/activation_view.h"
#include "widgets/views/chain_view.h"
#include "widgets/views/check_view.h"
#include "widgets/views/code_view.h"
#include "widgets/views/equations_view.h"
#include "widgets/views/error_view.h"
#include "widgets/views/layers_view.h"
#include "widgets/views/matrix_view.h"
#include "widgets/views/mistakes_view.h"
#include "widgets/views/race_view.h"
#include "widgets/views/score_view.h"
#include "widgets/views/step_view.h"
#include "widgets/views/steps_view.h"
#include "widgets/views/surface_view.h"
#include "widgets/views/top_view.h"
#include "widgets/views/weight_view.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct CatalogueEntry {
    const char* title;
    View* (*make)(Intents&);
};

template <class Kind>
View* create(Intents& intents) {
    return new Kind(intents);
}

/// In the order of ViewId.
constexpr auto catalogue = std::to_array<CatalogueEntry>({
    {QT_TRANSLATE_NOOP("Views", "Error surface"), create<SurfaceView>},
    {QT_TRANSLATE_NOOP("Views", "From above"), create<TopView>},
    {QT_TRANSLATE_NOOP("Views", "Activation"), create<ActivationView>},
    {QT_TRANSLATE_NOOP("Views", "Data"), create<DataView>},
    {QT_TRANSLATE_NOOP("Views", "Error by step"), create<ErrorView>},
    {QT_TRANSLATE_NOOP("Views", "This step"), create<StepView>},
    {QT_TRANSLATE_NOOP("Views", "Network"), create<NetworkView>},
    {QT_TRANSLATE_NOOP("Views", "Equations"), create<EquationsView>},
    {QT_TRANSLATE_NOOP("Views", "One weight"), create<WeightView>},
    {QT_TRANSLATE_NOOP("Views", "Chain rule"), create<ChainView>},
    {QT_TRANSLATE_NOOP("Views", "Gradient check"), create<CheckView>},
    {QT_TRANSLATE_NOOP("Views", "Code"), create<CodeView>},
    {QT_TRANSLATE_NOOP("Views", "Matrices"), create<MatrixView>},
    {QT_TRANSLATE_NOOP("Views", "Steps so far"), create<StepsView>},
    {QT_TRANSLATE_NOOP("Views", "Mistakes"), create<MistakesView>},
    {QT_TRANSLATE_NOOP("Views", "Runs compared"), create<RaceView>},
    {QT_TRANSLATE_NOOP("Views", "Accuracy"), create<ScoreView>},
    {QT_TRANSLATE_NOOP("Views", "Gradient by layer"), create<LayersView>},
    {QT_TRANSLATE_NOOP("Views", "Table"), create<TableView>},
});
static_assert(catalogue.size() == Names<ViewId>::all.size());

} // namespace

QString titleOf(ViewId id) {
    return QCoreApplication::translate("Views", catalogue[static_cast<std::size_t>(id)].title);
}

View* makeView(ViewId id, Intents& intents) {
    View* view = catalogue[static_cast<std::size_t>(id)].make(intents);
    view->setObjectName(nameOf(id));
    view->setAccessibleName(titleOf(id));
    return view;
}

} // namespace downhill
