#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/views/data/data_picture.h"
#include "widgets/views/data/placement.h"

#include <QCoreApplication>

namespace downhill {
namespace {

QPolygonF fittedCurve(const Problem& problem, const Vector& theta, const PlotMap& map) {
    // Two to a pixel make a threshold's jump upright.
    const int count = isThreshold(problem.network().output()) ? 2 * qRound(map.area.width()) + 2 : 240;
    const Response response = respond(problem, theta, {.x = map.x.range, .columns = count, .rows = 1});
    QPolygonF points;
    for (int i = 0; i < count; ++i)
        points << map(map.x.at(i / (count - 1.0)), response.a.back()(0, i));
    return points;
}

class CurvePicture final : public DataPicture {
    Q_DECLARE_TR_FUNCTIONS(CurvePicture)

public:
    std::pair<PlotAxis, PlotAxis> axes(const Moment& moment, double) const override {
        const Problem& problem = moment.problem();
        Interval x = problem.data()->extent(0);
        Interval y = problem.data()->targetExtent(0);
        if (!problem.network().layer(1).hasBias || problem.rows() == 1) { // the line turns about the origin
            x = x.including(0);
            y = y.including(0);
        }
        // With room for the curve at the start, unless that would dwarf the rows.
        const Interval reasonable = roundedOutward(y).widened(problem.rows() < 5 ? 4 : 1);
        const Response atStart =
            respond(problem, moment.frame->plan->start, {.x = x, .columns = 2, .rows = 1});
        for (const double said : atStart.a.back().row(0))
            y = std::isfinite(said) ? y.including(std::clamp(said, reasonable.from, reasonable.to)) : y;
        return {inputAxis(problem, 0, roundedOutward(x).widened(0.06)),
                targetAxis(problem, roundedOutward(y).widened(problem.rows() < 5 ? 0.4 : 0.08))};
    }

    QString caption(const Moment& moment) const override {
        const Problem& problem = moment.problem();
        if (!problem.isClassifier() || problem.network().output() == Activation::Linear)
            return {};
        return scoreCaption(moment);
    }

    void explain(Plot& plot, const Moment& moment) const override {
        plot.setColourKey({});
        Legend legend = StepRings(moment).legend();
        if (moment.problem().hasTestRows())
            legend.push_back({tr("held out"), theme().muted, LegendEntry::HollowShape, 1});
        plot.setLegend(legend);
    }

    void drawUnder(QPainter& painter, const PlotMap& map, const Moment& moment) const override {
        constexpr std::size_t mostResiduals = 150;
        // Slope correction looks at one miss, and at no squares.
        if (moment.frame->training.rule == Rule::SlopeCorrection || hidesError(moment))
            return;
        const Predictions& shown = moment.frame->predictions;
        const std::size_t every = 1 + shown.rows.size() / mostResiduals;
        const double strength = std::clamp(1.6 * every / std::sqrt(shown.rows.size()), 0.25, 1.0);
        const auto placement = Placement::of(moment);
        painter.setClipRect(map.area);
        for (std::size_t i = 0; i < shown.rows.size(); i += every) {
            const QPointF row = placement->pixelOf(map, static_cast<int>(i));
            const QPointF said(row.x(), map(0, shown.outputs(0, static_cast<int>(i))).y());
            const QColor colour = said.y() < row.y() ? theme().positive : theme().negative;
            if (moment.display().squares && moment.problem().loss() == Loss::Quadratic) {
                const double side = std::abs(said.y() - row.y()) * (row.x() < map.area.center().x() ? 1 : -1);
                painter.fillRect(
                    (QRectF(row, QPointF(row.x() + side, said.y())).normalized() & map.area).toRect(),
                    withAlpha(colour, 0.16 * strength));
            }
            drawCurve(painter, {row, said}, withAlpha(colour, 0.4 + 0.6 * strength), 1.3);
        }
    }

    void drawRows(QPainter& painter, const PlotMap& map, const Moment& moment) const override {
        const auto placement = Placement::of(moment);
        const DrawnRows& rows = placement->rows();
        const double radius = rows.trainingCount() > 200 ? 2.2 : 3.8;
        const Marker trained(painter, 1, theme().muted, radius);
        const Marker heldOut(painter, 1, theme().muted, radius, true);
        for (int row = 0; row < rows.count(); ++row)
            (rows.isHeldOut(row) ? heldOut : trained).draw(painter, placement->pixelOf(map, row));
    }

    void drawOver(QPainter& painter, const PlotMap& map, const Moment& moment) const override {
        if (hidesPredictions(moment))
            return;
        const Stance stance(moment);
        if (stance.before)
            drawCurve(painter, fittedCurve(moment.problem(), *stance.before, map), theme().faint, 1.4);
        drawCurve(painter, fittedCurve(moment.problem(), *stance.now, map), theme().ink, 2);

        const auto& next = moment.frame->next;
        if (!next || moment.frame->training.rule != Rule::SlopeCorrection || hidesError(moment))
            return;
        const QPointF place(moment.problem().data()->examples().inputs(0, next->followedExample),
                            next->pass.y(0, 0));
        const double said = next->pass.a[1](0, 0);
        const QLineF miss(map(place.x(), said), map(place.x(), place.y()));
        drawArrow(painter, miss.p1(), miss.p2(), theme().gradient, 2.5, theme().card);
        drawTag(painter, miss.center() + QPointF(miss.x1() < map.area.center().x() ? 52 : -52, 0),
                "E = " + numberText(place.y() - said, moment.display().decimals), theme().gradient, map.area);
    }
};

} // namespace

const DataPicture& curvePicture() {
    static const CurvePicture picture;
    return picture;
}

} // namespace downhill
