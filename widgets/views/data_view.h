#pragma once

#include "widgets/plot.h"
#include "widgets/views/view.h"

namespace downhill {

/// One way of drawing rows together with what the network makes of them.
class DataPicture {
public:
    virtual ~DataPicture() = default;

    /// `aspect` is about the plot's width over its height.
    virtual std::pair<PlotAxis, PlotAxis> axes(const Moment& moment, double aspect) const = 0;
    /// Where a row of the data lies, in the plot's units.
    virtual QPointF placeOf(const Dataset& data, int row) const = 0;
    virtual QString caption(const Moment& moment) const = 0;

    virtual void drawUnder(QPainter& painter, const PlotMap& map, const Moment& moment) const = 0;
    virtual void drawRows(QPainter& painter, const PlotMap& map, const Moment& moment) const = 0;
    virtual void drawOver(QPainter& painter, const PlotMap& map, const Moment& moment) const = 0;
};

/// The parameters to draw, and for a rule that goes row by row those of just before, to draw faded.
struct Stance {
    explicit Stance(const Moment& moment);

    const Vector* now;
    const Vector* before = nullptr;
};

/// The data and the prediction: a fitted curve for one input, and decision regions for more.
class DataView : public View {
    Q_OBJECT

public:
    explicit DataView(Intents& intents);

    const Plot& plot() const { return *plot_; }

protected:
    void refresh(const Moment& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void pointerMoved() override { plot_->redrawOverLayer(); }

private:
    const DataPicture* picture() const;
    Plot::Painter layer(void (DataPicture::*draw)(QPainter&, const PlotMap&, const Moment&) const);
    void drawOver(QPainter& painter, const PlotMap& map) const;
    void markBatch(QPainter& painter, const PlotMap& map) const;
    /// A position among the rows that are drawn.
    std::optional<int> rowUnderPointer() const;
    void drawRowReadout(QPainter& painter, const PlotMap& map) const;

    Plot* plot_;
    QAction* squares_;
};

} // namespace downhill
