#include "app/export/figure_keys.h"

#include "core/explain/symbols.h"
#include "widgets/theme.h"
#include "widgets/views/data/row_marks.h"
#include "widgets/views/ground/contour_values.h"
#include "widgets/views/ground/surface_view.h"
#include "widgets/views/network/neuron_maps.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct FigureKeys {
    Q_DECLARE_TR_FUNCTIONS(FigureKeys)
};

/// The neurons' maps have the same two colours as the wires, and so need words of their own.
Legend legendOfNetwork(const Moment& moment, bool mayHaveMaps) {
    if (!moment.problem().hasNetwork())
        return {};
    Legend legend{{FigureKeys::tr("positive weight"), theme().positive},
                  {FigureKeys::tr("negative weight"), theme().negative}};
    if (mayHaveMaps && moment.display().neuronMaps && NeuronMaps::wouldHelp(moment))
        legend.insert(legend.end(), {{FigureKeys::tr("high signal"), theme().positive, LegendEntry::Patch},
                                     {FigureKeys::tr("low signal"), theme().negative, LegendEntry::Patch}});
    return legend;
}

LegendEntry entryOfStepsAhead() {
    return {FigureKeys::tr("steps to come"), theme().faint, LegendEntry::Dashes};
}

Legend legendOfGround(const GroundView& view) {
    Legend legend;
    if (!view.relief())
        return legend;
    const Moment& moment = view.moment();
    const bool hasRun = moment.frame->furthest > 0; // so at a film's first frame too
    if (hasRun && view.tracks().runs.front().hasStart)
        legend.push_back({FigureKeys::tr("start"), theme().accent, LegendEntry::HollowShape, 1});
    if (hasRun && moment.standings.size() == 1) // those of a race are named where they end
        legend.push_back({FigureKeys::tr("steps taken"), theme().accent});
    if (moment.standings.size() == 1)
        legend.push_back({FigureKeys::tr("now"), theme().accent, LegendEntry::Dot});
    if (!view.tracks().ahead.stretches.empty())
        legend.push_back(entryOfStepsAhead());
    return legend;
}

Legend legendOfActivation(const Moment& moment) {
    if (!moment.problem().hasNetwork() || moment.display().allActivations)
        return {};
    if (moment.problem().data()->hasClasses())
        return legendOfClasses(moment.problem());
    return {{FigureKeys::tr("training rows"), theme().muted, LegendEntry::Shape, 1}};
}

Legend legendOfData(const Moment& moment) {
    const Problem& problem = moment.problem();
    if (!problem.data())
        return {};
    if (problem.data()->ownInputCount() != 1)
        return problem.isClassifier() && Placement::of(moment)->plane().answers
                   ? Legend{{FigureKeys::tr("decision boundary"), theme().ink}}
                   : Legend();
    Legend legend{{FigureKeys::tr("training rows"), theme().muted, LegendEntry::Shape, 1},
                  {FigureKeys::tr("the network's answer"), theme().ink}};
    if (moment.frame->training.rule != Rule::SlopeCorrection)
        legend.insert(legend.end(), {{FigureKeys::tr("too high"), theme().positive},
                                     {FigureKeys::tr("too low"), theme().negative}});
    return legend;
}

} // namespace

Legend figureLegendOf(ViewId id, const View& view) {
    const Moment& moment = view.moment();
    switch (id) {
    case ViewId::Surface:
    case ViewId::Top: return legendOfGround(static_cast<const GroundView&>(view));
    case ViewId::Data: return legendOfData(moment);
    case ViewId::Error: return moment.frame->ahead ? Legend{entryOfStepsAhead()} : Legend();
    case ViewId::Activation: return legendOfActivation(moment);
    case ViewId::Network:
    case ViewId::Answer: return legendOfNetwork(moment, id == ViewId::Network);
    case ViewId::Why:
        return moment.problem().hasPictures()
                   ? Legend{{FigureKeys::tr("positive"), theme().positive, LegendEntry::Patch},
                            {FigureKeys::tr("negative"), theme().negative, LegendEntry::Patch}}
                   : Legend();
    case ViewId::Gates:
        return {{FigureKeys::tr("value"), theme().ink, LegendEntry::Patch},
                {FigureKeys::tr("gradient"), theme().gradient, LegendEntry::Patch}};
    default: return {};
    }
}

ColourKey figureKeyOf(const View& view) {
    const auto* surface = qobject_cast<const SurfaceView*>(&view);
    if (!surface || !surface->relief() || view.moment().landscape.basins)
        return {};
    return heightKey(*surface->relief(), plainText(ownSymbol(view.moment().problem(), {Symbol::Error})) +
                                             (surface->relief()->terrain().sampled ? " ≈" : ""));
}

} // namespace downhill
