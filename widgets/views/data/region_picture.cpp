#include "core/explain/symbols.h"
#include "widgets/theme.h"
#include "widgets/views/data/data_picture.h"
#include "widgets/views/data/row_marks.h"
#include "widgets/views/data/weight_vector.h"

#include <QCoreApplication>

namespace downhill {
namespace {

/// With two inputs, the shading behind a row says it.
bool ringsWrongRows(const Moment& moment) {
    return moment.problem().data()->ownInputCount() > 2;
}

class RegionPicture final : public DataPicture {
    Q_DECLARE_TR_FUNCTIONS(RegionPicture)

public:
    std::pair<PlotAxis, PlotAxis> axes(const Moment& moment, double aspect) const override {
        const Problem& problem = moment.problem();
        if (showsWeightVector(moment)) {
            const Region region = regionWithWeightVector(moment, aspect);
            return {inputAxis(problem, 0, region.x), inputAxis(problem, 1, region.y)};
        }
        const auto placement = Placement::of(moment);
        const RowPlane& plane = placement->plane();
        if (plane.kind != RowPlane::Values) {
            const bool ofPixels = problem.hasPictures();
            return {{rangeAround(spanOfRow(placement->places(), 0)),
                     ofPixels ? tr("one mix of the pixels") : tr("one mix of the inputs")},
                    {rangeAround(spanOfRow(placement->places(), 1)), tr("another mix")}};
        }
        const auto axis = [&](int input) {
            const Interval& extent = problem.data()->extent(input);
            const Interval range = extent.length() > 0 ? extent : roundedOutward(extent);
            return inputAxis(problem, input, range.widened(problem.rows() < 20 ? 0.25 : 0.05));
        };
        return {axis(plane.x), axis(plane.y)};
    }

    QString caption(const Moment& moment) const override {
        const Problem& problem = moment.problem();
        if (!problem.isClassifier())
            return tr("colour: %1").arg(targetLabel(problem, 0).simplified());
        return scoreCaption(moment);
    }

    void explain(Plot& plot, const Moment& moment) const override {
        explainColours(plot, moment, ringsWrongRows(moment), StepRings(moment).legend());
    }

    void drawUnder(QPainter& painter, const PlotMap& map, const Moment& moment) const override {
        drawShading(painter, map, moment, *Placement::of(moment));
    }

    void drawRows(QPainter& painter, const PlotMap& map, const Moment& moment) const override {
        drawPlacedRows(painter, map, moment, *Placement::of(moment));
    }

    void drawOver(QPainter& painter, const PlotMap& map, const Moment& moment) const override {
        const Problem& problem = moment.problem();
        const auto placement = Placement::of(moment);
        if (const Stance stance(moment); stance.before && problem.data()->ownInputCount() == 2 &&
                                         problem.data()->targetCount() == 1 && !hidesPredictions(moment))
            drawBorders(painter, map.area,
                        Regions(problem, planeOfInputs(problem, *stance.before, {0, 1}).answers,
                                {map.x.range, map.y.range}, 24),
                        mixed(theme().ink, theme().card, 0.7), 2);
        drawBoundary(painter, map, moment, *placement);
        drawRinged(painter, map, moment, *placement, ringsWrongRows(moment));
    }
};

} // namespace

const DataPicture& regionPicture() {
    static const RegionPicture picture;
    return picture;
}

} // namespace downhill
