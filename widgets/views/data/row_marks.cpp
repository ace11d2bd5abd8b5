#include "widgets/views/data/row_marks.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/support/noise.h"
#include "core/support/ticks.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/views/data/data_picture.h"

#include <QCoreApplication>

#include <map>

namespace downhill {
namespace {

struct RowText {
    Q_DECLARE_TR_FUNCTIONS(RowText)
};

constexpr double shadeStrength = 0.22;

QColor colourOfAmount(double share) {
    const QColor between = mixed(theme().faint, theme().muted, 0.3);
    return mixed(between, share > 0.5 ? theme().positive : theme().negative, std::abs(2 * share - 1));
}

Interval answerRange(const Problem& problem) {
    if (problem.isClassifier())
        return problem.classes();
    const Interval& targets = problem.data()->targetExtent(0);
    return targets.length() == 0 ? targets.including(0).including(1) : targets;
}

QPointF withinArea(const QRectF& area, const QPointF& share) {
    return area.topLeft() + QPointF(share.x() * area.width(), share.y() * area.height());
}

const Regions* regionsOn(const PlotMap& map, const Moment& moment, const Placement& placement) {
    return hidesPredictions(moment) ? nullptr : placement.regionsOver({map.x.range, map.y.range});
}

/// The colours behind the rows. One output is graded from vermillion through white to blue, unless it jumps.
class Shades {
public:
    explicit Shades(const Problem& problem)
        : data_(*problem.data()),
          range_(answerRange(problem)),
          isGraded_(!problem.isClassifier() ||
                    (!data_.isOneHot() &&
                     std::ranges::none_of(problem.network().layers(), isThreshold, &Layer::activation))) {
        for (int i = -half; i <= half; ++i)
            grades_[half + i] = mixed(theme().card, i > 0 ? theme().positive : theme().negative,
                                      shadeStrength * std::abs(i) / half)
                                    .rgb();
    }

    QColor of(int kind, double output) const {
        return isGraded_ ? QColor(gradeOf(output))
                         : mixed(theme().card, colourOfClass(data_, kind), shadeStrength);
    }

    void draw(QPainter& painter, const QRectF& area, const Regions& regions) const {
        if (drawsVectors(painter)) { // shapes that only touch would show their seams
            QImage image((3 * area.size()).toSize(), QImage::Format_RGB32);
            image.fill(theme().card);
            QPainter pixels(&image);
            draw(pixels, image.rect(), regions);
            pixels.end();
            return painter.drawImage(area, image);
        }
        if (isGraded_)
            drawGrades(painter, area, regions);
        painter.setPen(Qt::NoPen);
        for (const Regions::Patch& patch : regions.patches()) {
            if (isGraded_ &&
                patch.jump < 0.8 * range_.length()) // only a steep edge is smeared over the border
                continue;
            QPolygonF corners;
            for (const QPointF& corner : patch.corners)
                corners << withinArea(area, corner);
            painter.setBrush(of(patch.kind, patch.kind == ClassReader::none ? NAN : range_.at(patch.kind)));
            painter.drawPolygon(corners);
        }
    }

private:
    static constexpr int half = 32;

    QRgb gradeOf(double output) const {
        return grades_[std::isnan(output) ? half
                                          : qRound(2 * half * std::clamp(range_.shareOf(output), 0.0, 1.0))];
    }

    void drawGrades(QPainter& painter, const QRectF& area, const Regions& regions) const {
        const int side = regions.side();
        QImage image(side, side, QImage::Format_RGB32);
        std::ranges::transform(spanOfRow(regions.outputs(), 0), reinterpret_cast<QRgb*>(image.bits()),
                               [this](double output) { return gradeOf(output); });
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(area, image, QRectF(0.5, 0.5, side - 1, side - 1));
    }

    const Dataset& data_;
    Interval range_;
    bool isGraded_;
    std::array<QRgb, 2 * half + 1> grades_{};
};

/// Where the grid has missed the sliver that a row lies on, the row gets a spot of its own shade. That stops
/// short of the rows of other classes.
void drawMissedSpots(QPainter& painter, const PlotMap& map, const Moment& moment, const Placement& placement,
                     const Regions& regions, const Shades& shades) {
    const ClassReader read(moment.problem());
    const DrawnRows& rows = placement.rows();
    std::vector<int> said(rows.count());
    for (int row = 0; row < rows.count(); ++row)
        said[row] = read(rows.outputsOf(*moment.frame, row), 0);
    for (int row = 0; row < rows.count(); ++row) {
        if (regions.kindAt({placement.places()(0, row), placement.places()(1, row)}).value_or(said[row]) ==
            said[row])
            continue;
        const QPointF centre = placement.pixelOf(map, row);
        double radius = 7;
        for (int other = 0; other < rows.count(); ++other)
            if (said[other] != said[row])
                radius = std::min(radius, QLineF(centre, placement.pixelOf(map, other)).length() / 2);
        drawDisc(painter, centre, radius, shades.of(said[row], rows.outputsOf(*moment.frame, row)(0, 0)));
    }
}

/// The markers of one plot, each made when it is first needed.
class RowMarkers {
public:
    RowMarkers(QPainter& painter, const PlotMap& map, const Moment& moment, const Placement& placement)
        : painter_(painter),
          map_(map),
          data_(*moment.problem().data()),
          placement_(placement),
          range_(answerRange(moment.problem())) {
        const int count = placement.rows().trainingCount();
        radius_ = (count < 20 ? 5 : (count > 300 ? 2.1 : 3)) *
                  std::clamp(map.area.height() / (count <= 150 ? 260 : 320), 1.0, 1.4);
    }

    double radius() const { return radius_; }

    void draw(int row) {
        constexpr double amountShades = 12;
        const int example = placement_.rows().examples()[row];
        const bool heldOut = placement_.rows().isHeldOut(row);
        const int kind = data_.hasClasses()
                             ? classDrawn(data_, example)
                             : qRound(range_.shareOf(data_.examples().targets(0, example)) * amountShades);
        const QColor colour =
            data_.hasClasses() ? colourOfClass(data_, kind) : colourOfAmount(kind / amountShades);
        markers_
            .try_emplace({kind, heldOut}, painter_, data_.hasClasses() ? kind : 1, colour, radius_, heldOut)
            .first->second.draw(painter_, placement_.pixelOf(map_, row));
    }

private:
    QPainter& painter_;
    const PlotMap& map_;
    const Dataset& data_;
    const Placement& placement_;
    Interval range_;
    double radius_;
    std::map<std::pair<int, bool>, Marker> markers_;
};

} // namespace

QColor colourOfClass(const Dataset& data, int kind) {
    return kind == ClassReader::none ? theme().card : theme().ofClass(kind, std::max(2, data.classCount()));
}

void drawShading(QPainter& painter, const PlotMap& map, const Moment& moment, const Placement& placement) {
    const Regions* regions = regionsOn(map, moment, placement);
    if (!regions)
        return;
    const Shades shades(moment.problem());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    shades.draw(painter, map.area.toRect(), *regions);
    painter.restore();
    if (moment.problem().isClassifier() && moment.frame->predictions.count > 0 && // else they are withheld
        Stance(moment).now == &moment.frame->parameters())
        drawMissedSpots(painter, map, moment, placement, *regions, shades);
}

void drawBorders(QPainter& painter, const QRectF& area, const Regions& regions, const QColor& colour,
                 double width) {
    for (const QLineF& border : regions.borders())
        drawCurve(painter, {withinArea(area, border.p1()), withinArea(area, border.p2())}, colour, width);
}

void drawBoundary(QPainter& painter, const PlotMap& map, const Moment& moment, const Placement& placement) {
    if (const Regions* regions = regionsOn(map, moment, placement))
        drawBorders(painter, map.area, *regions, theme().ink,
                    moment.problem().data()->classCount() > 2 ? 1.4 : 2);
}

void drawPlacedRows(QPainter& painter, const PlotMap& map, const Moment& moment, const Placement& placement) {
    RowMarkers markers(painter, map, moment, placement);
    for (int row = 0; row < placement.rows().count(); ++row)
        markers.draw(row);
}

void drawRinged(QPainter& painter, const PlotMap& map, const Moment& moment, const Placement& placement,
                bool wrongOnes) {
    const Problem& problem = moment.problem();
    const auto cell = chosenCell(moment);
    if ((!cell && !wrongOnes) || !problem.isClassifier() || moment.frame->predictions.count == 0)
        return;
    if (cell)
        painter.fillRect(map.area.adjusted(1, 0, 0, 0), withAlpha(theme().card, 0.6));
    const DrawnRows& rows = placement.rows();
    const Matrix& targets = problem.data()->examples().targets;
    const Scorer scorer(problem);
    std::vector<int> ringed;
    for (int row = 0; row < rows.count(); ++row) {
        const Outputs outputs = rows.outputsOf(*moment.frame, row);
        const Outputs wanted = targets.middleCols(rows.examples()[row], 1);
        if (cell ? cell == ConfusionCell{classOf(wanted, 0), classOf(outputs, 0, problem.classes().at(0.5)),
                                         rows.isHeldOut(row)}
                 : !scorer.isRight(outputs, wanted, 0))
            ringed.push_back(row);
    }
    RowMarkers markers(painter, map, moment, placement);
    const double radius = 1.35 * markers.radius() + 2.5;
    for (const int row : cell ? ringed : std::vector<int>())
        markers.draw(row);
    // A hairline is many times faster, and many rings must not hide the rows.
    painter.setPen(ringed.size() > 60 ? QPen(withAlpha(theme().ink, 0.4), 0) : QPen(theme().ink, 1.2));
    painter.setBrush(Qt::NoBrush);
    for (const int row : ringed)
        painter.drawEllipse(placement.pixelOf(map, row), radius, radius);
}

Legend legendOfClasses(const Problem& problem) {
    const Dataset& data = *problem.data();
    Legend legend;
    for (int kind = 0; data.hasClasses() && kind < std::max(2, data.classCount()); ++kind)
        legend.push_back(
            {(data.classCount() > 0 ? classLabel(problem, kind)
                                    : targetLabel(problem, 0) + " = " +
                                          targetText(problem.classes().at(kind), problem.classes()))
                 .simplified(),
             colourOfClass(data, kind), LegendEntry::Shape, kind});
    return legend;
}

void explainColours(Plot& plot, const Moment& moment, bool ringsWrongOnes, const Legend& more) {
    const Problem& problem = moment.problem();
    const Dataset& data = *problem.data();
    Legend legend = legendOfClasses(problem);
    if (data.test())
        legend.push_back({RowText::tr("held out"), theme().muted, LegendEntry::HollowShape, 1});
    if (ringsWrongOnes && data.hasClasses())
        legend.push_back(
            {chosenCell(moment) ? RowText::tr("in the chosen cell") : RowText::tr("wrong answer"),
             theme().ink, LegendEntry::RingedDot});
    legend.insert(legend.end(), more.begin(), more.end());
    plot.setLegend(legend);

    if (data.hasClasses())
        return plot.setColourKey({});
    const Interval range = answerRange(problem);
    std::vector<ColourKey::Tick> ticks;
    for (const double tick : roundTicks(range, 5))
        ticks.push_back({range.shareOf(tick), shortText(tick)});
    plot.setColourKey({plainText(targetSymbol(problem.network(), 0)), colourOfAmount, std::move(ticks)});
}

QString describeRow(const Moment& moment, int row) {
    const Problem& problem = moment.problem();
    const Dataset& data = *problem.data();
    const Examples& examples = data.examples();
    const auto placement = Placement::of(moment);
    const int example = placement->rows().examples()[row];
    const Outputs outputs = placement->rows().outputsOf(*moment.frame, row);
    const auto nameOfClass = [&](int kind) { return classLabel(problem, kind).simplified().left(24); };

    QStringList lines{
        (placement->rows().isHeldOut(row) ? RowText::tr("row %1, held out") : RowText::tr("row %1"))
            .arg(countText(example + 1))};
    if (data.classCount() > 0 && !examples.classNames.isEmpty()) {
        const int kind = classDrawn(data, example);
        const int said = moment.frame->predictions.count > 0 ? ClassReader(problem)(outputs, 0) : kind;
        lines << (said == kind || said == ClassReader::none
                      ? nameOfClass(kind)
                      : RowText::tr("%1, taken for %2").arg(nameOfClass(kind), nameOfClass(said)));
    }
    if (const RowPlane& plane = placement->plane(); plane.kind == RowPlane::Values)
        for (const int k : {plane.x, plane.y})
            if (k < data.ownInputCount())
                lines << inputLabel(problem, k).simplified().left(24) + " = " +
                             shortText(examples.inputs(k, example));
    const int last = problem.network().depth();
    const bool isChance = givesProbabilities(problem.network().output()); // no sum that cancels
    // Of many classes, it is the row's own that matters.
    const bool hasMany = data.classCount() > 3;
    const int first = hasMany ? classDrawn(data, example) : 0;
    for (int j = first; j < first + (hasMany ? 1 : std::min(3, data.targetCount())); ++j)
        lines << plainText(targetSymbol(problem.network(), j)) + " = " +
                     shortText(examples.targets(j, example)) + ",  " +
                     plainText(outputSymbol(problem.network(), last, j)) + " = " +
                     numberText(unlessNoise(outputs(j, 0), isChance ? 0 : data.targetExtent(j).length()),
                                moment.display().decimals);
    return lines.join('\n');
}

} // namespace downhill
