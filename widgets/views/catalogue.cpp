#include "widgets/views/catalogue.h"

#include "widgets/views/activation_view.h"
#include "widgets/views/data_view.h"
#include "widgets/views/error_view.h"
#include "widgets/views/step_view.h"
#include "widgets/views/surface_view.h"
#include "widgets/views/top_view.h"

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
});

} // namespace

QString titleOf(ViewId id) {
    return QCoreApplication::translate("Views",
                                       catalogue[static_cast<std::size_t>(id) % catalogue.size()].title);
}

View* makeView(ViewId id, Intents& intents) {
    View* view = catalogue[static_cast<std::size_t>(id) % catalogue.size()].make(intents);
    view->setObjectName(nameOf(id));
    view->setAccessibleName(titleOf(id));
    return view;
}

} // namespace downhill
