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
        before.display().squares == moment().display().squares &&
        before.scene->position == moment().scene->position &&
        before.display().unit == moment().display().unit)
        return;
    squares_->setVisible(picture() && moment().problem().data->inputCount() == 1);
    setCaption(picture() ? picture()->caption(moment()) : QString());
    const auto [x, y] = picture() ? picture()->axes(moment()) : std::pair<PlotAxis, PlotAxis>();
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

void DataView::drawRowReadout(QPainter& painter, const PlotMap& map) const {
    if (!pointer())
        return;
    const Problem& problem = moment().problem();
    const Predictions& shown = moment().frame->predictions;
    const auto away = [&](int row) {
        const QPointF place = picture()->placeOf(*problem.data, row);
        return QLineF(map(place.x(), place.y()), *pointer()).length();
    };
    const auto nearest = std::ranges::min_element(shown.rows, {}, away);
    if (away(*nearest) > 10)
        return;
    QStringList lines{tr("row %1").arg(countText(*nearest + 1))};
    for (int k = 0; k < std::min(2, problem.data->inputCount()); ++k)
        lines << inputLabel(problem, k).simplified().left(24) + " = " +
                     shortText(problem.data->examples().inputs(k, *nearest));
    for (int j = 0; j < std::min(3, problem.data->targetCount()); ++j)
        lines << plainText(targetSymbol(problem.network, j)) + " = " +
                     shortText(problem.data->targets()(j, *nearest)) + ",  " +
                     plainText(outputSymbol(problem.network, problem.network.depth(), j)) + " = " +
                     numberText(shown.outputs(j, static_cast<int>(nearest - shown.rows.begin())),
                                moment().display().decimals);
    drawReadout(painter, *pointer(), lines.join('\n'), map.area);
}

} // namespace downhill
