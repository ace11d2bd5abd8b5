#pragma once

#include "widgets/panel.h"
#include "widgets/views/plot.h"

namespace downhill {

class Choice;
class Readout;

/// Turns the mouse on the data plot into edits of the rows. As a widget, it is the strip that says how, and
/// that picks the class of new points.
class PointEditor : public Panel {
    Q_OBJECT

public:
    explicit PointEditor(Intents& intents);

    /// Only where every row is drawn.
    static bool canEdit(const Problem& problem);

    void press(const PlotMap& map, const QPointF& pixel, Qt::MouseButton button, std::optional<int> example);
    void move(const QPointF& pixel);
    void release();
    bool isDragging() const { return held_.has_value(); }

protected:
    void refresh(const Moment& before) override;

private:
    void place(const QPointF& pixel);
    void setClass(int index);
    void write(const QString& label);

    Choice* class_;
    Readout* hint_;
    std::optional<int> held_;
    std::vector<double> values_; ///< of the held example
    PlotMap map_;
    QPointF pressedAt_;
    bool mayRelabel_ = false; ///< it was there already, and has not been moved
};

} // namespace downhill
