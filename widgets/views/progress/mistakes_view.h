#pragma once

#include "widgets/views/plot_view.h"

namespace downhill {

/// The perceptron's mistakes in each epoch.
class MistakesView : public PlotView {
    Q_OBJECT

public:
    using PlotView::PlotView;

protected:
    void refresh(const Moment& before) override;

private:
    void draw(QPainter& painter, const PlotMap& map) override;
};

} // namespace downhill
