#pragma once

#include "widgets/views/heights_on_show.h"
#include "widgets/views/plot.h"
#include "widgets/views/view.h"

namespace downhill {

class LabelledSlider;
class ParameterChoice;
class Readout;

/// The error along one parameter: a secant that shrinks to the tangent, and the jump to the next point.
class WeightView : public View {
    Q_OBJECT

public:
    explicit WeightView(Intents& intents);

    const Plot& plot() const { return *plot_; }
    /// ΔJ/Δw of the secant as drawn; none once it has shrunk to the tangent.
    std::optional<double> secantSlope() const;

protected:
    void refresh(const Moment& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    const Surface* curve() const;
    QPointF ball() const;
    double slope() const;
    /// Of a path, the stretches that lie on the curve.
    std::vector<QPolygonF> stretchesOf(const Trail& path) const;
    QString slopesText() const;
    void findSecant();
    bool mayStart() const { return moment().frame && curve() && !moment().isAsking(); }
    void startAt(double value);

    void drawGround(QPainter& painter, const PlotMap& map) const;
    std::vector<NamedPoint> drawRuns(QPainter& painter, const PlotMap& map) const;
    void drawMarks(QPainter& painter, const PlotMap& map) const;
    void drawTangent(QPainter& painter, const PlotMap& map, std::vector<QRectF>& tags) const;
    void drawSecant(QPainter& painter, const PlotMap& map, std::vector<QRectF>& tags) const;

    Plot* plot_;
    Readout* slopes_;
    ParameterChoice* parameter_;
    LabelledSlider* width_;
    HeightsOnShow heights_;
    std::optional<QPointF> secantEnd_;
    bool dragging_ = false;
};

} // namespace downhill
