#pragma once

#include "widgets/views/data/data_picture.h"
#include "widgets/views/data/line_handles.h"
#include "widgets/views/view.h"

namespace downhill {

class Choice;
class PointEditor;

/// The data and the prediction: a fitted curve for one input, and decision regions for more.
class DataView : public View {
    Q_OBJECT

public:
    explicit DataView(Intents& intents);

    const Plot& plot() const { return *plot_; }

protected:
    void refresh(const Moment& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void pointerMoved() override;

private:
    const DataPicture* picture() const;
    Plot::Painter layer(void (DataPicture::*draw)(QPainter&, const PlotMap&, const Moment&) const);
    QWidget* makeInputChoices();
    void plotBy(std::pair<int, int> inputs);
    void toggleEditing();
    void fillControls();
    void frame(bool rowsMoved);
    void follow(int example);
    void click(const QPointF& pixel);
    std::optional<LineHandle> handleUnderPointer() const;
    std::optional<int> exampleAt(const QPointF& pixel) const;

    void drawOver(QPainter& painter, const PlotMap& map) const;
    void markBatch(QPainter& painter, const PlotMap& map) const;
    /// The inputs at a pixel: an example's own if there is one. None outside the plot, where a place does not
    /// tell them all, or if nothing may be asked.
    std::vector<double> rowAt(const QPointF& pixel) const;
    QString describe(const std::vector<double>& row) const;

    Plot* plot_;
    PointEditor* editor_;
    LineHandles handles_;
    Choice* xInput_ = nullptr;
    Choice* yInput_ = nullptr;
    QWidget* inputChoices_;
    QAction* squares_;
    QAction* edit_;
    int drawnRows_ = 0;
};

} // namespace downhill
