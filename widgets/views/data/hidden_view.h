#pragma once

#include "widgets/views/data/bent_plane.h"
#include "widgets/views/view.h"

class QBoxLayout;

namespace downhill {

class Choice;
class Slider;

/// The rows and a grid of the input plane as a hidden layer places them. In a wide card the input plane
/// stands beside that.
class HiddenView : public View {
    Q_OBJECT

public:
    explicit HiddenView(Intents& intents);

    const Plot& plot() const { return *plot_; }
    /// Null if the scene has no hidden layer, or its answers are withheld.
    const BentPlane* bent() const { return bent_ ? &*bent_ : nullptr; }

protected:
    void refresh(const Moment& before) override;
    void pointerMoved() override;

private:
    Plot* makePlot(bool isBent);
    QWidget* makeControls();
    void pickNeuron(bool isX, int item);
    void fillControls();
    QString whyEmpty() const;
    QString describe() const;

    void drawPlane(QPainter& painter, const PlotMap& map, bool isBent) const;
    void drawPointed(QPainter& painter, const PlotMap& map, bool isBent) const;
    std::optional<int> pointedRow() const;

    std::optional<BentPlane> bent_;
    Plot* inputs_;
    Plot* plot_;
    Slider* bend_ = nullptr;
    Choice* layer_ = nullptr;
    Choice* x_ = nullptr;
    Choice* y_ = nullptr;
    QBoxLayout* lines_ = nullptr;
    QWidget* controls_;
};

} // namespace downhill
