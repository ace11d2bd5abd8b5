#pragma once

#include "widgets/surface3d/ground_paint.h"
#include "widgets/views/ground/ground_marks.h"
#include "widgets/views/heights_on_show.h"
#include "widgets/views/legend.h"
#include "widgets/views/view.h"

#include <QVariantAnimation>

namespace downhill {

class Steering;

/// What the 3D view and the view from above share: the relief, the gliding ball, the readout, and setting the
/// start by mouse or keys.
class GroundView : public View, public Lens {
    Q_OBJECT

public:
    explicit GroundView(Intents& intents);

    /// Where the ball is drawn, or is gliding to; none until there is a surface.
    std::optional<QPointF> ballOnScreen() const;
    const Relief* relief() const { return relief_.get(); }
    const Tracks& tracks() const { return tracks_; }

    /// The point of the plane that is seen at a pixel.
    virtual std::optional<PlanePoint> pointAt(const QPointF& pixel) const = 0;

    QString readout() const;

    /// For a film: draws the balls only a `share` of the way from where they were a step before.
    void showOnTheWay(std::vector<Standing> before, double share);

protected:
    virtual void redraw(bool groundChanged) = 0;

    /// Has its clicks set the start, and its Fit go by the scene's region.
    void listenTo(Steering& steering);
    /// The one on show, or on its way.
    Region region() const;
    void showRegion(const Region& region);
    void fitRegion();

    const GroundCover& cover() const { return cover_; }
    Math axisSymbol(int SurfaceAxes::*axis) const;
    /// Why there is no ground to draw; empty if there is, or soon will be.
    QString whyEmpty() const;
    // Of the map of starts, if that colours the ground.
    const Legend& basinLegend() const { return basinLegend_; }
    const ColourKey& timeKey() const { return timeKey_; }
    bool isColouredByHeight() const { return cover_.tint.isNull(); }
    /// The arrow field, if it is on. It is slow to draw and changes only with the ground, so it is kept with
    /// that.
    void drawField(QPainter& painter) const;
    /// `addWords` may write wherever nothing is taken yet.
    void drawMarks(QPainter& painter,
                   const std::function<void(std::vector<QRectF>& taken)>& addWords = {}) const;

    void refresh(const Moment& before) override;
    void pointerMoved() override { redraw(false); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag { None, Undecided, Start };

    bool updateRelief();
    bool updateCover();
    Spot ball() const;
    Spot ballBetween(const Frame& before, const Spot& now, double share) const;
    /// With the pinned runs' balls where they are drawn.
    Tracks tracksOnTheWay() const;
    bool isOverHandle(const QPointF& pixel) const;
    /// While a question is open, a point is the student's guess at where the step lands.
    void startAt(const std::optional<PlanePoint>& point);

    Steering* steering_ = nullptr;
    std::unique_ptr<Relief> relief_;
    HeightsOnShow heights_;
    Tracks tracks_;
    GroundCover cover_;
    bool hasField_ = false;
    Legend basinLegend_;
    ColourKey timeKey_;
    std::shared_ptr<const BasinMap> tinted_;
    Overlay tintedBy_ = Overlay::Height;
    QVariantAnimation glide_;
    FramePtr glideFrom_;
    std::vector<Standing> wayFrom_;
    double wayShare_ = 1;
    Drag drag_ = Drag::None;
    QPointF dragFrom_;
};

} // namespace downhill
