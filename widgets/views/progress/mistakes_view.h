#pragma once

#include "widgets/views/plot.h"
#include "widgets/views/view.h"

namespace downhill {

/// The perceptron's mistakes in each epoch.
class MistakesView : public View {
    Q_OBJECT

public:
    explicit MistakesView(Intents& intents);

protected:
    void refresh(const Moment& before) override;

private:
    void draw(QPainter& painter, const PlotMap& map) const;

    Plot* plot_;
};

} // namespace downhill
