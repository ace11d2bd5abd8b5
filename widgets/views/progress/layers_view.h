#pragma once

#include "widgets/views/plot.h"
#include "widgets/views/view.h"

namespace downhill {

/// The size of the gradient in each layer, which shows it vanishing with depth, and the ReLUs that have died.
class LayersView : public View {
    Q_OBJECT

public:
    explicit LayersView(Intents& intents);

protected:
    void refresh(const Moment& before) override;

private:
    void draw(QPainter& painter, const PlotMap& map) const;

    Plot* plot_;
};

} // namespace downhill
