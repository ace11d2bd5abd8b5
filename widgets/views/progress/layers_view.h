#pragma once

#include "widgets/views/plot_view.h"

namespace downhill {

/// The size of the gradient in each layer, which shows it vanishing with depth, and the ReLUs that have died.
class LayersView : public PlotView {
    Q_OBJECT

public:
    explicit LayersView(Intents& intents);

protected:
    void refresh(const Moment& before) override;

private:
    void draw(QPainter& painter, const PlotMap& map) override;
};

} // namespace downhill
