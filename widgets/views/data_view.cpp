#include "widgets/views/data_view.h"

#include "core/explain/markup.h"
#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "widgets/controls/layouts.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/views/curve_picture.h"
#include "widgets/views/region_picture.h"

#include <QAction>

namespace downhill {

Stance::Stance(const Moment& moment) : now(&moment.frame->parameters()) {
    const Frame& frame = *moment.frame;
    if (!goesRowByRow(frame.training.rule))
        return;
    if (moment.known().phase() && moment.known().update() && frame.next)
        before = std::exchange(now, &frame.next->after.parameters);
    else if (!moment.known().phase() && frame.trail.size() > 1)
        before = frame.trail[frame.trail.size() - 2].parameters.get();
}

DataView::DataView(Intents& intents)
    : View(intents),
      plot_(new Plot({layer(&DataPicture::drawUnder), layer(&DataPicture::drawRows),
                      [this](QPainter& painter, const PlotMap& map) { drawOver(painter, map); }},
                     this)),
      squares_(addSwitch("squares", tr("Squares"),
                         tr("Draw each miss as a square: the error is half their mean area"),
                         &Display::squares)) {
    column(this, {plot_});
}

const DataPicture* DataView::picture() const {
    static const CurvePicture curve;
    static const RegionPicture regions;
    if (!moment().frame || moment().problem().formula)
        return nullptr;
    return moment().problem().data->inputCount() == 1 ? static_cast<const DataPicture*>(&curve) : &regions;
}

Plot::Painter DataView::layer(void (DataPicture::*draw)(QPainter&, const PlotMap&, const Moment&) const) {
    return [this, draw](QPainter& painter, const PlotMap& map) {
        if (picture())
            (picture()->*draw)(painter, map, moment());
    };
}

void DataView::refresh(const Moment& before) {
    const bool newData = !before.frame || before.problem().data != moment().problem().data;
    if (!newData && before.frame == moment().frame &&
        before.display().squares == moment().display().squares && before.known() == moment().known())
        return;
    squares_->setVisible(picture() && moment().problem().data->inputCount() == 1 &&
                         moment().frame->training.rule != Rule::SlopeCorrection);
    setCaption(picture() && moment().known().error() ? picture()->caption(moment()) : QString());
    const auto [x, y] =
        picture()
            ? picture()->axes(moment(), std::clamp((width() - 70.0) / std::max(1, height() - 55), 0.3, 4.0))
            : std::pair<PlotAxis, PlotAxis>();
    plot_->redraw(x, y, newData);
}

void DataView::drawOver(QPainter& painter, const PlotMap& map) const {
    if (!picture())
        return drawEmptyNote(painter, map.area, tr("A formula has no data."));
    painter.save();
    painter.setClipRect(map.area);
    picture()->drawOver(painter, map, moment());
    painter.restore();
    markBatch(painter, map);
    drawRowReadout(painter, map);
}

/// Rings the rows that the next step will see, and more boldly the one that the arithmetic follows.
void DataView::markBatch(QPainter& painter, const PlotMap& map) const {
    constexpr int mostMarked = 100;
    const auto& next = moment().frame->next;
    if (!next)
        return;
    const auto ring = [&](int row, double radius, double width) {
        const QPointF place = picture()->placeOf(*moment().problem().data, row);
        painter.setPen(QPen(theme().ink, width));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(map(place.x(), place.y()), radius, radius);
    };
    if (next->batchSize > 1 && next->batchSize < moment().problem().rows() && next->batchSize <= mostMarked)
        for (const int row : next->rows)
            ring(row, 5.5, 1);
    if (moment().problem().rows() > 1 && (next->batchSize == 1 || moment().display().unit == Unit::Phase))
        ring(next->followedRow, 9, 2);
}

std::optional<int> DataView::rowUnderPointer() const {
    if (!pointer() || !picture())
        return std::nullopt;
    const PlotMap map = plot_->map();
    const std::vector<int>& rows = moment().frame->predictions.rows;
    const auto away = [&](int row) {
        const QPointF place = picture()->placeOf(*moment().problem().data, row);
        return QLineF(map(place.x(), place.y()), *pointer()).length();
    };
    const auto nearest = std::ranges::min_element(rows, {}, away);
    return away(*nearest) <= 10 ? std::optional(static_cast<int>(nearest - rows.begin())) : std::nullopt;
}

/// A click on a row of the batch has the arithmetic follow it.
void DataView::mousePressEvent(QMouseEvent*) {
    const auto under = rowUnderPointer();
    const FramePtr frame = moment().frame;
    if (!under || !frame->next)
        return;
    const int row = frame->predictions.rows[*under];
    const std::vector<int>& batch = frame->next->rows;
    const bool everyRow = frame->next->batchSize == frame->problem().rows();
    if (const auto found = std::ranges::find(batch, row); everyRow || found != batch.end())
        intents().changeDisplay([&](Display& display) {
            display.followed = everyRow ? row : static_cast<int>(found - batch.begin());
        });
}

void DataView::resizeEvent(QResizeEvent*) {
    if (moment().frame)
        refresh({});
}

void DataView::drawRowReadout(QPainter& painter, const PlotMap& map) const {
    const auto under = rowUnderPointer();
    if (!under)
        return;
    const Problem& problem = moment().problem();
    const Predictions& shown = moment().frame->predictions;
    const int row = shown.rows[*under];
    QStringList lines{tr("row %1").arg(countText(row + 1))};
    for (int k = 0; k < std::min(2, problem.data->inputCount()); ++k)
        lines << inputLabel(problem, k).simplified().left(24) + " = " +
                     shortText(problem.data->examples().inputs(k, row));
    for (int j = 0; j < std::min(3, problem.data->targetCount()); ++j)
        lines << plainText(targetSymbol(problem.network, j)) + " = " +
                     shortText(problem.data->targets()(j, row)) + ",  " +
                     plainText(outputSymbol(problem.network, problem.network.depth(), j)) + " = " +
                     (moment().known().activation(problem.network.depth())
                          ? numberText(shown.outputs(j, *under), moment().display().decimals)
                          : "?");
    drawReadout(painter, *pointer(), lines.join('\n'), map.area);
}

} // namespace downhill
