#pragma once

#include "widgets/controls/scrubber.h"
#include "widgets/typesetting/label_pen.h"
#include "widgets/views/network/diagram_plan.h"
#include "widgets/views/view.h"

#include <QTransform>
#include <QVariantAnimation>

namespace downhill {

class LayerHeader;
class ParameterBar;
struct Nudge;

/// The network as a diagram that can be read, pointed at and changed.
class NetworkView : public View {
    Q_OBJECT

public:
    explicit NetworkView(Intents& intents);

    const DiagramLayout& diagram() const { return plan_.layout; }
    /// From the diagram's own pixels to the view's. In a large view it is enlarged, type and all.
    QTransform enlargement() const { return QTransform::fromScale(scale_, scale_); }
    /// As last painted.
    const LabelPen::Texts& texts() const { return texts_; }

protected:
    void refresh(const Moment& before) override;
    void pointerMoved() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void arrange();
    void planDiagram();
    void arrangeHeaders(bool shown);
    bool isEditing() const;
    bool showsPointedRow() const;
    void toggleNudge();
    std::vector<Grip> grips() const;
    Grip gripOfParameter(int parameter, const QRectF& area) const;
    void addNeuronGrips(const DiagramLayout::Node& node, std::vector<Grip>& grips) const;
    void drawTitles(QPainter& painter) const;
    void drawOutcome(QPainter& painter, const Nudge& nudge);
    void drawLargeMap(QPainter& painter, const Part& neuron) const;
    Part partAt(const QPointF& point) const;
    std::optional<QPointF> anchorOf(const Part& part) const;

    DiagramPlan plan_;
    double scale_ = 1;
    QRectF area_;
    QRectF outcome_; ///< where a nudge's effect on J is told
    bool hasTitles_ = false;
    Scrubber* scrubber_;
    std::vector<LayerHeader*> headers_;
    ParameterBar* bar_;
    QAction* maps_;
    QAction* nudge_;
    QAction* addLayer_;
    QAction* edit_;
    QVariantAnimation pulse_;
    LabelPen::Texts texts_;
};

} // namespace downhill
