#pragma once

#include "widgets/intents.h"

#include <QSlider>

namespace downhill {

struct SliderScale {
    Interval range;
    bool logarithmic = false;
    double grain = 0; ///< values are multiples of this, or else have two significant digits

    double shareOf(double value) const;
    double at(double share) const;
};

/// A slider over real numbers that jumps to where it is pressed. A whole drag is one gesture.
class Slider : public QSlider {
    Q_OBJECT

public:
    Slider(const QString& id, const QString& name, const SliderScale& scale, Intents& intents,
           std::function<void(double)> onChange);

    /// Shows a value without reporting it.
    void showValue(double value);
    void setScale(const SliderScale& scale);
    const SliderScale& scale() const { return scale_; }

    /// Where the handle stands for a value.
    double xOf(double value) const;

    QSize sizeHint() const override { return {120, 22}; }
    QSize minimumSizeHint() const override { return {50, 22}; }

protected:
    QRectF track() const;
    double shownValue() const { return value_; }
    virtual void drawTrack(QPainter& painter) const;
    /// Fills the track from its left end up to `x`.
    void fillTrack(QPainter& painter, double x, const QColor& colour) const;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void report(double value);

    SliderScale scale_;
    std::function<void(double)> onChange_;
    double value_ = 0;
};

} // namespace downhill
