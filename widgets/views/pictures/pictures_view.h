#pragma once

#include "core/pictures/handwriting.h"
#include "core/pictures/reading.h"
#include "widgets/views/pictures/pictures_layout.h"
#include "widgets/views/view.h"

class QPushButton;

namespace downhill {

class PicturePad;

/// The diagram of a network that reads pictures: a row or the user's drawing, the first layer's neurons as
/// pictures of their weights, and the outputs as bars.
class PicturesView : public View {
    Q_OBJECT

public:
    explicit PicturesView(Intents& intents);

    const PicturesLayout& places() const { return layout_; }
    /// None unless the data is of pictures.
    const std::optional<Reading>& reading() const { return reading_; }

protected:
    void refresh(const Moment& before) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void pointerMoved() override;

private:
    const Dataset& data() const { return *moment().problem().data(); }
    void arrange();
    void showPad();
    void stepRow(int direction);
    void showExample(std::optional<int> example);
    void drawTo(const QPointF& point, bool beginsStroke);
    void touchCell(int cell, bool beginsStroke);
    void setSketch(Sketch sketch);
    Part neuronAt(const QPointF& point) const;
    void drawWords(QPainter& painter) const;
    QString readoutAt(const QPointF& point) const;

    PicturePad* pad_;
    QPushButton* clear_;
    QWidget* buttons_;
    QAction* training_;
    QAction* follow_;
    QAction* surface_;
    PicturesLayout layout_;
    std::optional<Reading> reading_;
    std::optional<Handwriting> handwriting_; ///< measured at the first stroke
    Ink ink_;
    bool isGrid_ = false;
    bool fills_ = true; ///< the stroke under way fills cells, and does not empty them
    Part pointedAt_;
};

} // namespace downhill
