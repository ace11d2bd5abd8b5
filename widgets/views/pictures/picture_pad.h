#pragma once

#include "core/pictures/handwriting.h"

#include <QImage>
#include <QWidget>

namespace downhill {

/// A picture to draw on with the mouse, a finger or the keys. It only reports what is done to it.
class PicturePad : public QWidget {
    Q_OBJECT

public:
    struct Content {
        QImage picture;
        bool isGrid = false;   ///< its cells are toggled and painted
        bool isSketch = false; ///< the strokes are on show, in place of the picture
        Strokes strokes = {};
        QString hint = {};
        bool hasInset = false; ///< the picture is shown small, in a corner of the strokes

        bool operator==(const Content&) const = default;
    };

    PicturePad(const QString& id, const QString& name, QWidget* parent);

    void setContent(Content content);

Q_SIGNALS:
    /// From (0, 0) at the top left to (1, 1).
    void drawnTo(const QPointF& point, bool beginsStroke);
    /// On a grid, for each cell on the way.
    void cellTouched(int cell, bool beginsStroke);
    void lifted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QRect paper() const { return rect().adjusted(2, 2, -2, -2); }
    PictureSize cells() const { return {content_.picture.width(), content_.picture.height()}; }
    int cellUnder(const QPointF& point) const;
    QPointF pointOf(const QPointF& pixel) const;
    void press(const QPointF& point);
    void drawTo(const QPointF& point);
    void lift();
    void drawStrokes(QPainter& painter) const;

    Content content_;
    QPointF pen_{0.5, 0.5};
    bool isDown_ = false;
};

} // namespace downhill
