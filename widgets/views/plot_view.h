#pragma once

#include "widgets/controls/layouts.h"
#include "widgets/views/plot.h"
#include "widgets/views/view.h"

namespace downhill {

/// A view that is one plot, all drawn anew for each frame.
class PlotView : public View {
public:
    explicit PlotView(Intents& intents) : View(intents) {
        const auto over = [this](QPainter& painter, const PlotMap& map) {
            if (moment().frame)
                draw(painter, map);
        };
        plot_ = new Plot({.over = over}, this);
        column(this, {plot_});
    }

    Plot& plot() const { return *plot_; }

private:
    virtual void draw(QPainter& painter, const PlotMap& map) = 0;

    Plot* plot_;
};

} // namespace downhill
