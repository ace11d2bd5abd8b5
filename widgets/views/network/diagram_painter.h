#pragma once

#include "core/explain/nudge.h"
#include "widgets/moment.h"
#include "widgets/typesetting/label_pen.h"
#include "widgets/views/network/diagram_plan.h"
#include "widgets/views/network/neuron_maps.h"

namespace downhill {

/// Draws one moment of a network on a plan: weights by width and sign by colour, and of the followed row
/// whatever has been worked out so far. The neurons are drawn in diagram_neurons.cpp.
class DiagramPainter {
public:
    /// `pulse` runs from 0 to 1 as a phase's signal travels along its edges.
    DiagramPainter(QPainter& painter, const DiagramPlan& plan, const Moment& moment, double pulse);

    // What these are given must outlive the painter.
    /// Shows this row, which is no part of the step, in place of the followed one.
    void showOnly(const Signals& pass);
    /// Shows what it changes, in place of the gradients.
    void showNudge(const Nudge& nudge);

    /// With `maps`, each neuron shows its map in place of its numbers.
    void draw(const NeuronMaps* maps);

    const LabelPen::Texts& texts() const { return pen_.texts(); }

private:
    using Node = DiagramLayout::Node;
    using Edge = DiagramLayout::Edge;

    /// What a circle may say, as far as there is room.
    struct Inscription {
        Math above;
        double value;
        Math below = {};
        double change = 0; ///< by a nudge
        QColor colour = {};
    };

    static QColor signColour(double value, double strength);

    /// 1 if the phase sends a signal forward along the edge, −1 if it sends the error back, and else 0.
    int flowAlong(const Edge& edge) const;
    bool isInFocus(const Edge& edge) const;
    bool isOnLitPath(const Edge& edge) const;
    bool isActive(const Node& node) const;
    bool showsDeltas() const;
    bool showsDeltaInside(int layer) const;
    bool isNudged() const { return nudge_ && nudge_->by != 0; }
    /// What a nudge changes in a neuron's sum or output.
    double changeIn(const std::vector<Signal> Signals::*values, const Node& node) const;
    /// What a nudge changes in a parameter's term; 0 if that is not known.
    double carried(int parameter) const;
    /// For a parameter with no room for numbers: how large its part in the phase is, from 0 to 1, and its
    /// colour.
    std::optional<std::pair<double, QColor>> emphasisOf(int parameter) const;
    std::pair<QString, QColor> newsAbout(int parameter) const;

    void drawEdge(const Edge& edge);
    void drawFlow(const Edge& edge);
    void drawWeightLabel(const Edge& edge);
    void drawChip(const QRectF& box, const Part& part);
    void drawLabel(const DiagramPlan::Label& label);

    void drawNode(const Node& node);
    void drawMap(const Node& node);
    void drawNodeText(const Node& node);
    void drawBias(const Node& node);
    void drawDelta(const Node& node);
    void drawLoneNeuron(const Node& node);
    void drawActivation(const QRectF& box);
    void drawCircle(const QPointF& centre, double radius, const QColor& fill, const Part& part, bool active,
                    double change = 0);
    void inscribe(const QPointF& centre, double radius, const Inscription& words);
    QString number(double value) const;

    QPainter& painter_;
    LabelPen pen_;
    const DiagramPlan& plan_;
    const DiagramLayout& layout_;
    const Moment& moment_;
    const Network& network_;
    const StepRecord* next_;
    const Signals* pass_;
    const Nudge* nudge_ = nullptr;
    Known known_;
    const NeuronMaps* maps_ = nullptr;
    double pulse_;
    double largestWeight_ = 1;
    double largestGradient_ = 1;
    double largestChange_ = 1;
    double largestCarried_ = 1e-300;
    Part focus_; ///< the neuron whose part in the phase is picked out, if any
    std::vector<int> litPath_;
};

} // namespace downhill
