#pragma once

#include "widgets/views/legend.h"
#include "widgets/views/plot_map.h"

#include <QWidget>

#include <functional>

namespace downhill {

class PlotCanvas;
class PlotZoom;

/// Axes, ticks and buffered layers from QCustomPlot; what is drawn between the axes is the owner's. Mouse
/// events pass through to the owner. If that is a view, the plot can be zoomed.
class Plot : public QWidget {
    Q_OBJECT

public:
    using Painter = std::function<void(QPainter&, const PlotMap&)>;

    /// From the bottom up. The still layer is redrawn only when the axes change, or on request.
    struct Layers {
        Painter under = {};
        Painter still = {};
        Painter over = {};
    };

    Plot(Layers layers, QWidget* parent);

    /// Redraws the moving layers, and the rest if need be. The axes' ranges hold until the user moves them.
    void redraw(PlotAxis x, PlotAxis y, bool stillChanged);
    void redrawOverLayer();

    /// Leaves room empty so that a unit is as long on both axes, unless the plot would be a thin strip.
    void keepProportions() { keepsProportions_ = true; }

    // These get room of their own, outside the axes.
    void setLegend(const Legend& legend);
    void setColourKey(const ColourKey& key);

    /// The press that is under way has taken hold of something, so its drag must not pan.
    void keepDrag();
    /// Only in a view.
    PlotZoom& zoom() const { return *zoom_; }

    /// Of what is on show.
    PlotMap map() const;

Q_SIGNALS:
    /// On empty ground, between the axes.
    void clicked(const QPointF& pixel);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void drawMargins(QPainter& painter, const PlotMap& map) const;
    void restyle();
    void layOut();

    PlotCanvas* plot_;
    PlotZoom* zoom_ = nullptr;
    PlotAxis x_; ///< on show
    PlotAxis y_;
    Legend legend_;
    ColourKey key_;
    QSize legendRoom_{0, 0};
    bool legendIsBeside_ = false;
    bool hasUnderLayer_;
    bool keepsProportions_ = false;
    QSize spare_{0, 0}; ///< left empty on each side, and above and below
    bool outOfStyle_ = true;
};

} // namespace downhill
