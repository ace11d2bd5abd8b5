#pragma once

#include "widgets/views/plot_view.h"

namespace downhill {

/// The error against the step.
class ErrorView : public PlotView {
    Q_OBJECT

public:
    explicit ErrorView(Intents& intents);

    /// The scene's own error on all rows, as drawn.
    const std::vector<Sample>& curve() const { return curve_; }
    const std::vector<Sample>& pathAhead() const { return ahead_; }
    QString readout() const;

protected:
    void refresh(const Moment& before) override;
    void pointerMoved() override { plot().redrawOverLayer(); }

private:
    std::optional<Sample> sampleAt(const std::optional<QPointF>& pixel) const;
    Legend legend() const;
    std::vector<NamedPoint> names(const PlotMap& map) const;
    double stepsOnShow() const;
    PlotAxis lossAxis(double steps) const;
    void draw(QPainter& painter, const PlotMap& map) override;

    std::vector<Sample> curve_;
    std::vector<Sample> ahead_;
    std::vector<std::vector<Sample>> rivals_;
};

} // namespace downhill
