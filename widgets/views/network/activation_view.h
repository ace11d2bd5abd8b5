#pragma once

#include "widgets/views/plot.h"
#include "widgets/views/view.h"

class QToolButton;

namespace downhill {

class Prose;
class LabelledSlider;

/// The output layer's activation with its derivative and the rows on it, or else six activations side by
/// side.
class ActivationView : public View {
    Q_OBJECT

public:
    explicit ActivationView(Intents& intents);

    /// Each row's (z, a), as drawn.
    const QPolygonF& rowPoints() const { return rowPoints_; }

protected:
    void refresh(const Moment& before) override;

private:
    QWidget* makeComparisonControls();
    void refreshCurrent(bool newModel);
    void refreshComparison();
    void drawCurves(QPainter& painter, const PlotMap& map) const;
    void drawRows(QPainter& painter, const PlotMap& map) const;

    Prose* formula_;
    Plot* plot_;
    std::vector<QToolButton*> switches_;
    LabelledSlider* weight_ = nullptr;
    LabelledSlider* bias_ = nullptr;
    QWidget* comparisonControls_;
    QPolygonF rowPoints_;
};

} // namespace downhill
