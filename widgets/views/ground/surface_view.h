#pragma once

#include "widgets/surface3d/renderer.h"
#include "widgets/views/ground/ground_view.h"

#include <QTimer>

namespace downhill {

/// The error surface in three dimensions.
class SurfaceView : public GroundView {
    Q_OBJECT

public:
    explicit SurfaceView(Intents& intents);

    QPointF toScreen(const Spot& spot) const override { return projection()(spot); }
    bool hides(const Spot& spot) const override { return renderer_.hides(spot); }
    std::vector<QRectF> written() const override { return axisWords_; }
    bool showsHeight() const override { return true; }
    QRectF bounds() const override { return room_; }
    std::optional<PlanePoint> pointAt(const QPointF& pixel) const override;
    /// The user's, or a good one for this ground if the user has not turned it.
    Camera camera() const;

protected:
    void refresh(const Moment& before) override;
    void redraw(bool groundChanged) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Projection projection() const;
    void turnBy(const QPointF& pixels);
    void panBy(const QPointF& pixels);
    void zoomBy(double factor, const QPointF& around);
    void askForRanges(Steering& steering);
    QString note() const;
    void arrange();
    void renderGround(double pixelRatio, bool forPicture);
    void drawAxesAndField(QPainter& painter);

    Renderer renderer_;
    Camera suggested_;
    Problem suggestedFor_;
    QImage ground_; ///< kept while only the marks move
    bool groundIsForPicture_ = false;
    bool stale_ = true;
    QAction* cut_;
    QAction* reset_;
    QRectF noteArea_;
    QRectF legendArea_;
    std::vector<QRectF> axisWords_;
    QRectF room_; ///< what the note, the legend and the key leave for the box
    QTimer rest_; ///< runs while the ground keeps changing; when it ends, edges get their full smoothing
};

} // namespace downhill
