#include "widgets/views/plot.h"

#include "core/explain/numbers.h"
#include "core/explain/short_names.h"
#include "core/support/ticks.h"
#include "widgets/drawing.h"
#include "widgets/figure_mode.h"
#include "widgets/theme.h"
#include "widgets/typesetting/typesetter.h"
#include "widgets/views/plot_zoom.h"
#include "widgets/views/view.h"

#include <qcustomplot.h>

namespace downhill {
namespace {

/// Round ticks, as many as there is room for, written as everywhere else.
class RoundTicker final : public QCPAxisTicker {
public:
    RoundTicker(const PlotAxis& axis, const QWidget& plot, const QSize& spare, bool horizontal)
        : axis_(axis), plot_(plot), spare_(spare), horizontal_(horizontal) {}

    void generate(const QCPRange&, const QLocale&, QChar, int, QVector<double>& ticks,
                  QVector<double>* subTicks, QVector<QString>* labels) override {
        const QSize used = plot_.size() - 2 * spare_;
        const int room = horizontal_ ? used.width() - 60 : used.height() - 40;
        std::vector<double> values = choose(std::clamp(room / (horizontal_ ? 40 : 30), 2, 10));
        if (horizontal_ && !values.empty()) {
            const QFontMetrics metrics(textFont(12));
            int widest = 0;
            for (const double value : values)
                widest = std::max(widest, metrics.horizontalAdvance(labelOf(value)));
            const int most = std::clamp(room / std::max(40, widest + 14), 2, 10);
            values = choose(most);
            if (widest > 40 && std::ssize(values) > most) // the round ones are too many, and would overlap
                for (std::size_t i = 1; i < values.size(); ++i)
                    values.erase(values.begin() + static_cast<std::ptrdiff_t>(i));
        }
        ticks = {values.begin(), values.end()};
        if (subTicks)
            subTicks->clear();
        if (labels) {
            labels->clear();
            std::ranges::transform(values, std::back_inserter(*labels), labelOf);
        }
    }

private:
    static QString labelOf(double value) { return shortText(value, 10); }

    std::vector<double> choose(int most) const {
        if (!axis_.hasNumbers)
            return {};
        if (axis_.logarithmic)
            return logarithmicTicks(axis_.range, most);
        std::vector<double> values = roundTicks(axis_.range, most);
        if (values.size() < 2)
            values = roundTicks(axis_.range, 2 * most);
        if (axis_.wholeNumbers)
            std::erase_if(values, [](double value) { return value != std::round(value); });
        return values;
    }

    const PlotAxis& axis_;
    const QWidget& plot_;
    const QSize& spare_;
    bool horizontal_;
};

class PaintedLayer final : public QCPLayerable {
public:
    PaintedLayer(QCustomPlot* plot, const QString& layer, const Plot& owner, Plot::Painter paint)
        : QCPLayerable(plot, layer), owner_(owner), paint_(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setRenderHint(QPainter::Antialiasing);
    }

    /// A little wider than the axes, so that a marker on an edge stays whole.
    QRect clipRect() const override { return mParentPlot->axisRect()->rect().adjusted(-7, -7, 7, 7); }

    void draw(QCPPainter* painter) override {
        if (paint_ && !owner_.map().area.isEmpty())
            paint_(*painter, owner_.map());
    }

private:
    const Plot& owner_;
    Plot::Painter paint_;
};

constexpr MathStyle axisSymbolStyle{17};

/// A symbol reads better upright than turned on its side, as a name has to be.
bool isUpright(const PlotAxis& axis) {
    return !axis.label.isEmpty() && axis.label.size() <= 6 &&
           axis.label.count(QRegularExpression("[a-zа-я]")) <= 1;
}

void bringWithinReach(PlotAxis& axis) {
    const double least = axis.logarithmic ? 1 / largestOnAxis : -largestOnAxis;
    axis.range = {std::clamp(axis.range.from, least, largestOnAxis / 10),
                  std::clamp(axis.range.to, least, largestOnAxis)};
    if (!(axis.range.length() > 1e-270))
        axis.range = axis.logarithmic ? Interval{0.1, 1} : Interval{0, 1};
}

} // namespace

/// On screen the layers are copied from buffers, which are drawn once however many changes a frame brings. A
/// picture gets them drawn afresh, as vectors if it takes those.
class PlotCanvas final : public QCustomPlot {
public:
    enum Stale { Nothing, OverLayer, MovingLayers, Everything };

    using QCustomPlot::QCustomPlot;
    using QCustomPlot::updateLayout;

    void drawSoon(Stale stale) {
        if (std::exchange(stale_, std::max(stale_, stale)) == Nothing) // it comes before the paint event
            QCoreApplication::postEvent(this, new QEvent(QEvent::User));
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        if (!PictureMode::holdsFor(*this)) {
            catchUp();
            return QCustomPlot::paintEvent(event);
        }
        QCPPainter painter(this);
        painter.setMode(QCPPainter::pmNoCaching);
        painter.setMode(QCPPainter::pmVectorized);
        painter.fillRect(rect(), theme().card);
        draw(&painter);
    }

    void customEvent(QEvent*) override {
        if (isVisible() && !isInFigure(*this))
            catchUp();
    }

    void resizeEvent(QResizeEvent*) override {}

private:
    void catchUp() {
        const Stale stale = std::exchange(stale_, Nothing);
        if (stale == Everything)
            return replot(rpQueuedRefresh);
        if (stale == MovingLayers && layer("under"))
            layer("under")->replot();
        if (stale != Nothing)
            layer("overlay")->replot();
    }

    Stale stale_ = Nothing;
};

Plot::Plot(Layers layers, QWidget* parent)
    : QWidget(parent), plot_(new PlotCanvas(this)), hasUnderLayer_(layers.under) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->xAxis->setTicker(QSharedPointer<RoundTicker>::create(x_, *this, spare_, true));
    plot_->yAxis->setTicker(QSharedPointer<RoundTicker>::create(y_, *this, spare_, false));
    if (hasUnderLayer_) {
        plot_->addLayer("under", plot_->layer("background"), QCustomPlot::limBelow);
        plot_->layer("under")->setMode(QCPLayer::lmBuffered);
        new PaintedLayer(plot_, "under", *this, std::move(layers.under));
    }
    new PaintedLayer(plot_, "main", *this, std::move(layers.still));
    new PaintedLayer(plot_, "axes", *this,
                     [this](QPainter& painter, const PlotMap& map) { drawMargins(painter, map); });
    new PaintedLayer(plot_, "overlay", *this, std::move(layers.over));
    if (auto* view = qobject_cast<View*>(parent))
        zoom_ = new PlotZoom(*view, *this);
}

void Plot::keepDrag() {
    zoom_->keepDrag();
}

void Plot::setLegend(const Legend& legend) {
    if (legend_ != legend) {
        legend_ = legend;
        layOut();
    }
}

void Plot::setColourKey(const ColourKey& key) {
    if (key_ != key) {
        key_ = key;
        layOut();
    }
}

void Plot::drawMargins(QPainter& painter, const PlotMap& map) const {
    painter.setClipping(false);
    painter.setFont(textFont(13));
    painter.setPen(theme().ink);
    if (!map.x.symbol.isEmpty()) {
        const MathBox name = typeset(map.x.symbol, axisSymbolStyle);
        name.paint(painter,
                   {map.area.center().x() - name.width / 2, height() - spare_.height() - 2 - name.descent},
                   {theme().ink});
    }
    if (!map.y.symbol.isEmpty())
        typeset(map.y.symbol, axisSymbolStyle)
            .paint(painter, {4.0 + spare_.width(), map.area.center().y() + 4}, {theme().ink});
    else if (isUpright(map.y))
        painter.drawText(QRectF(4 + spare_.width(), map.area.top(), 80, map.area.height()), Qt::AlignVCenter,
                         map.y.label);
    const QPointF beside = map.area.topRight() + QPointF(12, 0);
    drawColourKey(painter, {beside, QSizeF(key_.width(), map.area.height())}, key_);
    const QPointF corner = legendIsBeside_
                               ? beside + QPointF(key_.isEmpty() ? 0 : key_.width() + 10, 0)
                               : QPointF(std::min<double>(map.area.left(), width() - 4 - legendRoom_.width()),
                                         map.area.top() - 8 - legendRoom_.height());
    drawLegend(painter, {corner, legendRoom_}, legend_);
}

void Plot::restyle() {
    plot_->setBackground(theme().card);
    plot_->setBufferDevicePixelRatio(pixelRatioOf(*this));
    // Cached labels come out at the screen's ratio, and so blur in a magnified window.
    plot_->setPlottingHint(QCP::phCacheLabels, pixelRatioOf(*this) == devicePixelRatioF());
    for (const auto& [axis, wanted] : {std::pair{plot_->xAxis, &x_}, std::pair{plot_->yAxis, &y_}}) {
        axis->setScaleType(QCPAxis::stLinear); // a logarithmic axis would bend a range that includes 0
        axis->setRange(wanted->range.from, wanted->range.to);
        axis->setScaleType(wanted->logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
        const QSize room = axis == plot_->xAxis ? size() : size().transposed();
        axis->setLabel(linesOfName(wanted->label.simplified(), room.height() > 180 ? 2 : 1,
                                   [&room](const QString& line) {
                                       return QFontMetrics(textFont(13)).horizontalAdvance(line) <=
                                              std::max(room.width() - 60, 40);
                                   })
                           .join('\n'));
        if (!wanted->symbol.isEmpty() || (axis == plot_->yAxis && isUpright(y_)))
            axis->setLabel({});
        axis->setLabelFont(textFont(13));
        axis->setLabelColor(theme().ink);
        axis->setLabelPadding(2);
        axis->setTickLabelFont(textFont(12));
        axis->setTickLabelColor(theme().muted);
        axis->setTickLabelPadding(3);
        axis->setTickLength(0, 4);
        axis->setBasePen(QPen(theme().border));
        axis->setTickPen(QPen(theme().faint));
        axis->grid()->setPen(hasUnderLayer_ ? QPen(Qt::NoPen) : QPen(theme().wash));
        axis->grid()->setZeroLinePen(hasUnderLayer_ ? QPen(Qt::NoPen) : QPen(theme().line));
    }
}

void Plot::layOut() {
    int forLabel = isUpright(y_) ? 9 + QFontMetrics(textFont(13)).horizontalAdvance(y_.label) : 2;
    if (!y_.symbol.isEmpty())
        forLabel = 8 + qCeil(typeset(y_.symbol, axisSymbolStyle).width);
    // The buttons in the corners need the line of the label, even if there is none.
    const int below = x_.symbol.isEmpty()
                          ? (x_.label.isEmpty() && !isInFigure(*this) ? 20 : 2)
                          : std::max(20, 8 + qCeil(typeset(x_.symbol, axisSymbolStyle).height()));
    int right = key_.isEmpty() ? 18 : 16 + qCeil(key_.width());
    if (const std::vector<double> ticks = roundTicks(x_.range, 10);
        !ticks.empty() && ticks.back() == x_.range.to)
        right = std::max(right,
                         3 + QFontMetrics(textFont(12)).horizontalAdvance(shortText(ticks.back(), 10)) / 2);
    const QSize column = legendSize(legend_).toSize();
    legendIsBeside_ = !legend_.empty() && column.height() < height() - 60 &&
                      width() - right - column.width() > (keepsProportions_ ? 1 : 2.2) * height();
    legendRoom_ = legendIsBeside_
                      ? column
                      : legendSize(legend_, width() - 8).toSize().boundedTo({width(), height() / 4});
    right += legendIsBeside_ ? column.width() + 8 : 0;
    const int above = legend_.empty() || legendIsBeside_ ? 10 : legendRoom_.height() + 9;
    const auto leave = [&](const QSize& spare) {
        spare_ = spare;
        plot_->axisRect()->setMinimumMargins({8, above + spare.height(), right + spare.width(), 4});
        plot_->xAxis->setPadding(below + spare.height());
        plot_->yAxis->setPadding(forLabel + spare.width());
        plot_->updateLayout();
    };
    plot_->setViewport({QPoint(), size().expandedTo({1, 1})}); // it cannot draw in empty buffers
    leave({0, 0});
    // Twice, since a smaller plot may get other ticks, whose labels take another width.
    for (int pass = 0; pass < 2 && keepsProportions_ && !plot_->axisRect()->size().isEmpty(); ++pass) {
        const QSize room = plot_->axisRect()->size() + 2 * spare_;
        const QSizeF shape(std::clamp(x_.range.length() / y_.range.length(), 0.5, 3.0), 1);
        leave((room - shape.scaled(room, Qt::KeepAspectRatio).toSize()) / 2);
    }
    plot_->drawSoon(PlotCanvas::Everything);
}

void Plot::redraw(PlotAxis x, PlotAxis y, bool stillChanged) {
    if (zoom_)
        zoom_->applyTo(x, y);
    bringWithinReach(x);
    bringWithinReach(y);
    if (!std::exchange(outOfStyle_, false) && x_ == x && y_ == y)
        return plot_->drawSoon(stillChanged ? PlotCanvas::Everything : PlotCanvas::MovingLayers);
    x_ = std::move(x);
    y_ = std::move(y);
    restyle();
    layOut();
}

void Plot::redrawOverLayer() {
    plot_->drawSoon(PlotCanvas::OverLayer);
}

PlotMap Plot::map() const {
    return {QRectF(plot_->axisRect()->rect()).translated(0, -0.5), x_, y_};
}

void Plot::changeEvent(QEvent* event) {
    outOfStyle_ = outOfStyle_ || event->type() == QEvent::StyleChange;
}

void Plot::resizeEvent(QResizeEvent*) {
    plot_->resize(size());
    restyle();
    layOut();
}

} // namespace downhill
