#pragma once

#include "core/planes/neuron_shares.h"
#include "widgets/views/plot_view.h"

namespace downhill {

/// For one input: each hidden neuron's curve times its weight, under their sum.
class SumView : public PlotView {
    Q_OBJECT

public:
    explicit SumView(Intents& intents);

protected:
    void refresh(const Moment& before) override;
    void keyPressEvent(QKeyEvent* event) override;
    void pointerMoved() override;

private:
    /// The curves in pixels. They stop short of the right edge, where their names are.
    struct Curves {
        std::vector<QPolygonF> neurons;
        QPolygonF bias;
        QPolygonF sum;
        QPolygonF output; ///< none if it is the sum
    };
    struct Name {
        QRectF plate;
        Part part;
    };

    QString whyEmpty() const;
    QString describe() const;
    double roomForNames() const;
    std::pair<PlotAxis, PlotAxis> axes() const;
    Curves curvesOn(const PlotMap& map) const;
    /// The last hidden layer's neuron that a part is, or feeds, or leaves.
    std::optional<int> neuronOf(const Part& part) const;
    std::optional<int> litNeuron() const;
    Part partAt(const QPointF& pixel) const;

    void draw(QPainter& painter, const PlotMap& map) override;
    void nameCurves(QPainter& painter, const PlotMap& map);

    Curves curves_; ///< as last drawn
    std::vector<Name> names_;
};

} // namespace downhill
